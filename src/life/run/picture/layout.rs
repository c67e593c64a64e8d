//! Where cells and words go in a picture.

use std::ops::Range;

use num_bigint::BigUint;
use parlor_life::pattern::{Bounds, View};
use parlor_report::life::figure::short;

/// The smallest picture size, in pixels. In a smaller picture the caption would be unreadable.
pub(super) const MIN_SIZE: usize = 320;

/// At least this many cells fit across a picture, so a small pattern does not get huge cells.
const MIN_DOTS_PER_SIDE: usize = 24;

/// Squares at least this many pixels wide are drawn 1 pixel apart, so that they can be counted.
const MIN_GAPPED_DOT: usize = 5;

/// This many lines of text would fill a picture's height. At that size, the longest caption fits.
pub(super) const LINES_PER_SIDE: usize = 36;

/// Returns the CSS font size at which a line of text is `line_height` pixels high.
pub(super) fn font_size(line_height: usize) -> f64 {
    0.86 * line_height as f64
}

/// A rectangle of pixels, as (range of columns, range of rows).
pub(super) type Rectangle = (Range<usize>, Range<usize>);

/// The geometry of a picture: a board of dots, above two lines of caption. A dot is a square of one
/// colour that represents `2^zoom` by `2^zoom` cells.
pub(super) struct Layout {
    extent: Bounds,
    view: View,
    zoom: u32,
    columns: usize,
    rows: usize,
    dot: usize,
    size: usize,
}

impl Layout {
    /// Makes a layout that fits the cells of `extent` in a square of `size` by `size` pixels.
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
            extent: extent.clone(),
            view,
            zoom,
            columns,
            rows,
            dot: size / columns.max(rows).max(MIN_DOTS_PER_SIDE),
            size,
        }
    }

    /// Makes a layout in which each cell of `extent` is `cell_size` pixels wide and tall.
    pub(super) fn with_cell_size(extent: &Bounds, cell_size: usize) -> anyhow::Result<Self> {
        let (width, height) = (extent.width(), extent.height());
        match usize::try_from((&width).max(&height) * cell_size) {
            Ok(size @ ..=View::MAX_SIDE) => Ok(Self {
                dot: cell_size,
                ..Self::new(extent, size.max(MIN_SIZE))
            }),
            _ => anyhow::bail!(
                "{} by {} cells at --cell-size {cell_size} would be over {} pixels a side; give a smaller --region, or --size instead",
                short(&width),
                short(&height),
                short(&View::MAX_SIDE.into())
            ),
        }
    }

    pub(super) fn shows(&self, bounds: &Bounds) -> bool {
        self.extent.union(bounds) == self.extent
    }

    pub(super) fn view(&self) -> &View {
        &self.view
    }

    pub(super) fn zoom(&self) -> u32 {
        self.zoom
    }

    /// The width of the margin, which is also the height of a line of text.
    pub(super) fn margin(&self) -> usize {
        self.size / LINES_PER_SIDE
    }

    pub(super) fn width(&self) -> usize {
        self.size + 2 * self.margin()
    }

    pub(super) fn height(&self) -> usize {
        self.baselines()[1] + self.margin()
    }

    pub(super) fn baselines(&self) -> [usize; 2] {
        let board_bottom = self.margin() + self.rows * self.dot;
        [7, 13].map(|quarters| board_bottom + quarters * self.margin() / 4)
    }

    /// Returns the rows of pixels that each line of the caption may use.
    pub(super) fn caption_rows(&self) -> [Range<usize>; 2] {
        let between = self.baselines()[0] + self.margin() / 2;
        [self.board().1.end..between, between..self.height()]
    }

    /// Returns the rectangle of the whole grid of cells, without the margins and the caption.
    pub(super) fn board(&self) -> Rectangle {
        let (first, last) = (self.dot_at(0), self.dot_at(self.columns * self.rows - 1));
        (first.0.start..last.0.end, first.1.start..last.1.end)
    }

    /// The 1-pixel grid lines between the squares. Empty if the squares are too small for lines.
    pub(super) fn gaps(&self) -> Vec<Rectangle> {
        if self.dot < MIN_GAPPED_DOT {
            return Vec::new();
        }
        let (columns, rows) = self.board();
        let lines = |pixels: Range<usize>| pixels.skip(self.dot - 1).step_by(self.dot);
        let vertical = lines(columns.clone()).map(|x| (x..x + 1, rows.clone()));
        let horizontal = lines(rows.clone()).map(|y| (columns.clone(), y..y + 1));
        vertical.chain(horizontal).collect()
    }

    /// Returns the pixels of the board's square number `index`. Squares are numbered row by row.
    pub(super) fn dot_at(&self, index: usize) -> Rectangle {
        let left = (self.width() - self.columns * self.dot) / 2 + index % self.columns * self.dot;
        let top = self.margin() + index / self.columns * self.dot;
        let side = self.dot - usize::from(self.dot >= MIN_GAPPED_DOT);
        (left..left + side, top..top + side)
    }
}
