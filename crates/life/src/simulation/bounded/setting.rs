//! Which engines suit a bounded grid, and how cells are handed to each.

use crate::dense::Dense;
use crate::pattern::{BoundedGrid, Cells, Topology};
use crate::simulation::tiled::{self, Tiled};
use crate::simulation::{Engine, Options, SimulationError};
use crate::tiles::Tiles;
use crate::{Grid, Rule};

/// A square of this level holds the largest grid.
const GRID_LEVEL: u32 = Grid::MAX_SIDE.ilog2();

/// Which engine has the cells.
pub(super) enum Spell {
    Dense(Dense),
    /// With what a generation costs.
    Tiled(Box<Tiles>, u64),
}

/// All that stays the same while the cells change.
pub(super) struct Setting {
    pub(super) world: BoundedGrid,
    pub(super) rule: Rule,
    pub(super) options: Options,
}

impl Setting {
    /// About what a generation costs on the dense engine.
    fn area(&self) -> u64 {
        self.world.width() as u64 * self.world.height() as u64
    }

    pub(super) fn may_choose_tiles(&self) -> bool {
        self.options.engine.is_none() && Tiles::can_run(self.rule, Topology::Bounded(self.world))
    }

    /// Whether to move to tiles, if a generation would cost so much there. They must promise to
    /// save a quarter, so that a pattern near the balance does not move to and fro.
    pub(super) fn prefers_tiles(&self, cost: u64) -> bool {
        self.may_choose_tiles() && cost < self.area() / 4 * 3
    }

    /// Whether to leave tiles, on which a generation costs so much.
    pub(super) fn prefers_dense(&self, cost: u64) -> bool {
        self.options.engine.is_none() && cost > self.area()
    }

    pub(super) fn on_dense(&self, cells: &Cells) -> Spell {
        let mut grid = Grid::new(self.world.width(), self.world.height())
            .expect("a bounded grid is within the limits of a grid");
        cells.copy_into(&mut grid, self.world.bounds().top_left());
        Spell::Dense(Dense::new(
            &grid,
            self.rule,
            self.world.edges(),
            self.options.threads,
        ))
    }

    pub(super) fn on_tiles(&self, cells: &Cells, cost: u64) -> Result<Spell, SimulationError> {
        let topology = Topology::Bounded(self.world);
        if !Tiles::can_run(self.rule, topology) {
            return Err(SimulationError::UnsuitedToTiles);
        }
        let cells = cells
            .cropped(self.world.bounds().top_left(), GRID_LEVEL)
            .map_err(|_| SimulationError::OutOfMemory(Engine::Tiles))?;
        Tiled::check(&cells, &self.options)?;
        let tiles = tiled::lay_out(&cells, self.rule, topology, &self.options);
        Ok(Spell::Tiled(Box::new(tiles), cost))
    }
}
