//! Operations on a `Simulation`, which the caller keeps between calls.

use std::ops::ControlFlow;

use num_bigint::{BigInt, BigUint};
use parlor_life::pattern::{self, Bounds, Point};
use parlor_life::simulation::{Engine, Options, Simulation, SimulationError};
use serde::Serialize;

use super::figure::short;
use super::pattern::PatternOptions;
use super::progress;
use super::run::RunReport;
use crate::input::Input;
use crate::request::{Memory, Name, Request, Seconds, Value, choices, from_str, whole_number};
use crate::{Deadline, Error, Message, Observer, Result};

/// How to read and run a pattern.
#[derive(Debug, Request)]
pub struct SimulationOptions {
    /// How to read the pattern
    #[option(flatten)]
    pub pattern: PatternOptions,

    /// The algorithm that advances the pattern. They all give the same cells
    #[option(value_name = "ENGINE", default = "auto", heading = "Engine")]
    engine: EngineChoice,

    /// The most memory for the tiles and hashlife engines, in MiB or with a unit, such as 512M or 8G
    #[option(value_name = "SIZE", default = Options::DEFAULT_MEMORY >> 20, heading = "Engine")]
    memory: Memory,
}

type EngineChoice = Option<Engine>;

choices!(EngineChoice {
    "auto" => None, "Choose while the pattern runs";
    "dense" => Some(Engine::Dense), "Update every cell of a bounded grid";
    "tiles" => Some(Engine::Tiles), "Update only the areas that change";
    "hashlife" => Some(Engine::HashLife), "Reuse earlier results, to skip many generations at once";
});

impl SimulationOptions {
    pub(super) fn engine(&self) -> Options {
        Options::new().engine(self.engine).memory(self.memory.0)
    }
}

impl From<SimulationError> for Error {
    fn from(error: SimulationError) -> Self {
        match error {
            SimulationError::OutOfMemory(_) => Self::LimitReached(
                Message::from(format!("{error}; allow more with ")) + Name("memory"),
            ),
            _ => Self::refused(error),
        }
    }
}

/// Reads a pattern, and starts a simulation at the pattern's own generation.
pub fn start(
    input: &Input,
    options: &SimulationOptions,
    observer: &mut impl Observer,
) -> Result<Simulation> {
    let pattern = options.pattern.read(input, observer)?.into_pattern();
    Ok(Simulation::new(&pattern, options.engine())?)
}

/// When to stop advancing a simulation.
#[derive(Debug, Request)]
pub struct AdvanceOptions {
    /// A number of generations, or the generation to go to
    #[option(positional)]
    generations: BigUint,

    /// Stop after this many seconds, at the generation reached
    time_limit: Option<Seconds>,
}

/// Moves `simulation` to the generation `origin + options.generations`.
pub fn advance(
    simulation: &mut Simulation,
    origin: &BigUint,
    options: &AdvanceOptions,
    observer: &mut impl Observer,
) -> Result<RunReport> {
    let (last, deadline) = (
        origin + &options.generations,
        Deadline::after(options.time_limit),
    );
    let _ = go_to(simulation, &last, &last, deadline, observer)?;
    Ok(RunReport::new(&simulation.pattern(), &last))
}

/// Advances to `target`, an intermediate generation of a run that ends at the generation `last`.
/// Returns `Break` if the run has reached `last` or has been stopped.
pub(super) fn go_to(
    simulation: &mut Simulation,
    target: &BigUint,
    last: &BigUint,
    deadline: Deadline,
    observer: &mut impl Observer,
) -> Result<ControlFlow<()>> {
    let mut report = |reached: &BigUint, engine: Option<Engine>| {
        progress::report(observer, deadline, || {
            let engine = engine.map(|engine| format!(", with the {engine} engine"));
            let text = format!("generation {} of {}", short(reached), short(last));
            (reached.to_string(), text + &engine.unwrap_or_default())
        })
    };
    match simulation.advance_to(target, |now| report(now.generation(), Some(now.engine()))) {
        Ok(()) if target != last => Ok(report(target, simulation.engine())),
        Ok(()) | Err(SimulationError::Cancelled) => Ok(ControlFlow::Break(())),
        Err(error) => Err(match error.into() {
            Error::LimitReached(cause) => {
                let place = format!("stopped at generation {}: ", simulation.generation());
                Error::LimitReached(Message::from(place) + cause)
            }
            error => error,
        }),
    }
}

/// The part of the plane to draw, as a rectangle of pixels. Each pixel covers a square of cells.
#[derive(Debug, Request)]
pub struct View {
    /// The x coordinate of the top left pixel's first cell
    left: BigInt,
    /// The y coordinate of the top left pixel's first cell
    top: BigInt,
    /// The width in pixels
    columns: u32,
    /// The height in pixels
    rows: u32,
    /// Each pixel covers a square of 2^zoom by 2^zoom cells
    #[option(default = "0")]
    zoom: u32,
}

from_str!(BigInt: "number | bigint | string");

impl From<&View> for pattern::View {
    fn from(view: &View) -> Self {
        let corner = Point::new(view.left.clone(), view.top.clone());
        Self::new(corner, view.zoom, view.columns as usize, view.rows as usize)
    }
}

/// Returns the fraction of live cells in each pixel of `view`, row by row.
pub fn densities(simulation: &Simulation, view: &View) -> Result<Vec<f32>> {
    let densities = pattern::View::from(view).densities(&simulation.pattern().live_cells());
    densities.map_err(Error::refused)
}

/// Returns the state of each pixel of `view`, row by row.
pub fn states(simulation: &Simulation, view: &View) -> Result<Vec<u8>> {
    let states = pattern::View::from(view).states(simulation.pattern().cells());
    states.map_err(Error::refused)
}

/// The state to give to cells.
#[derive(Debug, Request)]
pub struct EditOptions {
    /// A state's number, or true for state 1 and false for state 0
    #[option(positional)]
    pub state: State,
}

/// A cell's state.
#[derive(Clone, Copy, Debug)]
pub struct State(pub u8);

impl Value for State {
    const TYPESCRIPT: &str = "number | boolean";

    fn parse(text: &str) -> Result<Self, String> {
        let alive = text.parse::<bool>().map(u8::from);
        alive.or_else(|_| whole_number(text, 0..=u8::MAX)).map(Self)
    }
}

/// A rectangle of cells. Its numbers are decimal strings, since they may be of any size.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Extent {
    left: String,
    top: String,
    width: String,
    height: String,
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
