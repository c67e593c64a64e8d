//! Advances windows (32 by 32 cells) by one *round* of four generations, under any rule.

use fearless_simd::{Bytes, Simd, SimdBase, u32x8};

use super::board::Board;
use super::window::{BAND_ROWS, Bitmap, LANES, Window, each_vector};
use crate::kernel::{Circuit, Interpreter, Lanes};

/// The generations in one round. After a round, a window's border of `ROUND` cells is invalid.
pub(super) const ROUND: u32 = 4;

/// A window (32 by 32 cells) that is being advanced by `ROUND` generations.
#[derive(Clone, Copy, Default)]
pub(super) struct Job {
    pub(super) cells: Bitmap,
    /// For each group of four rows, the columns that differ between steps 2 and 4 of the round.
    pub(super) changes: [u32; LANES],
    pub(super) strip: usize,
    /// The first row of the window below its top margin, divided by 4 (the rows in a band).
    pub(super) band: usize,
}

impl Job {
    #[inline(always)]
    pub(super) fn read<S: Simd>(&self, simd: S, board: &Board) -> Window<S> {
        board.read(simd, self.strip, self.band)
    }

    #[inline(always)]
    pub(super) fn record<S: Simd>(&mut self, window: Window<S>, changes: u32x8<S>) {
        (self.cells, self.changes) = (window.to_bitmap(), changes.to_array());
    }
}

/// Advances windows by `ROUND` generations. Call `begin` for all jobs, and then `finish` once.
pub(super) trait Round<S: Simd> {
    /// The number of jobs that `begin` takes.
    const WINDOWS: usize = 1;

    fn begin(&self, simd: S, board: &Board, jobs: &mut [Job]);

    #[inline(always)]
    fn finish(&mut self, _: S, _jobs: &mut [Job], _scratch: &mut [Vec<Lanes>; 2]) {}
}

/// A compiled rule computes all four generations in `begin`, while the window is in registers.
impl<S: Simd, C: Circuit> Round<S> for C {
    #[inline(always)]
    fn begin(&self, simd: S, board: &Board, jobs: &mut [Job]) {
        let mut window = jobs[0].read(simd, board);
        let mut halfway = window;
        // `step` is called in only one place, because each call adds a copy of its large code.
        for generation in 0..ROUND {
            if generation == ROUND / 2 {
                halfway = window;
            }
            window = window.step(self);
        }
        jobs[0].record(window, window.difference(halfway).columns());
    }
}

/// An interpreter works on many vectors at a time, so all the windows take each step together.
impl<S: Simd> Round<S> for Interpreter {
    #[inline(always)]
    fn begin(&self, simd: S, board: &Board, jobs: &mut [Job]) {
        jobs[0].cells = jobs[0].read(simd, board).to_bitmap();
    }

    #[inline(always)]
    fn finish(&mut self, simd: S, jobs: &mut [Job], [framed, next]: &mut [Vec<Lanes>; 2]) {
        const FRAMED: usize = BAND_ROWS + 2;
        framed.resize(jobs.len() * FRAMED, Lanes::default());
        next.resize(jobs.len() * BAND_ROWS, Lanes::default());
        for generation in 0..ROUND as usize {
            let is_even = generation.is_multiple_of(2);
            for (index, places) in framed.as_chunks_mut::<FRAMED>().0.iter_mut().enumerate() {
                let window = if is_even {
                    Window::load(simd, &jobs[index].cells)
                } else {
                    window_in(simd, next, index)
                };
                for (place, rows) in places.iter_mut().zip(window.framed()) {
                    place.store(rows.bitcast());
                }
            }
            // Each word holds two rows. A shift can move a bit from one row into an edge column of
            // the other. That is harmless, because the edge columns are discarded.
            self.step_apart(
                simd,
                generation,
                next,
                #[inline(always)]
                |index| {
                    let rows = &framed[index / BAND_ROWS * FRAMED + index % BAND_ROWS..][..3];
                    let [above, here, below] =
                        [rows[0].load(simd), rows[1].load(simd), rows[2].load(simd)];
                    [
                        above << 1,
                        above,
                        above >> 1,
                        here << 1,
                        here,
                        here >> 1,
                        below << 1,
                        below,
                        below >> 1,
                    ]
                },
            );
            if !is_even {
                for (index, job) in jobs.iter_mut().enumerate() {
                    let window = window_in(simd, next, index);
                    let changes = window.difference(Window::load(simd, &job.cells));
                    job.record(window, changes.columns());
                }
            }
        }
    }
}

#[inline(always)]
fn window_in<S: Simd>(simd: S, vectors: &[Lanes], index: usize) -> Window<S> {
    let vectors = &vectors.as_chunks::<BAND_ROWS>().0[index];
    Window(each_vector!(at => vectors[at].load(simd).bitcast()))
}
