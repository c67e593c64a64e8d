//! Builds a map in code. The builder writes the map as text and reads that back, so that all
//! validation stays in the reader.

use parlor_text::quoted;
use rustc_hash::FxHashSet;

use super::Map;
use super::write::{write_building, zombie_line};
use crate::limits::MAX_CELLS;
use crate::{Cell, list};

/// Builds a [`Map`] step by step. Rows and columns are counted from 0.
///
/// ```
/// use parlor_rescue::{Cell, MapBuilder};
///
/// let at = |row, column| Cell { row, column };
/// let map = MapBuilder::new(2, 3)
///     .wall(at(1, 1))
///     .carl(at(0, 2))
///     .zombie(at(0, 1), [("faca", 25)])
///     .weapon("faca", 10)
///     .build()?;
/// assert_eq!(map.to_string(), "2 3\n...\n.#.\n1 1\n1 3\n1\n1 2 [ faca: 25 ]\n[ faca: 10 ]\n");
/// # Ok::<(), parlor_rescue::BuildError>(())
/// ```
#[derive(Clone, Debug)]
pub struct MapBuilder {
    rows: u32,
    columns: u32,
    walls: Vec<Cell>,
    rick: Cell,
    carl: Cell,
    zombies: Vec<(Cell, Vec<(String, i64)>)>,
    weapons: Vec<(String, i64)>,
}

/// Why a [`MapBuilder`] could not build its map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BuildError(String);

impl MapBuilder {
    /// Starts a map with no walls or zombies. Rick is at the top left and Carl at the bottom right.
    pub fn new(rows: u32, columns: u32) -> Self {
        let (row, column) = (rows.saturating_sub(1), columns.saturating_sub(1));
        Self {
            rows,
            columns,
            walls: Vec::new(),
            rick: Cell { row: 0, column: 0 },
            carl: Cell { row, column },
            zombies: Vec::new(),
            weapons: Vec::new(),
        }
    }

    /// Makes a cell a wall.
    pub fn wall(&mut self, cell: Cell) -> &mut Self {
        self.walls.push(cell);
        self
    }

    /// Sets the cell where Rick starts.
    pub fn rick(&mut self, cell: Cell) -> &mut Self {
        self.rick = cell;
        self
    }

    /// Sets the cell where Carl stands.
    pub fn carl(&mut self, cell: Cell) -> &mut Self {
        self.carl = cell;
        self
    }

    /// Adds a zombie. `weaknesses` has a (weapon name, impact) pair for each weapon that hurts it.
    /// One shot removes impact × the weapon's force from the zombie's energy.
    pub fn zombie(
        &mut self,
        cell: Cell,
        weaknesses: impl IntoIterator<Item = (impl Into<String>, i64)>,
    ) -> &mut Self {
        let weaknesses = weaknesses.into_iter();
        let owned = weaknesses.map(|(name, impact)| (name.into(), impact));
        self.zombies.push((cell, owned.collect()));
        self
    }

    /// Adds a weapon to the arsenal.
    pub fn weapon(&mut self, name: impl Into<String>, force: i64) -> &mut Self {
        self.weapons.push((name.into(), force));
        self
    }

    /// Builds the map. It has the same [warnings](Map::warnings) as if it were read from a file.
    ///
    /// # Errors
    /// If a cell is outside the map, a name is not allowed, or [`Map::read`] would reject the map.
    pub fn build(&self) -> Result<Map, BuildError> {
        self.check_writable().map_err(BuildError)?;
        let walls: FxHashSet<_> = self.walls.iter().collect();
        let (size, people) = ([self.rows, self.columns], [self.rick, self.carl]);
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = write_building(&mut text, size, people, |cell| walls.contains(&cell));
        text += &format!("{}\n", self.zombies.len());
        for (cell, weaknesses) in &self.zombies {
            text += &zombie_line(
                *cell,
                weaknesses.iter().map(|(name, value)| (&**name, *value)),
            );
        }
        text += &list::line(self.weapons.iter().map(|(name, force)| (name, *force)));
        Map::read(text.as_bytes()).map_err(|fault| BuildError(fault.message().to_owned()))
    }

    fn check_writable(&self) -> Result<(), String> {
        let Self { rows, columns, .. } = *self;
        if !(1..=MAX_CELLS).contains(&rows.saturating_mul(columns)) {
            return Err(format!(
                "expected 1 to {MAX_CELLS} cells, found {rows} × {columns}"
            ));
        }
        let zombies = self.zombies.iter().map(|(cell, _)| cell);
        let mut cells = zombies.chain(&self.walls).chain([&self.rick, &self.carl]);
        if let Some(cell) = cells.find(|cell| cell.row >= rows || cell.column >= columns) {
            return Err(format!(
                "{cell}, counted from 1, is off the {rows} × {columns} map"
            ));
        }
        let weaknesses = self.zombies.iter().flat_map(|(_, weaknesses)| weaknesses);
        let mut names = weaknesses.chain(&self.weapons).map(|(name, _)| name);
        match names.find(|name| name.is_empty() || !name.chars().all(list::fits_a_name)) {
            Some(name) => Err(format!(
                "expected a name with no space, bracket or comma, found {}",
                quoted(name)
            )),
            None => Ok(()),
        }
    }
}
