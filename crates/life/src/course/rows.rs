//! Reads the rows of a grid drawn in `X` and `+`.

use parlor_text::{Diagnostic, Line, Lines, Place, is_blank, quoted};

use super::MAX_CELLS;
use crate::Grid;
use crate::grid::WORD_BITS;

/// The size of the grid according to the file, and the line that gives it.
pub(super) struct Size<'a> {
    rows: usize,
    columns: usize,
    line: Line<'a>,
    /// The label that an error message shows beside `line`.
    label: &'static str,
}

impl<'a> Size<'a> {
    pub(super) fn new(rows: usize, columns: usize, line: Line<'a>) -> Result<Self, Diagnostic> {
        let (side, cells) = (rows.max(columns), rows as u64 * columns as u64);
        let excess = if side > Grid::MAX_SIDE {
            format!("{} cells a side, found {side}", Grid::MAX_SIDE)
        } else if cells > MAX_CELLS {
            format!("{MAX_CELLS} cells, found {cells}")
        } else {
            return Ok(Self {
                rows,
                columns,
                line,
                label: "the numbers of rows and columns are given here",
            });
        };
        let message = format!("expected a grid of at most {excess}");
        Err(Diagnostic::new(whole(line), message))
    }

    pub(super) fn empty_grid(&self) -> Grid {
        Grid::new(self.columns, self.rows).expect("a course grid is within the limits of any grid")
    }

    fn contradicted_by(&self, error: Diagnostic) -> Diagnostic {
        error.with_related(whole(self.line), self.label)
    }

    pub(super) fn refuse_extra_row(&self, line: Line<'_>) -> Result<(), Diagnostic> {
        if is_row(line) {
            let message = format!(
                "expected the grid to end after row {}, found another row",
                self.rows
            );
            return Err(self.contradicted_by(Diagnostic::new(whole(line), message)));
        }
        Ok(())
    }
}

fn whole(line: Line<'_>) -> Place {
    line.place(line.trimmed())
}

/// Returns whether the line has at least one cell, and nothing but cells and blanks.
pub(crate) fn is_row(line: Line<'_>) -> bool {
    let mut marks = line.trimmed().chars();
    !line.is_blank() && marks.all(|mark| state_of(mark).is_some() || is_blank(mark))
}

/// Reads a grid that has no header. `lines` must contain at least one row.
pub(super) fn read_bare_grid(mut lines: Lines<'_>) -> Result<Grid, Diagnostic> {
    let rows = lines.clone().filter(|line| !line.is_blank());
    // Refuse several grids separated by empty lines, as in task 1's output. But accept an empty
    // line after every row, which some editors add.
    let pairs = rows.clone().zip(rows.clone().skip(1));
    let is_apart = |(above, below): &(Line<'_>, Line<'_>)| below.number() > above.number() + 1;
    if let Some((_, line)) = pairs.clone().find(is_apart)
        && !pairs.clone().all(|pair| is_apart(&pair))
    {
        let message = "expected one grid, found another after an empty line";
        return Err(Diagnostic::new(whole(line), message));
    }
    let first = lines.clone().expect("a row")?;
    let columns = first.text().chars().filter(|&mark| !is_blank(mark)).count();
    let size = Size {
        label: "the first row is here",
        ..Size::new(rows.count(), columns, first)?
    };
    read_rows(&mut lines, &size)
}

fn state_of(character: char) -> Option<bool> {
    match character {
        'X' | 'x' => Some(true),
        '+' => Some(false),
        _ => None,
    }
}

pub(super) fn read_rows(lines: &mut Lines<'_>, size: &Size<'_>) -> Result<Grid, Diagnostic> {
    // Allocate row by row, so that a false size in the header cannot use up memory.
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
    // Where an error should point: at the first extra cell, or at the end of a short row.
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
