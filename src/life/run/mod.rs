//! `parlor life run`.

mod destination;
mod frames;
mod picture;
mod populations;

use std::path::PathBuf;

use anyhow::{bail, ensure};
use num_bigint::BigUint;
use parlor_life::pattern::Cells;
use parlor_report::life::algebra::CutOptions;
use parlor_report::life::generations;
use parlor_report::life::run::{Run, RunOptions, RunReport};

use self::destination::{Content, Destination, To};
use self::frames::Frames;
use self::picture::{MAX_FRAMES, PictureFlags};
use self::populations::{Populations, Visit};
use super::ThreadFlag;
use super::source::Source;
use crate::flags::Flags;
use crate::outcome::Outcome;
use crate::terminal::Terminal;
use crate::{message, output};

/// Without `--every`, the population is recorded every `10^k` generations. `k` is the smallest
/// number that divides the run into at most this many intervals.
const MAX_INTERVALS: u32 = 100_000;

/// Advance a pattern, and save or draw the result
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life run acorn.rle -g 5206
  parlor life run gun.rle -g 2^40 -o far.mc
  parlor life run acorn.rle -g 5206 --crop -50,-50,100,100 --orient rot90 -o middle.rle
  parlor life run acorn.rle -g 5206 -o ash.svg --populations acorn.csv
  parlor life run acorn.rle --rule B36/S23:T120,80 -g 500 -o torus.gif")]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    options: Flags<RunOptions>,

    /// Write the result to this file, in the format of its extension. Use - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write the result in this format, to standard output unless -o is given
    #[arg(long, value_name = "FORMAT", value_enum, ignore_case = true)]
    to: Option<To>,

    #[command(flatten)]
    cut: Flags<CutOptions>,

    /// Also write the population over time to a .csv, .svg or .png file. Use - to print the CSV
    #[arg(long, value_name = "FILE")]
    populations: Option<PathBuf>,

    /// Record the population, or a frame of a GIF, every N generations
    #[arg(long, visible_alias = "stride", value_name = "N", value_parser = parse_stride, allow_negative_numbers = true)]
    every: Option<BigUint>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: ThreadFlag,

    #[command(flatten)]
    picture: PictureFlags,
}

fn parse_stride(text: &str) -> Result<BigUint, String> {
    match generations::parse(text)? {
        stride if stride == BigUint::ZERO => Err("expected at least 1".to_owned()),
        stride => Ok(stride),
    }
}

impl Args {
    /// Returns the number of generations between two frames or recorded populations.
    fn stride(&self, is_animated: bool) -> anyhow::Result<BigUint> {
        let shortest = |intervals: u16| (&self.options.generations + (intervals - 1)) / intervals;
        Ok(match (&self.every, is_animated, &self.populations) {
            (Some(_), false, None) => bail!("--every needs --populations or a GIF"),
            (Some(every), ..) => {
                let least = shortest(MAX_FRAMES - 1);
                ensure!(
                    !is_animated || *every >= least,
                    "a GIF has at most {MAX_FRAMES} frames, so --every must be at least {least}"
                );
                every.clone()
            }
            (None, true, _) => shortest(self.picture.frames - 1),
            (None, false, Some(_)) => {
                let mut stride = BigUint::from(1_u8);
                while &stride * MAX_INTERVALS < self.options.generations {
                    stride *= 10_u8;
                }
                stride
            }
            (None, false, None) => self.options.generations.clone(),
        })
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let mut destination = Destination::new(args.output.as_deref(), args.to)?;
    let content = destination.as_ref().map(|file| file.content);
    let is_animated = content == Some(Content::Animation);
    (args.picture).check(is_animated || matches!(content, Some(Content::Picture(_))))?;
    ensure!(
        content.is_some() || args.cut.crop.is_none() && args.cut.orient.is_none(),
        "--crop and --orient change what is saved, so they need -o or --to"
    );
    let stride = args.stride(is_animated)?;
    let (input, output) = (
        args.source.path(),
        destination.as_ref().map(|file| &*file.path),
    );
    let populations = (args.populations.as_deref())
        .map(|path| Populations::new(path, input, output))
        .transpose()?;
    args.threads.install()?;

    let mut terminal = Terminal::default();
    let reading = (args.options.simulation.pattern).read(&args.source.open()?, &mut terminal)?;
    if let Some(destination) = &mut destination {
        destination.protect_input(input, &reading, args.cut.crop.is_some())?;
    }
    let run = Run {
        stride,
        ..Run::new(reading.into_pattern(), &args.options)
    };
    // Find out now, and not after a long run, whether this grid can be oriented.
    args.cut.apply(&run.start.with_cells(Cells::default())?)?;
    let (mut frames, mut end) = (Frames::new(&args.picture, &args.cut), None);
    let mut advance = |record: Visit| {
        end = Some(run.for_each_sample(&mut terminal, |sample| {
            if is_animated {
                frames.add(&sample.pattern())?;
            }
            record(sample)
        })?);
        Ok(())
    };
    let recorded = match &populations {
        Some(populations) => populations.record(&run.start, args.picture.size.into(), advance),
        None => advance(&mut |_| Ok(())),
    };
    // Ctrl-C may also kill the program that reads the populations from our pipe. Ignore the closed
    // pipe, so that the final pattern is still saved.
    output::despite_closed_pipe(recorded)?;
    let Some(mut end) = end else {
        return Ok(Outcome::Answer);
    };

    terminal.clear();
    if let Some(destination) = &destination {
        destination.write(|out| match destination.content {
            Content::Pattern(format) => {
                destination.write_pattern(&args.cut.apply(&end)?, format, out)
            }
            Content::Picture(format) => {
                picture::write_still(&args.cut.apply(&end)?, &args.picture, format, out)
            }
            Content::Animation => {
                end = frames.draw(&run, &end, &mut terminal, out)?;
                Ok(())
            }
        })?;
    }
    terminal.clear();
    let (reached, last) = (end.generation(), &run.last);
    if reached != last {
        message::warning(format_args!(
            "stopped at generation {reached}, short of {last}"
        ));
    }
    let files = [
        destination.as_ref().map(|destination| &destination.file),
        populations.as_ref().map(|populations| &populations.file),
    ];
    super::print(&RunReport::new(&end, last), args.json, &files)?;
    Ok(Outcome::Answer)
}
