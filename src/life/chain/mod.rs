//! `parlor life chain`.

mod board;
mod frame;
mod picture;

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use parlor_life::chain::{self, Chain, Components, Error, Finder};

use self::board::Board;
use crate::input::{Input, is_standard_stream};
use crate::interrupt::{INTERRUPTED_EXIT_CODE, Seconds, Stop};
use crate::outcome::Outcome;
use crate::progress::ProgressLine;
use crate::{escape, message, output};

/// Find the longest path that visits every cell of a component once
///
/// Prints the number of steps and then the cells as (row,column), or -1 if it is proven that no
/// component has such a path. Of equally long paths, the smallest in dictionary order is printed.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life chain soup.in
  parlor life chain glider.rle --json
  parlor life chain soup.in -o chain.svg")]
pub(crate) struct Args {
    /// A course file or any pattern file [default: standard input]
    file: Option<PathBuf>,

    /// Draw the chain over the grid, as SVG; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print the answer as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchArgs,
}

// The flags that `life course` has too. A doc comment here would replace each command's own.
#[derive(Debug, clap::Args)]
pub(super) struct SearchArgs {
    /// Which components may hold a chain
    #[arg(
        long,
        value_name = "WHICH",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    component: Which,

    /// Give up after this long, with exit 3, naming what is undecided
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Which {
    /// The largest that has a chain, as in the course's published tests
    #[default]
    All,
    /// Only those of the greatest size
    Largest,
}

impl SearchArgs {
    pub(super) fn components(&self) -> Components {
        match self.component {
            Which::All => Components::All,
            Which::Largest => Components::Largest,
        }
    }

    /// Starts the clock.
    pub(super) fn stop(&self) -> Stop {
        Stop::new(self.time_limit)
    }
}

/// What `--json` prints.
#[derive(Debug, serde::Serialize)]
struct Report {
    /// In steps, or -1 if there is no chain.
    length: i64,
    cells: Vec<[u32; 2]>,
}

impl Report {
    fn new(chain: Option<&Chain>) -> Self {
        let cells = chain.map_or(&[][..], Chain::cells);
        Self {
            length: cells.len() as i64 - 1,
            cells: cells
                .iter()
                .map(|cell| [cell.row(), cell.column()])
                .collect(),
        }
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let is_drawn_on_stdout = args.output.as_deref().is_some_and(is_standard_stream);
    if let Some(path) = args.output.as_deref().filter(|_| !is_drawn_on_stdout) {
        output::format_of(path, &[("svg", ())])?;
    }
    let input = Input::open(args.file.as_deref())?;
    let board = Board::read(&input)?;
    let stop = args.search.stop();
    let chain = match search(&board, args.search.components(), &stop) {
        Err(undecided @ Error::Stopped(_)) => return Ok(stopped(&stop, undecided)),
        found => found.with_context(|| format!("cannot search {}", input.name()))?,
    };
    drop(stop);

    if let Some(path) = &args.output {
        output::to_path(path, |out| Ok(picture::write(&board, chain.as_ref(), out)?))?;
    }
    let report = if args.json {
        escape::json(&Report::new(chain.as_ref()))?
    } else {
        chain::report(chain.as_ref())
    };
    if is_drawn_on_stdout {
        message::plain(report.trim_end());
    } else {
        output::line(report.trim_end())?;
    }
    Ok(Outcome::Answer)
}

fn search(board: &Board, components: Components, stop: &Stop) -> Result<Option<Chain>, Error> {
    let line = ProgressLine::new();
    Finder::new()
        .components(components)
        .longest(board.live_cells(), |progress| {
            line.update(|| {
                let chain::Progress {
                    component,
                    size,
                    placed,
                    effort,
                    ..
                } = progress;
                format!(
                    "component at {component}: {placed} of {size} cells placed, {} dead ends",
                    effort.dead_ends
                )
            });
            stop.check()
        })
}

/// Says what ended a search, and what it left `undecided`.
pub(super) fn stopped(stop: &Stop, undecided: impl Display) -> Outcome {
    let (cause, outcome) = if stop.was_interrupted() {
        ("interrupted", Outcome::Protocol(INTERRUPTED_EXIT_CODE))
    } else {
        ("out of time", Outcome::LimitReached)
    };
    message::error(&anyhow!("{cause}: {undecided}"));
    outcome
}
