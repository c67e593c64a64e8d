//! Decides which turns of a match search the whole board, and which try only the candidates.
//!
//! The best aim from a position depends on how close the opponent is to finishing. So its
//! candidates must come from searches against many different opponent scores.
//!
//! A position in the middle of a turn occurs in dozens of turns, one for each score that the turn
//! can have begun on. Searching in a few of those turns is enough. A position that is still on the
//! turn's starting score occurs only once for each opponent score. There are few of those, so they
//! are searched much more often.
//!
//! The periods are prime numbers, so that both odd and even scores are searched.

use super::candidates::Scope;
use crate::{Bed, DARTS_IN_A_TURN};

/// Against an opponent score up to this, every turn is searched. These are solved first, when there
/// are still few candidates.
const FIRST_SCORES: u32 = 3;

/// One in this many turns is searched from every position, if the opponent has at most 60 left.
/// `FAR_PERIOD` applies if they have more.
const NEAR_PERIOD: u32 = 13;
const FAR_PERIOD: u32 = 127;

/// Positions on a turn's starting score are always searched if the opponent has at most 180 left.
/// If they have more, one in this many is.
const START_PERIOD: u32 = 5;

/// For each opponent score, the searched turns move along by this many scores, so that they are
/// spread evenly.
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
