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
use crate::census::shape::{Cell, Shape, states};
use crate::kernel::AnyKernel;

/// The cache is cleared when it holds this many cells, to limit the memory of a long search.
const MAX_REMEMBERED_CELLS: usize = 1 << 17;

/// One object, or several objects close together, that repeat when no other cells are near. The
/// first cell is at the origin.
pub(in crate::census) struct Cluster {
    cycle: Cycle,
    track: Track,
    pub(in crate::census) objects: Vec<Apgcode>,
    /// The smaller clusters that this one splits into, each with the position of its first cell.
    /// Empty if this cluster is a single object.
    parts: Vec<(Arc<Cluster>, Cell)>,
}

impl Cluster {
    pub(in crate::census) fn motion(&self) -> Motion {
        self.cycle.motion
    }

    pub(super) fn populations(&self) -> impl Iterator<Item = usize> {
        self.cycle.phases.iter().map(|phase| states(phase).count())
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

    /// Returns the cluster's cells at `generation`, assuming that nothing else touches it.
    pub(in crate::census) fn cells_at(&self, generation: u32) -> impl Iterator<Item = Cell> {
        let elapsed = i64::from(generation) - i64::from(self.generation);
        let cells = self.cluster.cycle.cells_after(elapsed);
        cells.map(|cell| cell + self.first_cell)
    }

    /// Visits each single object in the cluster, as a cluster of its own.
    pub(super) fn for_each_object(&self, visit: &mut impl FnMut(&Self)) {
        if self.cluster.parts.is_empty() {
            visit(self);
        }
        for (part, offset) in &self.cluster.parts {
            Self::new(part.clone(), self.first_cell + *offset, self.generation)
                .for_each_object(visit);
        }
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

    /// Returns the rule in the form that the other engines need.
    pub(in crate::census) fn kernel(&self) -> AnyKernel {
        match self.dynamics.rule.states {
            2 => self.dynamics.rule.kernel.clone().into(),
            _ => (&self.dynamics.source).into(),
        }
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
        let parts = self.parts(&cycle, poller)?;
        let objects = if parts.is_empty() {
            vec![canonical::apgcode(&self.dynamics, &cycle, poller)?.0]
        } else {
            let objects = parts.iter().flat_map(|(part, _)| &part.objects);
            objects.cloned().collect()
        };
        self.remembered_cells += cycle.cell_count();
        if self.remembered_cells > MAX_REMEMBERED_CELLS {
            self.memo.clear();
            self.remembered_cells = cycle.cell_count();
        }
        let cluster = Arc::new(Cluster {
            track: Track::of(&cycle),
            cycle,
            objects,
            parts,
        });
        self.memo.insert(shape, cluster.clone());
        Ok(Some(cluster))
    }

    /// Splits `cycle`, and classifies each part. Returns no parts if it cannot be split.
    fn parts(
        &mut self,
        cycle: &Cycle,
        poller: &mut Poller,
    ) -> Result<Vec<(Arc<Cluster>, Cell)>, Limit> {
        let shapes = if self.is_hexagonal() {
            self.split_hexagonal(cycle, poller)?
        } else {
            separation::split(&self.dynamics, cycle, poller)?
        };
        if shapes.len() == 1 {
            return Ok(Vec::new());
        }
        let classify = |shape: &Shape| {
            let part = self.classify(shape, cycle.motion.period, poller)?;
            Ok((part.expect("a part returns when the whole does"), shape[0]))
        };
        shapes.iter().map(classify).collect()
    }

    /// We test which cells touch on the square grid, so a 60° rotation can change the result. To
    /// get the same result in every orientation, we split each group of nearby cells in the
    /// orientation that its apgcode describes. The lifelib library does the same.
    fn split_hexagonal(&self, cycle: &Cycle, poller: &mut Poller) -> Result<Vec<Shape>, Limit> {
        let groups = separation::hexagonal_groups(cycle, poller)?;
        if groups.len() > 1 {
            return Ok(groups);
        }
        let (_, orientation) = canonical::apgcode(&self.dynamics, cycle, poller)?;
        let turn_back = |part: Shape| {
            let is_in_part = |cell: &Cell| part.binary_search(&orientation.apply(*cell)).is_ok();
            cycle.phases[0].iter().copied().filter(is_in_part).collect()
        };
        let parts = separation::split(&self.dynamics, &cycle.turned(orientation), poller)?;
        Ok(parts.into_iter().map(turn_back).collect())
    }
}
