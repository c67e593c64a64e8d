//! A map's size and cells, for a page that draws it.

use serde::Serialize;

use super::read_map;
use super::replay::Terrain;
use crate::input::Input;
use crate::{Observer, Result};

/// A map's size, and where things are on it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MapReport {
    rows: u32,
    columns: u32,
    zombies: usize,
    weapons: usize,
    /// Rick's row and column, counted from 0.
    rick: [u32; 2],
    /// Carl's row and column, counted from 0.
    carl: [u32; 2],
}

/// Describes a map, and lists the [`Terrain`] of its cells row by row.
pub fn summarize(map: &Input, observer: &mut impl Observer) -> Result<(MapReport, Vec<u8>)> {
    let map = read_map(map, observer)?;
    let [rick, carl] = [map.rick(), map.carl()].map(|cell| [cell.row, cell.column]);
    let report = MapReport {
        rows: map.rows(),
        columns: map.columns(),
        zombies: map.zombies().len(),
        weapons: map.arsenal().weapons().len(),
        rick,
        carl,
    };
    Ok((
        report,
        Terrain::of_map(&map).map(|cell| cell as u8).collect(),
    ))
}
