//! What a caller may choose about a simulation.

use std::fmt;
use std::num::NonZeroUsize;

/// A way to advance a pattern. All give the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Steps every cell of a bounded grid.
    Dense,
    /// Steps only the parts that are changing. It suits chaos in open space.
    Tiles,
    /// Remembers the future of each square of the unbounded plane that it meets. It suits patterns
    /// that repeat in space and time, which it can take vastly further.
    HashLife,
}

impl fmt::Display for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Dense => "dense",
            Self::Tiles => "tiles",
            Self::HashLife => "hashlife",
        })
    }
}

/// How a [`Simulation`](super::Simulation) may go about its work. No option changes the cells.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(super) engine: Option<Engine>,
    pub(super) threads: NonZeroUsize,
    pub(super) memory: usize,
}

impl Options {
    /// The default for [`Options::memory`]: 1 GiB.
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// The engine is chosen as the pattern runs, on one thread, in [`Self::DEFAULT_MEMORY`].
    pub fn new() -> Self {
        Self {
            engine: None,
            threads: NonZeroUsize::MIN,
            memory: Self::DEFAULT_MEMORY,
        }
    }

    /// Uses this engine alone; `None` leaves the choice to the simulation.
    pub fn engine(self, engine: impl Into<Option<Engine>>) -> Self {
        Self {
            engine: engine.into(),
            ..self
        }
    }

    /// Uses up to so many threads. [`Engine::HashLife`] uses one.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Lets an engine hold about so many bytes. [`Engine::Dense`] takes what its grid demands.
    pub fn memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
