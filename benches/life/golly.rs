//! Golly's command, `bgolly`, set up to be as fast as it can be.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Measured, measure};

/// Enough that Golly never has to collect garbage.
const MEGABYTES: &str = "4096";

#[derive(Clone, Copy)]
pub(crate) enum Algorithm {
    QuickLife,
    HashLife,
}

pub(crate) struct Golly {
    program: OsString,
}

impl Golly {
    pub(crate) fn find() -> Option<Self> {
        let program = env::var_os("BGOLLY").unwrap_or_else(|| "bgolly".into());
        let starts = Command::new(&program).output().is_ok();
        starts.then_some(Self { program })
    }

    /// The folder of the patterns that come with Golly.
    pub(crate) fn patterns() -> PathBuf {
        let folder = env::var_os("GOLLY_PATTERNS");
        folder.map_or_else(|| "/usr/share/golly/Patterns".into(), PathBuf::from)
    }

    /// Runs a pattern from generation 0 in a single step, and gives the population that it ends with.
    pub(crate) fn run(
        &self,
        algorithm: Algorithm,
        file: &Path,
        generations: u64,
    ) -> (Measured, String) {
        let algorithm = match algorithm {
            Algorithm::QuickLife => "QuickLife",
            Algorithm::HashLife => "HashLife",
        };
        let generations = generations.to_string();
        let mut command = Command::new(&self.program);
        command.args(["-a", algorithm, "-M", MEGABYTES]);
        command.args(["-m", &generations, "-i", &generations]);
        let measured = measure(command.arg(file));

        let report = measured
            .stdout
            .lines()
            .last()
            .unwrap_or_default()
            .replace(',', "");
        let (reached, population) = report.split_once(": ").expect("`generation: population`");
        assert_eq!(reached, generations);
        (measured, population.to_owned())
    }
}
