//! The engine for bounded grids: a stencil computation on every cell, with overlapped tiling.
//!
//! See Krishnamoorthy and others, "Effective automatic parallelization of stencil computations",
//! PLDI 2007. What that paper calls ghost zones are called margins here.
//!
//! The cells are stored as [`strips`], so that the kernel needs no bit shifts. The columns are
//! divided into [`panel`]s that fit in the cache. In one *pass*, each panel copies its neighbours'
//! border columns into its margins, advances several generations on its own, and then saves its own
//! borders. So a pass reads main memory once, and panels can run on any thread in any order. On a
//! torus, the first and last panels are neighbours.
//!
//! Twisted or shifted edges do not fit this layout. [`glued`] handles them. Rules with many states or
//! a large range run on [`bytes`].

mod bytes;
mod glued;
mod panel;
mod strips;
#[cfg(test)]
mod tests;
mod transpose;

use std::mem;
use std::ops::Range;

pub(crate) use self::bytes::ByteGrid;
pub(crate) use self::glued::Glued;
use self::panel::{Borders, Panel, Sides};
use self::strips::Strips;
use crate::grid::WORD_BITS;
use crate::kernel::{Kernel, with_kernel};
use crate::{Edges, Grid, parallel};

/// The most columns in a panel. Three rows of this width fit in a 32 KiB first-level cache.
const PANEL_WIDTH: usize = 256;

/// A bounded plane or torus, stored in the dense engine's layout.
pub(crate) struct Dense {
    kernel: Kernel,
    width: usize,
    height: usize,
    strips: Strips,
    /// The generations in a pass, which is also the width of a panel's margins.
    pass: usize,
    /// Each panel, and a buffer for the borders that it saves in this pass.
    panels: Vec<(Panel, Borders)>,
    /// The borders that each panel saved in the previous pass.
    borders: Vec<Borders>,
}

impl Dense {
    /// How many generations a panel (a range of columns) advances before it reads its neighbours
    /// again. A larger value means fewer memory reads, but more columns copied from the neighbours.
    pub(crate) const PASS: usize = 16;

    pub(crate) fn new(grid: &Grid, kernel: impl Into<Kernel>, edges: Edges) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let strips = Strips::new(height, edges);
        let mut dense = Self {
            kernel: kernel.into(),
            width,
            height,
            strips,
            pass: Self::PASS.min(width),
            panels: Vec::new(),
            borders: Vec::new(),
        };
        if !grid.words().is_empty() {
            dense.lay_out(grid, edges);
        }
        dense
    }

    fn lay_out(&mut self, grid: &Grid, edges: Edges) {
        let (strips, updates) = (self.strips, self.updates(self.pass));
        let columns = cut(self.width, parallel::threads_for(updates));
        let count = columns.len();
        self.panels = (columns.enumerate())
            .map(|(index, columns)| {
                let wraps = edges == Edges::Wrapped;
                let neighbours = Sides {
                    west: (index > 0 || wraps).then_some((index + count - 1) % count),
                    east: (index + 1 < count || wraps).then_some((index + 1) % count),
                };
                let panel = Panel::new(columns, self.pass, neighbours, strips);
                (panel, Borders::default())
            })
            .collect();
        self.borders = vec![Borders::default(); count];
        parallel::for_each(&mut self.panels, updates, |(_, (panel, borders))| {
            transpose::fill_panel(panel, grid, strips);
            panel.write_borders(borders);
        });
    }

    /// Advances by any number of generations. Multiples of [`Self::PASS`] go fastest.
    pub(crate) fn advance(&mut self, mut generations: u64) {
        while generations > 0 && !self.panels.is_empty() {
            let pass = generations.min(self.pass as u64);
            self.run_pass(pass as usize);
            generations -= pass;
        }
    }

    fn run_pass(&mut self, generations: usize) {
        for ((_, newest), published) in self.panels.iter_mut().zip(&mut self.borders) {
            mem::swap(newest, published);
        }
        let (kernel, strips, updates) = (&self.kernel, self.strips, self.updates(generations));
        parallel::for_each(&mut self.panels, updates, |(_, (panel, borders))| {
            panel.read_margins(&self.borders);
            with_kernel!(*kernel, |simd, rule| {
                panel.advance(simd, rule, strips, generations);
            });
            panel.write_borders(borders);
        });
        if generations % 2 == 1 {
            self.kernel.change_parity();
        }
    }

    pub(crate) fn to_grid(&self) -> Grid {
        let mut grid = Grid::new(self.width, self.height).expect("the size came from a grid");
        for (panel, _) in &self.panels {
            transpose::fill_grid(&mut grid, panel, self.strips);
        }
        grid
    }

    /// Returns the number of cell updates in `generations` generations, including the padding rows.
    pub(crate) fn updates(&self, generations: usize) -> u64 {
        self.width as u64 * self.strips.padded_height() as u64 * generations as u64
    }
}

/// Divides the columns into panels of nearly equal width, the same number for each thread.
///
/// Each panel starts at a multiple of 64 columns. Leftover columns go to the last panel, so that no
/// panel is narrower than a margin.
fn cut(width: usize, threads: usize) -> impl ExactSizeIterator<Item = Range<usize>> {
    let words = (width / WORD_BITS).max(1);
    let count = width.div_ceil(PANEL_WIDTH).next_multiple_of(threads);
    let count = count.min(words);
    let start = move |index: usize| {
        if index < count {
            (words * index).div_ceil(count) * WORD_BITS
        } else {
            width
        }
    };
    (0..count).map(move |index| start(index)..start(index + 1))
}
