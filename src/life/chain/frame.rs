//! Which part of the grid a picture shows, and where each cell is in the picture.

use std::ops::Range;

use parlor_life::Grid;
use parlor_life::chain::Cell;

/// The picture's width in SVG units. It is small, so that the text can still be read on a phone.
pub(super) const WIDTH: f64 = 480.0;
pub(super) const MARGIN: f64 = 16.0;
/// The room above the grid, for the title and the column numbers.
pub(super) const HEAD: f64 = 68.0;
pub(super) const DIGIT_WIDTH: f64 = 8.5;
const MAX_GRID_HEIGHT: f64 = 600.0;
const MAX_CELL_SIZE: f64 = 48.0;
/// If a side of the grid is longer than this, only the chain and a border around it are shown.
const MAX_UNCROPPED_SIDE: usize = 50;
const CROP_BORDER: u32 = 2;

/// The rows and columns that are shown, and their position and scale in the picture.
pub(super) struct Frame {
    pub(super) rows: Range<u32>,
    pub(super) columns: Range<u32>,
    pub(super) left: f64,
    pub(super) cell_size: f64,
}

impl Frame {
    pub(super) fn new(board: &Grid, path: &[Cell]) -> Self {
        let (mut rows, mut columns) = (0..board.height() as u32, 0..board.width() as u32);
        if rows.len().max(columns.len()) > MAX_UNCROPPED_SIDE {
            rows = cropped(rows, &path.iter().map(|cell| cell.row()));
            columns = cropped(columns, &path.iter().map(|cell| cell.column()));
        }
        let left = MARGIN + label_width(&rows);
        let fitted = |room: f64, cells: &Range<u32>| room / cells.len().max(1) as f64;
        let cell_size = fitted(WIDTH - left - MARGIN, &columns).min(fitted(MAX_GRID_HEIGHT, &rows));
        Self {
            rows,
            columns,
            left,
            cell_size: cell_size.min(MAX_CELL_SIZE),
        }
    }

    pub(super) fn height(&self) -> f64 {
        self.rows.len() as f64 * self.cell_size
    }

    /// Returns the cell's column and row within the frame.
    pub(super) fn offset(&self, cell: Cell) -> (u32, u32) {
        (
            cell.column() - self.columns.start,
            cell.row() - self.rows.start,
        )
    }

    pub(super) fn centre(&self, cell: Cell) -> (f64, f64) {
        let (across, down) = self.offset(cell);
        let scaled = |cells: u32| (f64::from(cells) + 0.5) * self.cell_size;
        (self.left + scaled(across), HEAD + scaled(down))
    }

    /// Returns the rows or columns in `range` that get a label. The interval between labels is the
    /// smallest of 1, 2, 5, 10, 20 and so on that keeps the labels at least `room` SVG units apart.
    pub(super) fn numbered(&self, range: &Range<u32>, room: f64) -> impl Iterator<Item = u32> {
        let mut round_numbers =
            (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u32.pow(power)));
        let interval = round_numbers.find(|&cells| f64::from(cells) * self.cell_size >= room);
        range
            .clone()
            .filter(move |number| interval.is_some_and(|interval| number % interval == 0))
    }
}

fn cropped(whole: Range<u32>, used: &(impl Iterator<Item = u32> + Clone)) -> Range<u32> {
    match used.clone().min().zip(used.clone().max()) {
        Some((least, most)) => {
            least.saturating_sub(CROP_BORDER)..whole.end.min(most + 1 + CROP_BORDER)
        }
        None => whole,
    }
}

/// Returns the width of a label: the longest number in `range`, plus one space.
pub(super) fn label_width(range: &Range<u32>) -> f64 {
    (range.end.saturating_sub(1).to_string().len() + 1) as f64 * DIGIT_WIDTH
}
