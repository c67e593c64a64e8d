//! A pattern of any size: its cells, rule, topology and generation.

mod action;
mod algebra;
mod blocks;
mod builder;
mod cells;
mod crop;
mod description;
mod edit;
mod error;
mod grids;
mod interner;
mod leaf;
mod limits;
mod measure;
mod node;
mod place;
mod query;
mod root;
mod runs;
mod squares;
mod stack;
#[cfg(test)]
pub(crate) mod state_tests;
mod states;
#[cfg(test)]
pub(crate) mod tests;
mod topology;
mod tree;
mod view;
mod window;

use std::sync::Arc;

use num_bigint::BigUint;

pub use self::algebra::{Orientation, Template};
pub(crate) use self::blocks::MAX_FLAT_LEVEL;
pub(crate) use self::builder::{Builder, Placed};
pub use self::cells::Cells;
pub use self::description::Description;
pub(crate) use self::description::Field;
pub use self::error::PatternError;
pub(crate) use self::leaf::{BLOCK_LEVEL, BLOCK_SIDE, Block, LEAF_LEVEL, LEAF_SIDE, Leaf};
pub(crate) use self::limits::MAX_LEVEL;
pub(crate) use self::node::NodeId;
pub use self::place::{Bounds, Point};
pub use self::query::LiveCells;
pub(crate) use self::runs::Run;
pub(crate) use self::squares::Mosaic;
pub(crate) use self::stack::{MAX_PLANES, Square};
pub use self::topology::{BoundedGrid, Strip, Topology};
pub use self::view::View;
use crate::{Edges, Grid, Rule};

/// The state of a wall, under a History or Super rule.
pub(crate) const WALL: u8 = 6;

/// Cells, together with their rule, topology, generation and description.
///
/// On a bounded grid, every live cell is inside the grid. `==` also compares the rule, generation
/// and description. To ignore those, compare the [`cells`](Self::cells).
///
/// ```
/// use parlor_life::Rule;
/// use parlor_life::pattern::{Pattern, Topology};
///
/// let blinker = [(0, 0), (1, 0), (2, 0)].into_iter().collect();
/// let pattern = Pattern::new(blinker, Rule::CONWAY, Topology::Unbounded)?;
/// assert_eq!(pattern.cells().population(), 3u8.into());
/// # Ok::<(), parlor_life::pattern::PatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    cells: Cells,
    rule: Rule,
    topology: Topology,
    generation: BigUint,
    description: Arc<Description>,
    /// Whether the rule's file is stored apart from the pattern, so that only its name is written.
    is_rule_file_stored: bool,
}

impl Pattern {
    /// Creates a pattern at generation 0.
    ///
    /// If the rule has `B0`, empty space (the background) comes alive. Then `cells` are the cells
    /// that differ from the background, as in Golly. If a cell with only live neighbours survives,
    /// the background is always alive. Otherwise it is alive only in odd generations.
    ///
    /// # Errors
    ///
    /// If a cell is outside a bounded grid or a strip, or has a state that `rule` does not have.
    pub fn new(cells: Cells, rule: Rule, topology: Topology) -> Result<Self, PatternError> {
        check_state(cells.highest_state(), &rule)?;
        check_inside(topology, || cells.bounds())?;
        Ok(Self {
            cells,
            rule,
            topology,
            generation: BigUint::ZERO,
            description: Arc::default(),
            is_rule_file_stored: false,
        })
    }

    /// Creates a pattern at generation 0, on a bounded grid with the size and cells of `grid`.
    ///
    /// # Errors
    ///
    /// If the grid has no cells.
    pub fn from_grid(grid: &Grid, rule: Rule, edges: Edges) -> Result<Self, PatternError> {
        let world = BoundedGrid::new(grid.width(), grid.height(), edges)?;
        Self::new(
            Cells::from_grid(grid, world.bounds().top_left()),
            rule,
            Topology::Bounded(world),
        )
    }

    /// Returns a pattern with `cells`, and with this one's rule, grid, generation and description.
    ///
    /// # Errors
    ///
    /// The same as for [`new`](Self::new).
    pub fn with_cells(&self, cells: Cells) -> Result<Self, PatternError> {
        check_state(cells.highest_state(), &self.rule)?;
        check_inside(self.topology, || cells.bounds())?;
        Ok(self.advanced(cells, self.generation.clone()))
    }

    /// Returns the same pattern with its generation number set. The cells do not change.
    #[must_use]
    pub fn with_generation(self, generation: BigUint) -> Self {
        Self { generation, ..self }
    }

    /// Returns the same pattern, with this name, author and comments in place of its own.
    #[must_use]
    pub fn with_description(self, description: Description) -> Self {
        Self {
            description: Arc::new(description),
            ..self
        }
    }

    pub(crate) fn with_rule_file_stored(self, is_rule_file_stored: bool) -> Self {
        Self {
            is_rule_file_stored,
            ..self
        }
    }

    pub(crate) fn rule_file_to_write(&self) -> Option<&str> {
        self.rule.file().filter(|_| !self.is_rule_file_stored)
    }

