//! `parlor life run`.

mod destination;
mod evolution;
mod frames;
mod picture;
mod populations;

use std::path::PathBuf;

use anyhow::{bail, ensure};
use num_bigint::BigUint;
use parlor_report::escape;
use parlor_report::life::generations;
use parlor_report::life::run::RunReport;

use self::destination::{Content, Destination, To};
use self::evolution::{Evolution, Visit};
use self::frames::Frames;
use self::picture::{MAX_FRAMES, PictureFlags};
use self::populations::Populations;
use super::setup::Setup;
use crate::interrupt::{Seconds, Stop};
use crate::outcome::Outcome;
use crate::{message, output};

/// Without `--every`, populations are sampled at a power of ten that leaves at most so many intervals.
const MAX_INTERVALS: u32 = 100_000;

/// Advance a pattern, and save or draw the result
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life run acorn.rle -g 5206
  parlor life run gun.rle -g 2^40 -o far.mc
  parlor life run acorn.rle -g 5206 -o ash.svg --populations acorn.csv
  parlor life run acorn.rle --rule B36/S23:T120,80 -g 500 -o torus.gif")]
pub(crate) struct Args {
    /// How many generations to advance, as 1000, 1e9 or 2^40
    #[arg(short, long, value_name = "N", default_value = "0", value_parser = generations::parse, allow_negative_numbers = true)]
    generations: BigUint,

    /// Write the result here; the extension picks the format, and - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write the result in this format, to standard output unless -o is given
    #[arg(long, value_name = "FORMAT", value_enum, ignore_case = true)]
    to: Option<To>,

    /// Also write the population over time, to a .csv, .svg or .png file; - prints the CSV
    #[arg(long, value_name = "FILE")]
    populations: Option<PathBuf>,

    /// The generations between two populations, or two frames of a GIF
    #[arg(long, visible_alias = "stride", value_name = "N", value_parser = parse_stride, allow_negative_numbers = true)]
    every: Option<BigUint>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    /// Stop after this long, at the generation reached, as Ctrl-C does
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,

    #[command(flatten)]
    setup: Setup,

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
    /// The generations between the samples that the outputs need.
    fn stride(&self, is_animated: bool) -> anyhow::Result<BigUint> {
        let shortest = |intervals: u16| (&self.generations + (intervals - 1)) / intervals;
        Ok(match (&self.every, is_animated, &self.populations) {
            (Some(_), false, None) => bail!("--every is for --populations, or for a GIF"),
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
                while &stride * MAX_INTERVALS < self.generations {
                    stride *= 10_u8;
                }
                stride
            }
            (None, false, None) => self.generations.clone(),
        })
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let mut destination = Destination::new(args.output.as_deref(), args.to)?;
    let content = destination.as_ref().map(Destination::content);
    let is_animated = content == Some(Content::Animation);
    args.picture
        .check(is_animated || matches!(content, Some(Content::Picture(_))))?;
    let stride = args.stride(is_animated)?;
    let (input, output) = (
        args.setup.path(),
        destination.as_ref().map(Destination::path),
    );
    let populations = args.populations.as_deref();
    let populations = populations
        .map(|path| Populations::new(path, input, output))
        .transpose()?;
    let reading = args.setup.load()?;
    if let Some(destination) = &mut destination {
        destination.spare(input, &reading)?;
    }
    let evolution = Evolution {
        start: reading.into_pattern(),
        options: args.setup.options(),
        generations: args.generations.clone(),
        stride,
    };

    let last = evolution.last_generation();

    let (stop, mut frames) = (Stop::new(args.time_limit), Frames::new(&args.picture));
    let mut run = |record: Visit| {
        let visit = &mut |pattern: &_| {
            if is_animated {
                frames.add(pattern);
            }
            record(pattern)
        };
        evolution.for_each_sample(&last, || stop.check(), visit)
    };
    let mut end = match &populations {
        Some(populations) => populations.record(args.picture.size.into(), run)?,
        None => run(&mut |_| Ok(()))?,
    };
    if let Some(destination) = &destination {
        destination.write(|out| match destination.content() {
            Content::Pattern(format) => destination.write_pattern(&end, format, out),
            Content::Picture(format) => picture::write_still(&end, &args.picture, format, out),
            Content::Animation => {
                end = frames.draw(&evolution, &end, &stop, out)?;
                Ok(())
            }
        })?;
    }
    let reached = end.generation();
    if *reached != last {
        message::warning(format_args!(
            "stopped at generation {reached}, short of {last}"
        ));
    }

    let report = RunReport::new(&end, *reached == last);
    let text = if args.json {
        escape::json(&report)?
    } else {
        report.to_string()
    };
    if destination.is_some_and(|destination| destination.is_standard_output())
        || populations.is_some_and(|populations| populations.is_standard_output())
    {
        message::plain(text);
    } else {
        output::line(text)?;
    }
    Ok(Outcome::Answer)
}
