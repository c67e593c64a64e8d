//! `parlor darts odds`.

use std::io::{self, Write};

use parlor_darts::Game;
use parlor_report::darts::odds::{OddsReport, Player};
use parlor_report::darts::wording::percent;
use parlor_report::noun::counted;
use parlor_report::table::{Column, Table};

use super::flags::GameFlags;
use super::skill_flags::{OpponentFlags, SkillFlags};
use crate::outcome::Outcome;
use crate::output;

const SHOWN_SCORELINES: usize = 6;

/// Find your chance to win a leg or a match, and the head start that makes it fair
#[derive(Debug, clap::Args)]
#[command(group = SkillFlags::required(), after_help = "\
You throw first. Legs alternate the throw, and so do the first legs of sets.

Examples:
  parlor darts odds --match-average 45 --opponent-match-average 52 --legs 3
  parlor darts odds --sigma 8 --opponent-sigma 9 --sets 3")]
pub(crate) struct Args {
    /// The legs that win the match, or a set [default: 1, or 3 with --sets]
    #[arg(long, value_name = "N")]
    legs: Option<u32>,

    /// The sets that win the match
    #[arg(long, value_name = "N")]
    sets: Option<u32>,

    /// Print JSON, with every scoreline
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    skill: SkillFlags,

    #[command(flatten)]
    opponent: OpponentFlags,

    #[command(flatten)]
    game: GameFlags,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let game = args.game.game()?;
    let skill = args.skill.skill(game.rules())?;
    let opponent = args.opponent.skill(game.rules())?.unwrap_or(skill);
    let odds = OddsReport::new(game, [skill, opponent], args.legs, args.sets)?;
    if args.json {
        output::json(&odds)?;
    } else {
        output::to_stdout(|out| Ok(write_text(&odds, game, out)?))?;
    }
    Ok(Outcome::Answer)
}

fn write_text(odds: &OddsReport, game: Game, out: &mut dyn Write) -> io::Result<()> {
    let (legs, sets) = (odds.legs, odds.sets.filter(|&sets| sets > 1));
    let first_to = format!("first to {}", counted(legs, "leg"));
    let contest = match sets {
        Some(sets) => Some(format!("first to {sets} sets, each {first_to}")),
        None => (legs > 1).then_some(first_to),
    };
    if let Some(contest) = &contest {
        writeln!(
            out,
            "You win {} of matches that are {contest}.",
            percent(odds.win_probability)
        )?;
    }
    let [first, second] = [odds.leg_throwing_first, odds.leg_throwing_second].map(percent);
    writeln!(
        out,
        "You win {first} of legs when you throw first, and {second} when you do not."
    )?;
    match &odds.head_start {
        None => writeln!(out, "No head start makes it fair.")?,
        Some(even) if even.start == game.start() => writeln!(
            out,
            "It is fair as it is, if a coin decides who throws first."
        )?,
        Some(head_start) => {
            let who = match head_start.player {
                Player::You => "you start",
                Player::Opponent => "your opponent starts",
            };
            let (start, usual) = (head_start.start, game.start());
            writeln!(
                out,
                "It is fair if {who} on {start}, not {usual}, and a coin decides who throws first."
            )?;
        }
    }
    if contest.is_none() {
        return Ok(());
    }
    writeln!(out)?;
    let likeliest = odds.scorelines.iter().take(SHOWN_SCORELINES);
    let rows = likeliest.map(|line| [format!("{}-{}", line.won, line.lost), percent(line.chance)]);
    let unit = if sets.is_some() { "Sets" } else { "Legs" };
    Table::new([Column::Text(unit), Column::Number("Chance")], rows).write_text(out)
}
