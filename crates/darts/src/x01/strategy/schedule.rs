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
//! Only the turns against a [leader](super::clusters) choose their aims, so only they can search.

use super::candidates::Scope;
use super::tuning::HIGHEST_UNCLUSTERED;
use crate::{Bed, DARTS_IN_A_TURN};

/// If the opponent's score is at most this, every turn from a low score searches the whole board.
/// These turns are solved first, when few good aims are known yet.
const FIRST_SCORES: u32 = 3;

/// A player can stay on a score up to this for many turns, so a small loss there adds up. Against a
/// high score, these turns always search the whole board.
const LAST_SCORES: u32 = 9;

/// The periods of the turns that search the whole board from every position. They are prime
/// numbers, so that both odd and even scores are searched.
const OFTEN: u32 = 13;
const SELDOM: u32 = 127;

/// A turn that begins above this score cannot finish.
const HIGHEST_FINISH: u32 = DARTS_IN_A_TURN * Bed::MAX_POINTS;

/// One of every `START_PERIOD` such turns searches the whole board from the positions in which the
/// turn has scored nothing yet. All the turns from lower scores do.
const START_PERIOD: u32 = 5;

/// A turn searches the whole board if `score + SHIFT * opponent_score` is a multiple of one of the
/// periods above. So each opponent score selects different values of `score`.
const SHIFT: u32 = 8;

/// Decides whether a turn that begins on `score` tries the whole board, or only the stored aims.
pub(super) fn scope(score: u32, opponent_score: u32) -> Scope {
    let is_due = |period| (score + SHIFT * opponent_score).is_multiple_of(period);
    // An opponent who can finish with one dart changes the aims most. High scores of the opponent
    // have few leaders, so each of those must search often too.
    let is_telling = opponent_score <= Bed::MAX_POINTS || opponent_score > HIGHEST_UNCLUSTERED;
    let period = match opponent_score {
        _ if score > HIGHEST_UNCLUSTERED => SELDOM,
        ..=FIRST_SCORES => 1,
        _ if opponent_score > HIGHEST_UNCLUSTERED && score <= LAST_SCORES => 1,
        _ if is_telling => OFTEN,
        _ => SELDOM,
    };
    if is_due(period) {
        Scope::Board
    } else if score <= HIGHEST_FINISH || is_due(START_PERIOD) {
        Scope::BoardAtStart
    } else {
        Scope::Candidates
    }
}
