//! `parlor darts grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use parlor_darts::{Chart, DARTS_IN_A_TURN, Skill};
use parlor_report::darts::grade::{ChartEntry, GradeReport, LegTurns, SoundRoute};
use parlor_report::darts::routes::Goal;
use parlor_report::darts::wording::{self, LEAST_PERCENT, percent};
use parlor_report::input::Kind;
use parlor_report::noun::counted;
use parlor_report::table::{Column, Table};

use super::flags::GameFlags;
use super::skill_flags::SkillFlags;
use crate::input;
use crate::outcome::Outcome;
use crate::terminal::Terminal;
use crate::{message, output};

/// A smaller loss would be shown as 0.00 turns.
const LEAST_SHOWN_TURNS: f64 = 5e-3;

/// Check someone else's chart: wrong routes, missing scores, and what each route loses
#[derive(Debug, clap::Args)]
#[command(after_help = "\
σ is 15 unless a skill is given. The exit code is 1 if a route is wrong.

Examples:
  parlor darts grade chart.csv
  parlor darts grade checkouts.ts --match-average 45 --out master")]
pub(crate) struct Args {
    /// The chart, as CSV, text, JSON, or JavaScript, TypeScript or Python source [default: standard input]
    file: Option<PathBuf>,

    /// The darts in hand that the chart is for, from 1 to 3
    #[arg(long, value_name = "N", default_value_t = DARTS_IN_A_TURN)]
    darts: u32,

    /// What makes a route the best
    #[arg(long, default_value = "leg", ignore_case = true)]
    goal: Goal,

    /// Print JSON, with every route
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    skill: SkillFlags,

    #[command(flatten)]
    game: GameFlags,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let game = args.game.game()?;
    let skill = args.skill.skill(game.rules())?;
    let input = input::open(args.file.as_deref())?;
    let chart = input.parse(Kind::Chart, Chart::read)?;
    if let Some(columns) = wording::columns(chart.columns()) {
        message::note(columns);
    }
    input.warn(chart.warnings(), &mut Terminal::default());

    let report = GradeReport::new(&chart, game, skill, args.darts, args.goal)?;
    if args.json {
        output::json(&report)?;
    } else {
        output::to_stdout(|out| Ok(write_text(&report, skill, args.goal, out)?))?;
    }
    Ok(if report.valid {
        Outcome::Answer
    } else {
        Outcome::No
    })
}

fn cells(entry: &ChartEntry, finding: String) -> [String; 5] {
    let best = entry
        .best
        .as_ref()
        .map_or_else(|| "no finish".to_owned(), |best| best.join(" "));
    [
        entry.line.to_string(),
        entry.score.to_string(),
        entry.route.join(" "),
        finding,
        best,
    ]
}

fn write_text(
    report: &GradeReport,
    skill: Skill,
    goal: Goal,
    out: &mut dyn Write,
) -> io::Result<()> {
    let weakness = |sound: &SoundRoute| match goal {
        Goal::Leg => (sound.loss_turns.filter(|&turns| turns >= LEAST_SHOWN_TURNS))
            .map(|turns| (turns, format!("{turns:.2}"))),
        Goal::Turn => (sound.loss >= LEAST_PERCENT).then(|| (sound.loss, percent(sound.loss))),
    };
    let weaker = report
        .sound
        .iter()
        .filter_map(|sound| Some((&sound.entry, weakness(sound)?)));
    let mut weaker: Vec<_> = weaker.collect();
    weaker.sort_by(|(_, one), (_, other)| other.0.total_cmp(&one.0));
    writeln!(
        out,
        "{}: {} wrong, {} weaker than the best at {}. {} missing.",
        counted(report.wrong.len() + report.sound.len(), "route"),
        report.wrong.len(),
        weaker.len(),
        wording::skill(skill),
        counted(report.missing.len(), "score"),
    )?;
    if let Some(LegTurns {
        start,
        chart_turns,
        our_turns,
        best_turns,
        ..
    }) = report.leg
    {
        writeln!(
            out,
            "A leg of {start} takes {chart_turns:.2} turns by this chart, {our_turns:.2} by \
                 Parlor's, and {best_turns:.2} with the best bed for every dart."
        )?;
    }
    let wrong = report
        .wrong
        .iter()
        .map(|wrong| cells(&wrong.entry, wrong.fault.clone()));
    write_findings(Column::Text("Fault"), wrong.collect(), out)?;
    let weaker = weaker
        .into_iter()
        .map(|(entry, (_, loss))| cells(entry, loss));
    let loss = if goal == Goal::Leg {
        "Turns lost"
    } else {
        "Loss"
    };
    write_findings(Column::Number(loss), weaker.collect(), out)?;
    if !report.missing.is_empty() {
        writeln!(out, "\nMissing: {}", ranges(&report.missing))?;
    }
    Ok(())
}

fn write_findings(finding: Column, rows: Vec<[String; 5]>, out: &mut dyn Write) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    let (line, score) = (Column::Number("Line"), Column::Number("Score"));
    Table::new(
        [
            line,
            score,
            Column::Text("Route"),
            finding,
            Column::Text("Best"),
        ],
        rows,
    )
    .write_text(out)
}

/// Rising scores, with each run as `41-59`.
fn ranges(scores: &[u32]) -> String {
    let runs = scores
        .chunk_by(|score, next| score + 1 == *next)
        .map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
    runs.collect::<Vec<_>>().join(", ")
}
