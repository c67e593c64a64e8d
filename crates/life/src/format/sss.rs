//! Reads one line of a `.sss` file, the format of the 5S project's lists of small spaceships.
//!
//! ```text
//! 5, B3/S23, 1, 1, 4, 3o$o$bo!      population, rule, x and y moved, period, cells as RLE
//! ```

use parlor_text::{Diagnostic, Line, Lines, is_blank};

use super::metadata::Metadata;
use super::rle::Body;
use crate::pattern::Cells;

/// Returns whether `line` has several commas, and a number and a word around the first.
pub(super) fn is_ship(line: Line<'_>) -> bool {
    let mut scanner = line.scanner();
    !scanner.take_while(|mark| mark.is_ascii_digit()).is_empty()
        && scanner.eat(",")
        && (scanner.rest().split_once(',')).is_some_and(|(rule, _)| {
            rule.contains(|mark: char| mark.is_alphabetic() || mark == '/')
        })
}

pub(super) fn read(mut lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let line = metadata.read_comments(&mut lines, "a spaceship")?;
    let mut scanner = line.scanner();
    scanner.integer("a population", 0..=u64::MAX)?;
    scanner.expect(",")?;
    let rule = scanner.take_while(|mark| mark != ',');
    metadata
        .rules
        .declare(line, rule.trim_end_matches(is_blank))?;
    for what in ["a distance", "a distance", "a period"] {
        scanner.expect(",")?;
        scanner.integer(what, i64::MIN..=i64::MAX)?;
    }
    scanner.expect(",")?;
    let mut body = Body::default();
    body.read(line, scanner.rest(), metadata.states())?;
    if !body.is_finished() {
        return Err(line.error(scanner.rest(), "expected a `!` at the end of the cells"));
    }
    metadata.mark_partial("its speed and period");
    if let Some(second) = lines.find(|&line| is_ship(line)) {
        metadata.skip_second_pattern(second);
    }
    let (canvas, (width, height)) = body.finish();
    Ok(canvas.finish(&metadata.corner_for(width, height)))
}
