//! The `parlor darts` commands.

mod picture;

use std::path::{Path, PathBuf};

use parlor_report::darts::heat::Picture;
use parlor_report::darts::{
    self, AdviceReport, AdviseOptions, AimOptions, AimReport, ChartOptions, CheckoutOptions,
    ConversionOptions, CountOptions, FitOptions, GradeOptions, HandicapOptions, ListOptions,
    LogOptions, OddsOptions, RouteOptions,
};
use parlor_report::request::Request;
use parlor_report::{Report, escape};

use crate::flags::Flags;
use crate::outcome::Outcome;
use crate::output::Destination;
use crate::terminal::Terminal;
use crate::{input, message, output, pixels};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Find the best darts to finish a score or, if that is impossible, to prepare the next turn
    #[command(after_help = "\
If you give no skill, σ is 15.

Examples:
  parlor darts checkout 101 --darts 2
  parlor darts checkout 80 --match-average 45 --prefer D16,D20")]
    Checkout(Args<CheckoutOptions>),

    /// Print the whole checkout chart
    #[command(after_help = "\
If you give no skill, σ is 15. The JSON is an object from score to route.

Examples:
  parlor darts chart
  parlor darts chart --match-average 45 --prefer D16 -o chart.csv")]
    Chart {
        /// Print CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,

        /// Write the chart to a .csv, .json or .txt file instead
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,

        #[command(flatten)]
        args: Args<ChartOptions>,
    },

    /// Check someone else's chart for wrong routes, weak routes and missing scores
    #[command(after_help = "\
If you give no skill, σ is 15. The exit code is 1 if a route is wrong.

Examples:
  parlor darts grade chart.csv
  parlor darts grade checkouts.ts --match-average 45 --out master")]
    Grade {
        /// The chart: CSV, text, JSON, or source code in JavaScript, TypeScript or Python [default: standard input]
        file: Option<PathBuf>,

        #[command(flatten)]
        args: Args<GradeOptions>,
    },

    /// Convert between σ, averages and the percentage of doubles, and say what to practise
    #[command(after_help = "\
Give your skill in one of these ways. The averages are for double-out 501.
With --doubles, the answer also says whether scoring or doubles gains you more legs.

Examples:
  parlor darts skill --match-average 45
  parlor darts skill --match-average 52 --doubles 13
  parlor darts skill --sigma-along 9.3 --sigma-across 6.9")]
    Skill(Args<ConversionOptions>),

    /// Find your chance to win a leg (one game) or a match, and the head start that makes it fair
    #[command(after_help = "\
You must give your skill. By default you throw first in the match. After that, the players take
turns to start the legs of a set, and to start the sets.

Examples:
  parlor darts odds --match-average 45 --opponent-match-average 52 --legs 3
  parlor darts odds --sigma 8 --opponent-sigma 9 --sets 3
  parlor darts odds --match-average 52 --legs 3 --score 141 --opponent-score 100 --won 1
  parlor darts odds --match-average 45 --opponent-match-average 52 --start 401 --opponent-start 501")]
    Odds(Args<OddsOptions>),

    /// Print a table of fair starting scores for every pair of players in a league
    #[command(after_help = "\
The roster is a CSV file with the columns name and average (the match average). It may also
have a column named doubles (a percentage).

Examples:
  parlor darts handicap roster.csv
  parlor darts handicap roster.csv --legs 6 --every-leg -o handicaps.html")]
    Handicap {
        /// The roster [default: standard input]
        file: Option<PathBuf>,

        /// Print CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,

        /// Write the table to a .html, .csv, .json or .txt file instead
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,

        #[command(flatten)]
        args: Args<HandicapOptions>,
    },

    /// Measure your skill from darts that you threw: whole legs, practice darts or a tally
    #[command(after_help = "\
Write down each dart as a bed (S20, D10), or else as a score (20, or 0 for a miss).
A spreadsheet may also have columns named player, target, count, or x and y.
The exports of Autodarts, kcapp and Scolia are read as they are.
Whole legs, or a tally with the columns double, attempts and hits, also give your skill at doubles.

Examples:
  parlor darts fit throws.txt
  parlor darts fit league.csv --player Ana
  parlor darts fit export.csv --ellipse --column Darts=count
  echo T20 S20 S1 S5 S20 T5 | parlor darts fit --target T20")]
    Fit {
        /// The darts, one after another [default: standard input]
        file: Option<PathBuf>,

        #[command(flatten)]
        args: Args<FitOptions>,
    },

    /// Show each player's averages, doubles and best finishes from a log of legs
    #[command(after_help = "\
The log may have each dart, or the total of each turn. It may be a spreadsheet, an export of
Autodarts, kcapp or Scolia, or matches that the website saved.

Examples:
  parlor darts stats league.csv
  parlor darts stats legs.txt --start 170 --out master")]
    Stats {
        /// The log [default: standard input]
        file: Option<PathBuf>,

        #[command(flatten)]
        args: Args<LogOptions>,
    },

    /// Find the point to aim at that gives the highest average score
    #[command(after_help = "\
You must give your skill.

Examples:
  parlor darts aim --sigma 27 -o aim.svg
  parlor darts aim --sigma-x 18 --sigma-y 30 --correlation 0.2")]
    Aim(PictureArgs<AimOptions>),

    /// Say where to aim now, to end the leg soonest or to beat an opponent
    #[command(after_help = "\
You must give your skill.

Examples:
  parlor darts advise 501 --match-average 45
  parlor darts advise 3 --darts 1 --turn-start 32 --scoring-average 55
  parlor darts advise 50 --darts 1 --sigma 15 --opponent 32 --opponent-sigma 12 -o aim.png")]
    Advise(PictureArgs<AdviseOptions>),

    /// Make a page for your phone: enter each dart that you throw, and see where to aim next
    #[command(after_help = "\
You must give your skill.

Examples:
  parlor darts card --match-average 45 -o card.html
  parlor darts card --sigma 27 --start 301 --in double -o card.html")]
    Card {
        /// The page to write, a .html file
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,

        #[command(flatten)]
        options: Flags<RouteOptions>,
    },

    /// Count the checkouts (ways to finish) of one score, all scores below a limit, or all scores
    #[command(after_help = "\
Examples:
  parlor darts count 6
  parlor darts count --below 100
  parlor darts count 501 --darts 9 --ordered")]
    Count(Args<CountOptions>),

    /// List the checkouts of a score, one on each line
    #[command(after_help = "\
Examples:
  parlor darts list 6
  parlor darts list 501 --darts 9 --in double")]
    List(Args<ListOptions>),
}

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
