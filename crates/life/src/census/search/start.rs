//! The starting cells of a soup, or of a pattern from a list.

use crate::Rule;
use crate::census::identify::to_shape;
use crate::census::limits::Limits;
use crate::census::shape::{Cell, Shape, corners};
use crate::grid::set_bits;
use crate::pattern::Pattern;
use crate::soup::{Layout, Piece};

/// The largest pattern that starts on the fast board. It has some room to grow there.
const MAX_BOARD_SIZE: Cell = Cell::new(512, 256);

#[derive(Default)]
pub(super) struct Start {
    /// A dying cell of a pattern is listed several times, as in a [`Shape`].
    pub(super) pieces: Vec<Piece>,
    /// The width and height of a box at (0, 0) that contains the cells.
    pub(super) size: Cell,
    /// Whether empty space is alive at the start. That can happen under a `B0` rule.
    pub(super) is_odd: bool,
    /// Whether the rule is a Generations rule, which the fast board cannot run.
    has_many_states: bool,
    /// Whether this is a soup, and not a pattern from a list.
    pub(super) is_random: bool,
    /// How many times a soup's limits on size and work apply. It is 1 except for a large pattern.
    pub(super) scale: u32,
}

impl Start {
    /// Creates an empty start, for [`Self::set_soup`] to fill.
    pub(super) fn new(rule: &Rule) -> Self {
        Self {
            has_many_states: rule.states() > 2,
            ..Self::default()
        }
    }

    /// Makes this the soup `name`, and reuses the memory.
    pub(super) fn set_soup(&mut self, layout: Layout, name: &str) {
        layout.draw(name, &mut self.pieces);
        let [width, height] = layout.symmetry.size();
        self.size = Cell::new(width, height);
        (self.is_odd, self.is_random, self.scale) = (false, true, 1);
    }

    /// Returns `None` if the pattern is too large to be run one generation at a time.
    pub(super) fn of_pattern(pattern: &Pattern) -> Option<Self> {
        let (cells, _) = to_shape(pattern.cells(), Limits::new())?;
        let last = if cells.is_empty() {
            Cell::default()
        } else {
            corners(&cells)[1]
        };
        let size = last + Cell::new(1, 1);
        // The limits grow by a soup's for every 1024 cells, or for every 8192 cells of the board.
        let by_area = (size.x.min(MAX_BOARD_SIZE.x) * size.y.min(MAX_BOARD_SIZE.y)) as u32 / 8192;
        Some(Self {
            pieces: cells
                .iter()
                .map(|&Cell { x, y }| Piece { x, y, bits: 1 })
                .collect(),
            size,
            is_odd: pattern.generation().bit(0) && pattern.rule().has_blinking_background(),
            has_many_states: pattern.rule().states() > 2,
            is_random: false,
            scale: 1 + by_area.max(cells.len() as u32 / 1024),
        })
    }

    pub(super) fn fits_board(&self) -> bool {
        self.size.x <= MAX_BOARD_SIZE.x
            && self.size.y <= MAX_BOARD_SIZE.y
            && !self.is_odd
            && !self.has_many_states
    }

    /// Returns the cells of a start that does not [fit the board](Self::fits_board).
    pub(super) fn cells(&self) -> Shape {
        let pieces = self.pieces.iter();
        let mut cells: Shape = pieces
            .flat_map(|&Piece { x, y, bits }| {
                set_bits(bits.into()).map(move |bit| Cell::new(x + bit as i32, y))
            })
            .collect();
        if self.is_random {
            // The pieces of a symmetric soup overlap.
            cells.sort_unstable();
            cells.dedup();
        }
        cells
    }
}
