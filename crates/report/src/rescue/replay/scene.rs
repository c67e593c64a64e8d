//! The data that a replay page or picture shows.

use parlor_rescue::{Map, Replay};

use crate::rescue::check;

/// A plan on its map.
#[derive(Debug)]
pub struct Scene<'a> {
    /// The heading. By default it is the name of the map's file.
    pub title: &'a str,
    /// The map that the plan is for.
    pub map: &'a Map,
    /// The game's state after each command of the plan, and the verdict.
    pub replay: &'a Replay,
}

impl Scene<'_> {
    /// Returns a heading with the plan's score, or with the reason why the plan is invalid.
    pub fn verdict(&self) -> String {
        let verdict = self.replay.verdict();
        let word = if verdict.is_ok() { "Valid" } else { "Invalid" };
        format!("{word}, {}", check::describe(verdict))
    }
}
