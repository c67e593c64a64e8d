//! Reads the maps and plans that commands are given.

use std::path::Path;

use anyhow::ensure;
use parlor_rescue::Map;

use crate::input::{Input, Kind, is_standard_stream};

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

/// Reads a map, and opens the plan that is to be played on it.
pub(super) fn map_and_plan(map_path: &Path, plan: Option<&Path>) -> anyhow::Result<(Map, Input)> {
    ensure!(
        !(is_standard_stream(map_path) && plan.is_none_or(is_standard_stream)),
        "the map and the plan cannot both come from standard input"
    );
    Ok((map(Some(map_path))?, Input::open(plan)?))
}
