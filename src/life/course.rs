//! `parlor life course`.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use parlor_life::course::{self, CourseError, Task};
use parlor_report::input::Kind;

use super::search::{SearchArgs, stopped};
use crate::input::{self, or_stdin};
use crate::message;
use crate::outcome::Outcome;
use crate::output::Destination;
use crate::progress::ProgressLine;
use crate::threads::Threads;

/// Do one of the course's five tasks, byte for byte
///
/// The file's first line picks the task: 1 prints each generation, 2 the cells that change, 3 the
/// tree of grids under two rules, 4 the longest chain in each of those, and 5 undoes task 2.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life course data1.in data1.out
  parlor life course --time-limit 60 < deep-tree.in")]
pub(crate) struct Args {
    /// A course file [default: standard input]
    #[arg(value_name = "IN")]
    input: Option<PathBuf>,

    /// Where to write the answer; - is standard output
    #[arg(value_name = "OUT", default_value = "-")]
    output: PathBuf,

    #[command(flatten)]
    search: SearchArgs,

    /// How many nodes of task 4 to search at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let destination = Destination::new(&args.output, &[or_stdin(args.input.as_deref())])?;
    let exercise = input::open(args.input.as_deref())?.parse(Kind::Course, course::read)?;
    args.threads.map_or(Ok(()), Threads::install)?;
    let unit = match exercise.task() {
        Task::Tree | Task::Chains => "nodes",
        _ => "generations",
    };
    let stop = args.search.stop();
    let written = destination.write(|out| {
        let line = RefCell::new(ProgressLine::new());
        let shares_terminal = destination.is_standard_output() && io::stdout().is_terminal();
        let out: &mut dyn Write = if shares_terminal {
            &mut AboveProgress { out, line: &line }
        } else {
            out
        };
        Ok(exercise.answer(args.search.components(), out, |progress| {
            line.borrow()
                .update(|| format!("{} of {} {unit}", progress.done, progress.total));
            stop.check()
        })?)
    });
    match written {
        Err(error) if matches!(error.downcast_ref(), Some(CourseError::Stopped(_))) => {
            let outcome = stopped(&stop, &error);
            if destination.is_standard_output() {
                message::note("what was printed before that is exact");
            }
            Ok(outcome)
        }
        written => written.map(|()| Outcome::Answer),
    }
}

/// Writes to the terminal that shows the progress line, without mixing the two.
struct AboveProgress<'a> {
    out: &'a mut dyn Write,
    line: &'a RefCell<ProgressLine>,
}

impl Write for AboveProgress<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // This clears the old line, and the new one appears only if the output stalls.
        self.line.replace(ProgressLine::new());
        self.out.write_all(bytes)?;
        self.flush().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
