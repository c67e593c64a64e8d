//! Runs, edits and writes patterns.

use js_sys::Array;
use num_bigint::BigUint;
use parlor_life::pattern::Point;
use parlor_report::life::pattern::{self, WriteOptions};
use parlor_report::life::run::RunReport;
use parlor_report::life::simulation::{self, Extent};
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call, invalid};

#[wasm_bindgen(typescript_custom_section)]
const _: &str = r#"/** A whole number of any size. A count may also be written `"1e9"` or `"2^40"`. */
export type Integer = number | bigint | string;

/** A cell's x coordinate, which grows to the right, and its y coordinate, which grows downwards. */
export type Cell = readonly [x: Integer, y: Integer];

export type PatternFormat = "rle" | "cells" | "life106" | "mc" | "course";"#;

/// Returns the RLE of a square in which each cell is alive with probability one half.
#[wasm_bindgen(js_name = randomPattern)]
pub fn random_pattern(
    #[wasm_bindgen(unchecked_param_type = "RandomOptions")] options: JsValue,
) -> Result<String> {
    call(&[], &options, |options, _| pattern::random(options))
}

/// A running pattern. Its engine keeps its results between calls, so advancing again is fast.
#[wasm_bindgen]
pub struct Simulation(parlor_life::simulation::Simulation);

#[wasm_bindgen]
impl Simulation {
    /// Reads a pattern in any format that the command reads, an apgcode, or a soup's id.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SimulationOptions & WarningOptions")]
        options: JsValue,
    ) -> Result<Self> {
        let pattern = js::input("pattern", &pattern)?;
        call(&[], &options, |options, call| {
            simulation::start(&pattern, options, call).map(Self)
        })
    }

    /// Advances by `generations`. If it is stopped, it stays at the generation reached.
    #[wasm_bindgen(unchecked_return_type = "RunReport")]
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Integer")] generations: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "AdvanceOptions & ProgressOptions<string>")]
        options: JsValue,
    ) -> Result<JsValue> {
        self.advance_from(&self.0.generation().clone(), &generations, &options)
    }

    /// Goes to `generation`. To go back, it runs again from the start or from the last edit.
    #[wasm_bindgen(js_name = advanceTo, unchecked_return_type = "RunReport")]
    pub fn advance_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Integer")] generation: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "AdvanceOptions & ProgressOptions<string>")]
        options: JsValue,
    ) -> Result<JsValue> {
        self.advance_from(&BigUint::ZERO, &generation, &options)
    }

    /// Returns the current generation, population and bounds.
    #[wasm_bindgen(unchecked_return_type = "RunReport")]
    pub fn report(&self) -> Result<JsValue> {
        js::json(&RunReport::new(&self.0.pattern(), self.0.generation()))
    }

    /// Returns the current pattern as the text of a file.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PatternFormat")] format: JsValue,
    ) -> Result<String> {
        let write =
            |options: &WriteOptions, _: &mut _| pattern::text(&self.0.pattern(), options.format);
        call(&[("format", &format)], &JsValue::UNDEFINED, write)
    }

    /// For each pixel, row by row, returns the fraction of its cells that are alive. 0 means none.
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<Vec<f32>> {
        call(&[], &view, |view, _| simulation::densities(&self.0, view))
    }

    /// Returns the region that a picture should show. This is the whole grid if the grid is
    /// bounded. Otherwise it contains the live cells, except a few distant ones.
    #[wasm_bindgen(unchecked_return_type = "Extent | null")]
    pub fn extent(&self) -> Result<JsValue> {
        js::json(&self.0.pattern().action().map(Extent::from))
    }

    /// Returns the grid's rectangle, or null if its width or its height is unbounded.
    #[wasm_bindgen(unchecked_return_type = "Extent | null")]
    pub fn grid(&self) -> Result<JsValue> {
        js::json(&self.0.pattern().topology().bounds().map(Extent::from))
    }

    /// Makes the given cells alive or dead.
    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly Cell[]")] cells: JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] alive: JsValue,
    ) -> Result<()> {
        let (Some(cells), Some(alive)) = (cells.dyn_ref::<Array>(), alive.as_bool()) else {
            return invalid("expected an array of cells, and true or false");
        };
        let cells = cells
            .iter()
            .map(|cell| js::string(&cell)?.parse().or_else(invalid));
        self.0
            .set_cells(cells.collect::<Result<Vec<Point>>>()?, alive)
            .or_else(invalid)
    }

    fn advance_from(
        &mut self,
        origin: &BigUint,
        count: &JsValue,
        options: &JsValue,
    ) -> Result<JsValue> {
        js::json(&call(
            &[("generations", count)],
            options,
            |options, call| simulation::advance(&mut self.0, origin, options, call),
        )?)
    }
}
