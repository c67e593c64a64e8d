//! Test helpers that run the binary, find files, and convert sample files to other encodings.

mod files;
pub(crate) mod resave;
mod run;

pub(crate) use files::{Scratch, example, project, reference, shared};
pub(crate) use run::{PARLOR, Run, assert_contains, cli, parlor, parlor_line};

/// A Life course input that asks for a billion generations, so that the command keeps printing.
pub(crate) const ENDLESS_TASK: &str = "1\n1 3\n1000000000\nXXX\n";
