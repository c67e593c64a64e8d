//! A student's or contestant's program, as it is handed in.

use std::path::Path;
use std::str::FromStr;

use super::download::Student;
use super::submission::{Origin, Upload};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) name: String,
    /// Who handed the entry in, if it comes from a course site.
    pub(super) student: Option<Student>,
    pub(super) source: Source,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    /// A shell command, ready to run.
    Command(String),
    /// Files and folders, to be built.
    Submission(Vec<Upload>),
}

impl Entry {
    /// Returns the entry's files and folders that are on the disk.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        let uploads = match &self.source {
            Source::Command(_) => &[][..],
            Source::Submission(uploads) => uploads,
        };
        uploads.iter().filter_map(|upload| match &upload.origin {
            Origin::Disk(path) => Some(path.as_path()),
            Origin::Zip(..) => None,
        })
    }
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
                student: None,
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
            assert_eq!(entry.name, name);
            assert!(matches!(entry.source, Source::Command(found) if found == command));
        }
        for bad in ["", "./ana", "=./ana", "ana= "] {
            assert!(bad.parse::<Entry>().is_err(), "{bad}");
        }
    }
}
