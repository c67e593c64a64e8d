//! Where cells and words go in a picture.

use std::ops::Range;

use num_bigint::BigUint;
use parlor_life::pattern::{Bounds, View};

/// A small pattern is not blown up past a dot that is this share of the picture's side.
const MIN_DOTS_A_SIDE: usize = 24;

/// Dots of this many pixels can spare one for a gap, which lets cells be counted.
const MIN_GAPPED_DOT: usize = 5;

/// The side of a picture, in heights of its letters. It fits the longest caption.
const LETTERS_A_SIDE: usize = 36;

/// A board of square dots, each of `2^zoom` cells a side, above two lines of caption.
pub(super) struct Layout {
    view: View,
    zoom: u32,
    columns: usize,
    rows: usize,
    dot: usize,
    size: usize,
}

impl Layout {
    /// Fits `extent` in a square of `size` pixels.
    pub(super) fn new(extent: &Bounds, size: usize) -> Self {
        let dots = |cells: BigUint, zoom: u32| {
            usize::try_from(((cells - 1_u8) >> zoom) + 1_u8).unwrap_or(usize::MAX)
        };
        let longest = extent.width().max(extent.height());
        let zoom = (0..View::MAX_ZOOM)
            .find(|&zoom| dots(longest.clone(), zoom) <= size)
            .unwrap_or(View::MAX_ZOOM);
        let (columns, rows) = (
            dots(extent.width(), zoom).min(size),
            dots(extent.height(), zoom).min(size),
        );
        let view = View::new(extent.top_left().clone(), zoom, columns, rows);
        Self {
            view,
            zoom,
            columns,
            rows,
            dot: size / columns.max(rows).max(MIN_DOTS_A_SIDE),
            size,
        }
    }

    pub(super) fn view(&self) -> &View {
        &self.view
    }

    pub(super) fn zoom(&self) -> u32 {
        self.zoom
    }

    /// The height of a letter, and the width of the margin.
    pub(super) fn letter(&self) -> usize {
        self.size / LETTERS_A_SIDE
    }

    pub(super) fn width(&self) -> usize {
        self.size + 2 * self.letter()
    }

    pub(super) fn height(&self) -> usize {
        self.baselines()[1] + self.letter()
    }

    pub(super) fn baselines(&self) -> [usize; 2] {
        let board_bottom = self.letter() + self.rows * self.dot;
        [7, 13].map(|quarters| board_bottom + quarters * self.letter() / 4)
    }

    /// The columns and rows of pixels of the view's dot number `index`.
    pub(super) fn dot_at(&self, index: usize) -> (Range<usize>, Range<usize>) {
        let left = (self.width() - self.columns * self.dot) / 2 + index % self.columns * self.dot;
        let top = self.letter() + index / self.columns * self.dot;
        let side = self.dot - usize::from(self.dot >= MIN_GAPPED_DOT);
        (left..left + side, top..top + side)
    }
}
