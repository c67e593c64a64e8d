//! Runs Golly's command, `bgolly`, with its fastest settings.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Measured, measure};

/// Golly's memory limit. It is large enough that Golly never has to collect garbage.
const MEGABYTES: &str = "4096";

/// Golly's algorithms.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Algorithm {
    QuickLife,
    HashLife,
    Generations,
    LargerThanLife,
    RuleLoader,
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

    /// Returns the folder of Golly's rule files, if it exists.
    pub(crate) fn rules() -> Option<String> {
        let folder = env::var("GOLLY_RULES").unwrap_or_else(|_| "/usr/share/golly/Rules".into());
        Path::new(&folder).is_dir().then(|| folder + "/")
    }

    /// Runs a pattern from generation 0 in a single step, and gives the population that it ends with.
    pub(crate) fn run(
        &self,
        algorithm: Algorithm,
        file: &Path,
        generations: u64,
    ) -> (Measured, String) {
        self.run_in_steps(algorithm, file, generations, generations)
    }

    /// Does the same as [`Self::run`], but prints the population every `stride` generations.
    pub(crate) fn run_in_steps(
        &self,
        algorithm: Algorithm,
        file: &Path,
        generations: u64,
        stride: u64,
    ) -> (Measured, String) {
        let algorithm = match algorithm {
            Algorithm::LargerThanLife => "Larger than Life".to_owned(),
            other => format!("{other:?}"),
        };
        let flags = format!("-M {MEGABYTES} -m {generations} -i {stride}");
        let mut command = Command::new(&self.program);
        command.args(["-a", &algorithm]).args(flags.split(' '));
        command.args(Self::rules().iter().flat_map(|rules| ["-s", rules]));
        let measured = measure(command.arg(file));
        let last_line = measured.stdout.lines().last().unwrap_or_default();
        let report = last_line.replace(',', "");
        let (reached, population) = report.split_once(": ").expect("`generation: population`");
        assert_eq!(reached, generations.to_string());
        (measured, population.to_owned())
    }
}
