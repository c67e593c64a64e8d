//! The dense engine for rules that need one byte for each cell. It runs any bounded grid.
//!
//! The grid is surrounded by a ring of extra "ghost" cells, as wide as the rule's range. Before
//! each generation, every ghost cell copies the real cell that lies across the edge.

use std::mem;

use crate::kernel::{ByteKernel, LANES};
use crate::parallel;
use crate::pattern::{BoundedGrid, Cells, Mosaic};

/// The grid is stepped in bands of at least this many cells, so that a rule's sums stay in the cache.
const MIN_BAND: usize = 1 << 16;

/// A band is also at least this many times the rows that it reads above it.
const MIN_BAND_PER_REACH: usize = 12;

pub(crate) struct ByteGrid {
    kernel: ByteKernel,
    world: BoundedGrid,
    /// The cells and their ghost ring. `next` is a buffer for the next generation.
    cells: Vec<u8>,
    next: Vec<u8>,
    stride: usize,
    ghosts: Vec<Ghosts>,
    /// Memory for each thread.
    scratch: Vec<Vec<u8>>,
}

/// Consecutive ghost cells. They copy the cells from index `source` on, or are empty without one.
struct Ghosts {
    start: usize,
    length: usize,
    source: Option<usize>,
}

impl ByteGrid {
    /// Returns the bytes that `world` needs.
    pub(crate) fn memory_for(world: BoundedGrid, range: usize) -> u64 {
        2 * (world.width() + 2 * range) as u64 * (world.height() + 2 * range) as u64
    }

    pub(crate) fn new(cells: &Cells, kernel: ByteKernel, world: BoundedGrid) -> Self {
        let range = kernel.rule.range();
        let stride = world.width() + 2 * range;
        let next = vec![0; stride * (world.height() + 2 * range) + LANES];
        let mut states = next.clone();
        let corner = (world.bounds().top_left()).moved(-(range as i64), -(range as i64), 0);
        cells.copy_states(&mut states, stride, &corner);
        Self {
            kernel,
            world,
            cells: states,
            next,
            stride,
            ghosts: ghosts(world, range as i64),
            scratch: Vec::new(),
        }
    }

    /// Returns the estimated cost of one generation, in cell updates of [`Dense`](super::Dense).
    pub(crate) fn updates(&self) -> u64 {
        self.cells.len() as u64 * self.kernel.rule.slowdown() as u64
    }

    pub(crate) fn advance(&mut self, generations: u64) {
        let updates = self.updates();
        let reach = self.kernel.reach(self.stride);
        let count = (self.cells.len() - LANES - 2 * reach).next_multiple_of(LANES);
        let band = (MIN_BAND.max(MIN_BAND_PER_REACH * reach)).next_multiple_of(LANES);
        let threads = parallel::threads_for(updates);
        let share = count.div_ceil(threads).next_multiple_of(LANES);
        self.scratch.resize_with(threads, Vec::new);
        for _ in 0..generations {
            for &Ghosts {
                start,
                length,
                source,
            } in &self.ghosts
            {
                match source {
                    Some(source) => self.cells.copy_within(source..source + length, start),
                    None => self.cells[start..][..length].fill(0),
                }
            }
            let shares = self.next[reach..][..count].chunks_mut(share);
            let mut jobs: Vec<_> = shares.zip(&mut self.scratch).collect();
            parallel::for_each(&mut jobs, updates, |(index, (next, scratch))| {
                for (start, next) in (index * share..).step_by(band).zip(next.chunks_mut(band)) {
                    (self.kernel).step(&self.cells[start..], self.stride, next, scratch);
                }
            });
            mem::swap(&mut self.cells, &mut self.next);
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        let rows = self.cells[self.kernel.reach(self.stride)..].chunks(self.stride);
        rows.take(self.world.height())
            .map(|row| &row[..self.world.width()])
    }

    pub(crate) fn to_cells(&self) -> Cells {
        let mut mosaic = Mosaic::default();
        let states = &self.cells[self.kernel.reach(self.stride)..];
        mosaic.add(
            (0, 0),
            (self.world.width(), self.world.height()),
            states,
            self.stride,
        );
        mosaic.finish(self.world.bounds().top_left())
    }
}

fn ghosts(world: BoundedGrid, range: i64) -> Vec<Ghosts> {
    let (width, height) = (world.width() as i64, world.height() as i64);
    let index = |(x, y): (i64, i64)| ((y + range) * (width + 2 * range) + x + range) as usize;
    let mut ghosts = Vec::<Ghosts>::new();
    for y in -range..height + range {
        let inside = if (0..height).contains(&y) { width } else { 0 };
        for x in (-range..0).chain(inside..width + range) {
            let (start, source) = (index((x, y)), world.glued_to((x, y)).map(index));
            match ghosts.last_mut() {
                Some(last)
                    if last.start + last.length == start
                        && last.source.map(|first| first + last.length) == source =>
                {
                    last.length += 1;
                }
                _ => ghosts.push(Ghosts {
                    start,
                    length: 1,
                    source,
                }),
            }
        }
    }
    ghosts
}
