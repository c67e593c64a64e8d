//! The errors that can interrupt the writing of an answer.

use std::io;

use super::Node;
use crate::chain::{self, ChainError};

/// Why an answer is incomplete. The part that was already written is correct.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CourseError {
    /// The progress callback asked to stop.
    #[error("{0}")]
    Stopped(Unfinished),
    /// A grid of task 4 has too many live cells to search.
    #[error("{0} has more than {max} live cells, the limit for a chain", max = chain::MAX_CELLS)]
    TooManyCells(Node),
    /// The output could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The first part of an answer that was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unfinished {
    /// A generation of task 1 or 2.
    #[error("stopped before generation {0}")]
    Generation(u32),
    /// A node of the tree (task 3 or 4) on which work had not started.
    #[error("stopped before {0}")]
    Node(Node),
    /// A node of task 4 whose search was in progress, and how far that search had got.
    #[error("stopped at {0}: {search}", search = ChainError::Stopped(*.1))]
    Search(Node, chain::Progress),
}
