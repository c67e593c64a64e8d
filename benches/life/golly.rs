//! Runs Golly's command, `bgolly`, with its fastest settings.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Measured, measure};

/// Golly's memory limit. It is large enough that Golly never has to collect garbage.
const MEGABYTES: &str = "4096";

/// Golly's algorithms, spelled as `bgolly` expects them.
#[derive(Clone, Copy, Debug)]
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

    /// Returns the folder of the patterns that come with Golly.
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
        let flags = format!("-a {algorithm:?} -M {MEGABYTES} -m {generations} -i {generations}");
        let measured = measure(Command::new(&self.program).args(flags.split(' ')).arg(file));
        let last_line = measured.stdout.lines().last().unwrap_or_default();
        let report = last_line.replace(',', "");
        let (reached, population) = report.split_once(": ").expect("`generation: population`");
        assert_eq!(reached, generations.to_string());
        (measured, population.to_owned())
    }
}
