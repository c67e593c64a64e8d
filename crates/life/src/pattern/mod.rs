//! A pattern of any size: its cells, its rule, its world and its generation.

mod action;
mod blocks;
mod builder;
mod cells;
mod crop;
mod description;
mod error;
mod grids;
mod interner;
mod leaf;
mod limits;
mod measure;
mod node;
mod place;
mod query;
mod runs;
#[cfg(test)]
pub(crate) mod tests;
mod topology;
mod view;
mod window;

use std::sync::Arc;

use num_bigint::BigUint;

pub(crate) use self::blocks::MAX_FLAT_LEVEL;
pub(crate) use self::builder::{Builder, Placed};
pub use self::cells::Cells;
pub use self::description::Description;
pub(crate) use self::description::Field;
pub use self::error::PatternError;
pub(crate) use self::leaf::{BLOCK_LEVEL, BLOCK_SIDE, Block, LEAF_LEVEL, Leaf};
pub(crate) use self::limits::MAX_LEVEL;
pub(crate) use self::node::NodeId;
pub use self::place::{Bounds, Point};
pub use self::query::LiveCells;
pub(crate) use self::runs::Run;
pub use self::topology::{BoundedGrid, Strip, Topology};
pub use self::view::View;
use crate::{Automaton, Edges, Grid, Rule};

/// Live cells, with all that is needed to advance them.
///
/// On a bounded grid every live cell is inside the grid.
/// Patterns are equal if everything about them is; compare their
/// [`cells`](Self::cells) to ignore the rest.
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
    automaton: Automaton,
    topology: Topology,
    generation: BigUint,
    description: Arc<Description>,
}

impl Pattern {
    /// A pattern at generation 0, under a Life-like rule.
    ///
    /// # Errors
    ///
    /// If a cell is outside a bounded grid, or the rule has `B0` and the world is endless.
    /// [`with_automaton`](Self::with_automaton) takes such a rule.
    pub fn new(cells: Cells, rule: Rule, topology: Topology) -> Result<Self, PatternError> {
        if rule.fills_empty_space() && !matches!(topology, Topology::Bounded(_)) {
            return Err(PatternError::FillsThePlane(rule));
        }
        Self::with_automaton(cells, rule.into(), topology)
    }

    /// A pattern at generation 0, under any rule.
    ///
    /// If the rule has `B0`, a pattern's cells are those that differ from
    /// the background, as in Golly. That is alive for ever if a cell survives among live
    /// neighbours only, and otherwise in odd generations.
    ///
    /// # Errors
    ///
    /// If a cell is outside a bounded grid or a strip.
    pub fn with_automaton(
        cells: Cells,
        automaton: Automaton,
        topology: Topology,
    ) -> Result<Self, PatternError> {
        let is_outside = || cells.bounds().is_some_and(|live| !topology.contains(&live));
        match topology {
            Topology::Bounded(grid) if is_outside() => return Err(PatternError::OutsideGrid(grid)),
            Topology::Strip(strip) if is_outside() => {
                return Err(PatternError::OutsideStrip(strip));
            }
            _ => {}
        }
        Ok(Self {
            cells,
            automaton,
            topology,
            generation: BigUint::ZERO,
            description: Arc::default(),
        })
    }

    /// A pattern at generation 0 whose world is this grid.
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

    /// The same pattern, counted as being at `generation`.
    #[must_use]
    pub fn with_generation(self, generation: BigUint) -> Self {
        Self { generation, ..self }
    }

    /// The same pattern, with this name, author and comments in place of its own.
    #[must_use]
    pub fn with_description(self, description: Description) -> Self {
        Self {
            description: Arc::new(description),
            ..self
        }
    }

    /// Its name, author and comments, which stay with it as it advances.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The live cells.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// The Life-like rule that advances it.
    ///
    /// # Panics
    ///
    /// If its [automaton](Self::automaton) is of another kind. Only
    /// [`with_automaton`](Self::with_automaton), `FromStr`, `serde` and a reader of
    /// [every rule](crate::format::Reader::every_rule) make such patterns.
    pub fn rule(&self) -> Rule {
        let rule = self.automaton.as_life_like();
        rule.unwrap_or_else(|| panic!("{} is not a Life-like rule", self.automaton))
    }

    /// The rule that advances it, of whatever kind.
    pub fn automaton(&self) -> &Automaton {
        &self.automaton
    }

    /// The rule and its grid as files spell them, such as `B3/S23:T80,25`.
    pub fn spelled_rule(&self) -> String {
        format!("{}{}", self.automaton, self.topology)
    }

    /// Whether it has the rule and the world of a file that states neither.
    pub(crate) fn is_conway_on_the_plane(&self) -> bool {
        self.automaton == Automaton::default() && self.topology == Topology::Unbounded
    }

    /// The shape of its world.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// The generation it has reached.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// The bounded grid, or else the bounds of the live cells, if there are any.
    pub fn extent(&self) -> Option<Bounds> {
        match self.topology {
            Topology::Bounded(grid) => Some(grid.bounds()),
            Topology::Unbounded | Topology::Strip(_) => self.cells.bounds(),
        }
    }

    /// What a picture should show: the bounded grid, or else the cells' [action](Cells::action).
    pub fn action(&self) -> Option<Bounds> {
        match self.topology {
            Topology::Bounded(grid) => Some(grid.bounds()),
            Topology::Unbounded | Topology::Strip(_) => self.cells.action(),
        }
    }

    /// The cells of its [extent](Self::extent): a grid of 0 by 0 if it has none.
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
        self.cells.copy_into(&mut grid, extent.top_left());
        Ok(grid)
    }

    /// What an engine made of this pattern: other cells in the same world, at `generation`.
    pub(crate) fn advanced(&self, cells: Cells, generation: BigUint) -> Self {
        Self {
            cells,
            generation,
            ..self.clone()
        }
    }
}

impl BoundedGrid {
    /// A world of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// If a side is zero, a sphere is not square, or the size is past the limits of a [`Grid`].
    pub fn new(width: usize, height: usize, edges: Edges) -> Result<Self, PatternError> {
        if width == 0 || height == 0 {
            return Err(PatternError::NoRoom);
        }
        if edges == Edges::Sphere && width != height {
            return Err(PatternError::SphereNotSquare);
        }
        Grid::check_size(width, height)?;
        let shift = (0, 0);
        Self {
            width,
            height,
            edges,
            shift,
        }
        .shifted(shift)
    }

    /// The same grid with its edges shifted.
    pub(crate) fn shifted(self, shift: (i32, i32)) -> Result<Self, PatternError> {
        let grid = Self { shift, ..self };
        if !grid.is_plane_or_torus() {
            // These are stepped with a ring of cells about them.
            Grid::check_size(grid.width + 2, grid.height + 2)?;
        }
        Ok(grid)
    }
}
