//! Identifies patterns.

use parlor_report::life::identify;
use wasm_bindgen::prelude::*;

use super::pattern::call_on_pattern;
use crate::js::{self, Result};

/// Says whether a pattern is a still life, an oscillator or a spaceship, or whether it dies, settles or grows.
/// `onProgress` gets the generation reached.
#[wasm_bindgen(unchecked_return_type = "IdentityReport")]
pub fn identify(
    #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "IdentifyOptions & RuleFileOptions & ProgressOptions<number>"
    )]
    options: JsValue,
) -> Result<JsValue> {
    js::json(&call_on_pattern(&pattern, &options, identify::identify)?)
}
