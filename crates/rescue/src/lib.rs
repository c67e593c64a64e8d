//! Solves, judges and generates zombie-rescue maps.

pub mod solve;
