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
//! A pattern moves between two engines, according to the work that each does for a generation:
//! [`Engine::Tiles`] and [`Engine::HashLife`] on the unbounded plane, and [`Engine::Tiles`] and
//! [`Engine::Dense`] on a bounded grid, until the grid is seen to repeat. Work is counted, not timed,
//! so a run always makes the same choices.

mod bounded;
mod error;
mod hashed;
mod ledger;
mod options;
#[cfg(test)]
mod tests;
mod tiled;
mod trip;
mod unbounded;

use std::fmt;
use std::ops::ControlFlow;

use num_bigint::BigUint;

use self::bounded::Bounded;
pub use self::error::SimulationError;
pub use self::options::{Engine, Options};
use self::tiled::Tiled;
pub use self::trip::Progress;
use self::trip::Trip;
use self::unbounded::Unbounded;
use crate::pattern::{Cells, Pattern, Topology};

/// A pattern in motion. Its engine keeps what it has learnt, so advancing again is cheap.
pub struct Simulation {
    /// The rule and topology, with no cells.
    setting: Pattern,
    generation: BigUint,
    world: World,
}

enum World {
    Bounded(Box<Bounded>),
    Unbounded(Box<Unbounded>),
}

impl Simulation {
    /// One call of [`Self::advance`] takes a count of up to 2 to this power.
    pub const MAX_GENERATIONS_LOG2: u32 = 1000;

    /// A simulation that stands at the pattern's own generation.
    ///
    /// # Errors
    ///
    /// If the options name an engine that cannot run this pattern.
    pub fn new(pattern: &Pattern, options: Options) -> Result<Self, SimulationError> {
        let world = match (pattern.topology(), options.engine) {
            (Topology::Bounded(grid), _) => {
                World::Bounded(Box::new(Bounded::new(pattern, grid, options)?))
            }
            (Topology::Unbounded, Some(Engine::Dense)) => {
                return Err(SimulationError::NeedsBoundedGrid(Engine::Dense));
            }
            (Topology::Unbounded, engine) => {
                if engine == Some(Engine::Tiles) {
                    Tiled::check(pattern.cells(), &options)?;
                }
                World::Unbounded(Box::new(Unbounded::new(
                    pattern.cells().clone(),
                    pattern.rule(),
                    options,
                )))
            }
        };
        Ok(Self {
            setting: pattern.advanced(Cells::default(), BigUint::ZERO),
            generation: pattern.generation().clone(),
            world,
        })
    }

    /// Advances by so many generations. `on_progress` is called on the caller's thread, every few
    /// milliseconds unless the grid or the pattern is vast, and may break to stop short.
    ///
    /// # Errors
    ///
    /// If the count is above the limit, `on_progress` breaks, or the memory allowed runs out. The
    /// simulation then stands at an earlier [generation](Self::generation), with that generation's
    /// true cells, and can be used further.
    pub fn advance(
        &mut self,
        generations: impl Into<BigUint>,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), SimulationError> {
        self.travel(generations.into(), &mut on_progress)
    }

    /// The generation reached.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// A copy of the pattern, as it stands at the generation reached.
    pub fn pattern(&self) -> Pattern {
        let cells = match &self.world {
            World::Bounded(world) => world.to_cells(),
            World::Unbounded(world) => world.to_cells(),
        };
        self.setting.advanced(cells, self.generation.clone())
    }

    /// The engine that has the pattern. On the unbounded plane none has before the first advance.
    pub fn engine(&self) -> Option<Engine> {
        match &self.world {
            World::Bounded(world) => Some(world.engine()),
            World::Unbounded(world) => world.engine(),
        }
    }

    fn travel(
        &mut self,
        generations: BigUint,
        on_progress: &mut dyn FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), SimulationError> {
        if generations > BigUint::from(1_u8) << Self::MAX_GENERATIONS_LOG2 {
            return Err(SimulationError::TooManyGenerations);
        }
        let mut trip = Trip::new(&mut self.generation, generations, on_progress);
        match &mut self.world {
            World::Bounded(world) => world.advance(&mut trip),
            World::Unbounded(world) => world.advance(&mut trip),
        }
    }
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
