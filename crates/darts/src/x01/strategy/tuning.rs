//! How closely the strategies are solved. When the whole board is searched is up to `schedule` and
//! `outcomes`.

/// The last step toward a score's expected turns is at most this long.
pub(super) const TURNS_TOLERANCE: f64 = 1e-3;

/// The last step toward a chance to win is at most this long.
pub(super) const WIN_TOLERANCE: f64 = 1e-3;

/// An aim becomes a coach's candidate if it saves this many turns.
pub(super) const COACH_MARGIN: f32 = 1e-4;

/// The same, in the coarse solution behind averages and odds.
pub(super) const COARSE_MARGIN: f32 = 2e-4;

/// An aim becomes a candidate in a match if it adds this much to the chance to win.
pub(super) const MATCH_MARGIN: f32 = 1e-5;
