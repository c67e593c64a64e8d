//! Reads a map, in one pass and in the order of the file.
//!
//! ```text
//! 3 5                    rows, columns
//! #####
//! #...#                  the building
//! #####
//! 2 2                    Rick
//! 2 4                    Carl
//! 1                      the number of zombies
//! 2 3 [ faca: 25 ]       each zombie, with its weaknesses
//! [ faca: 10, fal: 7 ]   the arsenal
//! ```
//!
//! Memory is allocated for what the file really contains, never for a count that it only declares.

mod building;
mod names;
#[cfg(test)]
mod tests;
mod warnings;
mod zombies;

use std::str::FromStr;

use parlor_text::{Diagnostic, Text};

use self::building::Building;
use self::names::Names;
use self::zombies::Zombies;
use super::Map;

impl Map {
    /// Reads a map in the contest's format, in any encoding and with any line ending.
    ///
    /// # Errors
    /// The first place where the file is malformed, ambiguous or over a [limit](crate::limits).
    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = Text::decode(bytes)?;
        let mut lines = text.lines();
        let mut names = Names::default();

        let mut building = Building::read(&mut lines)?;
        let mut zombies = Zombies::read(&mut lines, &mut building, &mut names)?;
        let arsenal = names.read_arsenal(lines.expect("the arsenal")?)?;
        if let Some(line) = lines.next_filled() {
            return Err(line
                .scanner()
                .expected("the end of the file after the arsenal"));
        }

        let (weakness_starts, weaknesses) = zombies.take_weaknesses(&names, &arsenal);
        let mismatches = names.case_mismatches(&arsenal).finish();
        let warnings = zombies.in_walls.finish().chain(mismatches);
        Ok(Self {
            rows: building.size.rows,
            columns: building.size.columns,
            tiles: building.tiles,
            rick: building.rick,
            carl: building.carl,
            zombie_cells: zombies.cells,
            weakness_starts,
            weaknesses,
            warnings: warnings.collect(),
            arsenal,
            encoding: text.encoding(),
        })
    }
}

impl FromStr for Map {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Self::read(text.as_bytes())
    }
}

/// Deserialises a map from its text, so that it is validated in the same way as a file.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Map {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}
