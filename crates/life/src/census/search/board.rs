//! Stores a soup's cells, laid out so that any 32 by 32 *window* of them can be loaded quickly.
//!
//! The board is divided into vertical *strips*, 24 cells wide, and horizontal *bands* of four rows.
//! A row of a strip is the middle 24 bits of a `u32`. Each strip keeps its rows in four lists, with
//! row `y` in list `y % 4`, as a [window](super::window) does.

use fearless_simd::{Simd, SimdBase, u32x8};

use super::window::{
    BAND_ROWS, Bitmap, CENTRE, LANES, Window, each_vector, from_band_below, nonzero_lanes,
};
use crate::census::shape::{Cell, Shape};
use crate::grid::set_bits;

pub(super) const STRIPS: usize = u32::BITS as usize;
pub(super) const BANDS: usize = u128::BITS as usize;
pub(super) const STRIP_WIDTH: u32 = 24;

/// The number of unused bits at each end of a word. `read` fills them from the adjacent strips.
pub(super) const HALO: u32 = (u32::BITS - STRIP_WIDTH) / 2;
pub(super) const INNER_COLUMNS: u32 = ((1 << STRIP_WIDTH) - 1) << HALO;
pub(super) const INNER_BANDS: usize = LANES - 2;

/// Empty strips and bands around the board, for windows that reach past its edge.
const SPARE_STRIPS: usize = 3;
const SPARE_BANDS: usize = 16;

type Strip = [[u32; BANDS + 2 * SPARE_BANDS]; BAND_ROWS];

/// A box on the board, as bit masks of its strips (24 columns each) and bands (4 rows each).
#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    pub(super) strips: u32,
    pub(super) bands: u128,
}

impl Region {
    /// Returns the region around the box with these corners, or `None` if the box leaves the board.
    pub(super) fn covering([first, last]: [Cell; 2]) -> Option<Self> {
        let span = |first: i32, last: i32, unit: usize, count: usize| {
            let (first, last) = (
                usize::try_from(first).ok()? / unit,
                usize::try_from(last).ok()? / unit,
            );
            (last < count)
                .then(|| u128::MAX >> (u128::BITS as usize - 1 - last) & u128::MAX << first)
        };
        Some(Self {
            strips: span(first.x, last.x, STRIP_WIDTH as usize, STRIPS)? as u32,
            bands: span(first.y, last.y, BAND_ROWS, BANDS)?,
        })
    }

    /// Returns the region's top left and bottom right cells. The region must not be empty.
    pub(super) fn corners(self) -> [Cell; 2] {
        let corner = |strip: u32, band: u32| {
            Cell::new(
                (strip * STRIP_WIDTH) as i32,
                (band as usize * BAND_ROWS) as i32,
            )
        };
        [
            corner(self.strips.trailing_zeros(), self.bands.trailing_zeros()),
            corner(self.strips.ilog2() + 1, self.bands.ilog2() + 1) - Cell::new(1, 1),
        ]
    }

    /// Covers the region with 32 by 32 windows. Returns each position as (strip, first band).
    #[inline(always)]
    pub(super) fn windows(self) -> impl Iterator<Item = (usize, usize)> {
        let bands = self.bands.trailing_zeros() as usize
            ..(u128::BITS - self.bands.leading_zeros()) as usize;
        set_bits(self.strips.into())
            .flat_map(move |strip| bands.clone().step_by(LANES).map(move |band| (strip, band)))
    }
}

#[derive(Clone)]
pub(super) struct Board(Box<[Strip; STRIPS + 2 * SPARE_STRIPS]>);

impl Board {
    pub(super) fn new() -> Self {
        let strips = vec![[[0; _]; _]; STRIPS + 2 * SPARE_STRIPS];
        Self(strips.try_into().expect("the length is the same"))
    }

    /// Loads a window: the 24 by 24 cells that start at (`strip`, `band`), plus a 4-cell margin.
    #[inline(always)]
    pub(super) fn read<S: Simd>(&self, simd: S, strip: usize, band: usize) -> Window<S> {
        let (strip, top) = (
            strip % STRIPS + SPARE_STRIPS,
            band % BANDS + SPARE_BANDS - 1,
        );
        let [west, here, east] = [&self.0[strip - 1], &self.0[strip], &self.0[strip + 1]];
        Window(each_vector!(at => {
            load(simd, &west[at], top) >> STRIP_WIDTH | load(simd, &here[at], top) | load(simd, &east[at], top) << STRIP_WIDTH
        }))
    }

    /// Stores the inner 24 by 24 cells of a window that came from [`read`](Self::read).
    #[inline(always)]
    pub(super) fn write<S: Simd>(&mut self, simd: S, strip: usize, band: usize, cells: &Bitmap) {
        let (strip, top) = (strip % STRIPS + SPARE_STRIPS, band % BANDS + SPARE_BANDS);
        for (rows, vector) in self.0[strip].iter_mut().zip(Window::load(simd, cells).0) {
            rows[top..top + INNER_BANDS].copy_from_slice(
                &from_band_below(vector & INNER_COLUMNS).to_array()[..INNER_BANDS],
            );
        }
    }

