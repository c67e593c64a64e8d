//! What a caller may choose about an answer.

use std::num::NonZeroUsize;

use crate::chain::Components;

/// How task 4 is done. The other tasks have nothing to choose.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(super) components: Components,
    pub(super) threads: NonZeroUsize,
}

impl Options {
    /// The rule of the course's published tests, on one thread.
    pub fn new() -> Self {
        Self {
            components: Components::default(),
            threads: NonZeroUsize::MIN,
        }
    }

    /// Sets which components may hold a chain.
    pub fn components(mut self, components: Components) -> Self {
        self.components = components;
        self
    }

    /// Sets how many nodes are searched at once. The answer does not depend on it.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = threads;
        self
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
