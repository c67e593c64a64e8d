//! Zoomed-out views: the share of live cells in each pixel of a picture.

use num_bigint::BigInt;

use super::cells::Cells;
use super::error::PatternError;
use super::leaf::{BLOCK_LEVEL, LEAF_LEVEL, LEAF_SIDE};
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
        if self.columns.max(self.rows) > Self::MAX_SIDE || self.zoom > Self::MAX_ZOOM {
            return Err(PatternError::ViewTooLarge);
        }
        let side_level = self.columns.max(self.rows).next_power_of_two().ilog2();
        let cells = cells.cropped(&self.corner, (self.zoom + side_level).max(BLOCK_LEVEL))?;
        let mut pixels = vec![0.0; self.columns * self.rows];
        if self.zoom < LEAF_LEVEL {
            self.add_cells(&cells, &mut pixels);
        } else {
            let densities = node_densities(&cells, self.zoom);
            cells.for_each_in(&self.window(self.zoom), |(x, y), node| {
                pixels[y * self.columns + x] = densities[node.index()].max(f32::MIN_POSITIVE);
            });
        }
        Ok(pixels)
    }

    fn add_cells(&self, cells: &Cells, pixels: &mut [f32]) {
        let share = 1.0 / (1 << (2 * self.zoom)) as f32;
        cells.for_each_in(&self.window(LEAF_LEVEL), |(column, row), node| {
            for (y, &bits) in (row * LEAF_SIDE..).zip(&cells.leaf(node).0) {
                for x in set_bits(bits.into()) {
                    let (x, y) = ((column * LEAF_SIDE + x) >> self.zoom, y >> self.zoom);
                    if x < self.columns && y < self.rows {
                        pixels[y * self.columns + x] += share;
                    }
                }
            }
        });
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

fn node_densities(cells: &Cells, level: u32) -> Vec<f32> {
    let leaves = cells
        .leaves()
        .iter()
        .map(|leaf| leaf.population() as f32 / (LEAF_SIDE * LEAF_SIDE) as f32);
    cells.fold_upwards(leaves.collect(), LEAF_LEVEL, level, |parts| {
        parts.into_iter().sum::<f32>() / 4.0
    })
}
