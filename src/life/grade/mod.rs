//! `parlor life grade`.

mod judge;
mod marks;
mod page;
mod suite;
mod weight;

use std::path::PathBuf;
use std::time::Duration;

use parlor_report::life::course::ComponentOptions;

use self::judge::judge;
use self::marks::Marks;
use self::suite::Key;
use self::weight::Weight;
use crate::flags::Flags;
use crate::input;
use crate::outcome::Outcome;
use crate::runner::{self, Calling, Runner, Test};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// Mark programs for the course: run each one on every test, and explain each failure
///
/// An entry is a program that is run as `PROGRAM IN OUT`. It passes a test if OUT is the same as
/// the test's .ref file. The programs in --entries are built and run in a sandbox.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life grade --tests tests --entry me=./life
  parlor life grade --tests tests --entries class --timeout 10 --keep runs -o marks.html
  parlor life grade --tests tests --entries download.zip --gradebook grades.csv filled.csv")]
pub(crate) struct Args {
    /// A folder that holds NAME.in and NAME.ref files, at any depth
    #[arg(long, value_name = "DIR")]
    tests: PathBuf,

    /// How much the tests with this name count, such as 'task4-*=3'; may be repeated [default: 1]
    #[arg(long = "weight", value_name = "NAME=WEIGHT")]
    weights: Vec<Weight>,

    #[command(flatten)]
    chains: Flags<ComponentOptions>,

    #[command(flatten)]
    runner: runner::Args,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let files = suite::find(&args.tests)?;
    let components = args.chains.component;
    let (mut tests, mut keys) = (Vec::new(), Vec::new());
    for [question, answer] in &files {
        let input = input::open(Some(question))?;
        let key = Key::new(&input, input::open(Some(answer))?, components)?;
        let name = question.strip_prefix(&args.tests)?.with_extension("");
        let calling = Calling::Files(key.answer.len() as u64);
        tests.push((name.display().to_string(), input, calling));
        keys.push(key);
    }
    let tests = Test::all(tests);
    let weights = weight::of_each(&tests, &args.weights)?;
    let paths = files.iter().flatten().chain([&args.tests]);
    let runner = Runner::new(&args.runner, DEFAULT_TIMEOUT, paths)?;

    let programs = runner.build()?;
    let attempts = runner.run(&programs, &tests, |test, run| {
        Ok(judge(run, &keys[test], weights[test]))
    })?;
    runner.report(&Marks::new(&programs, attempts))
}
