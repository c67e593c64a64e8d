//! Where cells and words go in a picture.

use std::ops::Range;

use num_bigint::BigUint;
use parlor_life::pattern::{Bounds, View};
use parlor_report::life::figure::short;

/// A smaller picture's caption could not be read.
pub(super) const MIN_SIZE: usize = 320;

/// A dot is never larger than it would be with this many dots along the picture's side.
const MIN_DOTS_PER_SIDE: usize = 24;

/// Dots at least this many pixels wide get a gap of one pixel, so that cells can be counted.
const MIN_GAPPED_DOT: usize = 5;

/// The side of a picture, measured in lines of text. The longest caption still fits.
pub(super) const LINES_PER_SIDE: usize = 36;

/// The CSS font size at which a line of text is `line_height` pixels high.
pub(super) fn font_size(line_height: usize) -> f64 {
    0.86 * line_height as f64
}

/// Columns and rows of pixels.
pub(super) type Rectangle = (Range<usize>, Range<usize>);

/// A board of square dots, each of `2^zoom` cells a side, above two lines of caption.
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
            extent: extent.clone(),
            view,
            zoom,
            columns,
            rows,
            dot: size / columns.max(rows).max(MIN_DOTS_PER_SIDE),
            size,
        }
    }

    /// Gives each cell of `extent` a square of `cell_size` pixels.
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

    /// The pixels of all the dots, and of the gaps between them.
    pub(super) fn board(&self) -> Rectangle {
        let (first, last) = (self.dot_at(0), self.dot_at(self.columns * self.rows - 1));
        (first.0.start..last.0.end, first.1.start..last.1.end)
    }

    /// The lines between the dots, if they are large enough to have any.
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

    /// The pixels of one dot. Dots are numbered row by row.
    pub(super) fn dot_at(&self, index: usize) -> Rectangle {
        let left = (self.width() - self.columns * self.dot) / 2 + index % self.columns * self.dot;
        let top = self.margin() + index / self.columns * self.dot;
        let side = self.dot - usize::from(self.dot >= MIN_GAPPED_DOT);
        (left..left + side, top..top + side)
    }
}
