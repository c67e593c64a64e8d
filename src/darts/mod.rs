//! The `parlor darts` commands.

mod command;
mod picture;

use std::path::{Path, PathBuf};

use parlor_report::darts::heat::Picture;
use parlor_report::darts::{self, AdviceReport, AimReport, ChartOptions, HandicapOptions};
use parlor_report::request::Request;
use parlor_report::{Report, escape};

pub(crate) use self::command::Command;
use crate::flags::Flags;
use crate::outcome::Outcome;
use crate::output::Destination;
use crate::terminal::Terminal;
use crate::{input, message, output, pixels};

// An operation's options, and how to print its answer.
#[derive(Debug, clap::Args)]
pub(crate) struct Args<R: Request> {
    #[command(flatten)]
    options: Flags<R>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

// The arguments of a command that can also draw a heat map.
#[derive(Debug, clap::Args)]
pub(crate) struct PictureArgs<R: Request> {
    #[command(flatten)]
    args: Args<R>,

    /// Also draw a heat map, to a .svg or .png file. With `-`, print the SVG and nothing else
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    match command {
        Command::Checkout(args) => args.print(&darts::checkout(&args.options, args.json)?)?,
        Command::Chart { csv, output, args } => chart(args, *csv, output.as_deref())?,
        Command::Grade { file, args } => {
            let file = input::open(file.as_deref())?;
            let report = darts::grade(&file, &args.options, &mut Terminal::default())?;
            report.columns().into_iter().for_each(message::note);
            args.print(&report)?;
            if !report.valid {
                return Ok(Outcome::No);
            }
        }
        Command::Skill(args) => args.print(&darts::skill(&args.options)?)?,
        Command::Odds(args) => args.print(&darts::odds(&args.options)?)?,
        Command::Handicap {
            file,
            csv,
            output,
            args,
        } => {
            handicap(file.as_deref(), args, *csv, output.as_deref())?;
        }
        Command::Fit { file, args } => {
            let file = input::open(file.as_deref())?;
            let report = darts::fit(&file, &args.options, &mut Terminal::default())?;
            report.columns().into_iter().for_each(message::note);
            args.print(&report)?;
        }
        Command::Stats { file, args } => {
            let file = input::open(file.as_deref())?;
            let report = darts::stats(&file, &args.options, &mut Terminal::default())?;
            report.columns().into_iter().for_each(message::note);
            args.print(&report)?;
        }
        Command::Aim(args) => args.run(darts::aim, AimReport::picture)?,
        Command::Advise(args) => {
            let advise = |options: &_| darts::advise(options, &mut Terminal::default());
            args.run(advise, AdviceReport::picture)?;
        }
        Command::Card { output, options } => {
            let destination = Destination::new(output, &[])?;
            destination.format(&[("html", ()), ("htm", ())])?;
            let page = darts::card::card(options)?;
            destination.write(|out| Ok(out.write_all(page.as_bytes())?))?;
        }
        Command::Count(args) => args.print(&darts::count(&args.options)?)?,
        Command::List(args) => args.print(&darts::list(&args.options)?)?,
    }
    Ok(Outcome::Answer)
}

impl<R: Request> Args<R> {
    fn print(&self, report: &impl Report) -> anyhow::Result<()> {
        output::report(report, self.json)
    }

    /// Returns the format that the flags ask for, or else the one of `extensions` that the name of
    /// `destination` has.
    fn table_format(
        &self,
        csv: bool,
        destination: &Destination,
        extensions: &[&'static str],
    ) -> anyhow::Result<&'static str> {
        match (self.json, csv) {
            (true, _) => Ok("json"),
            (_, true) => Ok("csv"),
            _ => destination.format(&Vec::from_iter(extensions.iter().map(|&name| (name, name)))),
        }
    }
}

impl<R: Request> PictureArgs<R> {
    fn run<T: Report>(
        &self,
        operation: impl FnOnce(&R) -> parlor_report::Result<T>,
        picture: fn(&T) -> Picture,
    ) -> anyhow::Result<()> {
        let Some(path) = &self.output else {
            return self.args.print(&operation(&self.args.options)?);
        };
        // The file's name is checked first, so that a bad one is refused before any long work.
        let destination = Destination::new(path, &[])?;
        let is_png = destination.format(&[("svg", false), ("png", true)])?;
        let report = operation(&self.args.options)?;
        let svg = picture::svg(&picture(&report))?;
        destination.write(|out| {
            if is_png {
                pixels::write_png(&svg, out)
            } else {
                Ok(out.write_all(svg.as_bytes())?)
            }
        })?;
        if destination.is_standard_output() {
            return Ok(());
        }
        self.args.print(&report)
    }
}

fn chart(args: &Args<ChartOptions>, csv: bool, path: Option<&Path>) -> anyhow::Result<()> {
    let destination = Destination::new(path.unwrap_or(Path::new("-")), &[])?;
    let format = args.table_format(csv, &destination, &["txt", "csv", "json"])?;
    let report = darts::chart(&args.options)?;
    destination.write(|out| match format {
        "json" => Ok(writeln!(out, "{}", escape::json(&report)?)?),
        "csv" => Ok(report.table()?.write_csv(out)?),
        _ => Ok(report.write_text(out)?),
    })
}

fn handicap(
    file: Option<&Path>,
    args: &Args<HandicapOptions>,
    csv: bool,
    path: Option<&Path>,
) -> anyhow::Result<()> {
    let destination = Destination::new(path.unwrap_or(Path::new("-")), file.as_slice())?;
    let format = args.table_format(csv, &destination, &["txt", "csv", "json", "html"])?;
    let report = darts::handicap(&input::open(file)?, &args.options)?;
    destination.write(|out| match format {
        "json" => Ok(writeln!(out, "{}", escape::json(&report)?)?),
        "csv" => Ok(report.write_csv(out)?),
        "html" => report.write_page(out),
        _ => Ok(report.write_text(out)?),
    })
}
