//! Reads a course file.
//!
//! ```text
//! 5            the task
//! 3 4          rows and columns
//! 1            generations
//! +X++         the grid: X is alive, + is dead
//! +X++
//! +X++
//! 1 0 1 1 0 …  only in task 5: a line of changed cells for each generation
//! ```
//!
//! The header may also be on one line, and the changes may come before the grid. A changed cell may
//! also be written in brackets, as `(0,1)`.

use parlor_text::{Diagnostic, Line, Lines, Place, Scanner, Text, is_blank};

use super::rows::{Size, is_row, read_bare_grid, read_rows};
use super::{Exercise, MAX_DEPTH, MAX_GENERATIONS, Task};
use crate::Grid;
use crate::sort::Sort;

/// Reads a course file. It accepts any common encoding and line ending, and extra blanks.
///
/// # Errors
/// If the file is malformed, does not match its own header, or exceeds a limit of this module.
pub fn read(bytes: &[u8]) -> Result<Exercise, Diagnostic> {
    read_to_depth(Text::decode(bytes)?.lines(), MAX_DEPTH)
}

/// Reads the grid from a course file, or from rows without a header.
///
/// The task will not be run, so [`MAX_DEPTH`] does not apply.
pub(crate) fn read_grid(lines: Lines<'_>) -> Result<Grid, Diagnostic> {
    if lines.clone().next_filled().is_some_and(is_row) {
        return read_bare_grid(lines);
    }
    Ok(read_to_depth(lines, MAX_GENERATIONS)?.grid)
}

fn read_to_depth(mut lines: Lines<'_>, max_depth: u32) -> Result<Exercise, Diagnostic> {
    let header = Header::read(&mut lines, max_depth)?;
    let is_rewind = header.task == Task::Rewind;
    let starts_with_digit = |line: Line<'_>| line.trimmed().as_bytes()[0].is_ascii_digit();
    let mut net_changes = None;
    if is_rewind && lines.clone().next_filled().is_some_and(starts_with_digit) {
        net_changes = Some(read_changes(&mut lines, &header)?);
    }
    let grid = read_rows(&mut lines, &header.size)?;
    if let Some(line) = lines.clone().next_filled() {
        header.size.refuse_extra_row(line)?;
    }
    if is_rewind && net_changes.is_none() {
        net_changes = Some(read_changes(&mut lines, &header)?);
    }
    if let Some(line) = lines.next_filled() {
        let error = line.scanner().expected("the end of the file");
        return Err(if is_rewind {
            error.with_related(
                header.generations_place,
                "the number of generations is given here",
            )
        } else {
            error.with_help("only task 5 has lines after the grid")
        });
    }
    Ok(Exercise {
        task: header.task,
        generations: header.generations,
        grid,
        net_changes,
    })
}

/// The four numbers above the grid. As with C's `scanf`, they may be split into lines in any way.
struct Header<'a> {
    task: Task,
    size: Size<'a>,
    generations: u32,
    generations_place: Place,
}

impl<'a> Header<'a> {
    fn read(lines: &mut Lines<'a>, max_depth: u32) -> Result<Self, Diagnostic> {
        let first_line = lines.expect("a task")?;
        let mut scanner = first_line.scanner();
        if is_row(first_line) {
            let help = "a bare grid needs a header above it: the task, the numbers of rows and columns, and the number of generations";
            return Err(scanner.expected("a task").with_help(help));
        }
        let mut number = |what: &str, least: usize, most: usize| {
            if scanner.is_done() {
                scanner = lines.expect(what)?.scanner();
            }
            Ok::<_, Diagnostic>((scanner.integer(what, least..=most)?, scanner.line()))
        };
        let task = Task::ALL[number("a task", 1, Task::ALL.len())?.0 - 1];
        let (rows, size_line) = number("the number of rows", 1, Grid::MAX_SIDE)?;
        let (columns, _) = number("the number of columns", 1, Grid::MAX_SIDE)?;
        let size = Size::new(rows, columns, size_line)?;
        let (generations, line) = if task.has_tree() {
            number("the depth of the tree", 0, max_depth as usize)?
        } else {
            number("the number of generations", 0, MAX_GENERATIONS as usize)?
        };
        scanner.finish()?;
        Ok(Self {
            task,
            size,
            generations: generations as u32,
            generations_place: line.place(line.trimmed()),
        })
    }
}

/// Reads task 5's lines of changes, and returns the cells that change an odd number of times.
fn read_changes(lines: &mut Lines<'_>, header: &Header<'_>) -> Result<Grid, Diagnostic> {
    let (mut changes, last) = (header.size.empty_grid(), header.generations);
    for generation in 1..=last {
        let line = lines.expect(&format!("the changes of generation {generation} of {last}"))?;
        flip_changes(line, generation, &mut changes)?;
    }
    Ok(changes)
}

/// Reads one line of task 2's output, and flips the cells that it names.
fn flip_changes(line: Line<'_>, generation: u32, grid: &mut Grid) -> Result<(), Diagnostic> {
    let mut scanner = line.scanner();
    if scanner.take_while(|mark| mark.is_ascii_digit()).parse() != Ok(generation) {
        return Err(line.scanner().expected(&format!(
            "`{generation}`, the number of the next generation"
        )));
    }
    scanner.eat(":");
    let mut cells = Vec::new();
    while !scanner.is_done() {
        cells.push(read_cell(&mut scanner, grid)?);
        let _ = scanner.eat(",") || scanner.eat(";");
    }
    // Refuse a cell that is listed twice, because the second flip would silently undo the first.
    cells.order_by_key(|&(cell, _)| cell);
    if let Some([_, ((row, column), text)]) =
        cells.array_windows().find(|[one, next]| one.0 == next.0)
    {
        let message =
            format!("expected each cell at most once on a line, found ({row},{column}) again");
        return Err(line.error(text, message));
    }
    for ((row, column), _) in cells {
        grid.set(column, row, !grid.get(column, row));
    }
    Ok(())
}

/// Reads a cell written as `0 1`, `0,1`, `(0,1)` or `[0, 1]`, and returns it with its text.
fn read_cell<'a>(
    scanner: &mut Scanner<'a>,
    grid: &Grid,
) -> Result<((usize, usize), &'a str), Diagnostic> {
    let before = scanner.rest();
    let brackets = [("(", ")"), ("[", "]")];
    let brackets = brackets.into_iter().find(|(open, _)| scanner.eat(open));
    let row = scanner.integer("a row", 0..=grid.height() - 1)?;
    scanner.eat(",");
    let column = scanner.integer("a column", 0..=grid.width() - 1)?;
    if let Some((_, close)) = brackets {
        scanner.expect(close)?;
    }
    let text = before[..before.len() - scanner.rest().len()].trim_end_matches(is_blank);
    Ok(((row, column), text))
}
