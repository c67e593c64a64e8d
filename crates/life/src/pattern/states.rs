//! Reads and changes the states of cells.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::cells::Cells;
use super::leaf::{LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::place::Point;
use super::stack::MAX_PLANES;

impl Cells {
    /// Collects cells given as ((x, y), state), in any order. If a cell is given twice, it gets the
    /// later state.
    ///
    /// ```
    /// use parlor_life::pattern::{Cells, Point};
    ///
    /// let cells = Cells::from_states([((0, 0), 1), ((1, 0), 3), ((2, 0), 0)]);
    /// assert_eq!(cells.state(&Point::new(1, 0)), 3);
    /// assert_eq!(cells.population(), 2_u8.into());
    /// ```
    pub fn from_states(cells: impl IntoIterator<Item = ((i64, i64), u8)>) -> Self {
        let mut stacks = FxHashMap::<_, [Leaf; MAX_PLANES]>::default();
        for ((x, y), state) in cells {
            let stack = stacks.entry((x >> LEAF_LEVEL, y >> LEAF_LEVEL));
            let cell = Leaf::of_cell(x as usize % LEAF_SIDE, y as usize % LEAF_SIDE);
            cell.paint(stack.or_default(), state);
        }
        let mut builder = Builder::new();
        let nodes = stacks
            .into_iter()
            .map(|(place, stack)| (place, builder.stack(&stack)))
            .collect();
        builder.assemble(LEAF_LEVEL, nodes, &Point::default())
    }

    /// Returns the state of `cell`.
    pub fn state(&self, cell: &Point) -> u8 {
        let offset = self.offset_of(cell);
        let (column, row) = (&offset.x >> LEAF_LEVEL, &offset.y >> LEAF_LEVEL);
        let (x, y) = offset.within_leaf();
        Leaf::state(self.stack(self.node_at(LEAF_LEVEL, &column, &row)), x, y)
    }

    /// Returns the cells of [`iter`](Self::iter), each with its state.
    pub fn states(&self) -> impl Iterator<Item = (Point, u8)> {
        let mut cells = self.iter();
        std::iter::from_fn(move || cells.next_with_state())
    }

    /// Returns the highest state of any cell.
    pub fn highest_state(&self) -> u8 {
        if self.plane_count() == 1 {
            return (!self.is_empty()).into();
        }
        let highest = |stack| Leaf::by_state(stack).fold(0, |most, (state, _)| state.max(most));
        let leaves = self.stacks().map(highest).collect();
        self.fold_upwards(leaves, LEAF_LEVEL, self.level, |parts| {
            parts.into_iter().copied().fold(0, u8::max)
        })[self.root.index()]
    }

    /// Returns a copy in which each cell's state is replaced by `map(state)`. State 0 stays 0.
    #[must_use]
    pub fn map_states(&self, map: impl Fn(u8) -> u8) -> Self {
        let mut builder = Builder::new();
        let mut nodes = Vec::from_iter(self.stacks().map(|stack| {
            let mut mapped = [Leaf::default(); MAX_PLANES];
            for (state, cells) in Leaf::by_state(stack) {
                cells.paint(&mut mapped, map(state));
            }
            builder.stack(&mapped)
        }));
        for level in LEAF_LEVEL + 1..=self.level {
            nodes = (self.branches(level).iter())
                .map(|node| builder.branch(level, node.map(|part| nodes[part.index()])))
                .collect();
        }
        builder.finish(self.level, nodes[self.root.index()], self.origin.clone())
    }

    /// Returns the cells as ((x, y), state), by row and then column. For tests, whose patterns are
    /// small.
    #[cfg(test)]
    pub(crate) fn to_states(&self) -> Vec<((i64, i64), u8)> {
        let small = |coordinate| i64::try_from(coordinate).unwrap();
        let mut cells: Vec<_> = self
            .states()
            .map(|(Point { x, y }, state)| ((small(x), small(y)), state))
            .collect();
        cells.sort_unstable_by_key(|&((x, y), _)| (y, x));
        cells
    }
}
