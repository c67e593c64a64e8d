//! Replays a plan.

pub mod page;
mod scene;
mod terrain;

use parlor_rescue::{Map, Rejection, Replay};

pub use self::scene::Scene;
pub use self::terrain::Terrain;
use super::read_map;
use crate::input::{Input, Kind};
use crate::request::Request;
use crate::{Error, Observer, Result};

// A browser must load the whole map, so its size is limited. For comparison, the generator's
// largest preset has about a fifth of `MAX_ZOMBIES` and a tenth of `MAX_CELLS`.
const MAX_CELLS: usize = 100_000_000;
const MAX_ZOMBIES: usize = 5_000_000;
const MAX_WEAKNESSES: usize = 15_000_000;

/// How a replay is labelled.
#[derive(Debug, Request)]
pub struct ReplayOptions {
    /// The heading. Without it, the heading is the map's file name, or "Rescue"
    #[option(value_name = "TEXT")]
    title: Option<String>,
}

/// A plan that has been played on its map.
#[derive(Debug)]
pub struct Recording {
    title: String,
    map: Map,
    replay: Replay,
}

impl Recording {
    /// The data that is needed to draw this recording as an HTML page or an SVG picture.
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            title: &self.title,
            map: &self.map,
            replay: &self.replay,
        }
    }
}

/// Plays a plan on a map. An invalid plan is played up to its bad line.
pub fn replay(
    map: &Input,
    plan: &Input,
    options: &ReplayOptions,
    observer: &mut impl Observer,
) -> Result<Recording> {
    let title = options.title.as_deref().or(map.file_name());
    let title = title.unwrap_or("Rescue").to_owned();
    let map = read_map(map, observer)?;
    let replay = record(&map, plan)?;
    Ok(Recording { title, map, replay })
}

/// Plays `plan` on `map`, and records the game's state after each command, up to the first error.
pub fn record(map: &Map, plan: &Input) -> Result<Replay> {
    check_size(map)?;
    plan.parse(Kind::Plan, |bytes| {
        let replay = Replay::record(map, bytes)?;
        match replay.verdict() {
            // If the plan's first line (its weapons) could not be parsed, there is nothing to show.
            Err(Rejection::Malformed(fault)) if replay.weapons().is_empty() => Err(fault.clone()),
            _ => Ok(replay),
        }
    })
}

/// Returns an error if the map is too large for a browser to show.
fn check_size(map: &Map) -> Result<()> {
    let weaknesses = map
        .zombies()
        .map(|zombie| map.weaknesses(zombie).len())
        .sum();
    let sizes = [
        (
            "cells",
            map.rows() as usize * map.columns() as usize,
            MAX_CELLS,
        ),
        ("zombies", map.zombies().len(), MAX_ZOMBIES),
        ("weaknesses", weaknesses, MAX_WEAKNESSES),
    ];
    for (what, count, limit) in sizes {
        if count > limit {
            let reason = format!("the map has {count} {what}, past a replay's limit of {limit}");
            return Err(Error::refused(reason));
        }
    }
    Ok(())
}
