//! The speed at which the pattern is shown.

use std::time::Duration;

use num_bigint::BigUint;
use parlor_report::life::figure::power_of_two;

/// A terminal shows at most `2^5` frames a second. At higher speeds, each frame skips generations.
const FRAME_RATE_EXPONENT: u32 = 5;

/// The top speed is `2^200` generations per second. Even a year at that speed stays within the
/// simulation's limits.
const MAX_EXPONENT: u32 = 200;

/// `Speed(n)` is `2^n` generations per second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Speed(u32);

impl Speed {
    /// The speed at the start: slow enough for the user to watch a glider move.
    pub(super) const INITIAL: Self = Self(4);

    pub(super) fn faster(self) -> Self {
        Self(MAX_EXPONENT.min(self.0 + 1))
    }

    pub(super) fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub(super) fn generations_per_frame(self) -> BigUint {
        BigUint::from(1_u8) << self.0.saturating_sub(FRAME_RATE_EXPONENT)
    }

    pub(super) fn frame_time(self) -> Duration {
        Duration::from_secs(1) / (1 << self.0.min(FRAME_RATE_EXPONENT))
    }

    pub(super) fn describe(self) -> String {
        format!("{}/s", power_of_two(self.0))
    }
}
