//! Reports how much of an answer has been written.

use std::ops::ControlFlow;

/// How much of an answer has been written, in generations or in nodes of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of generations or nodes written so far.
    pub done: u64,
    /// The number of generations or nodes in the whole answer.
    pub total: u64,
}

pub(super) type OnProgress<'a> = &'a mut dyn FnMut(&Progress) -> ControlFlow<()>;
