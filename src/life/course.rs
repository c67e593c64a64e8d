//! `parlor life course`.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use parlor_report::life::course::{CourseOptions, course};
use parlor_report::{Observer, Warning};
use serde::Serialize;

use super::ThreadFlag;
use crate::flags::Flags;
use crate::input;
use crate::outcome::Outcome;
use crate::output::Destination;
use crate::terminal::Terminal;

/// Solve one of the course's five tasks, with exactly the output that its checker expects
///
/// The file's first line chooses the task. Task 1 prints each generation. Task 2 prints the cells
/// that change. Task 3 prints a tree of grids that are made by two rules. Task 4 prints the longest
/// chain in each grid of that tree. Task 5 undoes the changes that task 2 printed.
///
/// If the command is stopped, what it has printed is correct, and an output file is left unchanged.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life course data1.in data1.out
  parlor life course --time-limit 60 < deep-tree.in")]
pub(crate) struct Args {
    /// The input file of one of the course's tasks [default: standard input]
    #[arg(value_name = "IN")]
    input: Option<PathBuf>,

    /// Where to write the answer. Use - for standard output
    #[arg(value_name = "OUT", default_value = "-")]
    output: PathBuf,

    #[command(flatten)]
    options: Flags<CourseOptions>,

    #[command(flatten)]
    threads: ThreadFlag,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let destination = Destination::new(&args.output, &[input::or_stdin(args.input.as_deref())])?;
    let exercise = input::open(args.input.as_deref())?;
    args.threads.install()?;
    let terminal = SharedTerminal::default();
    let is_on_terminal = destination.is_standard_output() && io::stdout().is_terminal();
    destination.write(|out| {
        let out: &mut dyn Write = if is_on_terminal { &mut &terminal } else { out };
        Ok(course(&exercise, &args.options, out, &mut &terminal)?)
    })?;
    Ok(Outcome::Answer)
}

/// Keeps the answer and the progress line from overwriting each other on the terminal.
#[derive(Default)]
struct SharedTerminal(Mutex<Terminal>);

impl SharedTerminal {
    fn lock(&self) -> MutexGuard<'_, Terminal> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Observer for &SharedTerminal {
    fn warn(&mut self, warning: Warning) {
        self.lock().warn(warning);
    }

    fn progress<P: Display + Serialize>(
        &mut self,
        progress: impl FnOnce() -> P,
    ) -> ControlFlow<()> {
        self.lock().progress(progress)
    }
}

impl Write for &SharedTerminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Clear the progress line first. It is drawn again only if no output comes for a while.
        self.lock().clear();
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
