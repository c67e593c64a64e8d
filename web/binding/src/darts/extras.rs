//! The functions that the website does not use. The website's WebAssembly file omits them.

use parlor_report::darts;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call};

/// Finds the best darts to finish `score`, or else to prepare the next turn. The default spread of
/// throws (σ) is 15 mm.
#[wasm_bindgen(unchecked_return_type = "CheckoutReport")]
pub fn checkout(
    #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckoutOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[("score", &score)], &options, |options, _| {
        darts::checkout(options, true)
    })?)
}

/// Checks a checkout chart in CSV, text, JSON or source code. The default spread of throws (σ) is
/// 15 mm.
#[wasm_bindgen(unchecked_return_type = "GradeReport")]
pub fn grade(
    #[wasm_bindgen(unchecked_param_type = "Input")] chart: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GradeOptions & WarningOptions")]
    options: JsValue,
) -> Result<JsValue> {
    let file = js::input("chart", &chart)?;
    js::json(&call(&[], &options, |options, call| {
        darts::grade(&file, options, call)
    })?)
}

/// Finds the fair starting scores for every pair of players in a roster, which is CSV with the
/// columns `name` and `average`, and perhaps `doubles`.
#[wasm_bindgen(unchecked_return_type = "HandicapReport")]
pub fn handicap(
    #[wasm_bindgen(unchecked_param_type = "Input")] roster: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "HandicapOptions")] options: JsValue,
) -> Result<JsValue> {
    let file = js::input("roster", &roster)?;
    js::json(&call(&[], &options, |options, _| {
        darts::handicap(&file, options)
    })?)
}

/// Says where to aim the next dart, to finish soonest or to beat an opponent. For repeated calls, a
/// `Strategy` is faster. With an opponent, `onProgress` gets the fraction of the work done.
#[wasm_bindgen(unchecked_return_type = "AdviceReport")]
pub fn advise(
    #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
    #[wasm_bindgen(unchecked_param_type = "AdviseOptions & ProgressOptions<number>")]
    options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[("score", &score)], &options, darts::advise)?)
}

/// Makes one HTML page that gives a player advice during a game. On paper, it is a checkout chart.
#[wasm_bindgen]
pub fn card(
    #[wasm_bindgen(unchecked_param_type = "RouteOptions")] options: JsValue,
) -> Result<String> {
    call(&[], &options, |options, _| darts::card::card(options))
}

/// Counts the checkouts (ways to finish) of `score`. Without `score`, counts them for all scores,
/// or for all scores less than the option `below`.
#[wasm_bindgen(unchecked_return_type = "CountReport")]
pub fn count(
    #[wasm_bindgen(unchecked_optional_param_type = "number | CountOptions")] score: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CountOptions")] options: JsValue,
) -> Result<JsValue> {
    let (score, options) = if score.is_object() {
        (JsValue::NULL, score)
    } else {
        (score, options)
    };
    js::json(&call(&[("score", &score)], &options, |options, _| {
        darts::count(options)
    })?)
}

/// Lists the checkouts of a score, if there are at most a million.
#[wasm_bindgen(unchecked_return_type = "ListReport")]
pub fn list(
    #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[("score", &score)], &options, |options, _| {
        darts::list(options)?.held_in_memory()
    })?)
}

/// Scores a leg from its darts, such as `["T20", "S5", "miss"]`. The players take turns.
#[wasm_bindgen(js_name = scoreLeg, unchecked_return_type = "Leg")]
pub fn score_leg(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] darts: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LegOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[("darts", &darts)], &options, |options, _| {
        darts::score_leg(options)
    })?)
}

/// Computes each player's statistics from a log of legs, such as matches that a `Scorer` saved.
#[wasm_bindgen(unchecked_return_type = "StatsReport")]
pub fn stats(
    #[wasm_bindgen(unchecked_param_type = "Input")] log: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LogOptions & WarningOptions")] options: JsValue,
) -> Result<JsValue> {
    let file = js::input("log", &log)?;
    js::json(&call(&[], &options, |options, call| {
        darts::stats(&file, options, call)
    })?)
}
