//! The tolerances of the solvers. The modules `schedule` and `coarse` decide when the whole board
//! is searched.

/// Policy iteration stops when the expected number of turns changes by no more than this.
pub(super) const TURNS_TOLERANCE: f64 = 1e-3;

/// Policy iteration stops when the chance to win changes by no more than this.
pub(super) const WIN_TOLERANCE: f64 = 1e-3;

/// In solo play, a new aim is stored as a candidate if it saves at least this many turns.
pub(super) const COACH_MARGIN: f32 = 1e-4;

/// Like `COACH_MARGIN`, but for the less precise solver that computes averages and odds.
pub(super) const COARSE_MARGIN: f32 = 2e-4;

/// In a match, a new aim is stored as a candidate if it raises the chance to win by this much.
pub(super) const MATCH_MARGIN: f32 = 1e-5;

/// In a match, a player uses the same aims against two scores that are closer than this. The module
/// `clusters` defines the distance.
pub(super) const CLUSTER_RADIUS: f64 = 0.04;

/// If neither score is above this, the match is small enough to choose the aims against each score.
pub(super) const HIGHEST_UNCLUSTERED: u32 = 100;
