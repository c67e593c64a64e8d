//! Advances a [`Pattern`] by any number of generations, on the engine that suits it.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use parlor_life::Rule;
//! use parlor_life::pattern::{Pattern, Point, Topology};
//! use parlor_life::simulation::{Options, Simulation};
//!
//! let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].into_iter().collect();
//! let pattern = Pattern::new(glider, Rule::CONWAY, Topology::Unbounded)?;
//!
//! let mut simulation = Simulation::new(&pattern, Options::new())?;
//! simulation.advance(4_000_000_000_000_u64, |_progress| ControlFlow::Continue(()))?;
//!
//! let bounds = simulation.pattern().cells().bounds().expect("a glider lives for ever");
//! assert_eq!(bounds.top_left(), &Point::new(1_000_000_000_000_i64, 1_000_000_000_000_i64));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The pattern moves to whichever engine is cheaper: [`Engine::Tiles`] or [`Engine::HashLife`] on
//! the unbounded plane, and [`Engine::Tiles`] or [`Engine::Dense`] on a bounded grid. Once a
//! bounded grid repeats, whole periods are skipped. Work is counted, not timed, so a run always
//! makes the same choices.

mod budget;
mod cost;
mod cycle;
mod dense_run;
mod error;
mod evolver;
mod hashlife_run;
mod options;
mod request;
mod run;
mod selector;
mod streams;
#[cfg(test)]
pub(crate) mod tests;
mod tiles_run;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use num_bigint::BigUint;

use self::cycle::CycleDetector;
pub use self::error::SimulationError;
pub use self::evolver::Evolver;
pub use self::options::{Engine, Options};
pub use self::request::Progress;
use self::request::Request;
use self::run::Snapshot;
use self::selector::Selector;
use self::tiles_run::ROUND;
use crate::pattern::{Pattern, Point, Topology};

/// The generations between checks for a repeated grid. A check is as slow as tens of generations,
/// so checks must be rare.
const SAMPLE_INTERVAL: u64 = 1024;

/// A pattern that can be advanced. The engine keeps its caches from one advance to the next.
pub struct Simulation {
    /// The pattern as it was given, or as it was last edited.
    start: Pattern,
    /// A cache of the pattern at `generation`, filled by the first call of `pattern`.
    current: OnceLock<Pattern>,
    options: Options,
    generation: BigUint,
    /// `None` from an edit until the next advance, because starting an engine reads every cell.
    selector: Option<Selector>,
    /// A multiple of the period, once the cells have been seen to repeat.
    period: Option<u64>,
}

impl Simulation {
    /// One call of [`Self::advance`] can advance by at most `2^MAX_GENERATIONS_LOG2` generations.
    pub const MAX_GENERATIONS_LOG2: u32 = 1000;

    /// Creates a simulation that starts at the pattern's own generation.
    ///
    /// # Errors
    ///
    /// If the options name an engine that cannot run this pattern.
    pub fn new(pattern: &Pattern, options: Options) -> Result<Self, SimulationError> {
        Ok(Self {
            start: pattern.clone(),
            current: pattern.clone().into(),
            generation: pattern.generation().clone(),
            selector: Some(Selector::new(pattern, options.clone())?),
            options,
            period: None,
        })
    }

    /// Advances by `generations`. `on_progress` is called on the caller's thread, usually every few
    /// milliseconds, and can return `Break` to stop early.
    ///
    /// # Errors
    ///
    /// If `generations` is over the limit, `on_progress` returns `Break`, or memory runs out. The
    /// simulation then holds the correct cells of an earlier [generation](Self::generation), and
    /// can be advanced again.
    pub fn advance(
        &mut self,
        generations: impl Into<BigUint>,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), SimulationError> {
        self.run(generations.into(), &mut on_progress)
    }

    /// Goes to `generation`, as [`advance`](Self::advance) does. To reach an earlier generation, it
    /// starts again from the pattern that it was given, or from the last edit.
    ///
    /// # Errors
    ///
    /// If `generation` is before that starting pattern's generation, or if `advance` fails.
    pub fn advance_to(
        &mut self,
        generation: &BigUint,
        on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), SimulationError> {
        if generation < self.start.generation() {
            return Err(SimulationError::BeforeStart(
                self.start.generation().clone(),
            ));
        }
        if *generation < self.generation {
            *self = Self::new(&self.start, self.options.clone())?;
        }
        self.advance(generation - &self.generation, on_progress)
    }

