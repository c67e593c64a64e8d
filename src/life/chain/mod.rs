//! `parlor life chain`.

mod board;
mod frame;
mod picture;

use std::path::PathBuf;

use anyhow::Context;
use parlor_life::Grid;
use parlor_life::chain::{self, Chain, ChainError, Components, Finder};
use parlor_life::format::Reader;
use parlor_report::escape;
use parlor_report::life::chain::ChainReport;

use super::search::{SearchArgs, stopped};
use super::source;
use crate::input::or_stdin;
use crate::interrupt::Stop;
use crate::outcome::Outcome;
use crate::output::Destination;
use crate::progress::ProgressLine;
use crate::{message, output};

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
    /// A course file, any pattern file, or an apgcode [default: standard input]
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

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let inputs = [or_stdin(args.file.as_deref())];
    let drawing = args
        .output
        .as_deref()
        .map(|path| Destination::new(path, &inputs))
        .transpose()?;
    if let Some(drawing) = &drawing {
        drawing.format(&[("svg", ())])?;
    }
    let input = source::open(args.file.as_deref(), &Reader::new())?;
    let board = board::read(&input)?;
    let stop = args.search.stop();
    let chain = match search(&board, args.search.components(), &stop) {
        Err(undecided @ ChainError::Stopped(_)) => return Ok(stopped(&stop, undecided)),
        found => found.with_context(|| format!("cannot search {}", input.name()))?,
    };

    if let Some(drawing) = &drawing {
        drawing.write(|out| Ok(picture::write(&board, chain.as_ref(), out)?))?;
    }
    let report = if args.json {
        escape::json(&ChainReport::from(chain.as_ref()))?
    } else {
        chain::report(chain.as_ref())
    };
    if drawing.is_some_and(|drawing| drawing.is_standard_output()) {
        message::plain(report.trim_end());
    } else {
        output::line(report.trim_end())?;
    }
    Ok(Outcome::Answer)
}

fn search(board: &Grid, components: Components, stop: &Stop) -> Result<Option<Chain>, ChainError> {
    let line = ProgressLine::new();
    Finder::new()
        .components(components)
        .longest(chain::live_cells(board), |progress| {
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
