//! The functions that the site does not use. Its Life page loads a smaller module without them.

use parlor_report::life::{census, chain, course, run};
use wasm_bindgen::prelude::*;

use super::pattern::call_on_pattern;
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
    #[wasm_bindgen(
        unchecked_optional_param_type = "CourseOptions & RuleFileOptions & ProgressOptions<Steps>"
    )]
    options: JsValue,
) -> Result<JsValue> {
    js::json(&call_on_pattern(&pattern, &options, chain::chain)?)
}

/// Runs random patterns (soups), and counts the objects that remain. If it is stopped, it returns
/// the counts so far. `onProgress` gets the number of soups searched.
#[wasm_bindgen(unchecked_return_type = "CensusReport")]
pub fn soup(
    #[wasm_bindgen(
        unchecked_optional_param_type = "SoupOptions & NoteOptions & ProgressOptions<number>"
    )]
    options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[], &options, census::soup)?.answer())
}

/// Advances a pattern, and reports its final state. To get the cells too, use a `Simulation`.
/// `onProgress` gets the generation reached.
#[wasm_bindgen(unchecked_return_type = "RunReport")]
pub fn run(
    #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "RunOptions & RuleFileOptions & ProgressOptions<string>"
    )]
    options: JsValue,
) -> Result<JsValue> {
    js::json(&call_on_pattern(&pattern, &options, run::run)?)
}
