//! Finds which objects a cluster of cells is made of, and caches the answer.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cycle::Cycle;
use super::dynamics::Dynamics;
use super::track::Track;
use super::{canonical, separation};
use crate::Rule;
use crate::apgcode::Apgcode;
use crate::census::limits::{Limit, Poller};
use crate::census::motion::Motion;
use crate::census::prepared::Prepared;
use crate::census::shape::{Cell, Shape};

/// The cache is cleared when it holds this many cells, to limit the memory of a long search.
const MAX_REMEMBERED_CELLS: usize = 1 << 17;

/// One object, or several objects close together, that repeat when no other cells are near. The
/// first cell is at the origin.
pub(in crate::census) struct Cluster {
    cycle: Cycle,
    track: Track,
    pub(in crate::census) objects: Vec<Apgcode>,
}

impl Cluster {
    pub(in crate::census) fn motion(&self) -> Motion {
        self.cycle.motion
    }

    pub(super) fn populations(&self) -> impl Iterator<Item = usize> {
        self.cycle.phases.iter().map(Vec::len)
    }
}

/// A cluster with a position, and the generation at which it has that position.
#[derive(Clone)]
pub(in crate::census) struct Placed {
    pub(in crate::census) cluster: Arc<Cluster>,
    pub(in crate::census) track: Track,
    first_cell: Cell,
    generation: u32,
}

impl Placed {
    /// Places `cluster` so that, at `generation`, it is in phase 0 and starts at `first_cell`.
    pub(in crate::census) fn new(cluster: Arc<Cluster>, first_cell: Cell, generation: u32) -> Self {
        Self {
            track: cluster.track.placed(first_cell, generation),
            cluster,
            first_cell,
            generation,
        }
    }

    /// Returns the cluster's cells at `generation`, which must be at least `self.generation`.
    pub(in crate::census) fn cells_at(&self, generation: u32) -> impl Iterator<Item = Cell> {
        let cells = self.cluster.cycle.cells_after(generation - self.generation);
        cells.map(|cell| cell + self.first_cell)
    }

    /// Returns the cluster's cells at `self.generation - ago`, assuming it was already alone then.
    pub(super) fn cells_before(&self, ago: u32) -> impl Iterator<Item = Cell> {
        let Motion {
            period,
            displacement,
        } = self.cluster.motion();
        let periods = ago.div_ceil(period);
        let cells = self.cells_at(self.generation + periods * period - ago);
        cells.map(move |cell| cell - displacement * periods as i32)
    }
}

/// Classifies clusters. Its cache affects only the time taken, and never an answer.
#[derive(Clone)]
pub(in crate::census) struct Classifier {
    pub(super) dynamics: Dynamics,
    memo: FxHashMap<Shape, Arc<Cluster>>,
    remembered_cells: usize,
}

impl Classifier {
    pub(in crate::census) fn new(rule: &Rule) -> Self {
        Self {
            dynamics: Dynamics::new(rule),
            memo: FxHashMap::default(),
            remembered_cells: 0,
        }
    }

    pub(in crate::census) fn rule(&mut self) -> &mut Prepared {
        &mut self.dynamics.rule
    }

    pub(in crate::census) fn is_hexagonal(&self) -> bool {
        self.dynamics.symmetry.is_hexagonal
    }

    /// Classifies `cells`, which are from an even generation. Returns `None` unless they repeat
    /// within `longest` generations.
    pub(in crate::census) fn classify(
        &mut self,
        cells: &[Cell],
        longest: u32,
        poller: &mut Poller,
    ) -> Result<Option<Arc<Cluster>>, Limit> {
        let shape: Shape = cells.iter().map(|&cell| cell - cells[0]).collect();
        if let Some(known) = self.memo.get(&shape) {
            return Ok((known.motion().period <= longest).then(|| known.clone()));
        }
        let Some(cycle) = Cycle::find(&mut self.dynamics, &shape, longest, poller)? else {
            return Ok(None);
        };
        let objects = self.objects(&cycle, poller)?;
        self.remembered_cells += cycle.cell_count();
        if self.remembered_cells > MAX_REMEMBERED_CELLS {
            self.memo.clear();
            self.remembered_cells = cycle.cell_count();
        }
        let cluster = Arc::new(Cluster {
            track: Track::of(&cycle),
            cycle,
            objects,
        });
        self.memo.insert(shape, cluster.clone());
        Ok(Some(cluster))
    }

    fn objects(&mut self, cycle: &Cycle, poller: &mut Poller) -> Result<Vec<Apgcode>, Limit> {
        // We test which cells touch on the square grid, so a 60° rotation can change the result. To
        // get the same result in every orientation, we first turn each group of nearby cells to the
        // orientation that its apgcode describes. The lifelib library does the same.
        if self.is_hexagonal() {
            let groups = separation::hexagonal_groups(cycle, poller)?;
            if groups.len() > 1 {
                return self.objects_of_parts(&groups, cycle, poller);
            }
            let spelled = canonical::cells(&canonical::apgcode(&self.dynamics, cycle, poller)?);
            if spelled != cycle.phases[0] {
                return self.objects_of_parts(&[spelled], cycle, poller);
            }
        }
        let parts = separation::split(&self.dynamics, cycle, poller)?;
        if parts.len() == 1 {
            return Ok(vec![canonical::apgcode(&self.dynamics, cycle, poller)?]);
        }
        self.objects_of_parts(&parts, cycle, poller)
    }

    fn objects_of_parts(
        &mut self,
        parts: &[Shape],
        cycle: &Cycle,
        poller: &mut Poller,
    ) -> Result<Vec<Apgcode>, Limit> {
        let mut objects = Vec::new();
        for part in parts {
            let part = self.classify(part, cycle.motion.period, poller)?;
            objects.extend_from_slice(&part.expect("a part returns when the whole does").objects);
        }
        Ok(objects)
    }
}
