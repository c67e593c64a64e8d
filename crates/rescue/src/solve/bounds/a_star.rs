//! Solves the Lagrangian relaxation on the whole map, by A* search with label dominance.
//!
//! P. E. Hart, N. J. Nilsson and B. Raphael, "A formal basis for the heuristic determination of
//! minimum cost paths", 1968.
//!
//! The A* heuristic is the shortest-path cost to Carl, so each cost here is the excess over the
//! shortest path. A *label* is a partial route. It records a cell (before any kill there), whether
//! Rick is still on his first trip through the weapon queue, and the held weapon, if any. Taking a
//! weapon has a cost, `charge`. A label with a weapon is *dominated*, and dropped, if its cost is
//! at least `charge` + the cost of a label without a weapon on the same cell.
//!
//! No route costs less than the cheapest waiting label, so the bound is valid even if the search
//! stops early.

use std::mem;

use rustc_hash::FxHashSet;

use crate::solve::model::bucket_queue::BucketQueue;
use crate::solve::model::floor::{self, CellIndex, Floor, Ground};
use crate::solve::model::potentials::{PARTS, Potentials};
use crate::solve::search::Search;
use crate::solve::tuning::lagrangian as tuning;
use crate::solve::work::{self, Work};
use crate::{ENERGY, Score, WeaponId};

/// The most that one move can add to a label's cost: `shots + multiplier + 2 × (1 + shots)`, with
/// `shots` at most `ENERGY`. The last term is for a step away from Carl.
const MAX_STEP: u64 = (3 * ENERGY as u64 + tuning::MAX_MULTIPLIER as u64 + 2) * PARTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Lap {
    First,
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Label {
    cell: u32,
    lap: Lap,
    held: Option<WeaponId>,
}

/// Raises the lower bound of `search`, and stops after about `allowed` work. `multipliers` has a
/// Lagrange multiplier for each weapon of the map, in units of 1/[`PARTS`] of a point.
pub(super) fn raise(multipliers: &[u32], allowed: Work, search: &mut Search) {
    if !floor::has_room(search.floor.map(), 2 * size_of::<[u32; 2]>() as u64) {
        return;
    }
    let end = search.budget.spent().saturating_add(allowed);
    let (floor, shortest) = (search.floor, search.shortest);
    let refund: u64 = multipliers.iter().copied().map(u64::from).sum();
    let bound_at = |cost: u64| {
        let refunded = (shortest.cheapest() + cost).saturating_sub(refund);
        refunded.div_ceil(PARTS)
    };
    let mut a_star = AStar {
        floor,
        shortest,
        multipliers,
        queue: BucketQueue::new(MAX_STEP),
        empty_handed: vec![[u32::MAX; 2]; floor.size()],
        armed: FxHashSet::default(),
        finish: u32::MAX.into(),
        work: 0,
    };
    let (cell, lap, held) = (floor.rick as u32, Lap::First, None);
    a_star.push(Label { cell, lap, held }, 0);
    while let Some((cost, labels)) = a_star.queue.take_least()
        && cost < a_star.finish
    {
        search.raise_dual_bound(bound_at(cost));
        for label in labels {
            a_star.expand(label, cost);
            if a_star.work >= tuning::A_STAR_ROUND_WORK {
                search.spend_serial(mem::take(&mut a_star.work));
                let is_full = a_star.armed.len() > tuning::MAX_ARMED_LABELS;
                if is_full || !search.is_open() || search.budget.spent() > end {
                    return;
                }
            }
        }
    }
    search.raise_dual_bound(bound_at(a_star.finish));
    search.spend_serial(a_star.work);
}

struct AStar<'a> {
    floor: &'a Floor<'a>,
    shortest: &'a Potentials,
    multipliers: &'a [u32],
    queue: BucketQueue<Label>,
    /// `empty_handed[cell][lap]` is the least cost of a label there that holds no weapon.
    empty_handed: Vec<[u32; 2]>,
    /// The labels that hold a weapon and have already been expanded.
    armed: FxHashSet<Label>,
    finish: u64,
    work: Work,
}

impl AStar<'_> {
    /// The cost of starting to use the weapon `held`. On the first trip through the weapon queue it
    /// is the weapon's Lagrange multiplier. On later trips it is the cost of one swap.
    fn charge(&self, lap: Lap, held: Option<WeaponId>) -> u64 {
        held.map_or(0, |weapon| match lap {
            Lap::First => self.multipliers[weapon.index()].into(),
            Lap::Later => Score::SWAP_COST * PARTS,
        })
    }

    /// Returns the cost limit for a label. A label that costs this much is no better than a known
    /// one. A `Lap::First` label can replace a `Lap::Later` label, since changing to `Later` is
    /// free.
    fn dominated_at(&self, Label { cell, lap, held }: Label) -> u64 {
        let [first, later] = self.empty_handed[cell as usize];
        let least = match lap {
            Lap::First => first,
            Lap::Later => first.min(later),
        };
        u64::from(least) + self.charge(lap, held)
    }

    fn push(&mut self, label: Label, cost: u64) {
        self.work += work::PER_LABEL_PUSHED;
        if cost < self.dominated_at(label) {
            if label.held.is_none() {
                self.empty_handed[label.cell as usize][label.lap as usize] = cost as u32;
            }
            self.queue.push(cost, label);
        }
    }

    fn expand(&mut self, label: Label, cost: u64) {
        let is_useful = match label.held {
            None => cost == self.dominated_at(label),
            Some(_) => cost < self.dominated_at(label) && self.armed.insert(label),
        };
        if !is_useful {
            return;
        }
        if self.floor.ground(label.cell as CellIndex) == Ground::Free {
            return self.leave(label, cost);
        }
        self.kill(label, cost);
        if label.held.is_none() && label.lap == Lap::First {
            let lap = Lap::Later;
            self.kill(Label { lap, ..label }, cost);
        }
    }

    /// Kills the zombie on the label's cell with the held weapon. If no weapon is held, tries every
    /// weapon that hurts the zombie.
    fn kill(&mut self, label: Label, cost: u64) {
        let cell = label.cell as CellIndex;
        let node_cost = self.shortest.cost_from(cell) - self.shortest.cost_after(cell);
        let mut least = None;
        for weakness in self.floor.weaknesses(cell) {
            self.work += 1;
            let held = Some(weakness.weapon());
            let charge = match label.held {
                None => self.charge(label.lap, held),
                Some(_) if label.held == held => 0,
                Some(_) => continue,
            };
            let cost = cost + charge + u64::from(weakness.shots()) * PARTS - node_cost;
            if least.is_none_or(|least| cost < least + self.charge(label.lap, held)) {
                self.leave(Label { held, ..label }, cost);
            }
            least = Some(least.map_or(cost, |least: u64| least.min(cost)));
        }
        if let Some(least) = least {
            let held = None;
            self.leave(Label { held, ..label }, least);
        }
    }

    /// Extends `label` to each neighbouring cell. The cell of `label` must have no live zombie.
    fn leave(&mut self, label: Label, cost: u64) {
        let here = label.cell as CellIndex;
        if here == self.floor.carl {
            self.finish = self.finish.min(cost);
        }
        for next in self.floor.exits(here) {
            let step = PARTS + self.shortest.cost_from(next) - self.shortest.cost_after(here);
            let cell = next as u32;
            self.push(Label { cell, ..label }, cost + step);
        }
    }
}
