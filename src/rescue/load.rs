//! Reads the maps that commands are given.

use std::path::Path;

use parlor_rescue::Map;

use crate::input::{Input, Kind};

/// Reads the map in a file or on standard input, and shows its warnings.
pub(super) fn map(path: Option<&Path>) -> anyhow::Result<Map> {
    parse(&Input::open(path)?)
}

/// Reads the map in an input that is already open, and shows its warnings.
pub(super) fn parse(input: &Input) -> anyhow::Result<Map> {
    let map = input.parse(Kind::Map, Map::read)?;
    input.warn(map.warnings());
    Ok(map)
}
