//! The beam of one node: the paths that reach it, pruned to those that are worth extending.

use std::collections::BinaryHeap;
use std::rc::Rc;

use crate::solve::tuning::one_lap as tuning;
use crate::solve::work::{self, Work};

/// How far Rick has gone through the queue: the completed passes, and the held weapon's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turn {
    pub(super) lap: u32,
    pub(super) position: u64,
}

impl Turn {
    /// A key for comparing how far two paths have gone through the queue. All positions in the
    /// first pass count as equal, because in that pass any unused weapon can be queued next.
    pub(super) fn lateness(self) -> Self {
        if self.lap == 0 { Self::default() } else { self }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Kill {
    pub(super) choice: u32,
    pub(super) weapon: u32,
    pub(super) turn: Turn,
    /// The index of the previous kill. Index 0 is a dummy kill that every path starts from.
    pub(super) before: u32,
}

#[derive(Clone, Default)]
pub(super) struct Path {
    pub(super) cost: f64,
    /// `cost`, plus the price from `Guide::prices` for each change of weapon on the path.
    pub(super) priced: f64,
    pub(super) estimate: f64,
    pub(super) last: Kill,
    /// The highest queue position that the path has used so far.
    pub(super) lap_length: u64,
    /// The path's latest kill with each weapon. It omits `self.last` until the path is extended.
    pub(super) last_kills: LastKills,
}

/// For each weapon, the index of the latest kill that used it, or 0 if there is none. This is a
/// two-level copy-on-write array, so paths share most of their memory.
#[derive(Clone, Default)]
pub(super) struct LastKills(Rc<[Rc<[u32; CHUNK]>]>);

const CHUNK: usize = 64;

impl LastKills {
    pub(super) fn new(weapons: usize) -> Self {
        let zeros = Rc::new([0; CHUNK]);
        Self(vec![zeros; weapons.div_ceil(CHUNK)].into())
    }

    #[inline]
    pub(super) fn get(&self, weapon: u32) -> usize {
        self.0[weapon as usize / CHUNK][weapon as usize % CHUNK] as usize
    }

    /// Records a kill and returns the work done. An out-of-range `weapon` is ignored, because the
    /// dummy kill at the start of every path has such a weapon.
    pub(super) fn set(&mut self, weapon: u32, kill: u32) -> Work {
        if let Some(chunk) = Rc::make_mut(&mut self.0).get_mut(weapon as usize / CHUNK) {
            Rc::make_mut(chunk)[weapon as usize % CHUNK] = kill;
        }
        work::PER_CHUNK_SHARED * self.0.len() as Work
    }
}

#[derive(Clone)]
pub(super) struct Beam {
    width: usize,
    paths: Vec<Path>,
    /// Limits on `(estimate, lateness)`. If a new path reaches both limits, it is rejected at once,
    /// because `prune` would certainly drop it.
    cutoff: (f64, Turn),
}

impl Beam {
    /// A path is dropped when `width` others are no worse in both `estimate` and `lateness`.
    pub(super) fn new(width: usize) -> Self {
        Self {
            width,
            paths: Vec::new(),
            cutoff: (f64::INFINITY, Turn::default()),
        }
    }

    #[inline]
    pub(super) fn may_admit(&self, estimate: f64, turn: Turn) -> bool {
        estimate < self.cutoff.0 || turn.lateness() < self.cutoff.1
    }

    pub(super) fn push(&mut self, path: Path) {
        if self.paths.len() == self.paths.capacity() && self.paths.len() >= 2 * self.width {
            self.prune();
            self.paths.reserve(self.paths.len());
        }
        self.paths.push(path);
    }

    /// Removes and returns the paths that survive pruning, best first.
    pub(super) fn take(&mut self) -> Vec<Path> {
        self.prune();
        std::mem::take(&mut self.paths)
    }

    fn prune(&mut self) {
        let most = self.width * tuning::BEAM_WIDTH_PER_DOMINATOR;
        self.paths
            .sort_by(|one, other| one.estimate.total_cmp(&other.estimate));
        let mut earliest = BinaryHeap::with_capacity(self.width + 1);
        self.paths.retain(|path| {
            let lateness = path.last.turn.lateness();
            let is_kept = earliest.len() < self.width || Some(&lateness) < earliest.peek();
            earliest.push(lateness);
            if earliest.len() > self.width {
                earliest.pop();
            }
            is_kept
        });
        self.paths.truncate(most);
        if let (Some(last), Some(&lateness)) = (self.paths.last(), earliest.peek())
            && self.paths.len() >= self.width
        {
            let is_full = self.paths.len() == most;
            let earliest_dropped = if is_full { Turn::default() } else { lateness };
            self.cutoff = (last.estimate, earliest_dropped);
        }
    }
}
