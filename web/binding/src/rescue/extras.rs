//! The solver, and the other functions that the students' site leaves out.

use js_sys::{Reflect, Uint8Array};
use parlor_report::rescue;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call};

/// Searches for the cheapest plan, and also returns a lower bound on the score. If it is stopped,
/// it returns the best plan so far.
#[wasm_bindgen(unchecked_return_type = "SolutionReport")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Input")] map: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "SolveOptions & ProgressOptions<SolveProgress>"
    )]
    options: JsValue,
) -> Result<JsValue> {
    let map = js::input("map", &map)?;
    js::json(&call(&[], &options, |options, call| {
        rescue::solve(&map, options, call)
    })?)
}

#[wasm_bindgen(typescript_custom_section)]
const _: &str = "export interface MapSummary extends MapReport {
  /** Row by row: 0 for floor, 1 for a wall, 2 for a zombie, and 3 for a zombie that no weapon hurts. */
  terrain: Uint8Array<ArrayBuffer>;
}";

/// Gives a map's size, and its cells for drawing.
#[wasm_bindgen(unchecked_return_type = "MapSummary")]
pub fn summarize(
    #[wasm_bindgen(unchecked_param_type = "Input")] map: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WarningOptions")] options: JsValue,
) -> Result<JsValue> {
    let map = js::input("map", &map)?;
    let (report, terrain) = call(&[], &options, |(), call| rescue::summarize(&map, call))?;
    let summary = js::json(&report)?;
    Reflect::set(&summary, &"terrain".into(), &Uint8Array::from(&terrain[..]))
        .expect("a summary is an object");
    Ok(summary)
}

/// Makes a random map in which Carl can be reached. The same options give the same map as the command.
#[wasm_bindgen(js_name = "gen")]
pub fn generate(
    #[wasm_bindgen(unchecked_optional_param_type = "GenOptions")] options: JsValue,
) -> Result<String> {
    Ok(call(&[], &options, |options, _| rescue::generate(options))?.to_string())
}
