//! `parlor rescue check`.

mod online;

use std::path::PathBuf;

use anyhow::Context;
use parlor_report::input::Kind;
use parlor_report::rescue;
use parlor_rescue::Rejection;

pub(crate) use self::online::fail_on_bad_usage;
use crate::outcome::Outcome;
use crate::terminal::Terminal;
use crate::{input, output};

/// Judge a plan: give its score, or its first bad line and why
#[derive(Debug, clap::Args)]
#[command(
    override_usage = "\
parlor rescue check [--json] <MAP> [PLAN]
       parlor rescue check --kattis [--no-worse | --score-multiplier] <MAP> <ANSWER> <FEEDBACK_DIR> < PLAN
       parlor rescue check --testlib [--no-worse] <MAP> <PLAN> <ANSWER> [REPORT [-appes]]",
    after_help = "\
Examples:
  parlor rescue check map.txt plan.txt
  parlor rescue solve map.txt | parlor rescue check map.txt

Exits 0 for a valid plan, 1 for one that breaks a rule, and 2 for a file that cannot be read."
)]
pub(crate) struct Args {
    /// The map, or - for standard input
    #[arg(required_unless_present = "protocol")]
    map: Option<PathBuf>,

    /// The plan. Omit it, or use -, for standard input
    plan: Option<PathBuf>,

    /// Print the verdict as JSON
    #[arg(long, conflicts_with = "protocol")]
    json: bool,

    #[command(flatten)]
    online: online::Args,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let (map, plan) = (args.map.as_deref(), args.plan.as_deref());
    if let Some(outcome) = args.online.run([map, plan])? {
        return Ok(outcome);
    }
    let map = map.context("expected a map")?;
    let [map, plan] = input::open_both(map, input::or_stdin(plan))?;
    let report = rescue::check(&map, &plan, &mut Terminal::default())?;
    if args.json || !matches!(report.verdict, Err(Rejection::Malformed(_))) {
        output::despite_closed_pipe(output::report(&report, args.json))?;
    }
    match report.verdict {
        Ok(_) => Ok(Outcome::Answer),
        Err(Rejection::Invalid(_)) => Ok(Outcome::No),
        Err(Rejection::Malformed(fault)) => Ok(plan.parse(Kind::Plan, |_| Err(fault))?),
    }
}
