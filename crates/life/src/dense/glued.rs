//! Steps grids whose edges are joined with a twist or a shift.
//!
//! The grid is surrounded by a ring of extra "ghost" cells. Before each generation, every ghost
//! cell copies the real cell that lies across the joined edge.

use std::mem;

use crate::Grid;
use crate::kernel::{Kernel, Stepper};
use crate::pattern::BoundedGrid;

pub(crate) struct Glued {
    stepper: Stepper,
    /// The cells and their ghost ring. `next` is a buffer for the next generation.
    grid: Grid,
    next: Grid,
    /// Pairs of (x, y) positions: a ghost cell, and the real cell that it copies.
    ghosts: Vec<[(usize, usize); 2]>,
}

impl Glued {
    /// `grid` holds the cells of `world`, surrounded by a ring of dead cells.
    pub(crate) fn new(grid: Grid, kernel: Kernel, world: BoundedGrid) -> Self {
        let (width, height) = (world.width() as i64, world.height() as i64);
        let rows = (-1..=width).flat_map(|x| [(x, -1), (x, height)]);
        let columns = (0..height).flat_map(|y| [(-1, y), (width, y)]);
        let ghosts = rows.chain(columns).filter_map(|ghost| {
            let cells = [ghost, world.glued_to(ghost)?];
            Some(cells.map(|(x, y)| ((x + 1) as usize, (y + 1) as usize)))
        });
        Self {
            stepper: Stepper::new(kernel),
            next: grid.clone(),
            grid,
            ghosts: ghosts.collect(),
        }
    }

    pub(crate) fn advance(&mut self, generations: u64) {
        for _ in 0..generations {
            for &[(x, y), (from_x, from_y)] in &self.ghosts {
                self.grid.set(x, y, self.grid.get(from_x, from_y));
            }
            self.stepper.step(&self.grid, &mut self.next);
            mem::swap(&mut self.grid, &mut self.next);
        }
    }

    /// Returns the cells, surrounded by a ring of dead cells.
    pub(crate) fn to_grid(&self) -> Grid {
        let mut grid = self.grid.clone();
        self.ghosts
            .iter()
            .for_each(|&[(x, y), _]| grid.set(x, y, false));
        grid
    }

    /// Returns the estimated cost of one generation, in cell updates of [`Dense`](super::Dense).
    pub(crate) fn updates(&self) -> u64 {
        const WORD_OR_GHOST: u64 = 256;
        (self.grid.words().len() + self.ghosts.len()) as u64 * WORD_OR_GHOST
    }
}
