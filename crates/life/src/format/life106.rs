//! Life 1.06: a line `x y` for each live cell.

use std::io::Write;

use num_bigint::BigUint;
use parlor_text::{Diagnostic, Lines, Scanner};

use super::canvas::Canvas;
use super::capacity::{WriteError, check_blocks, check_limit};
use super::detect::signature;
use super::limits::{MAX_COORDINATE, MAX_LISTED_CELLS};
use super::metadata::Metadata;
use crate::pattern::{Cells, Pattern, Point};

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let mut canvas = Canvas::default();
    for line in lines {
        let scanner = line.scanner();
        match scanner.peek() {
            None => {}
            Some('#') if !canvas.is_empty() && signature(line).is_some() => {
                metadata.skip_second_pattern(line);
                break;
            }
            Some('#') => metadata.read_tagged(line)?,
            Some(_) => {
                let (x, y) = coordinates(scanner)?;
                canvas
                    .paint(x, y, 1)
                    .map_err(|full| full.at(line, line.trimmed()))?;
            }
        }
    }
    Ok(canvas.finish(&Point::default()))
}

/// Reads `x y` or `x,y`, to the end of the line.
pub(super) fn coordinates(mut scanner: Scanner<'_>) -> Result<(i64, i64), Diagnostic> {
    let x = scanner.integer("an x coordinate", -MAX_COORDINATE..=MAX_COORDINATE)?;
    scanner.eat(",");
    let y = scanner.integer("a y coordinate", -MAX_COORDINATE..=MAX_COORDINATE)?;
    scanner.finish()?;
    Ok((x, y))
}

pub(super) fn write(
    pattern: &Pattern,
    adds_state: bool,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let cells = pattern.cells();
    check_limit("population", &cells.population(), MAX_LISTED_CELLS)?;

    if let Some(bounds) = cells.bounds() {
        let corners = [bounds.top_left(), bounds.bottom_right()];
        for coordinate in corners.iter().flat_map(|corner| [corner.x(), corner.y()]) {
            let distance = coordinate.magnitude();
            check_limit("distance from the origin", distance, MAX_COORDINATE as u64)?;
        }
    }
    check_blocks(cells, &Point::default())?;
    writeln!(out, "#Life 1.06")?;
    if !pattern.is_conway_on_the_plane() {
        writeln!(out, "#R {}", pattern.spelled_rule())?;
    }
    if adds_state && *pattern.generation() != BigUint::ZERO {
        writeln!(out, "#G {}", pattern.generation())?;
    }
    Ok(cells.try_for_each_run(&Point::default(), |run| {
        (run.x..run.x + run.length).try_for_each(|x| writeln!(out, "{x} {}", run.y))
    })?)
}
