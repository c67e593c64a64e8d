//! Where a pattern comes from: a file, standard input, or an argument that is the pattern itself.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlor_life::census::SoupId;
use parlor_life::format::RuleFiles;
use parlor_report::input::Input;

use crate::input;

// A doc comment here would replace the description of each command that includes this struct.
#[derive(Debug, clap::Args)]
pub(super) struct Source {
    /// A pattern file, which may be gzipped: RLE, macrocell, .cells, Life 1.05 or 1.06, dblife, .mcl
    /// or a course file. It can also be an apgcode, such as `xq4_153`, or soup:ID [default: standard input]
    file: Option<PathBuf>,

    #[command(flatten)]
    rules: RulesFlag,
}

#[derive(Debug, clap::Args)]
pub(super) struct RulesFlag {
    /// Look in this folder for Golly's .rule files, after the pattern's own folder. It may be repeated
    #[arg(long, value_name = "DIR")]
    rules: Vec<PathBuf>,
}

impl RulesFlag {
    /// Returns the rule files for the pattern at `path`. If the pattern is not in a file, its folder
    /// is the current one.
    pub(super) fn files_for(&self, path: &Path) -> anyhow::Result<RuleFiles> {
        for folder in &self.rules {
            ensure!(
                folder.is_dir(),
                "--rules needs a folder, but {} is not one",
                folder.display()
            );
        }
        let own = path.parent().filter(|own| *own != Path::new(""));
        let folders = [&[own.unwrap_or(Path::new(".")).to_owned()], &self.rules[..]].concat();
        let places = folders.iter().map(|folder| match folder.to_str() {
            Some(".") => "the current folder".to_owned(),
            _ => folder.display().to_string(),
        });
        Ok(RuleFiles::stored(
            &places.collect::<Vec<_>>().join(" or "),
            move |file_name| {
                let mut paths = folders.iter().map(|folder| folder.join(file_name));
                let path = paths.find(|path| path.is_file())?;
                let bytes = input::read_file(&path).map_err(|error| error.to_string());
                Some((path.display().to_string(), bytes))
            },
        ))
    }
}

impl Source {
    pub(super) fn path(&self) -> &Path {
        input::or_stdin(self.file.as_deref())
    }

    /// Reads the file. If no such file exists and the name is an apgcode or `soup:ID`, returns the
    /// name itself as the input text.
    pub(super) fn open(&self) -> anyhow::Result<Input> {
        let rule_files = self.rules.files_for(self.path())?;
        Ok(self.read()?.with_rule_files(rule_files))
    }

    fn read(&self) -> anyhow::Result<Input> {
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
