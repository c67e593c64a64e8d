//! Tests that run the real binary. They form one crate, so that they are linked once.

mod darts;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod entries;
mod files;
mod fuzz;
#[cfg(unix)]
mod kit;
mod life;
#[cfg(unix)]
mod output;
mod release;
mod rescue;
mod support;
