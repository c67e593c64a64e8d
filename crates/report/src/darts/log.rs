//! What `fit` and `stats` share: the options for reading a log of darts, and its errors.

use parlor_darts::{Column, Diagnostic, Game, ReadOptions};

use super::options::{RuleOptions, parse_score};
use crate::input::{FileFault, Input, Kind};
use crate::request::{Name, Request, from_str};
use crate::{Message, Result};

from_str!(Column: "string");

/// How to read a log of darts.
#[derive(Debug, Request)]
pub struct LogOptions {
    /// Use only this player's darts. The name may also be an id
    #[option(value_name = "NAME")]
    player: Option<String>,

    /// Say what a column holds, as NAME=ROLE. NAME is its name or its position. ROLE is darts, number, ring, points, target, count, x, y, player, leg, turn, start, total, thrown, bust, attempts, hits or skip
    #[option(value_name = "NAME=ROLE")]
    column: Vec<Column>,

    #[option(flatten)]
    pub(super) rules: RuleOptions,

    /// The score that each leg starts on, if the file does not say. By default it is 501, 301 or 701, whichever fits the darts
    #[option(value_name = "SCORE", parse = parse_score, heading = "Rules")]
    start: Option<u32>,
}

impl LogOptions {
    /// Reads `file` with `reader`.
    pub(super) fn read<T>(
        &self,
        file: &Input,
        reader: fn(&[u8], ReadOptions) -> Result<T, Diagnostic>,
    ) -> Result<T> {
        let mut options = ReadOptions::from(self.rules.rules());
        if let Some(start) = self.start {
            options.start = Some(Game::new(start, options.rules)?.start());
        }
        options.player.clone_from(&self.player);
        options.columns.clone_from(&self.column);
        Ok(reader(file.bytes(), options).map_err(|error| refusal(file, error))?)
    }
}

/// Converts a parse error to a `FileFault`. The library's help mentions its own fields, such as
/// `columns`. This replaces them with the names of the options, which users know.
fn refusal(file: &Input, error: Diagnostic) -> FileFault {
    let option = |field: &str| match field {
        "columns" => Some(Name("column")),
        _ => (["player", "start", "in", "out"].into_iter())
            .find(|&name| name == field)
            .map(Name),
    };
    let (mut help, mut has_option) = (Message::from(""), false);
    for (index, part) in error.help().unwrap_or_default().split('`').enumerate() {
        help = match option(part) {
            _ if index % 2 == 0 => help + part,
            Some(name) => {
                has_option = true;
                help + name
            }
            None => help + "`" + part + "`",
        };
    }
    if !has_option {
        return file.refusal(Kind::Throws, error);
    }
    FileFault {
        help: Some(help),
        ..file.fault(error)
    }
}
