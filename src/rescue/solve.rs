//! `parlor rescue solve`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use parlor_report::rescue::{SolveOptions, solve};
use parlor_rescue::solve::SolveError;
use parlor_text::printable;

use crate::flags::Flags;
use crate::outcome::Outcome;
use crate::terminal::Terminal;
use crate::{input, message, output};

/// Find the cheapest plan for a map
///
/// Prints only the plan, in the contest's format. The search ends when the plan is proven optimal,
/// when it no longer improves, or when it has done the work that --effort allows. That work is
/// counted in steps, so without --time-limit the same map and seed always give the same plan.
/// Ctrl-C prints the best plan so far.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor rescue solve map.txt > plan.txt
  parlor rescue solve --time-limit 2 --json < map.txt
  parlor rescue solve --effort 0.1 --seed 7 --stats map.txt")]
pub(crate) struct Args {
    /// The map [default: standard input]
    map: Option<PathBuf>,

    #[command(flatten)]
    options: Flags<SolveOptions>,

    /// Print the plan, its score and the lower bound as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let map = input::open(args.map.as_deref())?;
    let report = solve(&map, &args.options, &mut Terminal::started())?;
    match &report.plan {
        // A terminal would obey the control characters in a weapon's name, so they are escaped.
        Some(plan) if !args.json && io::stdout().is_terminal() => {
            let text = plan.to_string();
            let lines: Vec<_> = text.lines().map(printable).collect();
            output::line(lines.join("\n"))?;
        }
        _ => output::report(&report, args.json)?,
    }
    let Some(summary) = report.summary() else {
        message::plain(SolveError::Unreachable);
        return Ok(Outcome::No);
    };
    if let Some(stats) = report.stats().filter(|_| !args.json) {
        stats.write_text(&mut io::stderr())?;
    }
    if io::stderr().is_terminal() {
        message::plain(summary);
    }
    Ok(Outcome::Answer)
}
