//! The stored form of a match: one line of JSON. A log may hold many such lines.

use parlor_text::Diagnostic;

use super::json::{self, Node};
use super::source::{self, Issue};
use crate::{Entry, MatchFormat, Rule, Rules, Scorer, limits};

/// The name of the member that marks a saved match. Its value is the version of the format.
pub(super) const MARK: &str = "parlor_darts_match";

/// Every version up to this one must stay readable.
const VERSION: u32 = 1;

impl Scorer {
    /// Returns the whole match as one line of JSON, which ends in a line break.
    ///
    /// [`Self::restore`] reads the line in this and every later release. [`Legs`](crate::Legs) and
    /// [`Throws`](crate::Throws) read a file of one or more such lines.
    pub fn save(&self) -> String {
        // A name has no control characters, so only these two need an escape.
        let escaped = |name: &str| name.replace('\\', r"\\").replace('"', r#"\""#);
        let players = self.names().iter().zip(self.games()).map(|(name, game)| {
            format!(r#"{{"name":"{}","start":{}}}"#, escaped(name), game.start())
        });
        let entries = self.entries().iter().map(|entry| format!(r#""{entry}""#));
        let (rules, format) = (self.games()[0].rules(), self.format());
        let members = [
            format!(r#""{MARK}":{VERSION}"#),
            format!(r#""players":[{}]"#, Vec::from_iter(players).join(",")),
            format!(r#""in":"{}","out":"{}""#, rules.in_rule(), rules.out_rule()),
            format!(r#""fat_bull":{}"#, rules.has_fat_bull()),
            format!(r#""legs":{},"sets":{}"#, format.legs(), format.sets()),
            format!(r#""every_leg":{}"#, format.plays_every_leg()),
            format!(r#""first":{}"#, self.first()),
            format!(r#""entries":[{}]"#, Vec::from_iter(entries).join(",")),
        ];
        format!("{{{}}}\n", members.join(","))
    }

    /// Reads a match that [`Self::save`] wrote.
    ///
    /// # Errors
    /// If `bytes` are not exactly one saved match, or a later release saved it.
    pub fn restore(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = source::decode(bytes, limits::MAX_THROWS_BYTES)?;
        let mut scorer = None;
        let read = json::for_each(text.as_str(), |node| {
            match scorer.replace(read(node, |_, _, _| Ok(()))?) {
                Some(_) => Err(node.issue("expected one match, but this is a second one")),
                None => Ok(()),
            }
        });
        read.map_err(|issue| issue.in_text(&text))?;
        scorer.ok_or_else(|| text.lines().cut_off("a saved match"))
    }
}

/// Reads a saved match. Calls `before_entry` with the match so far, the next entry and its text.
pub(super) fn read<'a>(
    saved: Node<'a, '_>,
    mut before_entry: impl FnMut(&Scorer, Entry, &'a str) -> Result<(), Issue<'a>>,
) -> Result<Scorer, Issue<'a>> {
    let version = member(saved, MARK)?;
    if version.whole_number()? != VERSION {
        return Err(version.issue("another version of Parlor saved this match; update Parlor"));
    }
    let number = |name| member(saved, name)?.whole_number();
    let rule = |name| member(saved, name)?.parse::<Rule>();
    let rules = Rules::default().with_in(rule("in")?).with_out(rule("out")?);
    let rules = rules.with_fat_bull(saved.has_flag("fat_bull"));
    let format = if saved.has_flag("every_leg") {
        MatchFormat::every_leg(number("legs")?)
    } else {
        MatchFormat::new(number("legs")?, number("sets")?)
    };
    let mut players = Vec::new();
    for player in member(saved, "players")?.items() {
        let name = member(player, "name")?.scalar().unwrap_or_default();
        players.push((name, member(player, "start")?.whole_number()?));
    }
    let first = number("first")? as usize;
    let scorer = format.and_then(|format| Scorer::new(&players, rules, format, first));
    let mut scorer = scorer.map_err(|error| saved.issue(error))?;
    let entries = member(saved, "entries")?;
    if !entries.is_list() {
        return Err(Issue::expected(
            "a list of darts and totals",
            entries.text(),
        ));
    }
    for node in entries.items() {
        let entry = node.parse()?;
        before_entry(&scorer, entry, node.text())?;
        scorer.enter(entry).map_err(|error| node.issue(error))?;
    }
    Ok(scorer)
}

fn member<'a, 'v>(object: Node<'a, 'v>, name: &str) -> Result<Node<'a, 'v>, Issue<'a>> {
    let missing = || object.issue(format!("expected a saved match, but `{name}` is missing"));
    object.get(name).ok_or_else(missing)
}
