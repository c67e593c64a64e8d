//! `parlor life chain`.

mod frame;
mod picture;

use std::path::PathBuf;

use parlor_report::life::chain::chain;
use parlor_report::life::course::CourseOptions;

use super::source::Source;
use crate::flags::Flags;
use crate::message;
use crate::outcome::Outcome;
use crate::terminal::Terminal;

/// Find the longest path that visits every cell of a connected group of live cells once
///
/// Prints the number of steps and then the cells as (row,column). It prints -1 if it is proven that
/// no group has such a path. If several paths are equally long, it prints the first in dictionary
/// order.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life chain soup.in
  parlor life chain glider.rle --json
  parlor life chain soup.in -o chain.svg")]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,

    /// Draw the chain over the grid, as SVG. Use - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print the answer as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: Flags<CourseOptions>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let drawing = super::destination(
        args.output.as_deref(),
        &[("svg", ())],
        &[args.source.path()],
    )?;
    let mut terminal = Terminal::default();
    let report = chain(&args.source.open()?, &args.options, &mut terminal)?;
    terminal.clear();
    if let Some(corner) = &report.corner {
        let (x, y) = (corner.x(), corner.y());
        message::note(format_args!(
            "rows and columns count from the top left of the live cells, at x = {x}, y = {y}"
        ));
    }
    if let Some(drawing) = &drawing {
        drawing.write(|out| Ok(picture::write(&report.grid, report.chain.as_ref(), out)?))?;
    }
    super::print(&report, args.json, &[drawing.as_ref()])?;
    Ok(Outcome::Answer)
}
