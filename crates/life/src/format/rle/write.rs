//! Writes RLE as Golly does. A `#CXRLE` line is added only if it is needed.

use std::io::Write;

use super::extension;
use super::runs::{Dialect, Runs};
use crate::format::capacity::WriteError;
use crate::format::comments::{self, HASH_MARKS};
use crate::pattern::Pattern;

pub(crate) fn write(pattern: &Pattern, out: &mut dyn Write) -> Result<(), WriteError> {
    let runs = Runs::new(pattern.cells())?;
    if let Some(line) = extension::line(pattern, &runs.corner) {
        writeln!(out, "{line}")?;
    }
    // The comments must come after the `#CXRLE` line, or Golly does not find that line.
    comments::write(pattern.description().lines(), HASH_MARKS, out)?;
    let (width, height, rule) = (runs.width, runs.height, pattern.spelled_rule());
    writeln!(out, "x = {width}, y = {height}, rule = {rule}")?;
    let dialect = match pattern.rule().states() {
        2 => Dialect::TwoStates,
        _ => Dialect::ManyStates,
    };
    Ok(runs.write(dialect, out)?)
}
