//! Reads a league's roster: each player's name and match average, and perhaps their doubles.

mod layout;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use parlor_text::{Diagnostic, Place, Text, is_blank, quoted};

use self::layout::Layout;
use super::sheet::Record;
use super::source::{self, Issue};
use crate::{Rules, Sigma, Skill, limits, parallel};

const ROW: &str = "a name and a match average, such as `Alice,52.4`";
const HEADER_HELP: &str = "with more columns, begin with a header such as `name,average,doubles`; \
                           put quotes around a cell that has a comma";

/// The players of a league.
///
/// ```
/// let roster = parlor_darts::Roster::read(b"name,average\nAlice,52.4\nBob,41\n")?;
/// assert_eq!(roster.players()[1].name, "Bob");
/// # Ok::<(), parlor_darts::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roster(Vec<RosterPlayer>);

/// One player of a [`Roster`].
#[derive(Clone, Debug)]
pub struct RosterPlayer {
    /// The player's name. No two players have the same one.
    pub name: String,
    /// The player's [match average](crate::Averages::match_average).
    pub match_average: f64,
    /// The player's [share of doubles](crate::Averages::doubles), if the roster gives one.
    pub doubles: Option<f64>,
    /// Where the player's row is in the file.
    place: Place,
}

impl Roster {
    /// Reads a roster.
    ///
    /// # Errors
    /// If the file is not a roster of 2 to [`limits::MAX_ROSTER_PLAYERS`] players, or if a name
    /// occurs twice.
    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = source::decode(bytes, limits::MAX_ROSTER_BYTES)?;
        let players = read_players(&text).map_err(|issue| issue.in_text(&text))?;
        if players.len() < 2 {
            return Err(text
                .lines()
                .cut_off("at least two players, each with a name and a match average"));
        }
        Ok(Self(players))
    }

    /// Returns the players, in the order of the file.
    pub fn players(&self) -> &[RosterPlayer] {
        &self.0
    }

    /// Converts each player's figures to a skill. Only the `fat_bull` setting of `rules` is used.
    ///
    /// # Errors
    /// If a player's share of doubles is impossible with their average.
    pub fn skills(&self, rules: Rules) -> Result<Vec<Skill>, Diagnostic> {
        let skills = parallel::map(&self.0, |player| {
            let skill = match player.doubles {
                Some(doubles) => Skill::from_averages(player.match_average, doubles, rules),
                None => Sigma::from_match_average(player.match_average, rules).map(Skill::from),
            };
            skill.map_err(|error| Diagnostic::new(player.place.clone(), error.to_string()))
        });
        skills.into_iter().collect()
    }
}

fn read_players<'a>(text: &'a Text<'_>) -> Result<Vec<RosterPlayer>, Issue<'a>> {
    let layout = Layout::find(text)?;
    let mut players: Vec<RosterPlayer> = Vec::new();
    for row in layout.rows() {
        if players.len() == limits::MAX_ROSTER_PLAYERS {
            let message = format!("the roster is over the limit of {} players", players.len());
            return Err(Issue::new(row.text, message));
        }
        let player = read_player(text, &row, &layout)?;
        let name = player.name.to_lowercase();
        if players
            .iter()
            .any(|other| other.name.to_lowercase() == name)
        {
            let message = format!("{} is already in the roster", quoted(&player.name));
            return Err(Issue::new(row.cells[layout.name], message)
                .with_help("give each player one row, and a name of their own"));
        }
        players.push(player);
    }
    Ok(players)
}

fn read_player<'a>(
    text: &Text<'_>,
    row: &Record<'a>,
    layout: &Layout<'a>,
) -> Result<RosterPlayer, Issue<'a>> {
    let is_open = |cell: &&&str| cell.starts_with('"') && cell.matches('"').count() % 2 == 1;
    if let Some(cell) = row.cells.iter().find(is_open) {
        return Err(Issue::new(cell, "this quote is not closed"));
    }
    let is_filled = |cell: &&&'a str| !unquoted(cell).is_empty();
    if let Some(extra) = row.cells.iter().skip(layout.width).find(is_filled) {
        let message = format!("expected only {} cells in this row", layout.width);
        return Err(Issue::new(extra, message).with_help(HEADER_HELP));
    }
    let filled = |column| row.cells.get(column).filter(is_filled).copied();
    let (name, average) = (filled(layout.name).zip(filled(layout.average)))
        .ok_or_else(|| Issue::expected(ROW, row.text))?;
    if name.contains(['\r', '\n']) {
        return Err(Issue::new(
            name,
            "expected the name on one line; check its quotes",
        ));
    }
    let doubles = layout
        .doubles
        .and_then(filled)
        .filter(|&cell| unquoted(cell) != "-");
    let percentage = |cell| number(cell, "a percentage of doubles", 100.0, limits::DOUBLES);
    Ok(RosterPlayer {
        name: unquoted(name).replace("\"\"", "\""),
        match_average: number(average, "a match average", 1.0, limits::MATCH_AVERAGES)?,
        doubles: doubles.map(percentage).transpose()?,
        place: source::place(text, row.text),
    })
}

/// Removes the white space and the quotes around a cell.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim_matches(is_blank);
    let inside = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(cell).trim_matches(is_blank)
}

/// Reads a number that may have a decimal comma, and divides it by `scale`, which is 100 for a
/// percentage. The result must be in `range`.
fn number<'a>(
    cell: &'a str,
    what: &str,
    scale: f64,
    range: RangeInclusive<f64>,
) -> Result<f64, Issue<'a>> {
    let cell = unquoted(cell);
    let digits = cell
        .strip_suffix('%')
        .filter(|_| scale > 1.0)
        .unwrap_or(cell);
    let number = digits
        .trim_matches(is_blank)
        .replace(',', ".")
        .parse::<f64>();
    let number = number.ok().map(|number| number / scale);
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let [least, most] = [range.start(), range.end()].map(|end| scale * end);
            Issue::expected(&format!("{what} from {least:.0} to {most:.0}"), cell)
        })
}
