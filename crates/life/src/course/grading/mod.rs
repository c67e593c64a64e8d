//! Explains what is wrong with a student's output, and generates tests that catch common bugs.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use parlor_life::chain::Components;
//! use parlor_life::course::{self, grading};
//!
//! let exercise = course::read(b"2\n3 4\n1\nX+++\nX+++\nX+++\n")?;
//! let output = b"1 0 1 0 3 1 1 1 3 2 1 2 3\n";
//! let difference = grading::check(&exercise, Components::default(), output, |_| ControlFlow::Continue(()))?;
//! assert!(difference.and_then(|found| found.cause).is_some_and(|cause| cause.contains("wrap")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Explanations and tests both use *mutants*: simple solutions with one typical bug added on
//! purpose. If a mutant prints the same wrong output as the student, its bug is the likely cause. A
//! random test is generated again until the mutants that it should catch fail it.

mod bug;
mod cause;
mod check;
mod excerpt;
mod mismatch;
mod mutant;
mod suite;
#[cfg(test)]
mod tests;

pub use self::check::{Difference, check, compare};
pub use self::suite::{Test, suite, suite_unlike};
