//! Writes a map in the contest's format.

use std::fmt;

use super::{Map, Tile};
use crate::{Cell, list};

/// Writes a map that is equivalent to the one that was read, but the text can differ. Weaknesses
/// that do no damage are left out. An impact (damage factor) that kills in one shot is written as
/// the smallest value that does so.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, people) = ([self.rows, self.columns], [self.rick, self.carl]);
        write_building(f, size, people, |cell| self.tile(cell) == Tile::Wall)?;
        writeln!(f, "{}", self.zombies().len())?;
        for zombie in self.zombies() {
            let weaknesses = self.weaknesses(zombie).iter().map(|weakness| {
                let weapon = &self.arsenal[weakness.weapon()];
                let impact = (i64::from(weakness.damage()) - 1) / weapon.force() + 1;
                (weapon.name(), impact)
            });
            f.write_str(&zombie_line(self.zombie_cell(zombie), weaknesses))?;
        }
        f.write_str(&self.arsenal.line(self.arsenal.ids()))
    }
}

/// Serialises a map as its text.
#[cfg(feature = "serde")]
impl serde::Serialize for Map {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Writes the first part of a map: its size, its rows, and the cells of Rick and Carl.
pub(crate) fn write_building(
    out: &mut impl fmt::Write,
    [rows, columns]: [u32; 2],
    people: [Cell; 2],
    is_wall: impl Fn(Cell) -> bool,
) -> fmt::Result {
    writeln!(out, "{rows} {columns}")?;
    for row in 0..rows {
        let walls = (0..columns).map(|column| is_wall(Cell { row, column }));
        let signs: String = walls.map(|wall| if wall { '#' } else { '.' }).collect();
        writeln!(out, "{signs}")?;
    }
    for Cell { row, column } in people {
        writeln!(out, "{} {}", row + 1, column + 1)?;
    }
    Ok(())
}

pub(super) fn zombie_line<'a>(
    cell: Cell,
    weaknesses: impl Iterator<Item = (&'a str, i64)>,
) -> String {
    let (row, column) = (cell.row + 1, cell.column + 1);
    format!("{row} {column} {}", list::line(weaknesses))
}
