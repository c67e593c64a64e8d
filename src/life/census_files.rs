//! The files that `soup` and `merge` write: the saved search, the haul and the page.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, ensure};
use parlor_report::escape;
use parlor_report::input::Input;
use parlor_report::life::census::CensusAnswer;

use crate::input;
use crate::outcome::Outcome;
use crate::output::{Destination, Lock};

// A doc comment here would replace the description of each command that includes this struct.
#[derive(Debug, clap::Args)]
pub(super) struct OutputFlags {
    /// Also write the census as a haul, the file format of apgsearch. Use - for standard output
    #[arg(long, value_name = "FILE")]
    haul: Option<PathBuf>,

    /// Also write a web page with the count and picture of each object. Use - for standard output
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,

    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
}

pub(super) struct CensusFiles<'a> {
    saved: Option<(&'a Path, Destination, Lock)>,
    haul: Option<Destination>,
    page: Option<Destination>,
    as_json: bool,
}

impl<'a> CensusFiles<'a> {
    /// Checks that the files can be written, and locks `save`. Only `save` may be one of `inputs`.
    pub(super) fn new(
        flags: &OutputFlags,
        save: Option<&'a Path>,
        inputs: &[&Path],
    ) -> anyhow::Result<Self> {
        let paths = [save, flags.haul.as_deref(), flags.output.as_deref()];
        let paths: Vec<_> = paths
            .into_iter()
            .flatten()
            .flat_map(path::absolute)
            .collect();
        let is_repeated = |at: usize| paths[..at].contains(&paths[at]);
        ensure!(
            !(0..paths.len()).any(is_repeated),
            "--save, --haul and --output each need a file of their own"
        );
        let inputs = &[inputs, save.as_slice()].concat();
        let saved = |path| {
            let file = Destination::new(path, &[])?;
            let lock = (file.lock()?)
                .context("--save needs an ordinary file, so that it can be read again")?;
            anyhow::Ok((path, file, lock))
        };
        Ok(Self {
            saved: save.map(saved).transpose()?,
            haul: flags
                .haul
                .as_deref()
                .map(|path| Destination::new(path, inputs))
                .transpose()?,
            page: super::destination(
                flags.output.as_deref(),
                &[("html", ()), ("htm", ())],
                inputs,
            )?,
            as_json: flags.json,
        })
    }

    /// Reads the `--save` file, unless it is missing or empty.
    pub(super) fn read_saved(&self) -> anyhow::Result<Option<Input>> {
        let existing = self.saved.as_ref().filter(|(path, ..)| path.exists());
        let file = existing
            .map(|(path, ..)| input::open(Some(path)))
            .transpose()?;
        Ok(file.filter(|file| !file.bytes().is_empty()))
    }

    /// Checks that a haul, if one is wanted, can hold the soups of `answer`.
    pub(super) fn check_haul(&self, answer: CensusAnswer) -> anyhow::Result<()> {
        if self.haul.is_some() {
            answer.haul()?;
        }
        Ok(())
    }

    /// Writes the `--save` file, if there is one. A power cut leaves the old file or the new one.
    pub(super) fn save(&self, answer: CensusAnswer) -> anyhow::Result<()> {
        let Some((_, file, _)) = &self.saved else {
            return Ok(());
        };
        file.write_durably(|out| Ok(writeln!(out, "{}", escape::json(&answer)?)?))
    }

    /// Writes every file and prints the census. If one of those fails, the others are still done.
    pub(super) fn finish(&self, answer: CensusAnswer) -> anyhow::Result<Outcome> {
        let (haul, page) = (self.haul.as_ref(), self.page.as_ref());
        let results = [
            self.save(answer),
            haul.map_or(Ok(()), |file| {
                file.write(|out| Ok(out.write_all(answer.haul()?.as_bytes())?))
            }),
            page.map_or(Ok(()), |file| file.write(|out| answer.write_page(out))),
            super::print(&answer, self.as_json, &[haul, page]),
        ];
        results
            .into_iter()
            .collect::<anyhow::Result<()>>()
            .map(|()| Outcome::Answer)
    }
}
