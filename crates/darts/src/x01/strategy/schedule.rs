//! When a match calls the oracle of its action generation: which turns search the whole board.
//!
//! The best aim from a position changes with the threat from the opponent, so its candidates must
//! meet many threats. A position in the middle of a turn recurs in dozens of turns, one for each
//! score that it can have begun on, so searching in a few of those is enough. The positions on a
//! turn's own score occur only once for each score of the opponent. They are few, and are searched
//! far more.
//!
//! The periods are prime, so that odd and even scores get their share.

use super::candidates::Scope;
use crate::{Bed, DARTS_IN_A_TURN};

/// Every turn is searched against the lowest scores, where the candidates are newest.
const FIRST_SCORES: u32 = 3;

/// Whole turns are searched this often while the opponent is within one dart of finishing, and after.
const NEAR_PERIOD: u32 = 13;
const FAR_PERIOD: u32 = 127;

/// A turn's own score is always searched while the opponent is within a turn, and this often after.
const START_PERIOD: u32 = 5;

/// Shifts the searched turns against each score from those against the last, to spread them evenly.
const SHIFT: u32 = 8;

/// The scope for a turn that begins on `score`.
pub(super) fn scope(score: u32, opponent_score: u32) -> Scope {
    let is_due = |period| (score + SHIFT * opponent_score).is_multiple_of(period);
    let is_within = |darts| opponent_score <= darts * Bed::MAX_POINTS;
    if opponent_score <= FIRST_SCORES
        || is_due(if is_within(1) {
            NEAR_PERIOD
        } else {
            FAR_PERIOD
        })
    {
        Scope::Board
    } else if is_within(DARTS_IN_A_TURN) || is_due(START_PERIOD) {
        Scope::BoardAtStart
    } else {
        Scope::Candidates
    }
}
