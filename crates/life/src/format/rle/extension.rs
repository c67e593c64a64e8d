//! Golly's `#CXRLE` line, which gives a pattern's position and generation.

use num_bigint::BigUint;
use parlor_text::{Diagnostic, Scanner};

use crate::format::metadata::{Metadata, big_integer};
use crate::pattern::{Pattern, Point, Topology};

/// Builds the `#CXRLE` line, or `None` if it is not needed. `corner` is the top left cell.
pub(crate) fn line(pattern: &Pattern, corner: &Point) -> Option<String> {
    let position = format!("#CXRLE Pos={},{}", corner.x(), corner.y());
    if *pattern.generation() != BigUint::ZERO {
        return Some(format!("{position} Gen={}", pattern.generation()));
    }
    (*corner != Point::default() || pattern.topology() != Topology::Unbounded).then_some(position)
}

/// Reads the `Pos=x,y` and `Gen=n` of a `#CXRLE` line, and returns the position.
pub(crate) fn read(
    mut scanner: Scanner<'_>,
    metadata: &mut Metadata,
) -> Result<Option<Point>, Diagnostic> {
    let mut position = None;
    while !scanner.is_done() {
        if scanner.eat("Pos") {
            scanner.expect("=")?;
            let x = big_integer(&mut scanner, "an x coordinate")?;
            scanner.expect(",")?;
            position = Some(Point::new(x, big_integer(&mut scanner, "a y coordinate")?));
        } else if scanner.eat("Gen") {
            scanner.expect("=")?;
            metadata.read_generation(&mut scanner)?;
        } else {
            // The format allows keys that we do not know.
            scanner.take_while(char::is_alphanumeric);
            scanner.expect("=")?;
            scanner.word();
            metadata.mark_partial("the unknown settings in its #CXRLE line");
        }
    }
    Ok(position)
}
