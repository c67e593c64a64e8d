//! *Escapees* are isolated spaceships. We take them off the board, so that they cost nothing to
//! run.
//!
//! This does not change any result. Each is known to miss the others, and is checked again before
//! anything on the board could reach it. If something is near by then, it is put back.

use fearless_simd::{Simd, SimdBase, u32x8};

use super::arena::{Arena, INNER_LANES, Overflow};
use super::board::INNER_COLUMNS;
use super::recogniser::Recogniser;
use super::round::ROUND;
use super::window::{Bitmap, CENTRE, Window, nonzero_lanes};
use crate::census::fate::{Placed, Track};
use crate::census::limits::{Limit, Poller};
use crate::census::shape::{Cell, Shape, corners};

/// Pairs of squares. Cells may be a spaceship if they fit in the first square, and the rest of the
/// second is empty. Larger groups must be more isolated, or we would classify too many sparks.
const CANDIDATES: [[Bitmap; 2]; 2] = [
    [Bitmap::square(7), Bitmap::square(15)],
    [Bitmap::square(2), Bitmap::square(5)],
];

/// If the window about a track's centre is empty, no cell is nearer to that centre than this.
const EMPTY_RADIUS: f64 = (CENTRE.x - 1) as f64;

#[derive(Clone)]
struct Escapee {
    spaceship: Placed,
    /// Nothing can reach the spaceship before this generation.
    safe_until: u32,
}

#[derive(Clone, Default)]
pub(super) struct Escapees(Vec<Escapee>);

impl Escapees {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn spaceships(&self) -> impl Iterator<Item = &Placed> {
        self.0.iter().map(|escapee| &escapee.spaceship)
    }

    /// The generation at which they must next be [checked](Self::check).
    pub(super) fn safe_until(&self) -> u32 {
        self.0
            .iter()
            .map(|escapee| escapee.safe_until)
            .min()
            .unwrap_or(u32::MAX)
    }

    /// Whether no escapee will ever come near the arena's cells, assuming that those stay as they
    /// are.
    pub(super) fn have_left(&self, arena: &Arena) -> bool {
        let visited = Track::at_rest(arena.visited().corners());
        !self
            .spaceships()
            .any(|spaceship| spaceship.track.may_meet(&visited, arena.generation()))
    }

    /// Removes isolated spaceships from the last round's windows. Call [`check`](Self::check) next.
    #[inline(always)]
    pub(super) fn take<S: Simd>(
        &mut self,
        simd: S,
        arena: &mut Arena,
        recogniser: &mut Recogniser,
        poller: &mut Poller,
    ) -> Result<(), Limit> {
        for index in 0..arena.jobs().len() {
            let job = &arena.jobs()[index];
            let live = nonzero_lanes(Window::load(simd, &job.cells).columns() & INNER_COLUMNS)
                & INNER_LANES;
            let changed = nonzero_lanes(u32x8::load_array_ref(simd, &job.changes) & INNER_COLUMNS)
                & INNER_LANES;
            // Every live band of a spaceship has a change in it or next to it.
            if live == 0 || live & !(changed << 1 | changed | changed >> 1) != 0 {
                continue;
            }
            let (strip, band) = (job.strip, job.band);
            while let Some(centre) = arena.board.first_cell(simd, strip, band)
                && let Some(cells) = candidate(simd, arena.board.around(simd, centre))
                && let Some((cluster, offset)) = recogniser.recognise(&cells.to_bitmap(), poller)?
                && cluster.motion().is_spaceship()
                && self.admit(
                    Placed::new(cluster, centre + offset, arena.generation()),
                    arena,
                )
            {
                arena.board.erase(simd, centre, cells);
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn admit(&mut self, spaceship: Placed, arena: &mut Arena) -> bool {
        let now = arena.generation();
        let cells: Shape = spaceship.cells_at(now).collect();
        if self
            .spaceships()
            .any(|other| other.track.may_meet(&spaceship.track, now))
            || arena.wake_around(corners(&cells)).is_err()
        {
            return false;
        }
        self.0.push(Escapee {
            spaceship,
            safe_until: now,
        });
        true
    }

    /// Puts back each spaceship that something could reach within a round.
    #[inline(always)]
    pub(super) fn check<S: Simd>(&mut self, simd: S, arena: &mut Arena) -> Result<(), Overflow> {
        let (now, visited) = (
            arena.generation(),
            Track::at_rest(arena.visited().corners()),
        );
        for index in (0..self.0.len()).rev() {
            let Escapee {
                spaceship,
                safe_until,
            } = &mut self.0[index];
            if *safe_until > now {
                continue;
            }
            let track = spaceship.track;
            let (mut gap, window_gap) = (track.gap(&visited, now), EMPTY_RADIUS - track.radius());
            if gap < window_gap && arena.board.around(simd, track.centre_at(now)).is_empty() {
                gap = window_gap;
            }
            *safe_until = now + track.safe_steps(gap) / ROUND * ROUND;
            if *safe_until == now {
                arena.add(&spaceship.cells_at(now).collect::<Vec<Cell>>())?;
                self.0.swap_remove(index);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn candidate<S: Simd>(simd: S, window: Window<S>) -> Option<Window<S>> {
    for [inner, outer] in &CANDIDATES {
        let cells = window.masked(simd, outer);
        if cells.is_within(simd, inner) {
            return Some(cells);
        }
    }
    None
}
