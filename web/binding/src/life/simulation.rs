//! Runs, edits and writes patterns.

use js_sys::Array;
use num_bigint::BigUint;
use parlor_life::pattern::Point;
use parlor_report::life::colours;
use parlor_report::life::pattern;
use parlor_report::life::run::RunReport;
use parlor_report::life::simulation::{self, EditOptions, Extent};
use wasm_bindgen::prelude::*;

use super::pattern::call_on_pattern;
use crate::js::{self, Result, call, invalid};

#[wasm_bindgen(typescript_custom_section)]
const _: &str = r#"/** A whole number of any size. A count may also be written `"1e9"` or `"2^40"`. */
export type Integer = number | bigint | string;

/** A cell's x coordinate, which grows to the right, and its y coordinate, which grows downwards. */
export type Cell = readonly [x: Integer, y: Integer];

export type PatternFormat = "rle" | "cells" | "life106" | "mc" | "mcell" | "course";"#;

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
        #[wasm_bindgen(
            unchecked_optional_param_type = "SimulationOptions & RuleFileOptions & WarningOptions"
        )]
        options: JsValue,
    ) -> Result<Self> {
        call_on_pattern(&pattern, &options, simulation::start).map(Self)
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

    /// Returns the current pattern as the text of a file. The default format is RLE, or macrocell
    /// for a huge pattern.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PatternFormat")] format: JsValue,
    ) -> Result<String> {
        call(
            &[("format", &format)],
            &JsValue::UNDEFINED,
            |options, call| pattern::write(&self.0.pattern(), options, call),
        )
    }

    /// For each pixel, row by row, returns the fraction of its cells that are alive. 0 means none.
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<Vec<f32>> {
        call(&[], &view, |view, _| simulation::densities(&self.0, view))
    }

    /// For each pixel, row by row, returns its state. A pixel that covers several cells gets the
    /// lowest of their states other than 0.
    pub fn states(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<Vec<u8>> {
        call(&[], &view, |view, _| simulation::states(&self.0, view))
    }

    /// Returns the colour of each state, such as `"#ff8000"`, from state 0 up. Returns null for a
    /// two-state rule that has no colours of its own.
    #[wasm_bindgen(unchecked_return_type = "string[] | null")]
    pub fn colours(&self) -> Result<JsValue> {
        let colours = colours::of_rule(self.0.pattern().rule());
        js::json(&colours.map(|all| Vec::from_iter(all.into_iter().map(colours::css))))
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

    /// Gives `state` to the given cells. `true` is state 1, and `false` is state 0.
    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly Cell[]")] cells: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number | boolean")] state: JsValue,
    ) -> Result<()> {
        let Some(cells) = cells.dyn_ref::<Array>() else {
            return invalid("expected an array of cells");
        };
        let cells = cells
            .iter()
            .map(|cell| js::string(&cell)?.parse().or_else(invalid));
        let cells = cells.collect::<Result<Vec<Point>>>()?;
        call(
            &[("state", &state)],
            &JsValue::UNDEFINED,
            |options: &EditOptions, _| Ok(self.0.set_cells(cells, options.state.0)?),
        )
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
