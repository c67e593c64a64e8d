//! The course's tasks, and the longest chain.

use parlor_life::chain::{self, Components, Finder};
use parlor_life::course::{self, grading};
use parlor_life::format::Reader;
use parlor_report::life::chain::ChainReport;
use parlor_report::life::check::CheckReport;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::pattern::Source;
use crate::js::{self, Options, Result, Warnings, Watch};

/// How far a task has come, in generations, nodes of the tree or cells of a chain.
#[derive(Serialize, Tsify)]
struct Steps {
    done: u64,
    total: u64,
}

/// One test of the course.
#[derive(Serialize, Tsify)]
struct CourseTest {
    /// Says what it is for.
    name: String,
    /// The `.in` file.
    input: String,
    /// The `.ref` file.
    answer: String,
}

/// Does one of the course's five tasks, and returns its output. If it is stopped, it throws.
#[wasm_bindgen]
pub fn course(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CourseOptions")] options: JsValue,
) -> Result<String> {
    let (components, mut watch) = Options::read(options, watched)?;
    let exercise = course::read(&js::bytes("the input", &input)?)?;
    let answer = js::text(|out| {
        Ok(exercise.answer(components, out, |progress| {
            watch.check(|| Steps::from(progress))
        })?)
    });
    watch.finish().and(answer)
}

/// Whether a program's output for a course file is right, or its first mistake and the likely cause.
#[wasm_bindgen(unchecked_return_type = "CheckReport")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Input")] output: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CourseOptions")] options: JsValue,
) -> Result<JsValue> {
    let (components, mut watch) = Options::read(options, watched)?;
    let exercise = course::read(&js::bytes("the input", &input)?)?;
    let output = js::bytes("the output", &output)?;
    let checked = grading::check(&exercise, components, &output, |progress| {
        watch.check(|| Steps::from(progress))
    });
    watch.finish()?;
    js::json(&CheckReport::from(checked?.as_ref()))
}

/// Tests for the course's five tasks.
#[wasm_bindgen(js_name = "gen", unchecked_return_type = "CourseTest[]")]
pub fn generate(
    #[wasm_bindgen(unchecked_optional_param_type = "GenOptions")] options: JsValue,
) -> Result<JsValue> {
    let (seed, components) = Options::read(options, |options| {
        Ok((options.get("seed")?.unwrap_or(1), components(options)?))
    })?;
    let tests = grading::suite(seed, components).into_iter();
    let tests = tests.map(|test| CourseTest {
        name: test.name,
        input: test.input,
        answer: test.answer,
    });
    js::json(&tests.collect::<Vec<_>>())
}

/// The longest path that visits every cell of a component once. If it is stopped, it throws.
#[wasm_bindgen(unchecked_return_type = "ChainReport")]
pub fn chain(
    #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ChainOptions")] options: JsValue,
) -> Result<JsValue> {
    let (components, warnings, mut watch) = Options::read(options, |options| {
        Ok((
            components(options)?,
            Warnings::new(options)?,
            Watch::new(options)?,
        ))
    })?;
    let source = Source {
        reader: Reader::new(),
        warnings,
    };
    let grid = source.read(&pattern)?.to_grid()?;
    let found =
        Finder::new()
            .components(components)
            .longest(chain::live_cells(&grid), |progress| {
                watch.check(|| Steps {
                    done: progress.placed as u64,
                    total: progress.size as u64,
                })
            });
    watch.finish()?;
    js::json(&ChainReport::from(found?.as_ref()))
}

impl From<&course::Progress> for Steps {
    fn from(progress: &course::Progress) -> Self {
        Self {
            done: progress.done,
            total: progress.total,
        }
    }
}

fn components(options: &mut Options) -> Result<Components> {
    Ok(options.get("component")?.unwrap_or_default())
}

fn watched(options: &mut Options) -> Result<(Components, Watch)> {
    Ok((components(options)?, Watch::new(options)?))
}
