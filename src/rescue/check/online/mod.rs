//! Runs `rescue check` as the checker program of an online judge (Kattis or testlib).
//!
//! A bad plan is the contestant's error. A bad map, answer file or argument is an error in the
//! judge's setup, and must never be reported as the contestant's wrong answer.

mod kattis;
mod ruling;
mod testlib;

use std::path::{Path, PathBuf};

use anyhow::ensure;

pub(crate) use self::testlib::fail_on_bad_usage;
use crate::outcome::Outcome;

#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Online judges")]
pub(super) struct Args {
    /// Act as a Kattis output validator: exit 42 or 43, and write feedback files
    #[arg(long, group = "protocol")]
    kattis: bool,

    /// Act as a testlib checker: exit 0 (ok), 1 (wrong answer), 2 (format) or 3 (judge's fault)
    #[arg(long, group = "protocol")]
    testlib: bool,

    /// Also reject a plan that scores more than the plan in ANSWER. Without this, ANSWER is not read
    #[arg(long, requires = "protocol")]
    no_worse: bool,

    /// For Kattis's 2025-09 format: write ANSWER's score divided by the plan's to `score_multiplier.txt`
    #[arg(long, requires = "kattis", conflicts_with_all = ["no_worse", "testlib"])]
    score_multiplier: bool,

    /// Accepted and ignored, because programs that call a testlib checker may pass it
    #[arg(long, value_name = "NAME", requires = "testlib")]
    #[arg(allow_hyphen_values = true)]
    testset: Option<String>,

    /// Accepted and ignored, like --testset
    #[arg(long, value_name = "NAME", requires = "testlib")]
    #[arg(allow_hyphen_values = true)]
    group: Option<String>,

    /// The positional arguments that an online judge passes after the first two paths.
    #[arg(hide = true, value_name = "FILE")]
    more: Vec<PathBuf>,

    /// testlib's flag `-appes`. It has one dash, so clap reads it as `-a` with the value `ppes`.
    #[arg(short = 'a', short_alias = 'A', hide = true, requires = "testlib")]
    #[arg(value_parser = ["ppes"], ignore_case = true)]
    appes: Option<String>,
}

impl Args {
    /// Runs the checker if `--kattis` or `--testlib` is given. `first` holds the first two paths.
    pub(super) fn run(&self, first: [Option<&Path>; 2]) -> anyhow::Result<Option<Outcome>> {
        let more = self.more.iter().map(PathBuf::as_path);
        let paths: Vec<_> = first.into_iter().flatten().chain(more).collect();
        let exit_code = if self.kattis {
            kattis::run(&paths, self)?
        } else if self.testlib {
            testlib::run(&paths, self)
        } else {
            ensure!(
                self.more.is_empty(),
                "expected a map and a plan, but {} follows them",
                self.more[0].display()
            );
            return Ok(None);
        };
        Ok(Some(Outcome::Protocol(exit_code)))
    }
}
