//! The chain benchmark.

#[path = "../support/mod.rs"]
mod support;

fn main() {}
