//! `parlor/rescue`: a function for each `parlor rescue` command except `kit` and `rank`.

#[cfg(feature = "rescue")]
mod extras;

use parlor_report::rescue::{self, replay};
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call};

/// Judges a plan. It gives the plan's score, or its first bad line and the reason.
#[wasm_bindgen(unchecked_return_type = "VerdictReport")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "Input")] map: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Input")] plan: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WarningOptions")] options: JsValue,
) -> Result<JsValue> {
    let (map, plan) = (js::input("map", &map)?, js::input("plan", &plan)?);
    js::json(&call(&[], &options, |(), call| {
        rescue::check(&map, &plan, call)
    })?)
}

/// Makes one HTML file that plays a plan. An invalid plan is shown up to its bad line.
#[wasm_bindgen]
pub fn replay(
    #[wasm_bindgen(unchecked_param_type = "Input")] map: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Input")] plan: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReplayOptions & WarningOptions")]
    options: JsValue,
) -> Result<String> {
    let (map, plan) = (js::input("map", &map)?, js::input("plan", &plan)?);
    let recording = call(&[], &options, |options, call| {
        replay::replay(&map, &plan, options, call)
    })?;
    js::text(|out| replay::page::write(&recording.scene(), out))
}
