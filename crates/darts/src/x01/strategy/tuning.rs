//! The tolerances of the solvers. The modules `schedule` and `outcomes` decide when the whole board
//! is searched.

/// Policy iteration stops when its step in expected turns is this small.
pub(super) const TURNS_TOLERANCE: f64 = 1e-3;

/// Policy iteration stops when its step in the chance to win is this small.
pub(super) const WIN_TOLERANCE: f64 = 1e-3;

/// Without an opponent, an aim becomes a candidate if it saves this many turns.
pub(super) const COACH_MARGIN: f32 = 1e-4;

/// In the coarse solution for averages and odds, an aim becomes a candidate if it saves this many
/// turns.
pub(super) const COARSE_MARGIN: f32 = 2e-4;

/// An aim becomes a candidate in a match if it adds this much to the chance to win.
pub(super) const MATCH_MARGIN: f32 = 1e-5;
