//! Writes an `MCell` file.

use std::io::Write;

use super::{GENERATIONS, LARGER_THAN_LIFE, LIFE};
use crate::Edges;
use crate::format::capacity::WriteError;
use crate::format::comments;
use crate::format::rle::{Dialect, Runs, extension};
use crate::pattern::{Pattern, Topology};

pub(crate) fn write(pattern: &Pattern, out: &mut dyn Write) -> Result<(), WriteError> {
    let board = match pattern.topology() {
        Topology::Unbounded => None,
        Topology::Bounded(grid) if grid.is_plane_or_torus() => Some(grid),
        _ => return Err(WriteError::Grid),
    };
    let runs = Runs::new(pattern.cells())?;
    writeln!(out, "#MCell 4.20")?;
    let rule = pattern.rule().to_string();
    match game(&rule, board.is_some()) {
        Some((game, rule)) => writeln!(out, "#GAME {game}\n#RULE {rule}")?,
        None => writeln!(out, "#GOLLY {rule}")?,
    }
    if let Some(grid) = board {
        let wraps = u8::from(grid.edges() == Edges::Wrapped);
        writeln!(
            out,
            "#BOARD {}x{}\n#WRAP {wraps}",
            grid.width(),
            grid.height()
        )?;
    }
    if let Some(line) = extension::line(pattern, &runs.corner) {
        writeln!(out, "{line}")?;
    }
    comments::write(pattern.description().lines(), ["#N ", "#O ", "#D "], out)?;
    Ok(runs.write(Dialect::MCell, out)?)
}

/// If `MCell` itself can run `rule`, returns the game and `MCell`'s spelling of the rule.
fn game(rule: &str, has_board: bool) -> Option<(&'static str, String)> {
    let is_plain = |text: &str| text.bytes().all(|mark| matches!(mark, b'0'..=b'9' | b'/'));
    if let Some((birth, survival)) = rule
        .strip_prefix('B')
        .and_then(|rest| rest.split_once("/S"))
    {
        let spelled = format!("{survival}/{birth}");
        return is_plain(&spelled).then_some((LIFE, spelled));
    }
    if is_plain(rule) && rule.contains('/') {
        return Some((GENERATIONS, rule.to_owned()));
    }
    // Under this game, Golly gives a file without a board a small grid.
    (rule.contains("..") && has_board).then(|| (LARGER_THAN_LIFE, rule.to_owned()))
}
