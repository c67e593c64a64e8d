//! The functions that the website does not use. Its WebAssembly build omits them to be smaller.

use parlor_report::darts;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call};

/// Finds the best darts to finish `score`, or else to prepare the next turn. The default σ is 15.
#[wasm_bindgen(unchecked_return_type = "CheckoutReport")]
pub fn checkout(
    #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckoutOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[("score", &score)], &options, |options, _| {
        darts::checkout(options, true)
    })?)
}

/// Checks someone else's chart, which may be CSV, text, JSON or source code. Without a skill, σ is 15.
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

/// Says where to aim now, to end the leg soonest or to beat an opponent. To ask often, keep a `Strategy`.
/// With an opponent, `onProgress` gets the share of the game that is solved.
#[wasm_bindgen(unchecked_return_type = "AdviceReport")]
pub fn advise(
    #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
    #[wasm_bindgen(unchecked_param_type = "AdviseOptions & ProgressOptions<number>")]
    options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[("score", &score)], &options, darts::advise)?)
}

/// Makes a player's card: one HTML file that gives advice during a leg, and prints as a chart.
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
