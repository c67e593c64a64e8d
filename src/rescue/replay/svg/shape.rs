//! Draws a shape from `shapes.svg` at a given position.

use std::io::{self, Write};

/// Each shape in `shapes.svg` fits in a square of this width, centred on the origin.
pub(super) const SHAPE_SIDE: f64 = 100.0;

/// Draws the named `shape` from `shapes.svg`, centred at (`x`, `y`).
pub(super) fn write_shape(
    out: &mut dyn Write,
    shape: &str,
    (x, y): (f64, f64),
    side: f64,
) -> io::Result<()> {
    let scale = side / SHAPE_SIDE;
    writeln!(
        out,
        r##"<use href="#{shape}" transform="translate({x:.1} {y:.1}) scale({scale:.4})"/>"##
    )
}
