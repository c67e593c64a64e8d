//! The operations on rescue maps and plans.

pub mod check;
mod generate;
pub mod replay;
mod solution;
mod solve;
mod summary;

use parlor_rescue::Map;

pub use self::check::{VerdictReport, check};
pub use self::generate::{GenOptions, generate};
pub use self::solution::SolutionReport;
pub use self::solve::{SolveOptions, solve};
pub use self::summary::{MapReport, summarize};
use crate::input::{Input, Kind};
use crate::{Observer, Result};

/// Parses a map, and sends its warnings to `observer`.
pub fn read_map(input: &Input, observer: &mut impl Observer) -> Result<Map> {
    let map = input.parse(Kind::Map, Map::read)?;
    input.warn(map.warnings(), observer);
    Ok(map)
}
