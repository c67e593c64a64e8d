//! Life 1.05: drawings in `.` and `*`, each after a line `#P x y` that places its top left cell.

use parlor_text::{Diagnostic, Lines};

use super::canvas::Canvas;
use super::comments::after_tag;
use super::detect::signature;
use super::drawing::paint_row;
use super::life106::coordinates;
use super::metadata::Metadata;
use crate::pattern::{Cells, Point};

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let mut canvas = Canvas::default();
    let (mut left, mut y) = (0, 0);
    for line in lines {
        if let Some(scanner) = after_tag(line, "#P") {
            (left, y) = if scanner.is_done() {
                (0, 0)
            } else {
                coordinates(scanner)?
            };
        } else if !canvas.is_empty() && signature(line).is_some() {
            metadata.skip_second_pattern(line);
            break;
        } else if line.trimmed().starts_with('#') {
            metadata.read_tagged(line)?;
        } else if !line.is_blank() {
            paint_row(&mut canvas, left, y, line)?;
            y += 1;
        }
    }
    Ok(canvas.finish(&Point::default()))
}
