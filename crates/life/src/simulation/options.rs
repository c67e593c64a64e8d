//! What a caller may choose about a simulation.

use std::fmt;

/// A way to advance a pattern. All give the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Steps every cell of a bounded grid.
    Dense,
    /// Steps only the parts that are changing. It suits chaotic patterns with empty space around.
    Tiles,
    /// Caches the future of each square that it has seen. It runs only the unbounded plane, and is
    /// by far the fastest for patterns that repeat in space and time.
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

/// The options of a [`Simulation`](super::Simulation). No option changes the resulting cells.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(super) engine: Option<Engine>,
    pub(super) memory: usize,
}

impl Options {
    /// The default for [`Options::memory`]: 1 GiB.
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// Creates the default options: automatic choice of engine, and [`Self::DEFAULT_MEMORY`].
    pub fn new() -> Self {
        Self {
            engine: None,
            memory: Self::DEFAULT_MEMORY,
        }
    }

    /// Uses only this engine. With `None`, the simulation chooses.
    pub fn engine(self, engine: impl Into<Option<Engine>>) -> Self {
        Self {
            engine: engine.into(),
            ..self
        }
    }

    /// Limits an engine's memory to about `bytes`. [`Engine::Dense`] ignores the limit under a
    /// two-state rule of range 1.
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