    /// Gives `state` to `cells` in the current generation. `true` is state 1, and `false` is state 0.
    ///
    /// # Errors
    ///
    /// If [`Pattern::set_cells`] fails. Nothing is changed then.
    pub fn set_cells(
        &mut self,
        cells: impl IntoIterator<Item = Point>,
        state: impl Into<u8>,
    ) -> Result<(), SimulationError> {
        if self.selector.is_some() {
            self.start = self.pattern().with_cells_set(cells, state)?;
        } else {
            self.start.set_cells(cells, state)?;
        }
        (self.selector, self.period, self.current) = (None, None, OnceLock::new());
        Ok(())
    }

    /// Returns the current generation.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// Returns the current pattern. Only the first call after an advance copies the cells.
    pub fn pattern(&self) -> Pattern {
        let Some(selector) = &self.selector else {
            return self.start.clone();
        };
        let copy = || {
            self.start
                .advanced(selector.to_cells(), self.generation.clone())
        };
        self.current.get_or_init(copy).clone()
    }

    /// Returns the current [population](Pattern::population), without copying the cells. It may
    /// prepare the engine for more calls, so that counting every generation is cheap.
    pub fn population(&mut self) -> BigUint {
        let counted =
            (self.selector.as_mut()).and_then(|selector| selector.population(self.start.rule()));
        counted.map_or_else(|| self.pattern().population(), BigUint::from)
    }

    /// Returns the engine in use. On the unbounded plane, and after an edit, it is `None` until the
    /// next advance.
    pub fn engine(&self) -> Option<Engine> {
        self.selector.as_ref()?.engine()
    }

    fn run(
        &mut self,
        generations: BigUint,
        on_progress: &mut dyn FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), SimulationError> {
        if generations > BigUint::from(1_u8) << Self::MAX_GENERATIONS_LOG2 {
            return Err(SimulationError::TooManyGenerations);
        }
        let selector = match &mut self.selector {
            Some(selector) => selector,
            none => none.insert(Selector::new(&self.start, self.options.clone())?),
        };
        if generations != BigUint::ZERO {
            self.current.take();
        }
        let mut request = Request::new(&mut self.generation, generations, on_progress);
        if self.period.is_none() && self.start.topology() != Topology::Unbounded {
            self.period = seek_period(selector, &mut request)?;
        }
        loop {
            if let Some(period) = self.period {
                request.skip_periods(period);
            }
            if request.is_done() {
                return Ok(());
            }
            let period = selector.advance(&mut request, u64::MAX)?;
            self.period = period.or(self.period);
        }
    }
}

/// Advances until the grid repeats or few generations remain. Returns a multiple of the period.
fn seek_period(
    selector: &mut Selector,
    request: &mut Request,
) -> Result<Option<u64>, SimulationError> {
    let mut detector = CycleDetector::new();
    // Stop looking for a repeat when few generations remain, because little could be skipped.
    while *request.remaining() > (4 * SAMPLE_INTERVAL).into() {
        advance_exactly(selector, request, SAMPLE_INTERVAL - ROUND)?;
        let before = selector
            .may_leave_dense()
            .then(|| selector.snapshot())
            .flatten();
        advance_exactly(selector, request, ROUND)?;
        let after = selector.snapshot();
        if let (Some(Snapshot::Grid(before)), Some(Snapshot::Grid(after))) = (before, &after) {
            selector.review_dense(&before, after);
        }
        if let Some(samples) = detector.sample(after) {
            return Ok(Some(samples * SAMPLE_INTERVAL));
        }
    }
    Ok(None)
}

fn advance_exactly(
    selector: &mut Selector,
    request: &mut Request,
    generations: u64,
) -> Result<(), SimulationError> {
    let end = request.remaining() - generations;
    while let Ok(left @ 1..) = u64::try_from(request.remaining() - &end) {
        selector.advance(request, left)?;
    }
    Ok(())
}

impl fmt::Debug for Simulation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Simulation")
            .field("generation", &self.generation)
            .field("engine", &self.engine())
            .finish_non_exhaustive()
    }
}
