//! The players of a log, and how to find one by name.

use std::collections::BTreeMap;

use parlor_text::quoted;

use super::record::{Attempts, Tally};
use super::records::Log;
use crate::files::source::Issue;
use crate::{Bed, limits};

/// The most names that an error message lists.
const MOST_LISTED: usize = 8;

#[derive(Default)]
pub(crate) struct Player<'a> {
    /// The name to show, and then any other names, such as an id. Empty if the file names nobody.
    names: Vec<String>,
    /// Where the file first names the player.
    word: &'a str,
    /// The darts for each target. The key is `None` for darts that have no target in the file.
    pub(crate) tallies: BTreeMap<Option<Bed>, Tally>,
    /// The rows of a tally of doubles.
    pub(crate) doubles: Attempts,
    /// How many darts and totals the file lists for the player.
    pub(super) records: usize,
}

impl<'a> Log<'a> {
    /// Gives the next records to the player who has all these `names`. They stand at `word`.
    pub(super) fn set_player(&mut self, names: &[&str], word: &'a str) -> Result<(), Issue<'a>> {
        let (key, count) = (names.join("\n").to_lowercase(), self.players.len());
        self.player = *self.player_by_names.entry(key).or_insert(count);
        if self.player == limits::MAX_LOGGED_PLAYERS {
            let message = format!("the file is over the limit of {count} players");
            return Err(Issue::new(word, message));
        }
        if self.player == count {
            self.players.push(Player {
                names: names.iter().map(|&name| name.to_owned()).collect(),
                word,
                ..Player::default()
            });
        }
        Ok(())
    }

    /// Returns the name of `player` as the file gives it, or `Player` if the file gives none.
    pub(super) fn name(&self, player: usize) -> &str {
        (self.players[player].names.first()).map_or("Player", String::as_str)
    }

    /// Finds the player with the name `wanted`. Without a name, the file must have only one player.
    pub(crate) fn find_player(&self, wanted: Option<&str>) -> Result<usize, Issue<'a>> {
        let lower = wanted.map(|name| name.trim().to_lowercase());
        let is_wanted = |&player: &usize| {
            let names = self.players[player].names.iter().map(String::as_str);
            let mut names = names.chain([self.name(player)]);
            (lower.as_ref()).is_none_or(|wanted| names.any(|name| name.to_lowercase() == *wanted))
        };
        let found = Vec::from_iter((0..self.players.len()).filter(is_wanted));
        let (player, message) = match (&found[..], wanted.map(quoted)) {
            (&[player], _) => return Ok(player),
            ([], name) => (
                0,
                format!("the file has no player {}", name.unwrap_or_default()),
            ),
            (&[_, second, ..], Some(name)) => (second, format!("this is a second player {name}")),
            (&[_, second, ..], None) => {
                let message = "this is a second player, but a skill is measured for one player";
                (second, message.to_owned())
            }
        };
        let issue = Issue::new(self.players[player].word, message);
        let listed = self.players.iter().filter(|it| !it.names.is_empty());
        let names = listed.map(|it| Vec::from_iter(it.names.iter().map(|name| quoted(name))));
        let mut names = Vec::from_iter(names.map(|names| names.join(" or ")));
        if names.len() > MOST_LISTED {
            names.splice(MOST_LISTED.., ["and others".to_owned()]);
        }
        Err(issue.with_help(match names[..] {
            [] => "the file does not name its players, so leave out `player`".to_owned(),
            _ => format!("choose one with `player`: {}", names.join(", ")),
        }))
    }
}
