//! Zoomed-out views: the share of live cells, or the state, in each pixel of a picture.

use num_bigint::BigInt;

use super::cells::Cells;
use super::error::PatternError;
use super::leaf::{BLOCK_LEVEL, LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::limits::MAX_LEVEL;
use super::place::Point;
use super::window::Window;
use crate::grid::set_bits;

/// A rectangle of pixels laid over the plane, each a square of `2^zoom` cells a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    corner: Point,
    zoom: u32,
    columns: usize,
    rows: usize,
}

impl View {
    /// The most pixels along a side.
    pub const MAX_SIDE: usize = 8192;

    /// The greatest zoom, at which one pixel is larger than any file's pattern.
    pub const MAX_ZOOM: u32 = MAX_LEVEL + 8;

    /// Creates a view whose first pixel starts at the cell `corner`.
    pub fn new(corner: Point, zoom: u32, columns: usize, rows: usize) -> Self {
        Self {
            corner,
            zoom,
            columns,
            rows,
        }
    }

    /// Returns the fraction of live cells in each pixel, row by row. Only an empty pixel gives 0.
    ///
    /// # Errors
    ///
    /// If a side is past [`MAX_SIDE`](Self::MAX_SIDE), the zoom is past [`MAX_ZOOM`](Self::MAX_ZOOM),
    /// or the cells in view are too many and too irregular to count.
    pub fn densities(&self, cells: &Cells) -> Result<Vec<f32>, PatternError> {
        let cells = self.crop(cells)?;
        let mut pixels = vec![0.0; self.columns * self.rows];
        if self.zoom < LEAF_LEVEL {
            let share = 1.0 / (1 << (2 * self.zoom)) as f32;
            cells.for_each_in(&self.window(LEAF_LEVEL), |place, node| {
                self.for_each_cell(place, cells.leaf(node), |pixel| pixels[pixel] += share);
            });
        } else {
            let densities = node_densities(&cells, self.zoom);
            cells.for_each_in(&self.window(self.zoom), |(x, y), node| {
                pixels[y * self.columns + x] = densities[node.index()].max(f32::MIN_POSITIVE);
            });
        }
        Ok(pixels)
    }

    /// Returns the state of each pixel, row by row. A pixel that covers several cells gets the
    /// lowest of their states other than 0. Only an empty pixel gives 0.
    ///
    /// # Errors
    ///
    /// The same as for [`densities`](Self::densities).
    pub fn states(&self, cells: &Cells) -> Result<Vec<u8>, PatternError> {
        let cells = self.crop(cells)?;
        let mut pixels = vec![0; self.columns * self.rows];
        if self.zoom < LEAF_LEVEL {
            cells.for_each_in(&self.window(LEAF_LEVEL), |place, node| {
                for (state, leaf) in Leaf::by_state(cells.stack(node)) {
                    self.for_each_cell(place, &leaf, |at| pixels[at] = lower(pixels[at], state));
                }
            });
        } else {
            let lowest = |stack| Leaf::by_state(stack).map(|(state, _)| state).fold(0, lower);
            let leaves = cells.stacks().map(lowest).collect();
            let states = cells.fold_upwards(leaves, LEAF_LEVEL, self.zoom, |parts| {
                parts.into_iter().copied().fold(0, lower)
            });
            cells.for_each_in(&self.window(self.zoom), |(x, y), node| {
                pixels[y * self.columns + x] = states[node.index()];
            });
        }
        Ok(pixels)
    }

    /// Returns a tree whose root starts at the first pixel and covers the view.
    fn crop(&self, cells: &Cells) -> Result<Cells, PatternError> {
        if self.columns.max(self.rows) > Self::MAX_SIDE || self.zoom > Self::MAX_ZOOM {
            return Err(PatternError::ViewTooLarge);
        }
        let side_level = self.columns.max(self.rows).next_power_of_two().ilog2();
        cells.cropped(&self.corner, (self.zoom + side_level).max(BLOCK_LEVEL))
    }

    /// Calls `visit` with the index of the pixel of each cell of `leaf` that is in view.
    fn for_each_cell(
        &self,
        (column, row): (usize, usize),
        leaf: &Leaf,
        mut visit: impl FnMut(usize),
    ) {
        for (y, &bits) in (row * LEAF_SIDE..).zip(&leaf.0) {
            for x in set_bits(bits.into()) {
                let (x, y) = ((column * LEAF_SIDE + x) >> self.zoom, y >> self.zoom);
                if x < self.columns && y < self.rows {
                    visit(y * self.columns + x);
                }
            }
        }
    }

    /// Returns the window of `level` nodes that covers the view. `level` must be at least the zoom.
    fn window(&self, level: u32) -> Window {
        let nodes = |pixels: usize| pixels.div_ceil(1 << (level - self.zoom)) as u32;
        Window {
            level,
            left: BigInt::ZERO,
            top: BigInt::ZERO,
            columns: nodes(self.columns),
            rows: nodes(self.rows),
        }
    }
}

/// Returns the lower of two states, where 0 counts as the highest.
fn lower(one: u8, other: u8) -> u8 {
    one.wrapping_sub(1)
        .min(other.wrapping_sub(1))
        .wrapping_add(1)
}

fn node_densities(cells: &Cells, level: u32) -> Vec<f32> {
    let leaves = cells
        .leaves()
        .iter()
        .map(|leaf| leaf.population() as f32 / (LEAF_SIDE * LEAF_SIDE) as f32);
    cells.fold_upwards(leaves.collect(), LEAF_LEVEL, level, |parts| {
        parts.into_iter().sum::<f32>() / 4.0
    })
}