    /// Loads the window centred on `centre`, which may be slightly outside the board.
    #[inline(always)]
    pub(super) fn around<S: Simd>(&self, simd: S, centre: Cell) -> Window<S> {
        let (strip, shift, top) = locate(centre - CENTRE);
        let [first, second, third] = [&self.0[strip], &self.0[strip + 1], &self.0[strip + 2]];
        Window(each_vector!(at => {
            let (list, band) = ((top + at) % BAND_ROWS, (top + at) / BAND_ROWS);
            let later = load(simd, &second[list], band) >> HALO | load(simd, &third[list], band) << (STRIP_WIDTH - HALO);
            load(simd, &first[list], band) >> (HALO + shift) | later << (STRIP_WIDTH - shift)
        }))
    }

    /// Kills the cells on the board that are set in `cells`, a window centred on `centre`.
    #[inline(always)]
    pub(super) fn erase<S: Simd>(&mut self, simd: S, centre: Cell, cells: Window<S>) {
        let (strip, shift, top) = locate(centre - CENTRE);
        for (y, rows) in (top..).zip(cells.0) {
            let later = rows >> (STRIP_WIDTH - shift);
            for (strip, rows) in (strip..).zip([rows << shift, later, later >> STRIP_WIDTH]) {
                let words = &mut self.0[strip][y % BAND_ROWS][y / BAND_ROWS..][..LANES];
                (u32x8::from_slice(simd, words) & !(rows << HALO)).store_slice(words);
            }
        }
    }

    /// Searches 32 rows of `strip`, from row `4 * band`. Returns the first live cell, row by row.
    #[inline(always)]
    pub(super) fn first_cell<S: Simd>(&self, simd: S, strip: usize, band: usize) -> Option<Cell> {
        let (lists, top) = (&self.0[strip + SPARE_STRIPS], band + SPARE_BANDS);
        let lanes =
            nonzero_lanes(Window(each_vector!(at => load(simd, &lists[at], top))).columns());
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize)?;
        let rows: u128 = (0..BAND_ROWS)
            .map(|row| u128::from(lists[row][top + lane]) << (row as u32 * u32::BITS))
            .sum();
        let (row, bit) = (
            rows.trailing_zeros() / u32::BITS,
            rows.trailing_zeros() % u32::BITS,
        );
        Some(cell_at(
            strip,
            bit,
            (band + lane) * BAND_ROWS + row as usize,
        ))
    }

    pub(super) fn set(&mut self, cell: Cell) {
        self.set_row(cell, 1);
    }

    /// Makes a cell alive for each set bit of `bits`. Bit 0 is the cell `first`.
    pub(super) fn set_row(&mut self, first: Cell, bits: u16) {
        let (strip, shift, y) = locate(first);
        let bits = u64::from(bits) << (HALO + shift);
        for (strip, bits) in [(strip, bits), (strip + 1, bits >> STRIP_WIDTH)] {
            self.0[strip][y % BAND_ROWS][y / BAND_ROWS] |= bits as u32 & INNER_COLUMNS;
        }
    }

    pub(super) fn population(&self, region: Region) -> u32 {
        let lists = set_bits(region.strips.into()).flat_map(|strip| &self.0[strip + SPARE_STRIPS]);
        lists
            .map(|list| {
                list[bands_of(region)]
                    .iter()
                    .map(|row| row.count_ones())
                    .sum::<u32>()
            })
            .sum()
    }

    pub(super) fn cells(&self, region: Region) -> Shape {
        let mut cells = Shape::new();
        for strip in set_bits(region.strips.into()) {
            for (row, list) in self.0[strip + SPARE_STRIPS].iter().enumerate() {
                for band in bands_of(region) {
                    let y = (band - SPARE_BANDS) * BAND_ROWS + row;
                    cells.extend(
                        set_bits(list[band].into()).map(|bit| cell_at(strip, bit as u32, y)),
                    );
                }
            }
        }
        cells
    }

    pub(super) fn clear(&mut self, region: Region) {
        for strip in set_bits(region.strips.into()) {
            self.0[strip + SPARE_STRIPS]
                .iter_mut()
                .for_each(|list| list[bands_of(region)].fill(0));
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, list: &[u32], band: usize) -> u32x8<S> {
    u32x8::from_slice(simd, &list[band..band + LANES])
}

/// Returns the range of indexes that `region` covers in each of a strip's four lists of rows.
fn bands_of(region: Region) -> std::ops::Range<usize> {
    SPARE_BANDS + region.bands.trailing_zeros() as usize
        ..SPARE_BANDS + BANDS - region.bands.leading_zeros() as usize
}

/// Returns (strip, column in that strip, row) for `cell`. The indexes count the board's padding.
#[inline(always)]
fn locate(cell: Cell) -> (usize, u32, usize) {
    let x = (cell.x + SPARE_STRIPS as i32 * STRIP_WIDTH as i32) as u32;
    (
        (x / STRIP_WIDTH) as usize,
        x % STRIP_WIDTH,
        (cell.y + (SPARE_BANDS * BAND_ROWS) as i32) as usize,
    )
}

#[inline(always)]
fn cell_at(strip: usize, bit: u32, y: usize) -> Cell {
    Cell::new((strip as u32 * STRIP_WIDTH + bit - HALO) as i32, y as i32)
}
