//! Checks a user's checkout chart, and compares its routes with the best routes.

use std::io::{self, Write};

use parlor_darts::{Chart, Goal, Planner, Verdict};
use serde::Serialize;

use super::options::{GoalOptions, HandOptions, PlayerOptions};
use super::skill::Sigmas;
use super::wording::{self, LEAST_PERCENT, percent};
use crate::input::{Input, Kind};
use crate::noun::counted;
use crate::request::Request;
use crate::table::{Column, Table};
use crate::{Observer, Report, Result};

/// A loss below this many turns is not reported, because it would be printed as 0.00.
const LEAST_SHOWN_TURNS: f64 = 5e-3;

/// The player that a chart is graded for.
#[derive(Debug, Request)]
pub struct GradeOptions {
    #[option(flatten)]
    hand: HandOptions,

    #[option(flatten)]
    goal: GoalOptions,

    #[option(flatten)]
    player: PlayerOptions,
}

/// The result of checking a chart: wrong routes, missing scores, and how good the other routes are.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GradeReport {
    /// Whether every route in the chart finishes its score.
    pub valid: bool,
    #[serde(flatten)]
    skill: Sigmas,
    /// The expected number of turns in a whole leg, with this chart and with the best play.
    leg: Option<LegTurns>,
    /// The routes that do not finish their score.
    wrong: Vec<WrongRoute>,
    /// The scores that can be finished but have no route in the chart.
    missing: Vec<u32>,
    /// The routes that finish their score.
    sound: Vec<SoundRoute>,
    #[serde(skip)]
    goal: Goal,
    #[serde(skip)]
    columns: Vec<parlor_darts::Column>,
}

/// The expected turns of a whole leg.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct LegTurns {
    /// The score that the leg starts on.
    start: u32,
    /// The expected turns if the player follows the graded chart.
    chart_turns: f64,
    /// The expected turns if the player follows Parlor's chart.
    our_turns: f64,
    /// The expected turns if the player aims every dart at the best bed.
    best_turns: f64,
    /// `chart_turns` minus `best_turns`.
    loss_turns: f64,
}

/// One route of a chart.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ChartEntry {
    /// Its line in the file.
    line: usize,
    /// The score that it is for.
    score: u32,
    /// The beds to aim at, in order.
    route: Vec<String>,
    /// The best route for `score`, or null if no route can finish that score.
    best: Option<Vec<String>>,
}

/// A route that does not finish its score.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct WrongRoute {
    #[serde(flatten)]
    entry: ChartEntry,
    /// Why it does not finish.
    fault: String,
}

/// A route that finishes its score.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct SoundRoute {
    #[serde(flatten)]
    entry: ChartEntry,
    /// The best route's chance to finish in this turn, minus this route's chance.
    loss: f64,
    /// How many more turns this route needs than Parlor's route, on average.
    loss_turns: Option<f64>,
}

/// Checks the chart in `file`, and compares its routes with the best ones.
pub fn grade(
    file: &Input,
    options: &GradeOptions,
    observer: &mut impl Observer,
) -> Result<GradeReport> {
    let (game, goal) = (options.player.game.game()?, options.goal.goal);
    let skill = options
        .player
        .skill
        .given(game.rules())?
        .unwrap_or_default();
    let chart = file.parse(Kind::Chart, Chart::read)?;
    file.warn(chart.warnings(), observer);
    let grade = chart.grade(&Planner::new(game, skill), options.hand.darts, goal)?;
    let (mut wrong, mut sound) = (Vec::new(), Vec::new());
    for graded in &grade.routes {
        let entry = ChartEntry {
            line: graded.line,
            score: graded.score,
            route: wording::beds(&graded.route),
            best: graded.best.as_ref().map(|best| wording::beds(&best.route)),
        };
        match graded.verdict {
            Verdict::Wrong(fault) => wrong.push(WrongRoute {
                entry,
                fault: fault.to_string(),
            }),
            Verdict::Sound { loss, .. } => sound.push(SoundRoute {
                entry,
                loss,
                loss_turns: graded.loss_turns,
            }),
        }
    }
    Ok(GradeReport {
        valid: wrong.is_empty(),
        skill: skill.into(),
        leg: grade.leg.map(|leg| LegTurns {
            start: game.start(),
            chart_turns: leg.chart_turns,
            our_turns: leg.our_turns,
            best_turns: leg.best_turns,
            loss_turns: (leg.chart_turns - leg.best_turns).max(0.0),
        }),
        wrong,
        missing: grade.missing,
        sound,
        goal,
        columns: chart.columns().to_vec(),
    })
}

