//! For teachers and students: what is wrong with an output and why, and tests that find it.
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
//! Both halves rest on mutation testing. A plain solution of the five tasks takes a typical bug as a
//! parameter. A bug is the likely cause of an output if that mutant prints the same, and a test is
//! drawn again until it kills the mutant that it is meant for.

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
pub use self::suite::{Test, suite};
