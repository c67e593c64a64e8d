//! `parlor life gen`.

use std::path::PathBuf;

use anyhow::ensure;
use parlor_report::life::course::{GenOptions, generate};

use crate::flags::Flags;
use crate::input::is_standard_stream;
use crate::interrupt::Stop;
use crate::outcome::Outcome;
use crate::output::{self, Destination};

/// Write tests for the course's five tasks, as .in and .ref files
///
/// The tests cover each border and corner, thin and empty grids, zero generations (K = 0), chains
/// of equal length, and components that have no chain. Each file's name says what it tests.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  parlor life gen --seed 2025 -o tests")]
pub(crate) struct Args {
    /// The folder for the tests; it is created if it does not exist
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    #[command(flatten)]
    options: Flags<GenOptions>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    ensure!(
        !is_standard_stream(&args.output),
        "expected -o to name a folder"
    );
    output::make_folder(&args.output)?;
    let tests = generate(&args.options);
    // Every path is checked before the first file is written. Otherwise an error could leave a new
    // input next to an old answer.
    let mut files = Vec::new();
    for test in &tests {
        for (extension, text) in [("in", &test.input), ("ref", &test.answer)] {
            let path = args.output.join(&test.name).with_extension(extension);
            files.push((Destination::new(&path, &[])?, text));
        }
    }
    // Delay Ctrl-C until all files are written, so that each `.in` file matches its `.ref` file.
    let _stop = Stop::new();
    for (destination, text) in files {
        destination.write(|out| Ok(out.write_all(text.as_bytes())?))?;
    }
    Ok(Outcome::Answer)
}