impl GradeReport {
    /// Describes how each column of the file was read. Returns `None` if the file has no header.
    pub fn columns(&self) -> Option<String> {
        wording::columns(&self.columns)
    }

    /// Returns the valid routes that are measurably worse than the best route, worst first. Each
    /// comes with the size of the difference, as text.
    fn weaker(&self) -> Vec<(&ChartEntry, String)> {
        let loss = |sound: &SoundRoute| match self.goal {
            Goal::Leg => (sound.loss_turns.filter(|&turns| turns >= LEAST_SHOWN_TURNS))
                .map(|turns| (turns, format!("{turns:.2}"))),
            Goal::Turn => (sound.loss >= LEAST_PERCENT).then(|| (sound.loss, percent(sound.loss))),
        };
        let weaker = self
            .sound
            .iter()
            .filter_map(|it| Some((&it.entry, loss(it)?)));
        let mut weaker = Vec::from_iter(weaker);
        weaker.sort_by(|(_, one), (_, other)| other.0.total_cmp(&one.0));
        Vec::from_iter(weaker.into_iter().map(|(entry, (_, text))| (entry, text)))
    }
}

impl Report for GradeReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let weaker = self.weaker();
        writeln!(
            out,
            "{}: {} wrong, {} weaker than the best at {}. {} missing.",
            counted(self.wrong.len() + self.sound.len(), "route"),
            self.wrong.len(),
            weaker.len(),
            wording::skill(self.skill.given),
            counted(self.missing.len(), "score"),
        )?;
        if let Some(leg) = &self.leg {
            writeln!(
                out,
                "A leg of {} takes {:.2} turns by this chart, {:.2} by Parlor's, and {:.2} with the best bed for every dart.",
                leg.start, leg.chart_turns, leg.our_turns, leg.best_turns
            )?;
        }
        let wrong = self.wrong.iter().map(|it| (&it.entry, it.fault.clone()));
        write_findings(Column::Text("Fault"), wrong.collect(), out)?;
        let is_leg = self.goal == Goal::Leg;
        let loss = if is_leg { "Turns lost" } else { "Loss" };
        write_findings(Column::Number(loss), weaker, out)?;
        if !self.missing.is_empty() {
            writeln!(out, "\nMissing: {}", ranges(&self.missing))?;
        }
        Ok(())
    }
}

/// Writes a table of routes. The string in each of `rows` goes in the column `finding`.
fn write_findings(
    finding: Column,
    rows: Vec<(&ChartEntry, String)>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let rows = rows.into_iter().map(|(entry, finding)| {
        let best = (entry.best.as_ref()).map_or("no finish".to_owned(), |best| best.join(" "));
        let (line, score) = (entry.line.to_string(), entry.score.to_string());
        [line, score, entry.route.join(" "), finding, best]
    });
    let [line, score] = ["Line", "Score"].map(Column::Number);
    let [route, best] = ["Route", "Best"].map(Column::Text);
    writeln!(out)?;
    Table::new([line, score, route, finding, best], rows).write_text(out)
}

/// Formats the sorted `scores` as a list. Consecutive scores become a range, such as `41-59`.
fn ranges(scores: &[u32]) -> String {
    let runs = scores
        .chunk_by(|score, next| score + 1 == *next)
        .map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
    runs.collect::<Vec<_>>().join(", ")
}
