//! `parlor life grade`.

mod attempt;
mod report;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use parlor_life::course;
use parlor_report::input::Kind;

use self::attempt::{Attempt, Key};
use self::report::Marks;
use crate::flags::Flags;
use crate::input;
use crate::message;
use crate::outcome::Outcome;
use crate::runner::{self, Calling, Runner, Test};
use parlor_report::life::course::ComponentOptions;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// Mark programs for the course: run each on every test, and explain each failure
///
/// An entry is run as `PROGRAM IN OUT`, and passes a test if OUT has the bytes of its .ref file.
/// Entries run with your own rights and no sandbox.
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
    let files = find_tests(&args.tests)?;
    let (mut tests, mut keys) = (Vec::new(), Vec::new());
    for [question, answer] in &files {
        let (input, answer) = (input::open(Some(question))?, input::open(Some(answer))?);
        let exercise = input.parse(Kind::Course, course::read)?;
        let name = question.strip_prefix(&args.tests)?.with_extension("");
        tests.push((
            name.display().to_string(),
            input,
            Calling::Files(answer.bytes().len() as u64),
        ));
        keys.push(Key { exercise, answer });
    }
    let tests = Test::all(tests);
    let runner = Runner::new(&args.entries, DEFAULT_TIMEOUT)?;
    let outputs = args.report.outputs(
        &files
            .iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect::<Vec<_>>(),
    )?;

    let components = args.chains.component;
    let programs = runner.build()?;
    let attempts = runner.run(
        &programs.iter().collect::<Vec<_>>(),
        &tests,
        |index, run| {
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

/// Each `.in` file with its `.ref`: the one beside it, or else the only one of that name.
fn find_tests(folder: &Path) -> anyhow::Result<Vec<[PathBuf; 2]>> {
    let files = input::list(folder, usize::MAX)?;
    let with = |extension: &'static str| {
        files.iter().filter(move |path| {
            path.extension().is_some_and(|found| found == extension) && !path.is_dir()
        })
    };
    let mut tests = Vec::new();
    for question in with("in") {
        let namesakes = |extension| {
            with(extension)
                .filter(|path| path.file_stem() == question.file_stem())
                .collect::<Vec<_>>()
        };
        let beside = question.with_extension("ref");
        match (&namesakes("in")[..], &namesakes("ref")[..]) {
            _ if beside.exists() => tests.push([question.clone(), beside]),
            ([_], &[answer]) => tests.push([question.clone(), answer.clone()]),
            _ => message::warning(format_args!(
                "{} has no .ref file of its own, and is left out",
                question.display()
            )),
        }
    }
    ensure!(
        !tests.is_empty(),
        "{} holds no NAME.in with a NAME.ref; `parlor life gen` writes some",
        folder.display()
    );
    Ok(tests)
}
