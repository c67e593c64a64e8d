//! Runs the dense engine for a `Simulation`.

use super::budget::Budget;
use super::options::Engine;
use super::request::Request;
use super::run::{Run, SliceEnd, Snapshot};
use crate::dense::{ByteGrid, Dense, Glued};
use crate::kernel::Kernel;
use crate::pattern::{BoundedGrid, Cells, Point};
use crate::{Grid, Rule};

/// The cell updates between two reports of progress: some milliseconds.
const UPDATES_PER_SLICE: u64 = 1 << 29;

/// Keeps progress reports frequent on a tiny grid, where the overhead per generation dominates.
const MAX_GENERATIONS_PER_SLICE: u64 = 1024;

pub(super) struct DenseRun {
    layout: Layout,
    /// The top left cell of the layout's grid.
    corner: Point,
}

enum Layout {
    Panels(Dense),
    Glued(Glued),
}

impl DenseRun {
    pub(super) fn new(cells: &Cells, kernel: Kernel, world: BoundedGrid) -> Self {
        let ring = usize::from(!world.is_plane_or_torus());
        let outwards = -(ring as i64);
        let corner = world.bounds().top_left().moved(outwards, outwards, 0);
        let mut grid = Grid::new(world.width() + 2 * ring, world.height() + 2 * ring)
            .expect("a bounded grid is within the limits of a grid");
        cells.copy_into(&mut grid, &corner);
        let layout = match ring {
            0 => Layout::Panels(Dense::new(&grid, kernel, world.edges())),
            _ => Layout::Glued(Glued::new(grid, kernel, world)),
        };
        Self { layout, corner }
    }

    fn to_grid(&self) -> Grid {
        match &self.layout {
            Layout::Panels(dense) => dense.to_grid(),
            Layout::Glued(glued) => glued.to_grid(),
        }
    }
}

impl Run for DenseRun {
    fn engine(&self) -> Engine {
        Engine::Dense
    }

    fn population(&mut self, _: &Rule) -> Option<u64> {
        Some(self.to_grid().population())
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::Grid(self.to_grid())
    }

    fn to_cells(&self) -> Cells {
        Cells::from_grid(&self.to_grid(), &self.corner)
    }

    fn advance(&mut self, request: &mut Request, _: &mut Budget, most: u64) -> SliceEnd {
        let updates = match &self.layout {
            Layout::Panels(dense) => dense.updates(1),
            Layout::Glued(glued) => glued.updates(),
        };
        let generations = affordable(updates)
            .next_multiple_of(Dense::PASS as u64)
            .min(most);
        match &mut self.layout {
            Layout::Panels(dense) => dense.advance(generations),
            Layout::Glued(glued) => glued.advance(generations),
        }
        request.record(generations);
        SliceEnd::Advanced
    }
}

impl Run for ByteGrid {
    fn engine(&self) -> Engine {
        Engine::Dense
    }

    fn to_cells(&self) -> Cells {
        self.to_cells()
    }

    fn population(&mut self, rule: &Rule) -> Option<u64> {
        Some(self.rows().map(|row| rule.count_live(row)).sum())
    }

    fn advance(&mut self, request: &mut Request, _: &mut Budget, most: u64) -> SliceEnd {
        let generations = affordable(self.updates()).min(most);
        self.advance(generations);
        request.record(generations);
        SliceEnd::Advanced
    }
}

/// Returns the generations in one slice, if each takes `updates` cell updates.
fn affordable(updates: u64) -> u64 {
    (UPDATES_PER_SLICE / updates).clamp(1, MAX_GENERATIONS_PER_SLICE)
}
