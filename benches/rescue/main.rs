//! The rescue benchmark.

fn main() {}
