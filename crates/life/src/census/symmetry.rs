//! Rotations and reflections, and which of them leave a rule unchanged.

use super::shape::Cell;
use crate::rule::{FULL, Table};

/// A rotation or a reflection. It stores the results of transforming (1, 0) and (0, 1).
#[derive(Clone, Copy)]
pub(super) struct Orientation([Cell; 2]);

impl Orientation {
    const TRANSPOSE: Self = Self([Cell::new(0, 1), Cell::new(1, 0)]);
    const QUARTER_TURN: Self = Self([Cell::new(0, 1), Cell::new(-1, 0)]);
    /// A turn by 60° of the hexagonal grid, which is stored as a sheared square grid.
    const SIXTH_TURN: Self = Self([Cell::new(1, 1), Cell::new(-1, 0)]);

    pub(super) fn apply(self, cell: Cell) -> Cell {
        self.0[0] * cell.x + self.0[1] * cell.y
    }

    /// Returns whether this rotation or reflection leaves the rule in `table` unchanged.
    pub(super) fn preserves(self, table: Table) -> bool {
        // A 60° turn moves two corners out of the 3 by 3 block. Hexagonal rules ignore them.
        let turned = |block: u16| {
            let offsets = Cell::default().block();
            let live = offsets.filter(|&offset| block & bit_of(offset) != 0);
            live.map(|offset| self.apply(offset))
                .filter(|offset| offset.x.abs().max(offset.y.abs()) <= 1)
                .map(bit_of)
                .sum()
        };
        (0..=FULL).all(|block| table.get(block) == table.get(turned(block)))
    }
}

/// The rotations and reflections that leave a rule unchanged.
#[derive(Clone)]
pub(super) struct Symmetry {
    /// Up to 8 on the square grid, and up to 12 on the hexagonal grid.
    pub(super) orientations: Vec<Orientation>,
    /// Whether `orientations` are those of the hexagonal grid.
    pub(super) is_hexagonal: bool,
}

impl Symmetry {
    pub(super) fn of(table: Table) -> Self {
        let preserving = |turn: Orientation, turns: usize| {
            let (mut rotation, mut all) = (turn, Vec::new());
            for _ in 0..turns {
                let reflection = Orientation(rotation.0.map(|at| Orientation::TRANSPOSE.apply(at)));
                all.extend([rotation, reflection]);
                rotation = Orientation(rotation.0.map(|at| turn.apply(at)));
            }
            all.retain(|orientation| orientation.preserves(table));
            all
        };
        let square = preserving(Orientation::QUARTER_TURN, 4);
        let hexagonal = preserving(Orientation::SIXTH_TURN, 6);
        // A rule that ignores all neighbours fits both grids. We treat it as a square-grid rule.
        let is_hexagonal = square.len() < 8 && hexagonal.len() > square.len();
        Self {
            orientations: if is_hexagonal { hexagonal } else { square },
            is_hexagonal,
        }
    }
}

/// Returns the bit for the cell at `offset` from the centre, in the 9-bit mask of a 3 by 3 block.
pub(super) fn bit_of(offset: Cell) -> u16 {
    1 << (4 - 3 * offset.y - offset.x)
}
