//! `parlor life kit`.

use std::ops::ControlFlow;

use parlor_life::chain::Components;
use parlor_life::course::{self, grading};
use parlor_report::life::course::ComponentOptions;

use crate::flags::Flags;
use crate::kit::{self, File, Kit, Language, Statement};
use crate::outcome::Outcome;

const PUBLIC_SEED: u64 = 1;

/// The input of the statement's example for each task. The outputs are computed.
const EXAMPLES: [&str; 5] = [
    "1\n3 5\n1\n+++++\n+XXX+\n+++++\n",
    "2\n3 4\n3\n+XX+\n+X++\n++++\n",
    "3\n3 5\n1\n+++++\n+XXX+\n+++++\n",
    "4\n3 7\n0\nX+X++X+\n+X++X+X\nX+X++++\n",
    "5\n3 4\n2\n+XX+\n+XX+\n++++\n1 1 2\n2\n",
];

const LANGUAGES: [Language; 2] = [
    Language {
        tag: "en",
        file: "index.html",
        title: "The Game of Life",
        template: include_str!("en.html"),
    },
    Language {
        tag: "ro",
        file: "index.ro.html",
        title: "Jocul vieții",
        template: include_str!("ro.html"),
    },
];

/// Write a kit for students: the course's statement in English and Romanian, and tests for practice
///
/// The tests for marking go to --hidden, and come from a random seed. If you run the command again,
/// it keeps those tests and your edits.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life kit -o kit --hidden hidden --site web/dist/students
  parlor life grade --tests hidden --entries class")]
pub(crate) struct Args {
    #[command(flatten)]
    folders: kit::Args,

    #[command(flatten)]
    chains: Flags<ComponentOptions>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let components = args.chains.component;
    let component = match components {
        Components::Largest => "largest",
        _ => "all",
    };
    let mut values = vec![("component".to_owned(), component.to_owned())];
    for (task, input) in (1..).zip(EXAMPLES) {
        let mut output = Vec::new();
        let exercise = course::read(input.as_bytes())?;
        exercise.answer(components, &mut output, |_| ControlFlow::Continue(()))?;
        values.push((format!("input{task}"), input.to_owned()));
        values.push((format!("output{task}"), String::from_utf8(output)?));
    }
    let public = grading::suite(PUBLIC_SEED, components);
    let hidden_tests = |seed| Ok(files("", &grading::suite_unlike(&public, seed, components)));
    let kit = Kit {
        command: format!("parlor life kit --component {component}"),
        statement: Statement {
            languages: LANGUAGES,
            values,
            conditions: &[component],
        },
        tests: files("tests/", &public),
        hidden_tests: &hidden_tests,
    };
    kit.write(&args.folders)
}

/// Returns the `.in` and `.ref` files of `tests`. Each path starts with `folder`.
fn files(folder: &str, tests: &[grading::Test]) -> Vec<File> {
    let files = tests.iter().flat_map(|test| {
        [("in", &test.input), ("ref", &test.answer)].map(|(extension, text)| {
            let path = format!("{folder}{}.{extension}", test.name);
            (path.into(), text.clone().into())
        })
    });
    files.collect()
}
