//! `parlor life gen`.

use std::path::PathBuf;

use anyhow::ensure;
use parlor_life::course::grading;

use super::search::ComponentArgs;
use crate::input::is_standard_stream;
use crate::interrupt::Stop;
use crate::outcome::Outcome;
use crate::output::{self, Destination};

/// Write tests for the course's five tasks, as .in and .ref files
///
/// They cover each border and corner, thin and empty grids, K = 0, ties between chains and components
/// without one. Each file's name says what it is for.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  parlor life gen --seed 2025 -o tests")]
pub(crate) struct Args {
    /// Which grids to draw
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The folder to fill, made if it is missing
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    #[command(flatten)]
    component: ComponentArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    ensure!(
        !is_standard_stream(&args.output),
        "expected -o to name a folder"
    );
    output::make_folder(&args.output)?;
    let tests = grading::suite(args.seed, args.component.components());
    // Every name is checked first, so that no input is left beside another seed's answer.
    let mut files = Vec::new();
    for test in &tests {
        for (extension, text) in [("in", &test.input), ("ref", &test.answer)] {
            let path = args.output.join(&test.name).with_extension(extension);
            files.push((Destination::new(&path, &[])?, text));
        }
    }
    // For the same reason, a signal has to wait until the last file is written.
    let _stop = Stop::new(None);
    for (destination, text) in files {
        destination.write(|out| Ok(out.write_all(text.as_bytes())?))?;
    }
    Ok(Outcome::Answer)
}
