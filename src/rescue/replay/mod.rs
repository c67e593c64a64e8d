//! `parlor rescue replay`.

mod svg;

use std::path::PathBuf;

use parlor_report::rescue::replay::{ReplayOptions, page, replay};

use crate::flags::Flags;
use crate::input::{self, or_stdin};
use crate::message;
use crate::outcome::Outcome;
use crate::output::Destination;
use crate::terminal::Terminal;

/// Show a plan: as a page that plays it, or as a picture of its route
///
/// An invalid plan is shown up to its bad line, and the command then exits 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor rescue replay map.txt plan.txt -o replay.html
  parlor rescue solve map.txt | parlor rescue replay map.txt -o route.svg")]
pub(crate) struct Args {
    /// The map, or - for standard input
    map: PathBuf,

    /// The plan. Omit it, or use -, for standard input
    plan: Option<PathBuf>,

    /// Write a .html page or an .svg picture to this file. Use - to print the page
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    options: Flags<ReplayOptions>,
}

#[derive(Clone, Copy)]
enum Format {
    Page,
    Svg,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let destination = Destination::new(&args.output, &[&args.map, or_stdin(args.plan.as_deref())])?;
    let format = destination.format(&[("html", Format::Page), ("svg", Format::Svg)])?;
    let [map, plan] = input::open_both(&args.map, or_stdin(args.plan.as_deref()))?;
    let recording = replay(&map, &plan, &args.options, &mut Terminal::default())?;
    let scene = recording.scene();
    destination.write(|out| match format {
        Format::Page => page::write(&scene, out),
        Format::Svg => svg::write(&scene, out),
    })?;

    let Err(rejection) = scene.replay.verdict() else {
        return Ok(Outcome::Answer);
    };
    plan.warn([rejection.diagnostic()], &mut Terminal::default());
    message::note("the plan is invalid, and is shown up to that line");
    Ok(Outcome::No)
}
