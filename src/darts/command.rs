//! The names, arguments and help of the `parlor darts` commands.

use std::path::PathBuf;

use parlor_report::darts::{
    AdviseOptions, AimOptions, ChartOptions, CheckoutOptions, ConversionOptions, CountOptions,
    FitOptions, GradeOptions, HandicapOptions, ListOptions, LogOptions, OddsOptions, RouteOptions,
};

use super::{Args, PictureArgs};
use crate::flags::Flags;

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
