//! The library's errors.

use std::ops::RangeInclusive;

use crate::{DARTS_IN_A_TURN, Position, Rule, limits};

/// A value that is out of range, or a state that the rules do not allow.
///
/// A fault in a file is a [`Diagnostic`](crate::Diagnostic) instead.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message names its fields")]
pub enum Error {
    /// Text that is not the name of a bed. The field holds the text in quotes.
    #[error("expected a bed such as T20, D16, S5, 25 or Bull, found {0}")]
    NoSuchBed(String),
    /// A whole number outside its limits.
    #[error("{what} must be from {} to {}, not {value}", range.start(), range.end())]
    #[non_exhaustive]
    OutOfRange {
        what: &'static str,
        value: u32,
        range: RangeInclusive<u32>,
    },
    /// A count or list that needs a table larger than [`limits::MAX_COUNT_TABLE`].
    #[error(
        "the number of darts ({darts}) times the score ({score}) is over the limit of {}",
        limits::MAX_COUNT_TABLE
    )]
    #[non_exhaustive]
    CountTooLarge { darts: u32, score: u32 },
    /// A σ outside its limits, or not a number.
    #[error(
        "σ must be from {} to {} mm, not {:?}",
        limits::MIN_SIGMA,
        limits::MAX_SIGMA,
        .0
    )]
    Sigma(f64),
    /// A correlation that is not between -1 and 1.
    #[error("the correlation must be above -1 and below 1, not {0:?}")]
    Correlation(f64),
    /// An ellipse whose ratio of length to width exceeds the limit.
    #[error(
        "the spread is {:.1} times as long as it is wide, over the limit of {}",
        .0,
        limits::MAX_ELONGATION
    )]
    Elongation(f64),
    /// A scoring average that is impossible for every allowed σ.
    #[error("a scoring average must be from {lowest:.1} to 180, not {average:?}")]
    #[non_exhaustive]
    ScoringAverage { average: f64, lowest: f64 },
    /// A target that is too far from the board, or whose coordinates are not numbers.
    #[error(
        "the target must be within {} mm of the centre",
        limits::MAX_TARGET_RADIUS
    )]
    Target,
    /// Darts that were not all aimed at one target, in a file that does not name their targets.
    #[error(
        "these darts were not all aimed at one target: they look like a mix of exercises, or \
         legs that cannot be followed; keep only the darts that had one target, add a `target` \
         column, or give the starting score and the rules of the legs"
    )]
    SeveralTargets,
    /// An ellipse was asked for, but the file does not say where single darts were aimed and landed.
    #[error("an ellipse needs practice darts, and not whole legs or a tally of doubles")]
    NoEllipse,
    /// A game that cannot be won, because every dart that meets the in rule is a bust.
    #[error("a leg from {start} cannot be won under these rules")]
    #[non_exhaustive]
    Unwinnable { start: u32 },
    /// A score higher than the game's starting score.
    #[error("{score} is above the game's starting score of {start}")]
    #[non_exhaustive]
    AboveStart { score: u32, start: u32 },
    /// A score that no dart can finish: 0, or 1 if the rules forbid finishing on a single.
    #[error("a player cannot have {score} left under {rule}-out")]
    #[non_exhaustive]
    NothingToFinish { score: u32, rule: Rule },
    /// A score that is 1 below the starting score, when the in rule forbids starting with S1.
    #[error("a player cannot have {score} left under {rule}-in")]
    #[non_exhaustive]
    NoOpeningLeaves { score: u32, rule: Rule },
    /// A position whose score cannot be reached with the darts that were already thrown in the
    /// turn.
    #[error(
        "a turn that began on {} cannot have {} left after {}",
        .0.turn_start(),
        .0.score(),
        in_words(DARTS_IN_A_TURN.saturating_sub(.0.darts()).min(2))
    )]
    UnreachablePosition(Position),
    /// A score above the highest score that the solver has computed.
    #[error("{score} is above {highest}, the highest score that was solved")]
    #[non_exhaustive]
    NotSolved { score: u32, highest: u32 },
    /// A dart was thrown after the leg had ended.
    #[error("the leg is already over")]
    LegIsOver,
    /// An entry was made after the match had ended.
    #[error("the match is already over")]
    MatchIsOver,
    /// Two players of a match have one name. The field holds the name in quotes.
    #[error("two players are both named {0}")]
    SameName(String),
    /// A total was entered for a turn that already has a dart.
    #[error("this turn already has a dart; enter its other darts, or undo that dart")]
    TurnIsUnderWay,
    /// A total of a turn that no darts can score.
    #[error("three darts cannot score {0} under these rules")]
    ImpossibleTotal(u32),
    /// A total that claims a finish which the rules do not allow.
    #[error("{score} cannot be finished with {} under these rules", in_words(*darts))]
    #[non_exhaustive]
    ImpossibleFinish { score: u32, darts: u32 },
    /// A bust from a score that is too high for one.
    #[error("a turn that begins on {score} cannot be a bust")]
    #[non_exhaustive]
    ImpossibleBust { score: u32 },
    /// A number of darts at a double that does not fit the total of the turn.
    #[error("this turn cannot have had {} at a double", in_words(*.0))]
    ImpossibleDoubles(u32),
    /// A turn of fewer than three darts that neither ends the leg nor is a bust.
    #[error("a turn has three darts, unless it ends the leg or is a bust")]
    ShortTurn,
    /// The progress callback asked to stop.
    #[error("stopped before the answer was found")]
    Cancelled,
    /// Text that is not the kind of value that was expected. `found` holds the text in quotes.
    #[error("expected {expected}, found {found}")]
    #[non_exhaustive]
    Spelling {
        expected: &'static str,
        found: String,
    },
    /// A match average outside its limits, or not a number.
    #[error(
        "a match average must be from {} to {}, not {:?}",
        limits::MATCH_AVERAGES.start(),
        limits::MATCH_AVERAGES.end(),
        .0
    )]
    MatchAverage(f64),
    /// A share of doubles outside its limits, or not a number.
    #[error(
        "a share of doubles must be from {} to {}, not {:?}",
        limits::DOUBLES.start(),
        limits::DOUBLES.end(),
        .0
    )]
    Doubles(f64),
    /// A share of doubles that does not fit the player's other figures, whatever the two σ are.
    #[error(
        "no player with this average hits {:.1}% of their doubles; check both numbers",
        100.0 * doubles
    )]
    #[non_exhaustive]
    NoSuchPlayer { doubles: f64 },
}

impl Error {
    pub(crate) fn spelling(expected: &'static str, text: &str) -> Self {
        let found = parlor_text::quoted(text);
        Self::Spelling { expected, found }
    }

    pub(crate) fn check_range(
        what: &'static str,
        value: u32,
        range: RangeInclusive<u32>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            Ok(())
        } else {
            Err(Self::OutOfRange { what, value, range })
        }
    }
}

fn in_words(darts: u32) -> &'static str {
    let words = ["no darts", "one dart", "two darts", "three darts"];
    words
        .get(darts as usize)
        .unwrap_or(&"more than three darts")
}
