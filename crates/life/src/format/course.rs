//! Treats a course file as a pattern on a bounded plane. The file's task is ignored.

use std::io::Write;

use parlor_text::{Diagnostic, Lines};

use super::capacity::{WriteError, grid_to_draw};
use super::metadata::Metadata;
use crate::Edges;
use crate::course::{read_grid, write_grid};
use crate::pattern::{BoundedGrid, Cells, Pattern, Topology};

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let grid = read_grid(lines)?;
    metadata.mark_partial("its task and its layout as a course file");
    let world = BoundedGrid::new(grid.width(), grid.height(), Edges::Dead)
        .expect("a course grid has cells");
    metadata.rules.board = Some(Topology::Bounded(world));
    Ok(Cells::from_grid(&grid, world.bounds().top_left()))
}

pub(super) fn write(pattern: &Pattern, out: &mut dyn Write) -> Result<(), WriteError> {
    let grid = grid_to_draw(pattern.cells(), pattern.extent())?;
    writeln!(out, "1\n{} {}\n0", grid.height(), grid.width())?;
    Ok(write_grid(&grid, out)?)
}
