//! The lines of an RLE file: comments, the header, and then runs up to a `!`.

use parlor_text::{Diagnostic, Line, Lines, Scanner};

use super::body::Body;
use crate::format::heading::{Heading, after_tag, big_integer};
use crate::format::life106::coordinates;
use crate::format::limits::MAX_RLE_SIDE;
use crate::pattern::{Cells, Point};

/// The box that a header claims.
#[derive(Clone, Copy)]
struct Header<'a> {
    line: Line<'a>,
    width: i64,
    height: i64,
}

pub(crate) fn is_header(line: Line<'_>) -> bool {
    let mut scanner = line.scanner();
    scanner.eat("x") && scanner.eat("=")
}

pub(crate) fn read(mut lines: Lines<'_>, heading: &mut Heading) -> Result<Cells, Diagnostic> {
    let (mut position, mut header) = (None, None);
    let mut body = Body::default();
    while !body.is_finished() {
        let line = lines.expect("more cells, or the `!` that ends them")?;
        if let Some(scanner) = after_tag(line, "#CXRLE") {
            position = read_extension(scanner, heading)?.or(position);
        } else if line.trimmed().starts_with('#') {
            // Old files have `#R x y` for a position, which today's programs ignore.
            if after_tag(line, "#R").is_none_or(|scanner| coordinates(scanner).is_err()) {
                heading.read_comment(line)?;
            }
        } else if header.is_none() && !body.has_begun() && is_header(line) {
            header = Some(read_header(line, heading)?);
        } else if header.is_some() || body.has_begun() || !is_remark(line) {
            body.read_line(line)?;
        }
    }
    let (canvas, (width, height)) = body.finish();
    let corner = match header {
        Some(header) => heading.corner_for(header.width, header.height),
        None => heading.corner_for(width, height),
    };
    let origin = position.unwrap_or(corner);
    let cells = canvas.finish(&origin);
    if let Some(warning) = header.and_then(|header| header.check(&cells, &origin)) {
        heading.warn(warning);
    }
    Ok(cells)
}

/// A comment in the style of `.cells`. Above the header it cannot be the end of the pattern.
fn is_remark(line: Line<'_>) -> bool {
    line.trimmed().starts_with('!')
}

/// Reads the `Pos=x,y` and `Gen=n` of a `#CXRLE` line, and returns the position.
fn read_extension(
    mut scanner: Scanner<'_>,
    heading: &mut Heading,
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
            heading.read_generation(&mut scanner)?;
        } else {
            // The format allows keys that we do not know.
            scanner.take_while(char::is_alphanumeric);
            scanner.expect("=")?;
            scanner.word();
        }
    }
    Ok(position)
}

fn read_header<'a>(line: Line<'a>, heading: &mut Heading) -> Result<Header<'a>, Diagnostic> {
    let mut scanner = line.scanner();
    let mut side = |key, what| {
        scanner.expect(key)?;
        scanner.expect("=")?;
        let side = scanner.integer(what, 0..=MAX_RLE_SIDE)?;
        scanner.eat(",");
        Ok::<_, Diagnostic>(side)
    };
    let (width, height) = (side("x", "a width")?, side("y", "a height")?);
    if !scanner.is_done() {
        scanner.expect("rule")?;
        scanner.expect("=")?;
        heading.read_rule(line, scanner.rest())?;
    }
    Ok(Header {
        line,
        width,
        height,
    })
}

impl Header<'_> {
    /// A warning if live cells lie outside the box. Some programs write `x = 0, y = 0` for any size.
    fn check(self, cells: &Cells, origin: &Point) -> Option<Diagnostic> {
        let bounds = cells.bounds()?;
        let last = bounds.bottom_right();
        let (width, height) = (last.x() - origin.x() + 1, last.y() - origin.y() + 1);
        let fits = width <= self.width.into() && height <= self.height.into();
        (!fits && (self.width, self.height) != (0, 0)).then(|| {
            let message =
                format!("the cells do not match the header: they need x = {width}, y = {height}");
            self.line
                .error(self.line.trimmed(), message)
                .with_help("all of them were read")
        })
    }
}
