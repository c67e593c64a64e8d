//! The operations of the Game of Life.

pub mod algebra;
pub mod census;
pub mod chain;
pub mod check;
pub mod colours;
pub mod course;
pub mod figure;
pub mod generations;
pub mod identify;
pub mod identity;
pub mod pattern;
mod progress;
pub mod run;
pub mod simulation;

use std::collections::BTreeMap;

/// Does the same as `collect`. That method sorts the entries first, and so adds a copy of the
/// sorting code to the WebAssembly module for each type of iterator.
fn map_of<V>(entries: impl Iterator<Item = (String, V)>) -> BTreeMap<String, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}
