//! The `.cells` format: comments after `!`, and a line of `.` and `O` for each row.
//!
//! A row may stop after its last live cell, so a blank line is a row of dead cells. David Bell's
//! dblife format is the same, with a count before any cell that is repeated: `3.2O`.
//!
//! The format has no place for a rule, a position or a generation, so we keep them in comments:
//! `!Rule: B36/S23`, and RLE's extension line after a `!`, as in `!#CXRLE Pos=1,1 Gen=4`.

use std::io::Write;

use parlor_text::{Diagnostic, Line, Lines, is_blank, quoted};

use super::canvas::Canvas;
use super::capacity::{WriteError, grid_to_draw};
use super::comments::{self, PLAINTEXT_MARKS};
use super::drawing::paint_row;
use super::limits::MAX_RLE_SIDE;
use super::metadata::Metadata;
use super::rle::extension;
use super::rule_comment;
use crate::grid::set_bits;
use crate::pattern::{Cells, Field, Pattern};

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    check_blanks_are_not_cells(lines.clone())?;
    // In the dblife format, digits are repeat counts. A file with no `O` (live cell) is probably
    // not dblife, so its digits are reported as errors.
    let has_live_mark = lines
        .clone()
        .any(|line| !is_comment(line) && line.text().contains('O'));
    let mut canvas = Canvas::default();
    let (mut width, mut height, mut y) = (0, 0, 0);
    let mut position = None;
    for line in lines {
        if is_comment(line) {
            if let Some(scanner) = comments::after_tag(line, "!#CXRLE") {
                position = extension::read(scanner, metadata)?.or(position);
            } else if height > 0 && metadata.has_name() && comments::read(line).0 == Field::Name {
                metadata.skip_second_pattern(line);
                break;
            } else {
                metadata.read_comment(line);
            }
            // If a comment comes before the first row, ignore the blank lines above that comment.
            y = if height == 0 { 0 } else { y };
            continue;
        }
        if !line.is_blank() {
            canvas.move_down_to(y);
            let has_count = line
                .text()
                .bytes()
                .fold(false, |any, mark| any | mark.is_ascii_digit());
            width = width.max(if has_count && has_live_mark {
                paint_counted_row(&mut canvas, y, line)?
            } else {
                paint_row(&mut canvas, 0, y, line)?
            });
            height = y + 1;
        }
        y += 1;
    }
    Ok(canvas.finish(&position.unwrap_or_else(|| metadata.corner_for(width, height))))
}

fn paint_counted_row(canvas: &mut Canvas, y: i64, line: Line<'_>) -> Result<i64, Diagnostic> {
    let (mut scanner, mut x) = (line.scanner(), 0);
    while let Some(next) = scanner.peek() {
        let length = match next {
            '0'..='9' => {
                let digits = scanner.take_while(|mark| mark.is_ascii_digit());
                let Ok(count @ 1..=MAX_RLE_SIDE) = digits.parse() else {
                    let expected = format!("expected a cell, or a count from 1 to {MAX_RLE_SIDE}");
                    return Err(line.error(digits, format!("{expected}, found {}", quoted(digits))));
                };
                count
            }
            _ => 1,
        };
        if scanner.eat("O") {
            canvas
                .paint_run(x, y, length, 1)
                .map_err(|full| full.at(line, line.trimmed()))?;
        } else if !scanner.eat(".") {
            return Err(scanner.expected("a cell, `.` for dead or `O` for live"));
        }
        x += length;
    }
    Ok(x)
}

fn is_comment(line: Line<'_>) -> bool {
    line.trimmed().starts_with(['!', '#'])
}

/// Refuses a file that seems to use blanks for dead cells, because the reader would skip them.
fn check_blanks_are_not_cells(lines: Lines<'_>) -> Result<(), Diagnostic> {
    let mut rows = lines.filter(|&line| !line.is_blank() && !is_comment(line));
    if rows.clone().any(|row| row.text().contains('.')) {
        return Ok(());
    }
    let indent = |row: Line<'_>| {
        row.text()
            .chars()
            .take_while(|&mark| is_blank(mark))
            .count()
    };
    let first_indent = rows.clone().next().map(indent);
    match rows.find(|&row| Some(indent(row)) != first_indent || row.trimmed().contains(is_blank)) {
        Some(row) => Err(row
            .error(
                row.text(),
                "cannot tell whether the blanks in these rows are dead cells",
            )
            .with_help("write each dead cell as `.`")),
        None => Ok(()),
    }
}

pub(super) fn write(
    pattern: &Pattern,
    adds_state: bool,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let (bounds, description) = (pattern.cells().bounds(), pattern.description());
    let grid = grid_to_draw(pattern.cells(), bounds.clone())?;
    // Write the name and author, then the rule, then the comments. Other programs expect `!Name:`
    // first, and our reader uses the first rule that it finds in a comment.
    let is_title = |&(field, _): &(Field, &str)| field != Field::Comment;
    comments::write(
        description.lines().take_while(is_title),
        PLAINTEXT_MARKS,
        out,
    )?;
    if !pattern.is_conway_on_the_plane()
        || description
            .comments()
            .any(|text| rule_comment::stated(text).is_some())
    {
        writeln!(out, "!Rule: {}", pattern.spelled_rule())?;
    }
    if adds_state
        && let Some(line) = extension::line(pattern, bounds.unwrap_or_default().top_left())
    {
        writeln!(out, "!{line}")?;
    }
    comments::write(
        description.lines().skip_while(is_title),
        PLAINTEXT_MARKS,
        out,
    )?;
    let mut row = vec![b'\n'; grid.width() + 1];
    for y in 0..grid.height() {
        row[..grid.width()].fill(b'.');
        for (marks, &word) in row.chunks_mut(u64::BITS as usize).zip(grid.row(y)) {
            set_bits(word).for_each(|x| marks[x] = b'O');
        }
        out.write_all(&row)?;
    }
    Ok(())
}