    /// Returns the name, author and comments. Advancing the pattern does not change them.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// Returns the cells whose state is not 0.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Returns the number of cells whose state is not 0. Under a History or Super rule, only the
    /// live cells are counted, so that marks do not change the population.
    pub fn population(&self) -> BigUint {
        self.cells.count(&|state| self.rule.is_live(state))
    }

    /// Returns the cells that [`population`](Self::population) counts. Under a History or Super rule
    /// they all get state 1. Under any other rule these are the same as [`cells`](Self::cells).
    pub fn live_cells(&self) -> Cells {
        if !self.rule.has_marks() {
            return self.cells.clone();
        }
        (self.cells).map_states(|state| self.rule.is_live(state).into())
    }

    /// Returns the cells that decide the pattern's future. Under a History or Super rule, these are
    /// the live cells, in state 1, and the walls.
    pub(crate) fn cells_without_marks(&self) -> Cells {
        if !self.rule.has_marks() {
            return self.cells.clone();
        }
        self.cells.map_states(|state| match state {
            WALL => WALL,
            _ => self.rule.is_live(state).into(),
        })
    }

    /// Under a History or Super rule, returns the live cells under the two-state rule that they
    /// follow. Returns `None` under any other rule, or if there is a wall, which changes that rule.
    pub fn without_marks(&self) -> Option<Self> {
        let rule = self.rule.without_marks()?;
        (self.cells.count(&|state| state == WALL) == BigUint::ZERO).then(|| Self {
            cells: self.live_cells(),
            rule,
            ..self.clone()
        })
    }

    /// Returns the pattern's rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Returns the rule and its grid as files spell them, such as `B3/S23:T80,25`.
    pub fn spelled_rule(&self) -> String {
        format!("{}{}", self.rule, self.topology)
    }

    /// Returns whether the pattern uses the file defaults: Conway's rule and the unbounded plane.
    pub(crate) fn is_conway_on_the_plane(&self) -> bool {
        self.rule == Rule::CONWAY && self.topology == Topology::Unbounded
    }

    /// Returns the shape of the grid: the unbounded plane, a strip or a bounded grid.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// Returns the pattern's generation number.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// Returns the rectangle of the bounded grid. On other grids, returns the bounding box of the
    /// live cells, or `None` if there are none.
    pub fn extent(&self) -> Option<Bounds> {
        self.topology.bounds().or_else(|| self.cells.bounds())
    }

    /// Returns the area that a picture should show: the bounded grid, or else [`Cells::action`].
    pub fn action(&self) -> Option<Bounds> {
        self.topology.bounds().or_else(|| self.cells.action())
    }

    /// Copies the live cells in the pattern's [extent](Self::extent) into a grid. An empty unbounded
    /// pattern gives a 0 by 0 grid.
    ///
    /// # Errors
    ///
    /// If the live cells span more than a [`Grid`] can hold.
    pub fn to_grid(&self) -> Result<Grid, PatternError> {
        let Some(extent) = self.extent() else {
            return Ok(Grid::new(0, 0)?);
        };
        let side = |length: BigUint| usize::try_from(length).unwrap_or(usize::MAX);
        let mut grid = Grid::new(side(extent.width()), side(extent.height()))
            .map_err(|_| PatternError::TooWide(Box::new(extent.clone())))?;
        self.live_cells().copy_into(&mut grid, extent.top_left());
        Ok(grid)
    }

    /// Returns a copy with other cells and another generation. The cells must be inside the grid.
    pub(crate) fn advanced(&self, cells: Cells, generation: BigUint) -> Self {
        Self {
            cells,
            generation,
            ..self.clone()
        }
    }
}

fn check_state(state: u8, rule: &Rule) -> Result<(), PatternError> {
    let states = rule.states();
    (usize::from(state) < states)
        .then_some(())
        .ok_or(PatternError::NoSuchState { state, states })
}

fn check_inside(topology: Topology, live: impl Fn() -> Option<Bounds>) -> Result<(), PatternError> {
    let is_outside = || live().is_some_and(|live| !topology.contains(&live));
    match topology {
        Topology::Bounded(grid) if is_outside() => Err(PatternError::OutsideGrid(grid)),
        Topology::Strip(strip) if is_outside() => Err(PatternError::OutsideStrip(strip)),
        _ => Ok(()),
    }
}

impl BoundedGrid {
    /// Creates a grid of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// If a side is zero, a sphere is not square, or the size is past the limits of a [`Grid`].
    pub fn new(width: usize, height: usize, edges: Edges) -> Result<Self, PatternError> {
        if width == 0 || height == 0 {
            return Err(PatternError::ZeroSide);
        }
        if edges == Edges::Sphere && width != height {
            return Err(PatternError::SphereNotSquare);
        }
        Grid::check_size(width, height)?;
        let grid = Self {
            width,
            height,
            edges,
            shift: (0, 0),
        };
        grid.shifted((0, 0))
    }

    pub(crate) fn shifted(self, shift: (i32, i32)) -> Result<Self, PatternError> {
        let grid = Self { shift, ..self };
        if !grid.is_plane_or_torus() {
            // The dense engine adds a ring of cells around a grid with twisted or shifted edges.
            Grid::check_size(grid.width + 2, grid.height + 2)?;
        }
        Ok(grid)
    }
}
