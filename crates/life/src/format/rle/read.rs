//! The lines of an RLE file: comments, the header, and then runs up to a `!`.

use parlor_text::{Diagnostic, Line, Lines};

use super::body::Body;
use super::extension;
use super::header::Header;
use crate::format::comments::after_tag;
use crate::format::detect::{is_rle_header, looks_like_rle, signature};
use crate::format::metadata::Metadata;
use crate::pattern::{Cells, Field};

pub(crate) fn read(mut lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let (mut position, mut header) = (None, None);
    let mut body = Body::default();
    while !body.is_finished() {
        let Some(line) = lines.next_filled() else {
            metadata.warn(missing_end(&lines, header, &body)?);
            break;
        };
        let is_above_header = header.is_none() && !body.has_begun();
        if let Some(scanner) = after_tag(line, "#CXRLE") {
            position = extension::read(scanner, metadata)?.or(position);
        } else if line.trimmed().starts_with('#') {
            metadata.read_tagged(line)?;
        } else if is_above_header && is_rle_header(line) {
            header = Some(Header::read(line, metadata)?);
        } else if is_above_header && line.trimmed().starts_with('!') {
            // Before the header, `!` starts a comment, as in `.cells` files.
            metadata.read_comment(line);
        } else {
            let rest = body.read(line, line.trimmed(), metadata.states())?;
            if body.is_finished() {
                read_closing_text(line, rest.trim_start(), lines.clone(), metadata);
            }
        }
    }
    let (canvas, (width, height)) = body.finish();
    let corner = match header {
        Some(header) => metadata.corner_for(header.width, header.height),
        None => metadata.corner_for(width, height),
    };
    let origin = position.unwrap_or(corner);
    let cells = canvas.finish(&origin);
    if let Some(warning) = header.and_then(|header| header.check(&cells, &origin)) {
        metadata.warn(warning);
    }
    Ok(cells)
}

/// Handles a file that has no closing `!`. Returns a warning if the file has as many rows as its
/// header says, and an error otherwise.
fn missing_end(
    lines: &Lines<'_>,
    header: Option<Header<'_>>,
    body: &Body,
) -> Result<Diagnostic, Diagnostic> {
    if header.is_some_and(|header| header.height > 0 && body.has_reached(header.height)) {
        let help = "the header's last row was reached, so the pattern is taken to be whole";
        Ok(lines.cut_off("the `!` that ends the cells").with_help(help))
    } else {
        Err(lines.cut_off("more cells, or the `!` that ends them"))
    }
}

/// Keeps whatever follows the `!` as comments: the `rest` of its line, and all the `later` lines.
fn read_closing_text(line: Line<'_>, rest: &str, later: Lines<'_>, metadata: &mut Metadata) {
    let later = later.map(|line| (line, line.trimmed()));
    let parts = [(line, rest)]
        .into_iter()
        .chain(later)
        .filter(|(_, text)| !text.is_empty());
    let is_pattern =
        |&(line, text): &(Line<'_>, &str)| looks_like_rle(text) || signature(line).is_some();
    if let Some((second, _)) = parts.clone().find(is_pattern) {
        metadata.skip_second_pattern(second);
    }
    for (line, text) in parts {
        if line.trimmed().starts_with('#') {
            metadata.read_comment(line);
        } else {
            metadata.describe(Field::Comment, line, text);
        }
    }
}
