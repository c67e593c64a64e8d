//! The *arena* runs one soup on a board of 768 by 512 cells, and steps only the parts that change.
//!
//! The board is divided into vertical *strips*, and horizontal *bands* of four rows. Time passes in
//! *rounds* of four generations. If a cell's surroundings equal those of two generations ago, a
//! round will not change it. So each strip has a bit for each band that is *awake*, meaning that a
//! change is close enough to reach it in one round. A round covers the awake bands with 32 by 32
//! *windows*, and steps each window.

use std::hash::BuildHasher;
use std::mem;

use fearless_simd::{Simd, SimdBase, u32x8};
use rustc_hash::FxBuildHasher;

use super::board::{BANDS, Board, HALO, INNER_BANDS, INNER_COLUMNS, Region, STRIP_WIDTH, STRIPS};
use super::round::{Job, ROUND, Round};
use super::start::Start;
use super::window::{BAND_ROWS, LANES, nonzero_lanes};
use crate::census::prepared::{Prepared, with_prepared};
use crate::census::shape::{Cell, corners};
use crate::grid::set_bits;
use crate::kernel::Lanes;

/// Where the centre of a soup goes. It is near the board's centre, placed so that one 32 by 32 window
/// is enough for the first four generations of 16 by 16 cells.
const SOUP_CENTRE: Cell = Cell::new(
    ((STRIPS / 2) as u32 * STRIP_WIDTH + STRIP_WIDTH / 2) as i32,
    (BANDS / 2 * BAND_ROWS) as i32 - 8,
);

/// The edges of the board. Stepping cells here could affect cells outside the board.
const EDGES: Region = Region {
    strips: 1 | 1 << (STRIPS - 1),
    bands: 1 | u128::MAX << (BANDS - INNER_BANDS),
};

/// A mask of the SIMD lanes of a window that are valid after stepping: all but the first and last.
pub(super) const INNER_LANES: u32 = ((1 << INNER_BANDS) - 1) << 1;

/// The soup has come to the edge of the board.
pub(super) struct Overflow;

#[derive(Clone)]
pub(super) struct Arena {
    pub(super) board: Board,
    /// One mask for each vertical strip. A bit is set if its band (four rows) needs an update.
    awake: [u128; STRIPS],
    awake_strips: u32,
    /// A box around all areas that have ever been updated. It contains every live cell.
    visited: Region,
    /// A buffer for the 32 by 32 windows to advance. The last round used `jobs[..job_count]`.
    jobs: Vec<Job>,
    job_count: usize,
    scratch: [Vec<Lanes>; 2],
    generation: u32,
    last_awake: u32,
}

impl Arena {
    pub(super) fn new() -> Self {
        Self {
            board: Board::new(),
            awake: [0; STRIPS],
            awake_strips: 0,
            visited: Region::default(),
            jobs: vec![Job::default(); STRIPS * BANDS.div_ceil(INNER_BANDS) + 1],
            job_count: 0,
            scratch: Default::default(),
            generation: 0,
            last_awake: 0,
        }
    }

    /// Clears the board, and draws `start` on it if it fits.
    pub(super) fn start(&mut self, start: &Start) {
        self.board.clear(mem::take(&mut self.visited));
        set_bits(mem::take(&mut self.awake_strips).into()).for_each(|strip| self.awake[strip] = 0);
        (self.generation, self.last_awake) = (0, 0);
        if start.fits_board() {
            let corner = SOUP_CENTRE - Cell::new(start.size.x / 2, start.size.y / 2);
            for piece in &start.pieces {
                self.board
                    .set_row(corner + Cell::new(piece.x, piece.y), piece.bits);
            }
            let _ = self.wake_around([corner, corner + start.size - Cell::new(1, 1)]);
        }
    }

    pub(super) fn generation(&self) -> u32 {
        self.generation
    }

    /// Returns the last generation at which any part of the board needed an update.
    pub(super) fn last_awake(&self) -> u32 {
        self.last_awake
    }

    /// Returns whether the whole board has period 1 or 2, so that no cell needs an update.
    pub(super) fn is_asleep(&self) -> bool {
        self.awake_strips == 0
    }

    pub(super) fn population(&self) -> u32 {
        self.board.population(self.visited)
    }

    pub(super) fn visited(&self) -> Region {
        self.visited
    }

    /// Returns the 32 by 32 windows that were stepped in the last round (four generations).
    pub(super) fn jobs(&self) -> &[Job] {
        &self.jobs[..self.job_count]
    }

    /// Hashes the latest changes to the board. On a periodic board, the same hash occurs again.
    pub(super) fn signature(&self) -> u64 {
        let hashes = self
            .jobs()
            .iter()
            .map(|job| FxBuildHasher.hash_one((job.strip, job.band, job.changes)));
        hashes.fold(0, u64::wrapping_add)
    }

    /// Makes `cells` alive. Fails without changing anything if they are too near the board's edge.
    pub(super) fn add(&mut self, cells: &[Cell]) -> Result<(), Overflow> {
        self.wake_around(corners(cells))?;
        cells.iter().for_each(|&cell| self.board.set(cell));
        Ok(())
    }

