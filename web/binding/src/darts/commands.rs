//! The `parlor darts` commands for players.

use parlor_darts::{Column, ReadOptions, Rules, Scoring, Skill, Spread, Throws};
use parlor_report::darts as report;
use parlor_report::darts::aim::AimReport;
use parlor_report::darts::checkout::CheckoutReport;
use parlor_report::darts::fit::FitReport;
use parlor_report::darts::heat::Quantity;
use parlor_report::darts::odds::OddsReport;
use parlor_report::darts::routes::{ChartReport, Routes};
use parlor_report::darts::skill::SkillReport;
use wasm_bindgen::prelude::*;

use super::heat;
use crate::js::{self, Options, Result, Warnings};

/// The best route for a score, or the set-up where none finishes. σ is 15 unless a skill is given.
#[wasm_bindgen(unchecked_return_type = "CheckoutReport")]
pub fn checkout(
    #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckoutOptions")] options: JsValue,
) -> Result<JsValue> {
    let (position, routes) = Options::read(options, |options| {
        let game = options.game()?;
        let position = options.position(&score, game)?;
        let skill = options.skill(game.rules())?.unwrap_or_default();
        Ok((
            position,
            Routes::new(options.preference()?, game, skill, position.turn_start())?,
        ))
    })?;
    js::json(&CheckoutReport::new(&routes, position, true)?)
}

/// The whole checkout chart, from score to route. σ is 15 unless a skill is given.
#[wasm_bindgen(unchecked_return_type = "Record<string, string[]>")]
pub fn chart(
    #[wasm_bindgen(unchecked_optional_param_type = "ChartOptions")] options: JsValue,
) -> Result<JsValue> {
    let (darts, routes) = Options::read(options, |options| {
        let game = options.game()?;
        let skill = options.skill(game.rules())?.unwrap_or_default();
        Ok((
            options.darts()?,
            Routes::for_chart(options.preference()?, game, skill)?,
        ))
    })?;
    js::json(&ChartReport(&routes.chart(darts)?))
}

/// One skill in every measure: σ, both averages, and darts a leg.
#[wasm_bindgen(unchecked_return_type = "SkillReport")]
pub fn skill(
    #[wasm_bindgen(unchecked_param_type = "SkillOptions & BoardOptions")] options: JsValue,
) -> Result<JsValue> {
    let (rules, skill) = Options::read(options, |options| {
        let rules = options.board()?;
        Ok((rules, options.required_skill(rules)?))
    })?;
    js::json(&SkillReport::new(rules, skill))
}

/// Your chance to win a leg or a match, throwing first, and the head start that makes it fair.
#[wasm_bindgen(unchecked_return_type = "OddsReport")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "OddsOptions")] options: JsValue,
) -> Result<JsValue> {
    let (game, skills, legs, sets) = Options::read(options, |options| {
        let game = options.game()?;
        let skill = options.required_skill(game.rules())?;
        let opponent = options.opponent_skill(game.rules())?.unwrap_or(skill);
        Ok((
            game,
            [skill, opponent],
            options.get("legs")?,
            options.get("sets")?,
        ))
    })?;
    js::json(&OddsReport::new(game, skills, legs, sets)?)
}

/// Measures σ from darts that were thrown: a list, an app's log or a tally.
#[wasm_bindgen(unchecked_return_type = "FitReport")]
pub fn fit(
    #[wasm_bindgen(unchecked_param_type = "Input")] darts: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FitOptions")] options: JsValue,
) -> Result<JsValue> {
    let (reading, target, has_ellipse, warnings) = Options::read(options, |options| {
        let mut reading = ReadOptions::from(options.board()?);
        let columns = |text: &str| {
            text.split_terminator(',')
                .map(str::parse::<Column>)
                .collect()
        };
        reading.columns = options.parse("column", columns)?.unwrap_or_default();
        Ok((
            reading,
            options.parse("target", report::fit::target)?,
            options.flag("ellipse")?,
            Warnings::new(options)?,
        ))
    })?;
    let rules = reading.rules;
    let throws = Throws::read(&js::bytes("the darts", &darts)?, reading)?;
    let (target, assumed) = report::fit::common_target(&throws, target);
    warnings.send(throws.warnings())?;
    let fit = throws.fit(target)?;
    let ellipse = has_ellipse
        .then(|| throws.fit_ellipse(target))
        .transpose()?;
    warnings.send(report::fit::warnings(&fit, ellipse))?;
    js::json(&FitReport::new(
        rules,
        throws.darts(),
        &fit,
        ellipse,
        assumed,
    ))
}

/// The aim that scores most.
#[wasm_bindgen(unchecked_return_type = "AimReport")]
pub fn aim(
    #[wasm_bindgen(unchecked_param_type = "AimOptions")] options: JsValue,
) -> Result<JsValue> {
    let (scoring, rules, spread) = Options::read(options, scoring)?;
    js::json(&AimReport::new(&scoring, rules, spread))
}

/// The points of one dart at every aim.
#[wasm_bindgen(js_name = heatMap, unchecked_return_type = "HeatMap")]
pub fn heat_map(
    #[wasm_bindgen(unchecked_param_type = "AimOptions")] options: JsValue,
) -> Result<JsValue> {
    let (scoring, ..) = Options::read(options, scoring)?;
    heat::picture(&scoring.heat_map(), Quantity::Points)
}

fn scoring(options: &mut Options) -> Result<(Scoring, Rules, Spread)> {
    options.at_most_one(&["sigmaX", "matchAverage", "average", "sigma", "sigmaAlong"])?;
    options.at_most_one(&["correlation", "sigmaAlong"])?;
    let (rules, axes) = (options.board()?, options.sigmas(["sigmaX", "sigmaY"])?);
    let skill = if axes.is_some() {
        Skill::default()
    } else {
        options.required_skill(rules)?
    };
    let (horizontal, vertical) = axes.unwrap_or((skill.sigma(), skill.sigma()));
    let spread = Spread::new(
        horizontal,
        vertical,
        options.get("correlation")?.unwrap_or(0.0),
    )?;
    let scoring = if skill.is_round() {
        Scoring::new(rules, spread)
    } else {
        Scoring::with_skill(rules, skill)
    };
    Ok((scoring, rules, spread))
}

/// The card's board, as an SVG element in millimetres. Each bed has its name in `data-bed`.
#[wasm_bindgen]
pub fn board(
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: JsValue,
) -> Result<String> {
    Options::read(options, Options::board).map(report::card::board)
}
