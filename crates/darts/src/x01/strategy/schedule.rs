//! Decides which turns of a match search the whole board, and which try only the *candidates*: a
//! short stored list of good aims for each position.
//!
//! The best aim from a position depends on how close the opponent is to finishing. So its
//! candidates must come from searches against many different opponent scores.
//!
//! A position in the middle of a turn occurs in dozens of turns, one for each score that the turn
//! can have begun on. Searching in a few of those turns is enough. A position in which the turn has
//! scored nothing yet occurs only once for each opponent score. Such positions are few, so they are
//! searched much more often.
//!
//! The periods are prime numbers, so that both odd and even scores are searched.

use super::candidates::Scope;
use crate::{Bed, DARTS_IN_A_TURN};

/// If the opponent's score is at most this, every turn searches the whole board. These turns are
/// solved first, when few good aims are known yet.
const FIRST_SCORES: u32 = 3;

/// If the opponent's score is at most 60, one of every `NEAR_PERIOD` turns searches the whole board
/// from every position. If that score is higher, one of every `FAR_PERIOD` turns does so.
const NEAR_PERIOD: u32 = 13;
const FAR_PERIOD: u32 = 127;

/// This period is for positions in which the turn has scored nothing yet. One of every
/// `START_PERIOD` such positions searches the whole board. All do if the opponent has 180 or less.
const START_PERIOD: u32 = 5;

/// A turn searches the whole board if `score + SHIFT * opponent_score` is a multiple of one of the
/// periods above. So each opponent score selects different values of `score`.
const SHIFT: u32 = 8;

/// Decides whether a turn that begins on `score` tries the whole board, or only the stored aims.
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
