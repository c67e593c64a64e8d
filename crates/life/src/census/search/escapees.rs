//! *Escapees* are isolated spaceships. We take them off the board, so that they need no stepping.
//!
//! This does not change any result. No two escapees can meet. Each escapee is checked again before
//! any cell on the board could reach it, and is put back if a cell is near by then.

use fearless_simd::{Simd, SimdBase, u32x8};

use super::arena::{Arena, INNER_LANES, Overflow};
use super::board::INNER_COLUMNS;
use super::recogniser::Recogniser;
use super::round::ROUND;
use super::window::{Bitmap, CENTRE, Window, nonzero_lanes};
use crate::census::fate::{Placed, Track};
use crate::census::limits::{Limit, Poller};
use crate::census::shape::{Cell, Shape, corners};

/// Pairs of masks, `[inner, outer]`. A group of cells may be a spaceship if it fits in `inner` and
/// the rest of `outer` is empty. A large group needs a wider empty border. This avoids many tests
/// of groups that will soon disappear.
const CANDIDATES: [[Bitmap; 2]; 2] = [
    [Bitmap::square(7), Bitmap::square(15)],
    [Bitmap::square(2), Bitmap::square(5)],
];

/// If the 32 by 32 window around a point is empty, every live cell is at least this far away.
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

    /// Returns the generation at which the removed spaceships must next be [checked](Self::check).
    pub(super) fn safe_until(&self) -> u32 {
        self.0
            .iter()
            .map(|escapee| escapee.safe_until)
            .min()
            .unwrap_or(u32::MAX)
    }

    /// Returns whether all removed spaceships stay away for ever from the area `arena` has used.
    pub(super) fn have_left(&self, arena: &Arena) -> bool {
        let visited = Track::at_rest(arena.visited().corners());
        !self
            .spaceships()
            .any(|spaceship| spaceship.track.may_meet(&visited, arena.generation()))
    }

    /// Removes isolated spaceships from the areas just stepped. Call [`check`](Self::check) next.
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
            // Each bit stands for four rows. Skip the window if it has live rows with no change
            // nearby, because a spaceship always causes changes.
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

    /// Puts a spaceship back on the board if other cells could reach it in `ROUND` generations.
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
