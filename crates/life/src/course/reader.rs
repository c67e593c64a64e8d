//! Reads a course file.
//!
//! ```text
//! 5            the task
//! 3 4          rows and columns
//! 1            generations
//! +X++         the grid: X is alive, + is dead
//! +X++
//! +X++
//! 1 0 1 1 0 …  in task 5 alone, a line of changed cells for each generation
//! ```

use parlor_text::{Diagnostic, Line, Lines, Scanner, Text, is_blank, quoted};

use super::{Exercise, MAX_CELLS, MAX_DEPTH, MAX_GENERATIONS, Task};
use crate::Grid;
use crate::grid::WORD_BITS;

/// Reads a course file, in any encoding and spacing that an editor may have given it.
///
/// # Errors
/// If the file is malformed, disagrees with its own header, or is past a limit of this module.
pub fn read(bytes: &[u8]) -> Result<Exercise, Diagnostic> {
    read_to_depth(bytes, MAX_DEPTH)
}

/// Reads a course file for its grid alone. No tree will be grown, so any depth will do.
pub(crate) fn read_grid(bytes: &[u8]) -> Result<Grid, Diagnostic> {
    Ok(read_to_depth(bytes, MAX_GENERATIONS)?.grid)
}

fn read_to_depth(bytes: &[u8], max_depth: u32) -> Result<Exercise, Diagnostic> {
    let text = Text::decode(bytes)?;
    let mut lines = text.lines();
    let (number, _) = lone_number(&mut lines, "a task", 1, Task::ALL.len() as u32)?;
    let task = Task::ALL[number as usize - 1];
    let size = Size::read(&mut lines)?;
    let (generations, generations_line) = if task.has_tree() {
        lone_number(&mut lines, "the depth of the tree", 0, max_depth)?
    } else {
        lone_number(&mut lines, "the number of generations", 0, MAX_GENERATIONS)?
    };
    let grid = read_rows(&mut lines, &size)?;
    let mut net_changes = None;
    if task == Task::Rewind {
        let changes = net_changes.insert(size.empty_grid());
        for generation in 1..=generations {
            let line = lines.expect(&format!(
                "the changes of generation {generation} of {generations}"
            ))?;
            size.refuse_extra_row(line)?;
            flip_changes(line, generation, changes)?;
        }
    }
    if let Some(line) = lines.next_filled() {
        size.refuse_extra_row(line)?;
        let error = line.scanner().expected("the end of the file");
        return Err(match task {
            Task::Rewind => error.with_related(
                whole(generations_line),
                "the number of generations is given here",
            ),
            _ => error.with_help("only task 5 has lines after the grid"),
        });
    }
    Ok(Exercise {
        task,
        generations,
        grid,
        net_changes,
    })
}

fn whole(line: Line<'_>) -> parlor_text::Place {
    line.place(line.trimmed())
}

fn lone_number<'a>(
    lines: &mut Lines<'a>,
    what: &str,
    least: u32,
    most: u32,
) -> Result<(u32, Line<'a>), Diagnostic> {
    let line = lines.expect(what)?;
    let mut scanner = line.scanner();
    let number = scanner.integer(what, least..=most)?;
    scanner.finish()?;
    Ok((number, line))
}

/// The size that the header claims, and the line that claims it.
struct Size<'a> {
    rows: usize,
    columns: usize,
    line: Line<'a>,
}

impl<'a> Size<'a> {
    fn read(lines: &mut Lines<'a>) -> Result<Self, Diagnostic> {
        let line = lines.expect("the numbers of rows and columns")?;
        let mut scanner = line.scanner();
        let rows = scanner.integer("the number of rows", 1..=Grid::MAX_SIDE)?;
        let columns = scanner.integer("the number of columns", 1..=Grid::MAX_SIDE)?;
        scanner.finish()?;
        let cells = rows as u64 * columns as u64;
        if cells > MAX_CELLS {
            let message = format!("expected a grid of at most {MAX_CELLS} cells, found {cells}");
            return Err(Diagnostic::new(whole(line), message));
        }
        Ok(Self {
            rows,
            columns,
            line,
        })
    }

