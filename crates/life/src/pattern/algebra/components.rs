//! Connected components, by flood fill on whole leaves.
//!
//! The leaves are listed with their places. A component starts as one cell. Its newest cells are
//! convolved with the halo, and the cells that this reaches are moved from the list to the
//! component, until no more are reached.

use std::array;

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::convolution::Join;
use crate::pattern::{
    BLOCK_LEVEL, Builder, Cells, LEAF_LEVEL, LEAF_SIDE, Leaf, MAX_LEVEL, MAX_PLANES, NodeId,
    PatternError, Point,
};

/// The most blocks of 64 by 64 cells that a pattern or its halo may occupy.
const MAX_BLOCKS: u64 = 1 << 20;

/// The most cells that a halo may reach, as a power of two. A component then spans at most
/// `2^(HALO_LEVEL + 24)` cells, so offsets inside it fit in an `i64`.
const HALO_LEVEL: u32 = 30;

impl Cells {
    /// Splits the cells into groups. A cell joins a group if it lies in `halo`, moved to a cell of
    /// that group. The usual halo is the 3 by 3 square around (0, 0).
    ///
    /// The groups come in the same order as in lifelib: by their first square of 8 by 8 cells in
    /// Z-order, and then by their first cell in that square.
    ///
    /// # Errors
    ///
    /// If the cells occupy over a million squares of 64 by 64, or `halo` reaches over `2^30` cells.
    pub fn components(&self, halo: &Self) -> Result<Vec<Self>, PatternError> {
        let (cells, halo) = (self.around_zero()?, halo.around_zero()?);
        if cells.block_count().max(halo.block_count()) > MAX_BLOCKS || halo.level > HALO_LEVEL + 1 {
            return Err(PatternError::TooLargeToSplit);
        }
        let leaves = cells.placed_leaves();
        let small = |at: &BigInt| i64::try_from(at).expect("the halo is small");
        let reach = |(at, node): (Point, _)| ((small(&at.x), small(&at.y)), *halo.leaf(node));
        let mut flood = Flood {
            cells: &cells,
            halo: halo.placed_leaves().into_iter().map(reach).collect(),
            unclaimed: (leaves.iter())
                .map(|(place, node)| (place.clone(), (*node, *cells.leaf(*node))))
                .collect(),
        };
        let mut components = Vec::new();
        for (place, _) in &leaves {
            while let Some(seed) = first_cell(&flood.unclaimed[place].1) {
                components.push(flood.fill(place, seed));
            }
        }
        Ok(components)
    }

    /// Returns the same cells, with a root whose centre is (0, 0).
    fn around_zero(&self) -> Result<Self, PatternError> {
        let bounds = self.bounds().unwrap_or_default();
        let corners = [&bounds.top_left, &bounds.bottom_right];
        let bits = corners.map(|Point { x, y }| x.bits().max(y.bits()) as u32);
        let level = (bits[0].max(bits[1]) + 1).max(BLOCK_LEVEL);
        if level > MAX_LEVEL + 1 {
            return Err(PatternError::TooLargeToSplit);
        }
        self.cropped(&Point::default().moved(-1, -1, level - 1), level)
    }

    /// Lists the live leaves in Z-order, each with its column and row, counted in leaves.
    fn placed_leaves(&self) -> Vec<(Point, NodeId)> {
        let origin = Point::new(&self.origin.x >> LEAF_LEVEL, &self.origin.y >> LEAF_LEVEL);
        let mut nodes = vec![(origin, self.root)];
        for level in (LEAF_LEVEL + 1..=self.level).rev() {
            let mut below = Vec::new();
            for (place, node) in nodes {
                let parts = (0..).zip(self.quadrants(level, node));
                below.extend(
                    parts
                        .filter(|(_, part)| !part.is_empty())
                        .map(|(at, part)| {
                            (place.moved(at % 2, at / 2, level - 1 - LEAF_LEVEL), part)
                        }),
                );
            }
            nodes = below;
        }
        nodes
    }
}

/// Returns the first cell of the first quadrant of `leaf` that has one.
fn first_cell(leaf: &Leaf) -> Option<Leaf> {
    const HALF: usize = LEAF_SIDE / 2;
    (0..4).find_map(|at| {
        let row = |y: usize| leaf.0[y] & 0xff << (at % 2 * HALF);
        let y = (at / 2 * HALF..).take(HALF).find(|&y| row(y) != 0)?;
        Some(Leaf::of_cell(row(y).trailing_zeros() as usize, y))
    })
}

struct Flood<'a> {
    cells: &'a Cells,
    halo: Vec<((i64, i64), Leaf)>,
    /// For each place, its leaf and the cells of that leaf that are in no component yet.
    unclaimed: FxHashMap<Point, (NodeId, Leaf)>,
}

impl Flood<'_> {
    /// Returns the component of the cell `seed`, which is in the leaf at `start`.
    fn fill(&mut self, start: &Point, seed: Leaf) -> Cells {
        let mut claimed = FxHashMap::<_, (NodeId, Leaf)>::default();
        let mut reached = vec![((0, 0), seed)];
        while let Some(((x, y), leaf)) = reached.pop() {
            let Some((node, free)) = self.unclaimed.get_mut(&start.moved(x, y, 0)) else {
                continue;
            };
            let new = Leaf(array::from_fn(|y| leaf.0[y] & free.0[y]));
            if new == Leaf::default() {
                continue;
            }
            new.paint(std::slice::from_mut(free), 0);
            let (_, own) = claimed.entry((x, y)).or_insert((*node, Leaf::default()));
            *own = Leaf::union(&[*own, new]);
            for ((right, down), halo) in &self.halo {
                let parts = (0..).zip(new.convolve(halo, Join::Or));
                reached.extend(
                    (parts.filter(|(_, part)| *part != Leaf::default()))
                        .map(|(at, part)| ((x + right + at % 2, y + down + at / 2), part)),
                );
            }
        }
        let mut builder = Builder::new();
        let leaves = Vec::from_iter(claimed.into_iter().map(|(place, (node, own))| {
            let mut stack = [Leaf::default(); MAX_PLANES];
            for (new, old) in stack.iter_mut().zip(self.cells.stack(node)) {
                *new = Leaf(array::from_fn(|y| old.0[y] & own.0[y]));
            }
            (place, builder.stack(&stack))
        }));
        let origin = Point::new(&start.x << LEAF_LEVEL, &start.y << LEAF_LEVEL);
        builder.assemble(LEAF_LEVEL, leaves, &origin)
    }
}
