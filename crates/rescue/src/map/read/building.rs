//! Reads the first half of a map: its size, its rows, and where Rick and Carl stand.

use parlor_text::{Diagnostic, Line, Lines, Scanner, is_blank, quoted};

use crate::Cell;
use crate::limits::MAX_CELLS;
use crate::map::PackedTile;

const CELL_SIGNS: [char; 2] = ['#', '.'];

/// A map without its zombies and weapons.
pub(super) struct Building<'a> {
    pub(super) size: Size<'a>,
    pub(super) tiles: Vec<PackedTile>,
    pub(super) rick: Cell,
    pub(super) rick_line: Line<'a>,
    pub(super) carl: Cell,
}

impl<'a> Building<'a> {
    pub(super) fn read(lines: &mut Lines<'a>) -> Result<Self, Diagnostic> {
        let size = Size::read(lines.expect("the numbers of rows and columns")?)?;
        let tiles = read_rows(lines, size)?;

        let rick_line = lines.expect("Rick's row and column")?;
        if rick_line.trimmed().starts_with(CELL_SIGNS) {
            let message = "expected Rick's row and column, found one more row of cells";
            return Err(size.with_size_note(rick_line.error(rick_line.trimmed(), message)));
        }
        let rick = read_person(rick_line, "Rick", size, &tiles)?;
        let carl = read_person(lines.expect("Carl's row and column")?, "Carl", size, &tiles)?;
        Ok(Self {
            size,
            tiles,
            rick,
            rick_line,
            carl,
        })
    }
}

/// The numbers of rows and columns, and the line of the file that gives them.
#[derive(Clone, Copy)]
pub(super) struct Size<'a> {
    pub(super) rows: u32,
    pub(super) columns: u32,
    line: Line<'a>,
}

impl<'a> Size<'a> {
    fn read(line: Line<'a>) -> Result<Self, Diagnostic> {
        let mut scanner = line.scanner();
        let rows = scanner.integer("the number of rows", 1..=MAX_CELLS)?;
        let columns = scanner.integer("the number of columns", 1..=MAX_CELLS)?;
        scanner.finish()?;
        if rows.saturating_mul(columns) > MAX_CELLS {
            let message = format!("{rows} × {columns} cells are past the limit of {MAX_CELLS}");
            return Err(line.error(line.trimmed(), message));
        }
        Ok(Self {
            rows,
            columns,
            line,
        })
    }

    /// Reads a row and a column, counted from 1, and checks that they are inside the map.
    pub(super) fn read_cell(self, scanner: &mut Scanner<'_>) -> Result<Cell, Diagnostic> {
        let row = scanner.integer("a row", 1..=self.rows)? - 1;
        let column = scanner.integer("a column", 1..=self.columns)? - 1;
        Ok(Cell { row, column })
    }

    pub(super) fn index_of(self, cell: Cell) -> usize {
        cell.index(self.columns)
    }

    /// Adds a note to `error` that points at the size on the map's first line.
    fn with_size_note(self, error: Diagnostic) -> Diagnostic {
        let Self { rows, columns, .. } = self;
        let label = format!("the size is given as {rows} × {columns}, rows first");
        error.with_related(self.line.place(self.line.trimmed()), label)
    }
}

fn read_rows(lines: &mut Lines<'_>, size: Size<'_>) -> Result<Vec<PackedTile>, Diagnostic> {
    let claimed = size.rows as usize * size.columns as usize;
    let mut tiles = Vec::with_capacity(claimed.min(lines.remaining_bytes()));
    for row in 1..=size.rows {
        let what = || format!("row {row} of {}", size.rows);
        let line = lines.next_filled().ok_or_else(|| lines.cut_off(&what()))?;
        let signs = line.trimmed().as_bytes();
        if signs.first().is_some_and(u8::is_ascii_digit) {
            let expected = format!("{}, made of `#` and `.`", what());
            return Err(size.with_size_note(line.scanner().expected(&expected)));
        }
        check_row(line, size)?;
        let tile = |&sign: &u8| match sign {
            b'#' => PackedTile::WALL,
            _ => PackedTile::FLOOR,
        };
        if signs.len() == size.columns as usize {
            tiles.extend(signs.iter().map(tile));
        } else {
            tiles.extend(signs.iter().filter(|&&byte| is_cell(byte)).map(tile));
        }
    }
    Ok(tiles)
}

/// Checks that a row has the declared number of cells, and nothing else except white space.
fn check_row(line: Line<'_>, size: Size<'_>) -> Result<(), Diagnostic> {
    let row = line.trimmed();
    let cells = row.bytes().filter(|&byte| is_cell(byte)).count();
    let mut strays = row.matches(|c| !CELL_SIGNS.contains(&c) && !is_blank(c));
    if cells < row.len()
        && let Some(stray) = strays.next()
    {
        let found = quoted(stray);
        let message = format!("expected `#` for wall or `.` for floor, found {found}");
        return Err(line.error(stray, message));
    }
    let columns = size.columns as usize;
    if cells == columns {
        return Ok(());
    }
    let first_extra = row.match_indices(CELL_SIGNS).nth(columns);
    let excess = first_extra.map_or(row.len(), |(at, _)| at);
    let fault = if cells < columns { "short" } else { "long" };
    let message = format!("this row is too {fault}: expected {columns} cells, found {cells}");
    Err(size.with_size_note(line.error(&row[excess..], message)))
}

fn is_cell(byte: u8) -> bool {
    byte == b'#' || byte == b'.'
}

fn read_person(
    line: Line<'_>,
    name: &str,
    size: Size<'_>,
    tiles: &[PackedTile],
) -> Result<Cell, Diagnostic> {
    let help = format!("this line gives {name}'s row, then his column, counted from 1");
    let hint = |error: Diagnostic| error.with_help(help.clone());
    let mut scanner = line.scanner();
    let cell = size.read_cell(&mut scanner).map_err(hint)?;
    scanner.finish().map_err(hint)?;
    if tiles[size.index_of(cell)] == PackedTile::WALL {
        let message = format!("expected {name} on the floor, but {cell} is a wall");
        return Err(hint(line.error(line.trimmed(), message)));
    }
    Ok(cell)
}
