//! An entry, and the sheet on which its runs are written down.

use std::str::FromStr;

use parlor_rescue::contest::Record;

use super::attempt::Attempt;

/// A contestant's program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) command: String,
}

impl FromStr for Entry {
    type Err = &'static str;

    /// The name has at least one character, so it may start with `=`. Later ones are `\=`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut signs = text.match_indices('=').map(|(at, _)| at);
        let separator = signs.find(|&at| at > 0 && !text[..at].ends_with('\\'));
        match separator.map(|at| (&text[..at], &text[at + 1..])) {
            Some((name, command)) if !command.trim().is_empty() => Ok(Self {
                name: name.replace(r"\=", "="),
                command: command.to_owned(),
            }),
            _ => Err("expected a name, `=` and a command, as in ana=./ana"),
        }
    }
}

/// What an entry has done so far.
#[derive(Clone, Debug)]
pub(super) struct Sheet<'a> {
    pub(super) entry: &'a Entry,
    pub(super) runs: Vec<Run>,
    pub(super) special: Option<Run>,
}

/// An attempt, and the name of its map.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) map: String,
    pub(super) attempt: Attempt,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(entry: &'a Entry) -> Self {
        Self {
            entry,
            runs: Vec::new(),
            special: None,
        }
    }

    pub(super) fn record(&self) -> Record {
        let record = Record::new(self.runs.iter().map(|run| run.attempt.solved()));
        match &self.special {
            Some(run) => record.with_special(run.attempt.solved()),
            None => record,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_equals_sign_after_a_name_starts_the_command() {
        let parts = |text: &str| text.parse().map(|entry: Entry| [entry.name, entry.command]);
        assert_eq!(parts("ana=X=1 ./ana").unwrap(), ["ana", "X=1 ./ana"]);
        assert_eq!(parts("=1+1=true").unwrap(), ["=1+1", "true"]);
        assert_eq!(
            parts(r"<img/src\=x>=true").unwrap(),
            ["<img/src=x>", "true"]
        );
        for bad in ["", "./ana", "=./ana", "ana= "] {
            assert!(parts(bad).is_err(), "{bad}");
        }
    }
}
