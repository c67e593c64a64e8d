//! The grid that a chain is sought in, from a file of any format.

use std::ops::Range;

use anyhow::Context;
use parlor_life::chain::{self, Cell};
use parlor_life::format::Reader;
use parlor_life::pattern::{Pattern, Topology};
use parlor_life::{Edges, Grid};

use crate::input::{Input, Kind};
use crate::message;

/// A grid, and the row and column of its top left cell.
#[derive(Debug)]
pub(super) struct Board {
    grid: Grid,
    corner: Cell,
}

impl Board {
    pub(super) fn read(input: &Input) -> anyhow::Result<Self> {
        let reading = input.parse(Kind::Pattern, |bytes| Reader::new().read(bytes))?;
        input.warn(reading.warnings());
        let pattern = reading.into_pattern();
        let grid = pattern
            .to_grid()
            .with_context(|| format!("cannot search {}", input.name()))?;
        let corner = match pattern.topology() {
            Topology::Bounded(world) if world.edges() == Edges::Wrapped => {
                message::warning("this grid is a torus, but a chain does not cross its edges");
                Cell::default()
            }
            Topology::Bounded(_) => Cell::default(),
            _ => corner_on_the_plane(&pattern),
        };
        Ok(Self { grid, corner })
    }

    pub(super) fn rows(&self) -> Range<u32> {
        self.corner.row()..self.corner.row() + self.grid.height() as u32
    }

    pub(super) fn columns(&self) -> Range<u32> {
        self.corner.column()..self.corner.column() + self.grid.width() as u32
    }

    pub(super) fn live_cells(&self) -> impl Iterator<Item = Cell> {
        let (top, left) = (self.corner.row(), self.corner.column());
        chain::live_cells(&self.grid)
            .map(move |cell| Cell::new(top + cell.row(), left + cell.column()))
    }
}

/// Cells keep the file's own coordinates, unless those cannot be rows and columns.
fn corner_on_the_plane(pattern: &Pattern) -> Cell {
    let Some(extent) = pattern.extent() else {
        return Cell::default();
    };
    let (x, y) = (extent.top_left().x(), extent.top_left().y());
    // Half the range is left for the grid itself.
    let fitted = |coordinate| u32::try_from(i32::try_from(coordinate).ok()?).ok();
    fitted(y)
        .zip(fitted(x))
        .map(|(row, column)| Cell::new(row, column))
        .unwrap_or_else(|| {
            message::note(format_args!(
                "rows and columns count from the pattern's top left, at x = {x}, y = {y}"
            ));
            Cell::default()
        })
}
