//! Decides when the search restarts, and how many steps of the path it assumes at once.
//!
//! Where live cells are dense, the smallest next step is nearly always right. So several steps are
//! assumed before checking that the path can be completed. The number of steps is the *stride*. It
//! doubles after a success and halves after a mistake.
//!
//! A bad early decision can waste much more time than a restart, which keeps the learned clauses.
//! So the search restarts after 1, 1, 2, 2, 1, 1, 4, 4, … units of conflicts, with a stride ≤ 1.
//! See Luby, Sinclair and Zuckerman, "Optimal speedup of Las Vegas algorithms" (1993).
//!
//! Every second attempt fixes both ends of the path. Leaving the ends free is usually faster,
//! because all their positions are tried together. But if two regions must each contain an end, a
//! search with free ends tries every combination of paths in the two regions. With fixed ends, each
//! region fails separately, and the solver learns that an end must lie there.

use super::trail::Level;

/// The search restarts after a multiple of this many conflicts. Most tours are found sooner.
const RESTART_UNIT: u64 = 24;

#[derive(Debug, Default)]
pub(super) struct RestartPolicy {
    /// How many steps to assume at once. It is 0 until the solver knows that some path exists.
    stride: Level,
    /// The number of restarts since the last tour was found.
    restarts: u64,
    /// The number of conflicts since the last tour or restart.
    conflicts: u64,
}

impl RestartPolicy {
    /// Returns how many unproven steps the solver may assume. If the path's ends must be fixed,
    /// this is at least 1, because the first step chooses where the path starts.
    pub(super) fn stride(&self) -> Level {
        self.stride.max(self.fixes_both_ends().into())
    }

    pub(super) fn fixes_both_ends(&self) -> bool {
        self.restarts % 2 == 1
    }

    pub(super) fn found_tour(&mut self) {
        *self = Self {
            stride: self.stride.saturating_mul(2).max(1),
            restarts: 0,
            conflicts: 0,
        };
    }

    pub(super) fn met_conflict(&mut self, prefix_is_wrong: bool) {
        self.conflicts += 1;
        if prefix_is_wrong {
            self.stride = self.stride.div_ceil(2);
        }
    }

    /// Returns whether a restart is due, and if so, starts counting for the next attempt.
    pub(super) fn take_restart(&mut self) -> bool {
        // Each conflict limit is used twice: first with free path ends, then with fixed ends.
        let units = 1 << (self.restarts / 2 + 1).trailing_zeros();
        let is_due = self.conflicts >= units * RESTART_UNIT;
        if is_due {
            *self = Self {
                stride: self.stride.min(1),
                restarts: self.restarts + 1,
                conflicts: 0,
            };
        }
        is_due
    }
}
