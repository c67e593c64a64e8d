//! Reads the cells of an RLE file, which are written as runs such as `3o` (three live cells).

use parlor_text::{Diagnostic, Line, is_blank, quoted};

use super::LETTERS;
use super::short_runs::ShortRuns;
use crate::format::canvas::Canvas;
use crate::format::limits::MAX_RLE_SIDE;
use crate::format::states::States;

/// Draws runs on a canvas. It remembers its position from one line of the file to the next.
#[derive(Default)]
pub(crate) struct Body {
    canvas: Canvas,
    x: i64,
    y: i64,
    width: i64,
    height: i64,
    /// A repeat count that has been read without its letter. The letter may be on the next line.
    count: Option<i64>,
    /// The highest state in the file so far. It may be 0 if there is none above 1.
    highest_state: usize,
    has_begun: bool,
    is_finished: bool,
}

impl Body {
    pub(crate) fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub(crate) fn highest_state(&self) -> usize {
        self.highest_state
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Returns the cells, and the width and height that the runs covered.
    pub(crate) fn finish(mut self) -> (Canvas, (i64, i64)) {
        self.end_row(0);
        (self.canvas, (self.width, self.height))
    }

    /// Returns whether the runs cover at least `rows` rows and no count is waiting for its letter.
    pub(crate) fn has_reached(&self, rows: i64) -> bool {
        self.count.is_none() && self.y + i64::from(self.x > 0) >= rows
    }

    /// Reads `runs`, which is the rest of `line`. Returns the text after the closing `!`, if any.
    pub(crate) fn read<'a>(
        &mut self,
        line: Line<'a>,
        runs: &'a str,
        states: States,
    ) -> Result<&'a str, Diagnostic> {
        self.has_begun = true;
        // In `MCell`, `b` is the first of two letters and not a dead cell.
        let (mut rest, has_short_runs) = (runs, states.first_colour.is_none());
        while !rest.is_empty() && !self.is_finished {
            let short =
                (self.count.is_none() && has_short_runs).then(|| ShortRuns::take(rest.as_bytes()));
            let bytes = match short.filter(|runs| runs.bytes > 0) {
                Some(runs) => {
                    self.canvas
                        .paint(self.x, self.y, runs.bits)
                        .map_err(|full| full.at(line, rest))?;
                    self.x += i64::from(runs.cells);
                    runs.bytes
                }
                None => self.read_token(line, rest, rest.len() == runs.len(), states)?,
            };
            if self.x > MAX_RLE_SIDE || self.y > MAX_RLE_SIDE {
                let message =
                    format!("the pattern is too large: the limit is {MAX_RLE_SIDE} cells a side");
                return Err(line.error(&rest[..bytes], message));
            }
            rest = &rest[bytes..];
        }
        Ok(rest)
    }

    /// Reads one count or character from the start of `rest`. Returns its length in bytes.
    fn read_token(
        &mut self,
        line: Line<'_>,
        rest: &str,
        starts_line: bool,
        states: States,
    ) -> Result<usize, Diagnostic> {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            // Some programs break a line in the middle of a count, so allow that. A blank in the
            // middle of a count is an error.
            if self.count.is_some() && !starts_line {
                return Err(unexpected(line, &rest[..digits]));
            }
            self.read_count(line, &rest[..digits])?;
            return Ok(digits);
        }
        let token = match rest.as_bytes() {
            // The states from 25 up take two letters.
            [b'p'..=b'y', b'A'..=b'X', ..] => &rest[..2],
            [b'a'..=b'j', b'A'..=b'X', ..] if states.first_colour.is_some() => &rest[..2],
            _ => &rest[..rest.ceil_char_boundary(1)],
        };
        if token.starts_with(is_blank) {
            return Ok(token.len());
        }
        let count = self.count.take();
        let length = count.unwrap_or(1);
        let state = match token.as_bytes() {
            b"$" => {
                self.end_row(length);
                return Ok(1);
            }
            // As in Golly, a count before the `!` is ignored.
            b"!" => {
                self.is_finished = true;
                return Ok(1);
            }
            b"b" | b"." => 0,
            // Old files use the letters `x` and `y` for some of their live cells.
            [b'o'..=b'y'] => 1,
            [letter @ b'A'..=b'X'] => usize::from(letter - b'A' + 1),
            [prefix, letter @ b'A'..=b'X'] => {
                let first_prefix = if *prefix < b'p' { b'a' } else { b'p' };
                let group = usize::from(prefix - first_prefix + 1);
                group * usize::from(LETTERS) + usize::from(letter - b'A' + 1)
            }
            _ => return Err(unexpected(line, token)),
        };
        self.highest_state = self.highest_state.max(state);
        let state = states
            .convert(state)
            .map_err(|cause| line.error(token, format!("found {}: {cause}", quoted(token))))?;
        if state > 0 {
            self.canvas
                .paint_run(self.x, self.y, length, state)
                .map_err(|full| full.at(line, token))?;
        }
        self.x += length;
        Ok(token.len())
    }

    fn read_count(&mut self, line: Line<'_>, digits: &str) -> Result<(), Diagnostic> {
        let count = digits
            .bytes()
            .fold(self.count.unwrap_or(0), |count, digit| {
                count
                    .saturating_mul(10)
                    .saturating_add((digit - b'0').into())
            });
        if !(1..=MAX_RLE_SIDE).contains(&count) {
            let message = format!(
                "expected a run length from 1 to {MAX_RLE_SIDE}, found {}",
                quoted(digits)
            );
            return Err(line.error(digits, message));
        }
        self.count = Some(count);
        Ok(())
    }

    fn end_row(&mut self, rows: i64) {
        if self.x > 0 {
            self.width = self.width.max(self.x);
            self.height = self.y + 1;
        }
        (self.x, self.y) = (0, self.y + rows);
        self.canvas.move_down_to(self.y);
    }
}

#[cold]
fn unexpected(line: Line<'_>, token: &str) -> Diagnostic {
    line.error(
        token,
        format!(
            "expected `b`, `o`, `$` or the letter of a state, found {}",
            quoted(token)
        ),
    )
}
