//! The tolerances of the solvers. The modules `schedule` and `outcomes` decide when the whole board
//! is searched.

/// Policy iteration stops when its step in expected turns is this small.
pub(super) const TURNS_TOLERANCE: f64 = 1e-3;

/// Policy iteration stops when its step in the chance to win is this small.
pub(super) const WIN_TOLERANCE: f64 = 1e-3;

/// Without an opponent, an aim joins the stored good aims if it saves at least this many turns.
pub(super) const COACH_MARGIN: f32 = 1e-4;

/// The same threshold as `COACH_MARGIN`, for the coarse solution that averages and odds use.
pub(super) const COARSE_MARGIN: f32 = 2e-4;

/// With an opponent, an aim joins the stored good aims if it adds this much to the chance to win.
pub(super) const MATCH_MARGIN: f32 = 1e-5;
