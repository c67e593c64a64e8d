//! Tests that run the real binary. They form one crate, so that they are linked once.

mod darts;
#[cfg(unix)]
mod docs;
mod files;
mod fuzz;
mod life_chain;
mod life_course;
mod life_engines;
mod life_patterns;
mod rescue;
mod rescue_solve;
mod support;
