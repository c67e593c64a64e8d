//! The columns of a file, and what each one holds.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A column that a file's header names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// The column's name as written in the file. It can be empty.
    pub name: String,
    /// What the column holds.
    pub role: Role,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The score that a chart's route is for.
    Score,
    /// A route, or one of its darts.
    Route,
    /// Another route for the same score.
    Alternative,
    /// Thrown darts, each a bed or a score.
    Darts,
    /// The number of a dart's bed. Another column holds the ring.
    Number,
    /// A dart's ring or multiplier.
    Ring,
    /// The sum of the points of the row's darts. This number is not read as another dart.
    Points,
    /// The bed that the darts of the row were aimed at.
    Target,
    /// How many times the row's darts were thrown.
    Count,
    /// Where a dart landed, to the right of the centre.
    X,
    /// Where a dart landed, above the centre.
    Y,
    /// Who threw the darts of the row.
    Player,
    /// The leg, set or match that the row belongs to. Another value begins another leg.
    Leg,
    /// The turn that the row belongs to.
    Turn,
    /// The player's starting score in the row's leg.
    Start,
    /// The total of a whole turn, in a file that does not list the darts.
    Total,
    /// How many darts a turn with a total had.
    Thrown,
    /// Whether a turn with a total was a bust.
    Bust,
    /// How many darts were thrown at a double: in a turn with a total, or in a tally of doubles.
    Attempts,
    /// How many darts hit, in a tally of doubles.
    Hits,
    /// The column is not read.
    Skipped,
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Score => "score",
            Self::Route => "route",
            Self::Alternative => "alternative",
            Self::Darts => "darts",
            Self::Number => "number",
            Self::Ring => "ring",
            Self::Points => "points",
            Self::Target => "target",
            Self::Count => "count",
            Self::X => "x",
            Self::Y => "y",
            Self::Player => "player",
            Self::Leg => "leg",
            Self::Turn => "turn",
            Self::Start => "start",
            Self::Total => "total",
            Self::Thrown => "thrown",
            Self::Bust => "bust",
            Self::Attempts => "attempts",
            Self::Hits => "hits",
            Self::Skipped => "skipped",
        })
    }
}

impl Role {
    /// The roles that a column of a throws file can be given.
    pub(crate) const CHOICES: &str = "darts, number, ring, points, target, count, x, y, player, \
        leg, turn, start, total, thrown, bust, attempts, hits or skip";
}

impl FromStr for Column {
    type Err = Error;

    /// Parses `NAME=ROLE`, which assigns a role to a column of a throws file.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, role) = (text.rsplit_once('='))
            .ok_or_else(|| Error::spelling("NAME=ROLE, such as Darts=count", text))?;
        let role = match role.trim().to_lowercase().as_str() {
            "darts" | "bed" | "score" => Role::Darts,
            "number" => Role::Number,
            "ring" | "multiplier" => Role::Ring,
            "points" => Role::Points,
            "target" => Role::Target,
            "count" => Role::Count,
            "x" => Role::X,
            "y" => Role::Y,
            "player" => Role::Player,
            "leg" => Role::Leg,
            "turn" => Role::Turn,
            "start" => Role::Start,
            "total" => Role::Total,
            "thrown" => Role::Thrown,
            "bust" => Role::Bust,
            "attempts" => Role::Attempts,
            "hits" => Role::Hits,
            "skip" => Role::Skipped,
            _ => return Err(Error::spelling(Role::CHOICES, role)),
        };
        let name = name.trim().to_owned();
        Ok(Self { name, role })
    }
}

pub(crate) fn with_role(roles: &[Role], role: Role) -> impl Iterator<Item = usize> {
    (0..roles.len()).filter(move |&column| roles[column] == role)
}

/// Converts a column's name to lower case, and keeps only its letters and digits. `#` and `Dart #`
/// become `index`.
pub(crate) fn plain_name(name: &str) -> String {
    if name.trim_end_matches(is_mark).ends_with('#') {
        return "index".to_owned();
    }
    let name = name.split(" # ").next().unwrap_or_default().to_lowercase();
    name.replace(|mark: char| !mark.is_alphanumeric(), "")
}

fn is_mark(character: char) -> bool {
    character != '#' && !character.is_alphanumeric()
}

/// Returns whether `name`, which is already normalised, is one of `names` or is its plural.
pub(crate) fn is_among(name: &str, names: &[&str]) -> bool {
    names.contains(&name) || (name.strip_suffix('s')).is_some_and(|name| names.contains(&name))
}

/// Short names for the columns of a turn's darts.
pub(crate) const DART_HEADINGS: [&str; 3] = ["d1", "d2", "d3"];

/// Returns whether `name`, normalised by [`plain_name`], is the heading for one of a turn's three
/// darts. Examples are `Dart 1`, `2nd throw` and `Third`.
pub(crate) fn is_nth_dart(name: &str) -> bool {
    let rest = name.replace("dart", "").replace("throw", "");
    let is_numbered = rest.len() < name.len() && rest.contains(char::is_numeric);
    is_numbered
        || DART_HEADINGS.contains(&name)
        || ["first", "second", "third", "1st", "2nd", "3rd"].contains(&rest.as_str())
}

/// The names of a column that holds a bed's number, when its ring is in another column.
pub(crate) const NUMBER_NAMES: [&str; 6] =
    ["segment", "sector", "section", "number", "field", "base"];

/// The names of a column that holds a bed's ring: single, double or treble.
pub(crate) const RING_NAMES: [&str; 7] = [
    "multiplier",
    "mult",
    "multi",
    "factor",
    "modifier",
    "ring",
    "area",
];
