//! The header of an RLE file: `x = 3, y = 3`, and then other keys. Only `rule` is used.

use parlor_text::{Diagnostic, Line, is_blank};

use crate::format::limits::MAX_RLE_SIDE;
use crate::format::metadata::Metadata;
use crate::pattern::{Cells, Point};

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    line: Line<'a>,
    pub(super) width: i64,
    pub(super) height: i64,
}

impl<'a> Header<'a> {
    pub(super) fn read(line: Line<'a>, metadata: &mut Metadata) -> Result<Self, Diagnostic> {
        let mut scanner = line.scanner();
        let mut side = |key, what| {
            scanner.expect(key)?;
            scanner.expect("=")?;
            let is_negative = scanner.eat("-");
            let side = scanner.integer(what, 0..=MAX_RLE_SIDE)?;
            scanner.eat(",");
            Ok::<_, Diagnostic>(Some(side).filter(|_| !is_negative))
        };
        // Some programs write a negative size when they do not know it. Others write 0.
        let (width, height) = side("x", "a width")?
            .zip(side("y", "a height")?)
            .unwrap_or((0, 0));
        while !scanner.is_done() {
            let start = scanner;
            let key = scanner.take_while(is_in_key);
            if key.is_empty() || !scanner.eat("=") {
                return Err(start.expected("`rule =`, or another key and its `=`"));
            }
            let value = first_value(scanner.rest());
            // Accept `rules =` too. Ignoring it would run the wrong rule.
            if key.eq_ignore_ascii_case("rule") || key.eq_ignore_ascii_case("rules") {
                metadata.rules.declare(line, value)?;
            } else {
                metadata.mark_partial("the unknown settings in its header");
            }
            scanner.eat(value);
            scanner.take_while(is_separator);
        }
        Ok(Self {
            line,
            width,
            height,
        })
    }

    /// Warns if live cells lie outside the header's size. `x = 0, y = 0` means an unknown size.
    pub(super) fn check(self, cells: &Cells, origin: &Point) -> Option<Diagnostic> {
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

fn is_in_key(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_separator(character: char) -> bool {
    character == ',' || is_blank(character)
}

/// Returns `text` up to the next key. This value may contain commas, as in `B3/S23:T8,8`.
fn first_value(text: &str) -> &str {
    let is_key = |rest: &str| {
        let after_key = rest.trim_start_matches(is_in_key);
        rest.starts_with(char::is_alphabetic)
            && after_key.trim_start_matches(is_blank).starts_with('=')
    };
    let mut separators = text.match_indices(is_separator);
    let next_key = separators.find(|(at, separator)| is_key(&text[at + separator.len()..]));
    text[..next_key.map_or(text.len(), |(at, _)| at)].trim_end_matches(is_separator)
}
