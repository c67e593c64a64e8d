//! Reads a row that has one character for each cell, as in `.cells` and Life 1.05.

use std::borrow::Cow;

use parlor_text::{Diagnostic, Line, is_blank, quoted};

use super::canvas::Canvas;

const DEAD: u8 = b'.';

/// Paints one row, starting at (`left`, `y`), and returns its width. `O` and `*` are live cells,
/// and `.` is a dead cell.
pub(super) fn paint_row(
    canvas: &mut Canvas,
    left: i64,
    y: i64,
    line: Line<'_>,
) -> Result<i64, Diagnostic> {
    let marks = marks_of(line)?;
    let word = u64::BITS as usize;
    for (x, marks) in (left..).step_by(word).zip(marks.as_bytes().chunks(word)) {
        let bits = marks
            .iter()
            .rev()
            .fold(0, |bits, &mark| bits << 1 | u64::from(mark != DEAD));
        canvas
            .paint(x, y, bits)
            .map_err(|full| full.at(line, line.trimmed()))?;
    }
    Ok(marks.len() as i64)
}

fn marks_of(line: Line<'_>) -> Result<Cow<'_, str>, Diagnostic> {
    // There is no early exit, so that the compiler can use vector instructions.
    let is_cell = |mark: u8| (mark == DEAD) | (mark == b'O') | (mark == b'o') | (mark == b'*');
    if line
        .trimmed()
        .bytes()
        .fold(true, |all, mark| all & is_cell(mark))
    {
        return Ok(line.trimmed().into());
    }
    let is_stray = |mark| !is_blank(mark) && !u8::try_from(mark).is_ok_and(is_cell);
    match line.text().matches(is_stray).next() {
        None => Ok(line.text().replace(is_blank, "").into()),
        Some(stray) => {
            let message = format!(
                "expected a cell, `.` for dead or `O` or `*` for live, found {}",
                quoted(stray)
            );
            Err(line.error(stray, message))
        }
    }
}
