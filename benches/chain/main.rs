//! The chain benchmark.

fn main() {}
