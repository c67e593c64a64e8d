//! How boldly to guess, and when to begin afresh.
//!
//! Where the path has room, nearly every smallest step is right. So the number guessed before
//! asking for a tour, the *stride*, doubles with each success and halves with each mistake.
//!
//! An unlucky early guess can cost far more than a new start, which keeps all that was learned. So
//! the search restarts after 1, 2, 1, 4, 1, 2, 1, 8, … units of dead ends. Every other attempt
//! pins both ends of the path. Free ends let one repair try every place for them at once, but then
//! two regions that each need an end fail only together, in every pairing of their arrangements.
//! With the ends pinned, each fails alone and teaches that an end lies there.

use super::trail::Level;

/// The dead ends allowed to the shortest attempts. Most questions are answered within this.
const RESTART_UNIT: u64 = 24;

#[derive(Debug, Default)]
pub(super) struct Pace {
    /// Zero until a tour is known: there is no smallest path to grow if there is no path.
    stride: Level,
    /// Since the last tour was found.
    restarts: u64,
    /// Since then, or since the last restart.
    dead_ends: u64,
}

impl Pace {
    /// How many steps of the path may be guessed beyond what is proven. The first pins its start.
    pub(super) fn stride(&self) -> Level {
        self.stride.max(self.pins_the_finish().into())
    }

    pub(super) fn pins_the_finish(&self) -> bool {
        self.restarts % 2 == 1
    }

    pub(super) fn found_tour(&mut self) {
        *self = Self {
            stride: self.stride.saturating_mul(2).max(1),
            restarts: 0,
            dead_ends: 0,
        };
    }

    pub(super) fn met_dead_end(&mut self, prefix_is_wrong: bool) {
        self.dead_ends += 1;
        if prefix_is_wrong {
            self.stride = self.stride.div_ceil(2);
        }
    }

    /// Whether to restart now.
    pub(super) fn take_restart(&mut self) -> bool {
        // A free attempt and the pinned one after it are equally long.
        let units = 1 << (self.restarts / 2 + 1).trailing_zeros();
        let is_due = self.dead_ends >= units * RESTART_UNIT;
        if is_due {
            *self = Self {
                stride: self.stride.min(1),
                restarts: self.restarts + 1,
                dead_ends: 0,
            };
        }
        is_due
    }
}
