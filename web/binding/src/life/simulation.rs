//! A running pattern.

use js_sys::Array;
use num_bigint::{BigInt, BigUint};
use parlor_life::pattern::{Bounds, Point, View};
use parlor_life::simulation::{self as engine, Engine, SimulationError};
use parlor_report::life::generations;
use parlor_report::life::run::RunReport;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::pattern::{self, Source};
use crate::js::{self, Options, Result, Watch, invalid};

/// A pattern in motion. Its engine keeps what it has learnt, so advancing again is cheap.
#[wasm_bindgen]
pub struct Simulation {
    engine: engine::Simulation,
}

/// A rectangle of cells. Its numbers are decimal strings, since they may be of any size.
#[derive(Serialize, Tsify)]
struct Extent {
    left: String,
    top: String,
    width: String,
    height: String,
}

/// Advances a pattern, and says where it ended. For the cells themselves, keep a `Simulation`.
#[wasm_bindgen(unchecked_return_type = "RunReport")]
pub fn run(
    #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RunOptions")] options: JsValue,
) -> Result<JsValue> {
    let (source, engine, generations, watch) = Options::read(options, |options| {
        let generations = options
            .parse("generations", generations::parse)?
            .unwrap_or_default();
        Ok((
            Source::new(options)?,
            engine_options(options)?,
            generations,
            Watch::new(options)?,
        ))
    })?;
    let pattern = source.read(&pattern)?;
    let engine = engine::Simulation::new(&pattern, engine)?;
    Simulation { engine }.go_to(&(pattern.generation() + generations), watch)
}

#[wasm_bindgen]
impl Simulation {
    /// Reads a pattern in any format that the command reads, or an apgcode.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SimulationOptions")] options: JsValue,
    ) -> Result<Self> {
        let (source, engine) = Options::read(options, |options| {
            Ok((Source::new(options)?, engine_options(options)?))
        })?;
        let engine = engine::Simulation::new(&source.read(&pattern)?, engine)?;
        Ok(Self { engine })
    }

    /// Advances by so many generations. If it is stopped, it stands at the generation reached.
    #[wasm_bindgen(unchecked_return_type = "RunReport")]
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Integer")] generations: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "AdvanceOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let generations = js::parse("the generations", &generations, generations::parse)?;
        self.go_to(
            &(self.engine.generation() + generations),
            Options::read(options, Watch::new)?,
        )
    }

    /// Goes to a generation. For an earlier one, it begins again from the start or the last edit.
    #[wasm_bindgen(js_name = advanceTo, unchecked_return_type = "RunReport")]
    pub fn advance_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Integer")] generation: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "AdvanceOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let target = js::parse("the generation", &generation, generations::parse)?;
        self.go_to(&target, Options::read(options, Watch::new)?)
    }

    /// The generation, the population and the bounds.
    #[wasm_bindgen(unchecked_return_type = "RunReport")]
    pub fn report(&self) -> Result<JsValue> {
        js::json(&RunReport::new(&self.engine.pattern(), true))
    }

    /// The pattern as it stands, as a file.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PatternFormat")] format: JsValue,
    ) -> Result<String> {
        pattern::write(
            &self.engine.pattern(),
            js::parse("the format", &format, str::parse)?,
        )
    }

    /// The share of each pixel's cells that are alive, row by row. It is 0 only if none is.
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<Vec<f32>> {
        let view = Options::read(view, |view| {
            let corner = Point::new(
                view.require::<BigInt>("left")?,
                view.require::<BigInt>("top")?,
            );
            Ok(View::new(
                corner,
                view.get("zoom")?.unwrap_or(0),
                view.require("columns")?,
                view.require("rows")?,
            ))
        })?;
        Ok(view.densities(self.engine.pattern().cells())?)
    }

    /// What a picture should show: a bounded grid, or else the live cells but for a few that have flown far.
    #[wasm_bindgen(unchecked_return_type = "Extent | null")]
    pub fn extent(&self) -> Result<JsValue> {
        js::json(&self.engine.pattern().action().map(Extent::from))
    }

    /// The grid, if it is bounded both ways.
    #[wasm_bindgen(unchecked_return_type = "Extent | null")]
    pub fn grid(&self) -> Result<JsValue> {
        js::json(&self.engine.pattern().topology().bounds().map(Extent::from))
    }

    /// Brings cells to life, or kills them.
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
            .map(|cell| js::parse("a cell", &cell, str::parse));
        Ok(self
            .engine
            .set_cells(cells.collect::<Result<Vec<_>>>()?, alive)?)
    }
}

impl Simulation {
    fn go_to(&mut self, generation: &BigUint, mut watch: Watch) -> Result<JsValue> {
        let ending = self.engine.advance_to(generation, |progress| {
            watch.check(|| progress.generation().to_string())
        });
        watch.finish()?;
        match ending {
            Ok(()) | Err(SimulationError::Cancelled) => {
                js::json(&RunReport::new(&self.engine.pattern(), ending.is_ok()))
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl From<Bounds> for Extent {
    fn from(bounds: Bounds) -> Self {
        Self {
            left: bounds.top_left().x().to_string(),
            top: bounds.top_left().y().to_string(),
            width: bounds.width().to_string(),
            height: bounds.height().to_string(),
        }
    }
}

fn engine_options(options: &mut Options) -> Result<engine::Options> {
    let engine = options.parse("engine", |name| {
        (name != "auto").then(|| name.parse::<Engine>()).transpose()
    })?;
    let memory = options
        .get("memory")?
        .map(|mebibytes: usize| mebibytes.saturating_mul(1 << 20));
    Ok(engine::Options::new()
        .engine(engine.flatten())
        .memory(memory.unwrap_or(engine::Options::DEFAULT_MEMORY)))
}
