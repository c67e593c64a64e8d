//! What the tests share: running the binary, finding files, re-saving samples, driving a browser.

pub(crate) mod browser;
mod files;
pub(crate) mod resave;
mod run;

pub(crate) use files::{Scratch, example, project, shared};
pub(crate) use run::{PARLOR, Run, parlor};
