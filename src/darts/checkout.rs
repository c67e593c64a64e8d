//! `parlor darts checkout`.

use std::io::{self, Write};

use parlor_darts::{Position, Skill};
use parlor_report::darts::checkout::{AfterMiss, Alternative, CheckoutReport};
use parlor_report::darts::routes::{Goal, Preference, Routes};
use parlor_report::darts::wording::{self, percent};
use parlor_report::table::{Column, Table};

use super::flags::{GameFlags, PositionFlags};
use super::skill_flags::SkillFlags;
use crate::outcome::Outcome;
use crate::output;

/// Find the best route for a score, or the set-up where none finishes
#[derive(Debug, clap::Args)]
#[command(after_help = "\
σ is 15 unless a skill is given.

Examples:
  parlor darts checkout 101 --darts 2
  parlor darts checkout 80 --match-average 45 --prefer D16,D20")]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionFlags,

    #[command(flatten)]
    routes: Preference,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    skill: SkillFlags,

    #[command(flatten)]
    game: GameFlags,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let game = args.game.game()?;
    let position = args.position.position(game)?;
    let skill = args.skill.skill(game.rules())?;
    let routes = Routes::new(args.routes.clone(), game, skill, position.turn_start())?;
    let has_turns = args.json || args.routes.goal == Goal::Leg;
    let answer = CheckoutReport::new(&routes, position, has_turns)?;
    if args.json {
        output::json(&answer)?;
    } else if answer.finishes {
        output::to_stdout(|out| Ok(write_finish(&answer, position, skill, out)?))?;
    } else {
        output::to_stdout(|out| Ok(write_set_up(&answer, position, out)?))?;
    }
    Ok(Outcome::Answer)
}

fn write_finish(
    answer: &CheckoutReport,
    position: Position,
    skill: Skill,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (darts, skill) = (wording::darts(position.darts()), wording::skill(skill));
    let chance = percent(answer.chance);
    writeln!(out, "{}", answer.route.join(" "))?;
    writeln!(
        out,
        "Finishes {chance} of the time, with {darts} at {skill}."
    )?;
    if let Some(turns) = answer.expected_turns {
        writeln!(
            out,
            "Expect {turns:.2} turns to end the leg, counting this one."
        )?;
    }
    if let Some(best) = &answer.unpreferred {
        writeln!(out, "Your preference costs {}.", cost(answer, best))?;
    }
    if let Some(miss) = &answer.likeliest_miss {
        let place = if miss.bed == wording::bed(None) {
            "off the board"
        } else {
            &miss.bed
        };
        let (chance, sequel) = (percent(miss.chance), sequel(miss, position));
        writeln!(
            out,
            "The likeliest miss is {place} ({chance}), which {sequel}."
        )?;
    }
    if answer.runners_up.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    let (route, chance) = (Column::Text("Runner-up"), Column::Number("Chance"));
    let others = answer.runners_up.iter();
    if answer.expected_turns.is_none() {
        let rows = others.map(|other| [other.route.join(" "), percent(other.chance)]);
        return Table::new([route, chance], rows).write_text(out);
    }
    let rows = others.map(|other| {
        let turns = format!("{:.2}", other.expected_turns.unwrap_or_default());
        [other.route.join(" "), percent(other.chance), turns]
    });
    Table::new([route, chance, Column::Number("Turns")], rows).write_text(out)
}

/// What the preferred route gives up against the best: turns if they are known, or else chance.
fn cost(answer: &CheckoutReport, best: &Alternative) -> String {
    let route = best.route.join(" ");
    if let Some((own, turns)) = answer.expected_turns.zip(best.expected_turns) {
        return format!(
            "{:.2} turns: {route} takes {turns:.2}",
            (own - turns).max(0.0)
        );
    }
    let (cost, chance) = (100.0 * (best.chance - answer.chance), percent(best.chance));
    format!("{cost:.2} percentage points: {route} finishes {chance}")
}

fn sequel(miss: &AfterMiss, position: Position) -> String {
    let left = miss.leaves;
    match &miss.then {
        Some(then) => format!(
            "leaves {left}: go {} ({})",
            then.route.join(" "),
            percent(then.chance)
        ),
        None if miss.busts => format!("busts, back to {left}"),
        None if left == 0 => "also finishes".to_owned(),
        None if position.darts() == 1 => format!("leaves {left} for your next turn"),
        None => format!("leaves {left}: no finish, so set up your next turn"),
    }
}

fn write_set_up(
    answer: &CheckoutReport,
    position: Position,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (route, leaves) = (answer.route.join(" "), answer.leaves.unwrap_or_default());
    writeln!(
        out,
        "No finish from {} with {}.",
        position.score(),
        wording::darts(position.darts())
    )?;
    if leaves > position.score() {
        writeln!(out, "Bust on purpose with {route}, to go back to {leaves}.")
    } else {
        writeln!(out, "Set up with {route}, which leaves {leaves}.")
    }
}
