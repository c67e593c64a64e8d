//! A student's or contestant's program, as it is handed in.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::ensure;

use super::store::Store;
use super::tree;
use crate::input;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// A shell command, ready to run.
    Command(String),
    /// A file or a folder, to be built.
    Submission(PathBuf),
}

impl Entry {
    /// Returns one entry for each file and subfolder of `folder`. An entry's name is its file name
    /// without the extension. The extension is kept if two names would otherwise be equal.
    /// Skips kept runs and the `reserved` paths, which are the command's tests and outputs.
    pub(super) fn all_in(folder: &Path, reserved: &[PathBuf]) -> anyhow::Result<Vec<Self>> {
        let mut paths = input::list(folder, 1)?;
        paths.retain(|path| !is_reserved(path, reserved));
        ensure!(!paths.is_empty(), "{} holds no entry", folder.display());
        let short = |path: &PathBuf| {
            let stem = path.file_stem().filter(|_| !path.is_dir());
            stem.or(path.file_name()).map(ToOwned::to_owned)
        };
        let short_names: Vec<_> = paths.iter().map(short).collect();
        let entry = |(path, short): (PathBuf, &Option<_>)| {
            let is_shared = short_names.iter().filter(|other| *other == short).count() > 1;
            let name = short.as_deref().filter(|_| !is_shared).or(path.file_name());
            Self {
                name: name.unwrap_or_default().to_string_lossy().into_owned(),
                source: Source::Submission(path),
            }
        };
        Ok(paths.into_iter().zip(&short_names).map(entry).collect())
    }
}

/// Whether `path` holds kept runs, is in `reserved`, or is a folder with only such paths in it.
fn is_reserved(path: &Path, reserved: &[PathBuf]) -> bool {
    let place = tree::location(path).unwrap_or(path.to_owned());
    let are_reserved = |all: Vec<PathBuf>| all.iter().all(|inner| is_reserved(inner, reserved));
    let holds_one = reserved.iter().any(|inner| inner.starts_with(&place));
    Store::is_at(path)
        || reserved.contains(&place)
        || holds_one && input::list(path, 1).is_ok_and(are_reserved)
}

impl FromStr for Entry {
    type Err = &'static str;

    /// Reads `NAME=COMMAND`. A name cannot be empty, so an `=` at the very start belongs to the
    /// name. Any other `=` in the name is written `\=`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut signs = text.match_indices('=').map(|(at, _)| at);
        let separator = signs.find(|&at| at > 0 && !text[..at].ends_with('\\'));
        match separator.map(|at| (&text[..at], &text[at + 1..])) {
            Some((name, command)) if !command.trim().is_empty() => Ok(Self {
                name: name.replace(r"\=", "="),
                source: Source::Command(command.to_owned()),
            }),
            _ => Err("expected a name, `=` and a command, as in ana=./ana"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_equals_sign_after_a_name_starts_the_command() {
        for (text, name, command) in [
            ("ana=X=1 ./ana", "ana", "X=1 ./ana"),
            ("=1+1=true", "=1+1", "true"),
            (r"<img/src\=x>=true", "<img/src=x>", "true"),
        ] {
            let entry: Entry = text.parse().unwrap();
            assert_eq!(
                (&*entry.name, entry.source),
                (name, Source::Command(command.into()))
            );
        }
        for bad in ["", "./ana", "=./ana", "ana= "] {
            assert!(bad.parse::<Entry>().is_err(), "{bad}");
        }
    }
}
