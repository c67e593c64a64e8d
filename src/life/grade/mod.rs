//! `parlor life grade`.

mod attempt;
mod report;
mod suite;

use std::path::PathBuf;
use std::time::Duration;

use parlor_report::life::course::ComponentOptions;

use self::attempt::Attempt;
use self::report::Marks;
use self::suite::Key;
use crate::flags::Flags;
use crate::input;
use crate::outcome::Outcome;
use crate::runner::{self, Calling, Runner, Test};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// Mark programs for the course: run each on every test, and explain each failure
///
/// An entry is run as `PROGRAM IN OUT`, and passes a test if OUT has the bytes of its .ref file.
/// The entries in --entries are built and run in a sandbox.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life grade --tests tests --entry me=./life
  parlor life grade --tests tests --entries class --timeout 10 --keep runs -o marks.html")]
pub(crate) struct Args {
    /// A folder that holds NAME.in and NAME.ref files, at any depth
    #[arg(long, value_name = "DIR")]
    tests: PathBuf,

    #[command(flatten)]
    chains: Flags<ComponentOptions>,

    #[command(flatten)]
    entries: runner::Args,

    #[command(flatten)]
    report: runner::report::Args,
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
    let mut paths: Vec<_> = files.iter().flatten().map(PathBuf::as_path).collect();
    let outputs = args.report.outputs(&paths)?;
    paths.extend(args.report.files().chain([&*args.tests]));
    let runner = Runner::new(&args.entries, DEFAULT_TIMEOUT, &paths)?;

    let programs = runner.build()?;
    let attempts = runner.run(
        &programs.iter().collect::<Vec<_>>(),
        &tests,
        |_, index, run| {
            Ok(Attempt::judge(
                tests[index].name(),
                &keys[index],
                components,
                run,
            ))
        },
    )?;
    outputs.write(&Marks::new(programs.iter().zip(attempts)))?;
    Ok(Outcome::Answer)
}
