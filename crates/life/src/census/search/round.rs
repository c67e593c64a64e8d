//! Advances windows (32 by 32 cells) by one *round* of four generations, under any rule.

use fearless_simd::{Bytes, Simd, SimdBase};

use super::wide::Wide;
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
    fn record<S: Simd>(&mut self, two_before: Window<S>, window: Window<S>) {
        self.cells = window.to_bitmap();
        self.changes = window.difference(two_before).columns().to_array();
    }
}

/// Advances windows by `ROUND` generations. Call `begin` for each job, and then `finish` once.
pub(super) trait Round {
    fn begin<S: Simd>(&self, job: &mut Job, window: Window<S>);

    fn finish<S: Simd>(&mut self, simd: S, jobs: &mut [Job], scratch: &mut [Vec<Lanes>; 2]);
}

/// A compiled rule computes all four generations in `begin`, while the window is in registers.
impl<C: Circuit> Round for C {
    #[inline(always)]
    fn begin<S: Simd>(&self, job: &mut Job, window: Window<S>) {
        let halfway = Wide::of(window).step(self).step(self);
        job.record(halfway.window(), halfway.step(self).step(self).window());
    }

    #[inline(always)]
    fn finish<S: Simd>(&mut self, _: S, _: &mut [Job], _: &mut [Vec<Lanes>; 2]) {}
}

/// An interpreter works on many vectors at a time, so all the windows take each step together.
impl Round for Interpreter {
    #[inline(always)]
    fn begin<S: Simd>(&self, job: &mut Job, window: Window<S>) {
        job.cells = window.to_bitmap();
    }

    #[inline(always)]
    fn finish<S: Simd>(&mut self, simd: S, jobs: &mut [Job], [framed, next]: &mut [Vec<Lanes>; 2]) {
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
                    job.record(Window::load(simd, &job.cells), window_in(simd, next, index));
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
