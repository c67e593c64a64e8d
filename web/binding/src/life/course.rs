//! The course's tasks, and the longest chain.

use parlor_report::life::{chain, check, course};
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call};

/// Solves one of the course's five tasks, and returns its output. If it is stopped, it throws.
#[wasm_bindgen]
pub fn course(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CourseOptions & ProgressOptions<Steps>")]
    options: JsValue,
) -> Result<String> {
    let (input, mut answer) = (js::input("input", &input)?, Vec::new());
    call(&[], &options, |options, call| {
        course::course(&input, options, &mut answer, call)
    })?;
    String::from_utf8(answer).or_else(js::invalid)
}

/// Checks a program's `output` for the course task in `input`. If the output is wrong, reports the
/// first mistake and its likely cause.
#[wasm_bindgen(unchecked_return_type = "CheckReport")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Input")] output: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CourseOptions & ProgressOptions<Steps>")]
    options: JsValue,
) -> Result<JsValue> {
    let (input, output) = (js::input("input", &input)?, js::input("output", &output)?);
    js::json(&call(&[], &options, |options, call| {
        check::check(&input, &output, options, call)
    })?)
}

/// Makes tests for the course's five tasks.
#[wasm_bindgen(js_name = "gen", unchecked_return_type = "CourseTest[]")]
pub fn generate(
    #[wasm_bindgen(unchecked_optional_param_type = "GenOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[], &options, |options, _| {
        Ok(course::generate(options))
    })?)
}

/// Finds the longest path that visits each cell of a connected group once. Throws if it is stopped.
#[wasm_bindgen(unchecked_return_type = "ChainReport")]
pub fn chain(
    #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CourseOptions & ProgressOptions<Steps>")]
    options: JsValue,
) -> Result<JsValue> {
    let pattern = js::input("pattern", &pattern)?;
    js::json(&call(&[], &options, |options, call| {
        chain::chain(&pattern, options, call)
    })?)
}
