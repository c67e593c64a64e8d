//! The life benchmark.

fn main() {}
