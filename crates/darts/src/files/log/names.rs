//! The column names that the reader of a throws file understands.

use crate::files::column::{NUMBER_NAMES, RING_NAMES, is_among};

/// The meaning of a column's name. The order of the variants matters: if several columns could hold
/// the darts, the column with the earliest variant is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    /// A bed's number, without its ring.
    Number,
    Bed,
    Score,
    /// `Dart` or `Throws`. The column may hold darts, their sequence numbers, or a count of darts.
    Dart,
    Ring,
    Target,
    Count,
    X,
    Y,
    Player,
    Turn,
    /// `Leg`, `Set`, `Game` or `Match`.
    Leg,
    /// The id or the number of a leg, a set or a match.
    LegId,
    Start,
    Bust,
    /// The total of a turn, or else the counts of a tally.
    Total,
    /// A name such as `Sum` or `No.`, which people also use for the counts of a tally.
    Vague,
    /// Something that cannot change the answer, such as a date.
    Harmless,
    /// A statistic of a whole leg or match.
    Average,
    /// How many darts were thrown at a target, whether or not they hit it.
    Attempts,
    /// How many darts were thrown: in a turn, or at a target.
    Thrown,
    /// A column of a checkout chart.
    Route,
    Unknown,
}

#[rustfmt::skip]
const NAMES: [(Heading, &[&str]); 19] = [
    (Heading::Bed, &["bed", "segment", "hit", "actual", "landed", "segmentname", "segmentbed"]),
    (Heading::Number, &NUMBER_NAMES),
    (Heading::Score, &["score", "point", "pts", "result", "value", "scored", "pointsscored"]),
    (Heading::Dart, &["dart", "throw"]),
    (Heading::Ring, &RING_NAMES),
    (Heading::Target, &["target", "aim", "aimedat", "intended", "targetbed", "double"]),
    (Heading::Count, &["count", "times", "n", "frequency", "freq", "tally"]),
    (Heading::Player, &["player", "playername", "name", "user", "username", "thrower"]),
    (Heading::Turn, &["turn", "round", "visit"]),
    (Heading::Leg, &["leg", "set", "game", "match"]),
    (Heading::Start, &["start", "startscore", "startingscore", "basescore"]),
    (Heading::Bust, &["bust", "isbust", "busted"]),
    (Heading::Total, &[
        "total", "turntotal", "visittotal", "turnscore", "visitscore", "roundscore", "turnpoint",
    ]),
    (Heading::Vague, &["session", "row", "sum", "note", "comment", "remark"]),
    (Heading::Harmless, &[
        "remaining", "remainingscore", "left", "scoreleft", "scorebefore", "scoreafter", "date",
        "day", "time", "datetime", "timestamp", "createdat", "updatedat", "ischeckout", "winner",
        "opponent", "bouncer", "failed", "method", "togo", "remain", "remainder", "required",
        "scoreremaining", "pointsleft", "pointsremaining", "remainingpoint",
    ]),
    (Heading::Average, &["average", "avg", "3da", "3dartaverage", "3dartavg", "ppd", "ppr"]),
    (Heading::Attempts, &[
        "attempt", "attempted", "tries", "tried", "atdouble", "dartsatdouble", "dartsatadouble",
        "dartsondouble", "doubleattempt", "doublesattempt", "doublesattempted", "doublestried",
        "doubledart", "checkoutattempt", "checkoutdart",
    ]),
    (Heading::Thrown, &["thrown", "dartsthrown", "dartsused"]),
    (Heading::Route, &["route", "checkout"]),
];

/// The names of the column of hits in a tally of doubles.
pub(super) const HITS: [&str; 5] = ["hit", "made", "doublehit", "doubleshit", "checkouthit"];

/// The suffixes of names for id columns, as in `leg_id` or `Dart no`.
const ID_ENDINGS: [&str; 6] = ["id", "number", "num", "no", "nr", "index"];

/// The prefixes and suffixes that are allowed around `x` or `y` in a column name.
const COORDINATE_AFFIXES: [&str; 8] = ["", "mm", "pos", "coord", "coords", "hit", "dart", "board"];

const ORDINALS: [&str; 6] = ["first", "second", "third", "1st", "2nd", "3rd"];

/// Returns which dart of a turn the column `name` is for, counted from 1.
pub(super) fn dart_number(name: &str) -> Option<usize> {
    let ordinal = ORDINALS.iter().position(|word| name.starts_with(word));
    let digit = || Some(name.chars().find_map(|mark| mark.to_digit(10))? as usize);
    ordinal.map(|index| index % 3 + 1).or_else(digit)
}

impl Heading {
    /// Looks up a name that is in lower case, and has only letters and digits.
    pub(super) fn of(name: &str) -> Self {
        let listed = |name| Some(NAMES.iter().find(|(_, names)| is_among(name, names))?.0);
        let is_axis = |axis| {
            let rest = name.strip_prefix(axis).or(name.strip_suffix(axis));
            rest.is_some_and(|rest| COORDINATE_AFFIXES.contains(&rest))
        };
        let numbered = ID_ENDINGS.iter().find_map(|end| name.strip_suffix(end));
        match (name, numbered.map(|thing| (thing, listed(thing)))) {
            ("hits", _) => Self::Count,
            _ if is_axis('x') => Self::X,
            _ if is_axis('y') => Self::Y,
            _ if let Some(heading) = listed(name).or(Self::of_nth_dart(name)) => heading,
            (_, Some(("", _) | (_, Some(Self::Dart)))) => Self::Vague,
            (_, Some((_, Some(Self::Leg)))) => Self::LegId,
            (_, Some((_, Some(Self::Vague | Self::Total | Self::Harmless)))) => Self::Harmless,
            (_, Some((_, Some(heading @ (Self::Player | Self::Turn))))) => heading,
            (_, Some(("segment" | "sector", _))) => Self::Number,
            _ if name.ends_with("multiplier") => Self::Ring,
            _ => Self::Unknown,
        }
    }

    /// Classifies a name that refers to one dart of a turn: `Dart 1`, `D2`, `third_dart_mult`.
    pub(super) fn of_nth_dart(name: &str) -> Option<Self> {
        let without_dart = |name| {
            let mut words = ["dart", "throw"].into_iter();
            words.find_map(|word| str::strip_prefix(name, word))
        };
        let rest = match ORDINALS.iter().find_map(|word| name.strip_prefix(word)) {
            Some(rest) => without_dart(rest).unwrap_or(rest),
            None => without_dart(name)
                .or(name.strip_prefix('d'))?
                .strip_prefix(|digit: char| digit.is_ascii_digit())?,
        };
        let listed = NAMES.iter().find(|(_, names)| is_among(rest, names));
        match listed {
            _ if rest.is_empty() => Some(Self::Dart),
            Some(&(heading, _)) if heading <= Self::Ring => Some(heading),
            _ => None,
        }
    }
}