    /// Schedules an update of all cells within `ROUND` cells of the box from `first` to `last`.
    pub(super) fn wake_around(&mut self, [first, last]: [Cell; 2]) -> Result<(), Overflow> {
        let reach = Cell::new(1, 1) * ROUND as i32;
        let region = Region::covering([first - reach, last + reach]).ok_or(Overflow)?;
        set_bits(region.strips.into()).for_each(|strip| self.awake[strip] |= region.bands);
        self.awake_strips |= region.strips;
        self.visited.strips |= region.strips;
        self.visited.bands |= region.bands;
        Ok(())
    }

    /// Advances to `generation`, a multiple of [`ROUND`]. Stops early if the soup reaches the edge.
    pub(super) fn advance_to(
        &mut self,
        rule: &mut Prepared,
        generation: u32,
    ) -> Result<(), Overflow> {
        self.job_count = 0;
        if !self.is_asleep() {
            self.run(rule, generation)?;
        }
        self.generation = generation;
        Ok(())
    }

    /// Runs the code that was compiled for this rule and this processor.
    fn run(&mut self, rule: &mut Prepared, until: u32) -> Result<(), Overflow> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(simd) = rule.kernel.level.as_avx512() {
            use super::pair::InPairs;
            use crate::kernel::{Conway, Gates};

            match rule.kernel.gates {
                Gates::Conway => {
                    return simd.vectorize(
                        #[inline(always)]
                        || self.run_rounds(simd, &mut InPairs(Conway), until),
                    );
                }
                Gates::Polynomial(rule) => {
                    return simd.vectorize(
                        #[inline(always)]
                        || self.run_rounds(simd, &mut InPairs(rule), until),
                    );
                }
                Gates::Programs(_) => {}
            }
        }
        with_prepared!(rule, |simd, rule| self.run_rounds(simd, rule, until))
    }

    #[inline(always)]
    fn run_rounds<S: Simd>(
        &mut self,
        simd: S,
        rule: &mut impl Round<S>,
        until: u32,
    ) -> Result<(), Overflow> {
        while self.generation < until && !self.is_asleep() {
            self.cover(simd, rule);
            if self.visited.strips & EDGES.strips != 0 || self.visited.bands & EDGES.bands != 0 {
                return Err(Overflow);
            }
            rule.finish(simd, &mut self.jobs[..self.job_count], &mut self.scratch);
            self.commit(simd);
            self.generation += ROUND;
            self.last_awake = self.generation;
        }
        Ok(())
    }

    /// Covers the areas that need stepping with the fewest 32 by 32 windows. Begins a job for each.
    ///
    /// Nested loops would be slower: the processor would mispredict the end of each inner loop.
    #[inline(always)]
    fn cover<S: Simd, R: Round<S>>(&mut self, simd: S, rule: &R) {
        let (mut strips, mut count) = (self.awake_strips, 0);
        self.visited.strips |= strips;
        while strips != 0 {
            let jobs = &mut self.jobs[count..count + R::WINDOWS];
            for job in &mut *jobs {
                // If no strip is left, this makes a spare job at (0, 0), which is not counted.
                count += usize::from(strips != 0);
                let strip = strips.trailing_zeros() as usize % STRIPS;
                let bands = &mut self.awake[strip];
                self.visited.bands |= *bands;
                let band = bands.trailing_zeros() as usize % BANDS;
                *bands &= BELOW_WINDOW[band];
                strips &= strips.wrapping_sub(u32::from(*bands == 0));
                (job.strip, job.band) = (strip, band);
            }
            rule.begin(simd, &self.board, jobs);
        }
        (self.awake_strips, self.job_count) = (0, count);
    }

    /// Writes the advanced windows to the board. Schedules the areas near changes for an update.
    #[inline(always)]
    fn commit<S: Simd>(&mut self, simd: S) {
        const FRINGE: u32 = (1 << ROUND) - 1;
        let mut strips = 0;
        for job in &self.jobs[..self.job_count] {
            self.board.write(simd, job.strip, job.band, &job.cells);
            let (changes, first_lane) = (
                u32x8::load_array_ref(simd, &job.changes),
                BAND_ABOVE[job.band % BANDS],
            );
            let (west, mut woken) = (job.strip - 1, 0);
            let neighbours = self.awake[west..]
                .first_chunk_mut::<3>()
                .expect("no job is at the edge");
            for (at, columns) in [FRINGE << HALO, INNER_COLUMNS, FRINGE << STRIP_WIDTH]
                .into_iter()
                .enumerate()
            {
                let lanes = REACH[nonzero_lanes(changes & columns) as u8 as usize];
                neighbours[at] |= first_lane.wrapping_mul(lanes.into());
                woken |= u32::from(lanes != 0) << at;
            }
            strips |= woken << west;
        }
        self.awake_strips = strips;
    }
}

macro_rules! table {
    ($index:ident in $length:expr => $value:expr) => {{
        let (mut table, mut $index) = ([0; $length], 0);
        while $index < $length {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

// These tables replace 128-bit shifts, which take more instructions than a lookup and a multiply.
static BELOW_WINDOW: [u128; BANDS] = table!(band in BANDS => u128::MAX << band << INNER_BANDS);
static BAND_ABOVE: [u128; BANDS] = table!(band in BANDS => 1 << band >> 1);

/// Maps a mask of a window's changed SIMD lanes to a mask of the lanes that must be stepped next:
/// each changed lane (except the first and last lane), and its two neighbours.
static REACH: [u8; 1 << LANES] = table!(lanes in 1 << LANES => {
    let lanes = lanes as u32 & INNER_LANES;
    (lanes << 1 | lanes | lanes >> 1) as u8
});
