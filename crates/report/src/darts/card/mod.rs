//! The card: a web page that gives advice during a leg, and prints as a checkout chart.

mod board;
mod playbook;

use std::fmt::Write;

use parlor_darts::{DARTS_IN_A_TURN, Goal, Rules, Scoring};

use self::playbook::Playbook;
use super::options::{BoardOptions, RouteOptions};
use super::strategy::Strategy;
use super::{chart, wording};
use crate::page::Page;
use crate::{Error, Result};

const STYLE: &str = concat!(include_str!("oche.css"), include_str!("card.css"));
const SCRIPT: &str = concat!(include_str!("keypad.js"), include_str!("card.js"));

/// Solves the whole game for one player, and returns their card as HTML.
pub fn card(options: &RouteOptions) -> Result<String> {
    let strategy = &Strategy::new(options)?;
    let (game, skill) = (strategy.planner.game(), strategy.skill);
    let title = format!(
        "{} {}, {}",
        game.start(),
        wording::rules(game.rules()),
        wording::skill(skill)
    );
    let scoring = Scoring::new(game.rules(), skill);
    let body = format!(
        include_str!("card.html"),
        title = title,
        board = board_element(game.rules()),
        keypad = include_str!("keypad.html"),
        lowest = game.rules().lowest_score(),
        start = game.start(),
        scoring = scoring.instruction(scoring.best().point),
        choice = choice(strategy),
        chart = chart_rows(strategy)?,
    );
    let page = Page {
        title: &format!("Darts card: {title}"),
        style: STYLE,
        body: &body,
    };
    let mut html = Vec::new();
    (page.write_scripted(&mut html, &Playbook::new(strategy)?, SCRIPT)).map_err(Error::refused)?;
    String::from_utf8(html).map_err(Error::refused)
}

/// Draws the board in SVG, with a marker for the aim. Each bed has its name in `data-bed`.
pub fn board(options: &BoardOptions) -> String {
    board_element(options.rules())
}

fn board_element(rules: Rules) -> String {
    format!(include_str!("board.html"), beds = board::svg(rules))
}

fn choice(strategy: &Strategy) -> String {
    let best = match strategy.goal {
        Goal::Leg => "ends the leg soonest",
        Goal::Turn => "is the likeliest to finish",
    };
    if strategy.prefer.is_empty() {
        return format!("Each route {best}.");
    }
    let beds: Vec<_> = strategy.prefer.iter().map(ToString::to_string).collect();
    format!(
        "Each route ends on {} if it can, and among such routes it {best}. The mark on the board ignores that preference.",
        beds.join(" or ")
    )
}

fn chart_rows(strategy: &Strategy) -> Result<String> {
    let mut html = String::new();
    for (position, checkout) in chart::rows(strategy, DARTS_IN_A_TURN)? {
        let (route, note) = match checkout {
            Some(best) => (best.route.to_string(), wording::percent(best.chance)),
            None => (
                format!("<i>{}</i>", chart::set_up(strategy, position)?),
                "set-up".to_owned(),
            ),
        };
        let score = position.score();
        _ = writeln!(html, "<li><b>{score}</b>{route}<small>{note}</small></li>");
    }
    Ok(html)
}
