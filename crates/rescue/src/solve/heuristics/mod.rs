//! Heuristics, which find good plans but prove nothing about them.
//!
//! [`one_lap`] is for plans that go through the weapon queue about once, [`annealing`] for many
//! passes through it, and [`insertion`] for very many. [`multi_start`] runs each of them.

pub(crate) mod annealing;
mod forward_backward;
pub(crate) mod insertion;
pub(crate) mod multi_start;
pub(crate) mod one_lap;