    fn empty_grid(&self) -> Grid {
        Grid::new(self.columns, self.rows).expect("a course grid is within the limits of any grid")
    }

    fn contradicted_by(&self, error: Diagnostic) -> Diagnostic {
        error.with_related(
            whole(self.line),
            "the numbers of rows and columns are given here",
        )
    }

    fn refuse_extra_row(&self, line: Line<'_>) -> Result<(), Diagnostic> {
        if line
            .trimmed()
            .chars()
            .all(|character| state_of(character).is_some() || is_blank(character))
        {
            let message = format!(
                "expected the grid to end after row {}, found another row",
                self.rows
            );
            return Err(self.contradicted_by(Diagnostic::new(whole(line), message)));
        }
        Ok(())
    }
}

fn state_of(character: char) -> Option<bool> {
    match character {
        'X' | 'x' => Some(true),
        '+' => Some(false),
        _ => None,
    }
}

fn read_rows(lines: &mut Lines<'_>, size: &Size<'_>) -> Result<Grid, Diagnostic> {
    // This grows with the rows that are really there, whatever the header claims.
    let mut words = Vec::new();
    for row in 1..=size.rows {
        let Some(line) = lines.next_filled() else {
            return Err(size.contradicted_by(lines.cut_off(&format!("row {row} of {}", size.rows))));
        };
        let start = words.len();
        words.resize(start + size.columns.div_ceil(WORD_BITS), 0);
        read_row(line, size, &mut words[start..])?;
    }
    let mut grid = size.empty_grid();
    grid.words_mut().copy_from_slice(&words);
    Ok(grid)
}

fn read_row(line: Line<'_>, size: &Size<'_>, words: &mut [u64]) -> Result<(), Diagnostic> {
    let text = line.trimmed();
    let mut count = 0;
    // Where the row goes on for too long, or else where it stops short.
    let mut surplus = text.len();
    for (offset, character) in text.char_indices() {
        let Some(alive) = state_of(character) else {
            if is_blank(character) {
                continue;
            }
            let found = &text[offset..][..character.len_utf8()];
            let message = format!(
                "expected `X` for a live cell or `+` for a dead one, found {}",
                quoted(found)
            );
            return Err(line.error(found, message));
        };
        if count < size.columns {
            words[count / WORD_BITS] |= u64::from(alive) << (count % WORD_BITS);
        } else {
            surplus = surplus.min(offset);
        }
        count += 1;
    }
    if count != size.columns {
        let message = format!(
            "expected a row of length {}, found one of length {count}",
            size.columns
        );
        return Err(size.contradicted_by(line.error(&text[surplus..], message)));
    }
    Ok(())
}

/// Reads one line of task 2's output, and flips the cells that it names.
fn flip_changes(line: Line<'_>, generation: u32, grid: &mut Grid) -> Result<(), Diagnostic> {
    let mut scanner = line.scanner();
    if { scanner }.word().parse() != Ok(generation) {
        return Err(scanner.expected(&format!(
            "`{generation}`, the number of the next generation"
        )));
    }
    scanner.word();
    let mut cells = Vec::new();
    while !scanner.is_done() {
        cells.push(read_cell(&mut scanner, grid)?);
    }
    // Flipping a cell twice would silently undo the change.
    cells.sort_by_key(|&(cell, _)| cell);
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

/// A row and a column, with the text that gave them.
fn read_cell<'a>(
    scanner: &mut Scanner<'a>,
    grid: &Grid,
) -> Result<((usize, usize), &'a str), Diagnostic> {
    let before = scanner.rest();
    let row = scanner.integer("a row", 0..=grid.height() - 1)?;
    let column = scanner.integer("a column", 0..=grid.width() - 1)?;
    let text = before[..before.len() - scanner.rest().len()].trim_end_matches(is_blank);
    Ok(((row, column), text))
}
