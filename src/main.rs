//! The `parlor` command.

mod darts;
mod life;
mod outcome;
mod rescue;

fn main() {}
