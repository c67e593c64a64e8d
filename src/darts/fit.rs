//! `parlor darts fit`.

use std::path::PathBuf;
use std::thread;

use parlor_darts::{Bed, EllipseFit, Point, ReadOptions, Throws};
use parlor_report::darts::fit::{FitReport, common_target, target, warnings};
use parlor_report::darts::wording::{self, millimetres};
use parlor_report::input::Kind;
use parlor_report::table::{Column, Table};

use super::flags::BoardFlags;
use crate::input;
use crate::outcome::Outcome;
use crate::terminal::Terminal;
use crate::{message, output};

/// How the library's help refers to `--column`.
const COLUMN_OPTION: &str = "the option `column`: `";

/// Measure your σ from darts that you threw, an app's log or a tally
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Write down each dart as a score (20; 0 for a miss) or, better, as a bed (S20, D10).
A spreadsheet may also have columns named target, count, or x and y.

Examples:
  parlor darts fit throws.txt
  parlor darts fit export.csv --ellipse
  echo T20 S20 S1 S5 S20 T5 | parlor darts fit --target T20")]
pub(crate) struct Args {
    /// The darts, one after another [default: standard input]
    file: Option<PathBuf>,

    /// What they were aimed at, unless the file says: the middle of a bed, or X,Y in millimetres from the centre [default: the likeliest of the bull, the trebles and the doubles]
    #[arg(long, value_name = "AIM")]
    #[arg(value_parser = target, allow_hyphen_values = true)]
    target: Option<Point>,

    /// Say what a column holds, by its name or position. ROLE is darts, number, ring, points, target, count, x, y, player or skip
    #[arg(long, value_name = "NAME=ROLE", value_delimiter = ',')]
    column: Vec<parlor_darts::Column>,

    /// Also fit one σ along the ring and another across it
    #[arg(long)]
    ellipse: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    board: BoardFlags,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let rules = args.board.rules();
    let input = input::open(args.file.as_deref())?;
    let mut options = ReadOptions::from(rules);
    options.columns.clone_from(&args.column);
    // Help about a column is kept, even if the file looks a little like another kind.
    let throws = input.parse(Kind::Throws, |bytes| match Throws::read(bytes, options) {
        Err(ref error)
            if let Some(help) = error.help().filter(|help| help.contains(COLUMN_OPTION)) =>
        {
            let help = help.replace(COLUMN_OPTION, "`--column ");
            Ok(Err(error.clone().with_help(help)))
        }
        read => read.map(Ok),
    })?;
    let throws = throws.map_err(|error| parlor_report::Error::from(input.fault(error)))?;
    if let Some(columns) = wording::columns(throws.columns()) {
        message::note(columns);
    }
    input.warn(throws.warnings(), &mut Terminal::default());

    let (target, assumed) = common_target(&throws, args.target);
    let (fit, ellipse) = thread::scope(|scope| {
        let ellipse = (args.ellipse).then(|| scope.spawn(|| throws.fit_ellipse(target)));
        let fit = throws.fit(target);
        (
            fit,
            ellipse.map(|thread| thread.join().expect("a fit does not panic")),
        )
    });
    let (fit, ellipse) = (fit?, ellipse.transpose()?);
    warnings(&fit, ellipse).for_each(message::warning);
    let answer = FitReport::new(rules, throws.darts(), &fit, ellipse, assumed);
    if args.json {
        output::json(&answer)?;
    } else {
        output::to_stdout(|out| Ok(table(&answer).write_text(out)?))?;
        if let Some(bed) = assumed {
            let bed = if bed == Bed::INNER_BULL {
                "the bull".to_owned()
            } else {
                bed.to_string()
            };
            output::line(format_args!(
                "\nThe darts look aimed at {bed}. If they were not, give --target."
            ))?;
        }
        if let Some(EllipseFit {
            skill,
            log_likelihood,
            ..
        }) = ellipse
        {
            let [along, across] =
                [skill.along(), skill.across()].map(|sigma| millimetres(sigma.millimetres()));
            output::line(format_args!(
                "\nAs an ellipse, which the averages are for: --sigma-along {along} --sigma-across {across}\n\
                 The log-likelihood of a dart is {log_likelihood:.4}, against {:.4} for the circle.",
                fit.log_likelihood
            ))?;
        }
    }
    Ok(Outcome::Answer)
}

fn table(answer: &FitReport) -> Table<5> {
    let columns = [
        "Darts",
        "σ (mm)",
        "95% interval",
        "Match average",
        "Scoring average",
    ];
    let row = [
        answer.darts.to_string(),
        millimetres(answer.sigma).to_string(),
        format!(
            "{} to {}",
            millimetres(answer.low),
            millimetres(answer.high)
        ),
        format!("{:.1}", answer.match_average),
        format!("{:.1}", answer.average),
    ];
    Table::new(columns.map(Column::Number), [row])
}
