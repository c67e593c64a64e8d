//! The life benchmark.

#[path = "../support/mod.rs"]
mod support;

fn main() {}
