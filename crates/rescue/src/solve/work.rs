//! How work is counted. Each loop iteration adds a fixed weight, so a work limit needs no clock.
//!
//! Each weight is roughly the nanoseconds that one item takes on a fast core. A slow core takes
//! three times as long. If you make a loop faster, lower its weight, so that it can run more often.

/// An amount of counted work. One unit is about a nanosecond on a fast core.
pub(crate) type Work = u64;

/// The budget multiplies single-threaded work by this factor, because the other threads are idle.
pub(crate) const SERIAL_WEIGHT: Work = 2;

/// The work between two checks of the clock and the progress callback: a few milliseconds.
const POLLING_INTERVAL: Work = 1_000_000;

/// Counts one task's work, and says when the task must end.
pub(crate) struct Meter<'a> {
    pub(crate) work: Work,
    pub(crate) limit: Work,
    next_poll: Work,
    is_interrupted: &'a (dyn Fn() -> bool + Sync),
}

/// The error for a task that had to stop before it had a result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

impl<'a> Meter<'a> {
    pub(crate) fn new(is_interrupted: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            work: 0,
            limit: Work::MAX,
            next_poll: 0,
            is_interrupted,
        }
    }

    /// Counts `work`. Returns `Stopped` if the task must stop, and on every call after that.
    #[inline]
    pub(crate) fn spend(&mut self, work: Work) -> Result<(), Stopped> {
        self.work += work;
        if self.work >= self.next_poll {
            if self.work > self.limit || (self.is_interrupted)() {
                return Err(Stopped);
            }
            self.next_poll = self.work + POLLING_INTERVAL;
        }
        Ok(())
    }

    pub(crate) fn must_stop(&mut self) -> bool {
        self.spend(0).is_err()
    }
}

// Weights for computing shortest paths and building graphs.
pub(crate) const PER_CELL_SETTLED: Work = 30;
pub(crate) const PER_CELL_SCANNED: Work = 6;
pub(crate) const PER_CELL_SEARCHED: Work = 40;

// Weights for computing the Lagrangian bound.
pub(crate) const PER_EDGE_RELAXED: Work = 2;
pub(crate) const PER_EDGE_COPIED: Work = 6;
pub(crate) const PER_MULTIPLIER: Work = 3;
pub(crate) const PER_LABEL_PUSHED: Work = 70;

// Weights for the exact search.
pub(crate) const PER_PASS: Work = 3000;
pub(crate) const PER_VISIT: Work = 110;
pub(crate) const PER_STATE_SEEN: Work = 5;
pub(crate) const PER_STATE_EXTENDED: Work = 60;
pub(crate) const PER_STATE_KEPT: Work = 10;
pub(crate) const STATES_CLEARED_PER_UNIT: Work = 4;
pub(crate) const PER_HEAP_PUSH: Work = 60;

// Weights for simulated annealing.
pub(crate) const PER_MOVE: Work = 50;
pub(crate) const PER_WEAPON_IN_EPOCH: Work = 120;
pub(crate) const PER_BURST: Work = 6;
pub(crate) const PER_TWO_TRANSITIONS: Work = 3;
pub(crate) const PER_BURST_TRACED: Work = 15;
pub(crate) const PER_BURST_KEPT: Work = 150;

// Weights for the insertion heuristic. A "pair" is two kills that can follow each other on a route.
pub(crate) const PER_PAIR_LABELLED: Work = 5;
pub(crate) const PER_CHOICE_LABELLED: Work = 44;
pub(crate) const PER_NEIGHBOUR_PROFILED: Work = 14;
pub(crate) const PER_PLACE_DRAWN: Work = 15;

// Weights for one iteration of belief propagation over the order of the weapon queue.
pub(crate) const PER_SLOTTED_CHOICE: Work = 150;
pub(crate) const PER_SLOTTED_NODE: Work = 15;
pub(crate) const PER_SLOTTED_WEAPON: Work = 700;
pub(crate) const PER_ITEM_PRUNED: Work = 40;

// Weights for the one-lap heuristic, whose plans go through the weapon queue about once.
pub(crate) const PER_ITEM_SELECTED: Work = 35;
pub(crate) const PER_ITEM_PROPAGATED: Work = 15;
pub(crate) const PER_PATH: Work = 130;
pub(crate) const PER_CHUNK_SHARED: Work = 2;
pub(crate) const PER_EXTENSION: Work = 18;
