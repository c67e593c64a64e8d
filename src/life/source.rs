//! Where a pattern comes from: a file, standard input, or an argument that is the pattern itself.

use std::path::{Path, PathBuf};

use parlor_life::census::SoupId;
use parlor_report::input::Input;

use crate::input;

// A doc comment here would replace the description of each command that includes this struct.
#[derive(Debug, clap::Args)]
pub(super) struct Source {
    /// A pattern file, which may be gzipped: RLE, macrocell, .cells, Life 1.05 or 1.06, dblife, .mcl
    /// or a course file. It can also be an apgcode, such as `xq4_153`, or soup:ID [default: standard input]
    file: Option<PathBuf>,
}

impl Source {
    pub(super) fn path(&self) -> &Path {
        input::or_stdin(self.file.as_deref())
    }

    /// Reads the file. If no such file exists and the name is an apgcode or `soup:ID`, returns the
    /// name itself as the input text.
    pub(super) fn open(&self) -> anyhow::Result<Input> {
        match self.path().to_str().filter(|_| !self.path().exists()) {
            Some(name) if name.starts_with(SoupId::PREFIX) => Ok(Input::new(name, name.into())),
            Some(name) if is_like_an_apgcode(name) => Ok(Input::new("<apgcode>", name.into())),
            _ => input::open(self.file.as_deref()),
        }
    }
}

/// Whether `name` looks like an apgcode, a pattern code such as `xq4_153`. A name with a dot is
/// treated as a file name, so that a missing file is reported as missing.
fn is_like_an_apgcode(name: &str) -> bool {
    let (prefix, _) = name.split_once('_').unwrap_or_default();
    let kind = prefix.trim_end_matches(|mark: char| mark.is_ascii_digit());
    ["xs", "xp", "xq", "yl", "ov", "zz"].contains(&&*kind.to_ascii_lowercase())
        && !name.contains('.')
}
