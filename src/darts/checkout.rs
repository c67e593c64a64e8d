//! `parlor darts checkout`.

use std::io::{self, Write};

use parlor_darts::{Bed, Checkout, Coach, Effect, Game, Planner, Position, Sigma};
use serde::Serialize;

use super::flags::{GameFlags, PositionFlags, SkillFlags};
use super::wording::{self, percent};
use crate::outcome::Outcome;
use crate::output;
use crate::table::{Column, Table};

const RUNNERS_UP: usize = 3;

/// Find the route likeliest to finish this turn, or the set-up where none can
#[derive(Debug, clap::Args)]
#[command(after_help = "\
σ is 15 unless a skill is given.

Examples:
  parlor darts checkout 101 --darts 2
  parlor darts checkout 80 --average 55 --prefer D16,D20")]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionFlags,

    /// Finish on one of these beds, if any route can
    #[arg(long, value_name = "BEDS", value_delimiter = ',')]
    prefer: Vec<Bed>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    skill: SkillFlags,

    #[command(flatten)]
    game: GameFlags,
}

/// The answer, in the shape of its JSON.
#[derive(Default, Serialize)]
struct Answer {
    route: Vec<String>,
    finishes: bool,
    chance: f64,
    sigma: f64,
    runners_up: Vec<Alternative>,
    likeliest_miss: Option<AfterMiss>,
    /// The best route of all, where a preference has displaced it.
    unpreferred: Option<Alternative>,
    /// What a set-up leaves.
    leaves: Option<u32>,
}

#[derive(Serialize)]
struct Alternative {
    route: Vec<String>,
    chance: f64,
}

impl From<&Checkout> for Alternative {
    fn from(checkout: &Checkout) -> Self {
        Self {
            route: wording::beds(&checkout.route),
            chance: checkout.chance,
        }
    }
}

#[derive(Serialize)]
struct AfterMiss {
    bed: String,
    chance: f64,
    busts: bool,
    leaves: u32,
    then: Option<Alternative>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let game = args.game.game()?;
    let position = args.position.position(game)?;
    let sigma = args.skill.sigma(game.rules())?;
    check_preferred(&args.prefer, game)?;

    let planner = Planner::new(game, sigma);
    let mut answer = match planner.checkouts(position, &args.prefer)?.split_first() {
        Some((best, others)) => finish(&planner, position, best, others)?,
        None => set_up(game, sigma, position)?,
    };
    answer.sigma = sigma.millimetres();
    if args.json {
        output::json(&answer)?;
    } else if answer.finishes {
        output::to_stdout(|out| Ok(write_finish(&answer, position, sigma, out)?))?;
    } else {
        output::to_stdout(|out| Ok(write_set_up(&answer, position, out)?))?;
    }
    Ok(Outcome::Answer)
}

/// Refuses a preference that could never be met, such as `16` for D16.
pub(super) fn check_preferred(preferred: &[Bed], game: Game) -> anyhow::Result<()> {
    let (rules, rule) = (game.rules(), game.rules().out_rule());
    match preferred
        .iter()
        .find(|&&bed| !rule.allows(rules.counts_as(bed)))
    {
        Some(bed) => anyhow::bail!("--prefer names {bed}, which cannot finish under {rule}-out"),
        None => Ok(()),
    }
}

fn finish(
    planner: &Planner,
    position: Position,
    best: &Checkout,
    others: &[Checkout],
) -> anyhow::Result<Answer> {
    let best_of_all = planner.checkouts(position, &[])?;
    Ok(Answer {
        route: wording::beds(&best.route),
        finishes: true,
        chance: best.chance,
        runners_up: others
            .iter()
            .take(RUNNERS_UP)
            .map(Alternative::from)
            .collect(),
        likeliest_miss: Some(after_miss(planner, position, best.route.first())?),
        unpreferred: best_of_all
            .first()
            .filter(|other| other.route != best.route)
            .map(Alternative::from),
        ..Answer::default()
    })
}

fn after_miss(planner: &Planner, position: Position, target: Bed) -> anyhow::Result<AfterMiss> {
    let miss = planner.likeliest_miss(target);
    let effect = planner.game().throw(position.score(), miss.bed);
    let (leaves, next) = match effect {
        Effect::Finishes => (0, None),
        Effect::Busts => (position.turn_start(), None),
        Effect::Leaves(left) => (left, position.after_leaving(left)),
    };
    let checkouts = next.map(|next| planner.checkouts(next, &[])).transpose()?;
    Ok(AfterMiss {
        bed: wording::bed(miss.bed),
        chance: miss.chance,
        busts: effect == Effect::Busts,
        leaves,
        then: checkouts.unwrap_or_default().first().map(Alternative::from),
    })
}

fn set_up(game: Game, sigma: Sigma, position: Position) -> anyhow::Result<Answer> {
    let beds = Coach::up_to(position.turn_start(), game, sigma)?.set_up(position)?;
    let leave = |score, &bed| match game.throw(score, bed) {
        Effect::Leaves(left) => left,
        Effect::Finishes | Effect::Busts => position.turn_start(),
    };
    Ok(Answer {
        leaves: Some(beds.iter().fold(position.score(), leave)),
        route: beds.into_iter().map(wording::bed).collect(),
        ..Answer::default()
    })
}

fn write_finish(
    answer: &Answer,
    position: Position,
    sigma: Sigma,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (darts, skill) = (wording::darts(position.darts()), wording::skill(sigma));
    writeln!(out, "{}", answer.route.join(" "))?;
    writeln!(
        out,
        "Finishes {} of the time, with {darts} at {skill}.",
        percent(answer.chance)
    )?;
    if let Some(best) = &answer.unpreferred {
        let cost = 100.0 * (best.chance - answer.chance);
        let (route, chance) = (best.route.join(" "), percent(best.chance));
        writeln!(
            out,
            "Your preference costs {cost:.2} percentage points: {route} finishes {chance}."
        )?;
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
    let rows = answer
        .runners_up
        .iter()
        .map(|other| [other.route.join(" "), percent(other.chance)]);
    Table::new([Column::Text("Runner-up"), Column::Number("Chance")], rows).write_text(out)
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

fn write_set_up(answer: &Answer, position: Position, out: &mut dyn Write) -> io::Result<()> {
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
