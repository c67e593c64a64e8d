//! Checks a student's output for a task of the course.

use parlor_report::life::check;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call};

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
