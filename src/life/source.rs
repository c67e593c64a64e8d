//! Where a pattern comes from: a file, standard input, or an argument that is the pattern itself.

use std::path::{Path, PathBuf};

use parlor_life::format::{Reader, Reading};
use parlor_report::input::{Input, Kind};
use parlor_report::life::census::sample_file;

use crate::input::{self, or_stdin};
use crate::terminal::Terminal;

// A doc comment here would replace each command's own.
#[derive(Debug, clap::Args)]
pub(super) struct Source {
    /// A pattern: RLE, macrocell, .cells, Life 1.05 or 1.06, dblife, .mcl, or a course file,
    /// perhaps gzipped; or an apgcode, such as `xq4_153`; or soup:ID [default: standard input]
    file: Option<PathBuf>,

    /// Run this rule in place of the file's, such as B36/S23, B2-a/S12 or Seeds; add :P80,25 for
    /// a bounded plane, :T80,25 for a torus, or another of Golly's grids
    #[arg(long, value_parser = Reader::with_rule_string)]
    rule: Option<Reader>,
}

impl Source {
    /// Where the pattern is read from.
    pub(super) fn path(&self) -> &Path {
        or_stdin(self.file.as_deref())
    }

    /// Reads the pattern, and shows the file's warnings.
    pub(super) fn load(&self) -> anyhow::Result<Reading> {
        let reader = self.rule.clone().unwrap_or_default();
        let input = open(self.file.as_deref(), &reader)?;
        let reading = input.parse(Kind::Pattern, |bytes| reader.read(bytes))?;
        input.warn(reading.warnings(), &mut Terminal::default());
        Ok(reading)
    }
}

/// Opens a pattern file. An apgcode or a soup's id stands for one, unless a file has that name.
pub(super) fn open(path: Option<&Path>, reader: &Reader) -> anyhow::Result<Input> {
    let name = path
        .filter(|path| !path.exists())
        .and_then(Path::to_str)
        .unwrap_or_default();
    if let Some(file) = sample_file(name, reader) {
        Ok(Input::new(name, file))
    } else if is_like_an_apgcode(name) {
        Ok(Input::new("<apgcode>", name.into()))
    } else {
        input::open(path)
    }
}

/// A name with an extension is a missing file's, whatever else it is like.
fn is_like_an_apgcode(name: &str) -> bool {
    let kind = name
        .split_once('_')
        .map(|(prefix, _)| prefix.trim_end_matches(|mark: char| mark.is_ascii_digit()));
    let is_known = |kind: &str| {
        ["xs", "xp", "xq", "yl", "ov", "zz"]
            .iter()
            .any(|known| kind.eq_ignore_ascii_case(known))
    };
    kind.is_some_and(is_known) && !name.contains('.')
}
