//! Draws a short excerpt of the expected and the actual output, near their first difference.

use std::ops::Range;

use super::mismatch::{Mismatch, Part, lines};
use super::mutant::spelled;
use crate::course::Task;

const ROWS: usize = 16;
/// Three grids of this width fit side by side in an 80-column terminal.
const GRID_COLUMNS: usize = 22;
const LINE_COLUMNS: usize = 64;
const GAP: &str = "   ";

pub(super) fn draw(mismatch: &Mismatch<'_>) -> String {
    match (&mismatch.part, mismatch.task) {
        (Some(part), Task::Generations | Task::Tree | Task::Rewind) => grids(mismatch, part),
        (Some(part), Task::Chains) => format!("{}\n{}", node_grid(part), two_lines(mismatch)),
        _ => two_lines(mismatch),
    }
}

/// Draws the previous, expected and actual grids side by side, with a `^` under the difference.
fn grids(mismatch: &Mismatch<'_>, part: &Part) -> String {
    let row = mismatch.line - part.first_line;
    let rows = window(row, ROWS, part.grid.height().max(row + 1));
    let columns = window(mismatch.column, GRID_COLUMNS, part.grid.width() + 1);
    let panel = |heading: String, text: &[u8], first_line: usize| {
        let shown = lines(text)
            .skip(first_line + rows.start)
            .map(|line| clip(line, columns.clone()));
        let padded = shown
            .chain(std::iter::repeat(String::new()))
            .take(rows.len());
        let width = heading.len().max(columns.len());
        std::iter::once(heading)
            .chain(padded)
            .map(|line| format!("{line:width$}"))
            .collect::<Vec<_>>()
    };
    let before = part
        .origin
        .iter()
        .map(|(grid, rule)| panel(format!("before {rule}"), spelled(grid).as_bytes(), 0));
    let outputs = [("expected", mismatch.expected), ("found", mismatch.found)]
        .map(|(heading, text)| panel(heading.to_owned(), text, part.first_line));
    let panels: Vec<_> = before.chain(outputs).collect();

    let mut drawn = Vec::new();
    if columns.start > 0 {
        drawn.push(format!("from column {}", columns.start));
    }
    let labels = std::iter::once("row".to_owned()).chain(rows.clone().map(|row| row.to_string()));
    for (index, label) in labels.enumerate() {
        let cells: Vec<_> = panels.iter().map(|panel| &*panel[index]).collect();
        let line = format!("{label:>7}{GAP}{}", cells.join(GAP));
        drawn.push(line.trim_end().to_owned());
        if rows.start + index == row + 1 {
            let last_panel = line.len() - cells[cells.len() - 1].len();
            drawn.push(caret(
                last_panel + mismatch.column.saturating_sub(columns.start),
            ));
        }
    }
    drawn.join("\n")
}

fn node_grid(part: &Part) -> String {
    let is_whole = part.grid.height() <= 2 * ROWS && part.grid.width() <= LINE_COLUMNS;
    let mut drawn = format!(
        "    row{GAP}the node's grid{}\n",
        if is_whole { "" } else { ", its top left" }
    );
    for (row, line) in spelled(&part.grid).lines().take(2 * ROWS).enumerate() {
        drawn += &format!("{row:>7}{GAP}{}\n", clip(line.as_bytes(), 0..LINE_COLUMNS));
    }
    drawn
}

fn two_lines(mismatch: &Mismatch<'_>) -> String {
    let lines = mismatch.lines();
    let longest = lines[0].len().max(lines[1].len());
    let columns = window(mismatch.column, LINE_COLUMNS, longest + 1);
    let cut = if columns.start > 0 { "..." } else { "" };
    let [expected, found] = lines.map(|line| format!("{cut}{}", clip(line, columns.clone())));
    let indent = "expected  ".len() + cut.len() + mismatch.column - columns.start;
    [
        format!("expected  {expected}"),
        format!("found     {found}"),
        caret(indent),
    ]
    .map(|line| line.trim_end().to_owned())
    .join("\n")
}

/// Returns a range of at most `length` indexes inside `0..end`, centred on `centre` where possible.
fn window(centre: usize, length: usize, end: usize) -> Range<usize> {
    let start = centre
        .saturating_sub(length / 2)
        .min(end.saturating_sub(length));
    start..end.min(start + length)
}

/// Returns the `columns` of `line`. Bytes that are not printable ASCII become `?`, so that columns
/// line up and the text is safe to print.
fn clip(line: &[u8], columns: Range<usize>) -> String {
    let bytes = line.iter().skip(columns.start).take(columns.len());
    let shown = |&byte: &u8| match byte {
        b' '..=b'~' => char::from(byte),
        _ => '?',
    };
    bytes.map(shown).collect()
}

fn caret(indent: usize) -> String {
    " ".repeat(indent) + "^"
}
