//! Heuristics, which find good plans but prove nothing about them.
//!
//! [`one_lap`] is for plans that go through the queue about once, [`annealing`] for plans with many
//! laps, and [`insertion`] for very many. Each is a local search that [`multi_start`] runs.

pub(crate) mod annealing;
mod forward_backward;
pub(crate) mod insertion;
pub(crate) mod multi_start;
pub(crate) mod one_lap;
