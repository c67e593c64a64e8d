//! Runs Life and other cellular automata, and finds exact longest chains of live cells.
//!
//! Read a pattern file, advance it, and write the result:
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use parlor_life::format::{self, Format};
//! use parlor_life::simulation::{Options, Simulation};
//!
//! let acorn = format::read(b"x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!")?;
//!
//! let mut simulation = Simulation::new(&acorn, Options::new())?;
//! simulation.advance(5206_u32, |_progress| ControlFlow::Continue(()))?;
//! let ash = simulation.pattern();
//! assert_eq!(ash.cells().population(), 633_u32.into());
//!
//! let mut file = Vec::new();
//! Format::Rle.write(&ash, &mut file)?;
//! assert!(file.starts_with(b"#CXRLE Pos=-1123,-1247 Gen=5206\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | read and write RLE, macrocell and other files | [`format`](mod@format) |
//! | make, measure, combine or view a pattern of any size | [`pattern`] |
//! | advance a pattern by any number of generations | [`simulation`] |
//! | say what a pattern is, or what random soups leave behind | [`census`] |
//! | find the longest path through a component of live cells | [`chain`] |
//! | answer the five tasks of a university course | [`course`] |
//!
//! They share a [`Grid`] of cells and a [`Rule`].
//!
//! Every module keeps the same conventions:
//!
//! - It opens no file and prints nothing. A reader takes bytes, and its error is a [`Diagnostic`]
//!   that names the line and column.
//! - Long work reports its progress to a callback, which stops it by returning
//!   [`ControlFlow::Break`](std::ops::ControlFlow::Break).
//! - Parallel work runs on the current thread pool of [`rayon`]: the global one, or the one whose
//!   `install` method the call is in. The answer is the same on any number of threads.
//! - Small values, such as rules, have `FromStr` and `Display`. The `serde` feature stores them as
//!   that text, and stores a pattern as the text of a macrocell file.

mod apgcode;
pub mod census;
pub mod chain;
pub mod course;
mod dense;
pub mod format;
mod grid;
mod hashlife;
mod kernel;
mod parallel;
pub mod pattern;
#[cfg(test)]
mod plain;
mod rule;
#[cfg(feature = "serde")]
mod serialize;
pub mod simulation;
mod sort;
mod soup;
mod spelling;
mod tiles;

pub use num_bigint::{BigInt, BigUint};
pub use parlor_text::Diagnostic;

pub use self::grid::{Edges, Grid, GridTooLarge};
pub use self::rule::{Family, Rule, RuleError};
pub use self::spelling::ParseError;

// Fails to compile if one of these types can no longer be shared between threads.
const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(
        Rule,
        pattern::Pattern,
        simulation::Simulation,
        census::Search,
    )>();
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
