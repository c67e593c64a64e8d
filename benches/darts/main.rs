//! The darts benchmark.

fn main() {}
