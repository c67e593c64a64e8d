//! Simulates a Life pattern to find out what happens to it. The pattern may repeat, die out, keep
//! growing, or *settle*: turn into separate objects that never interact again.
//!
//! The simulation is divided into *epochs* of consecutive generations. After each epoch, we try to
//! prove that the pattern has [settled](super::ash). We need a long epoch to detect a long period,
//! and a short epoch to separate spaceships whose paths cross. So each epoch is four times as long
//! as the previous one. When that length would exceed half of the generations simulated so far, we
//! start again with the shortest length.

use super::ash::Settled;
use super::classifier::Classifier;
use super::cycle::Cycle;
use super::plane::Plane;
use super::{canonical, growth, gun};
use crate::census::identity::Identity;
use crate::census::limits::{Limit, Limits, Poller};
use crate::census::motion::Motion;
use crate::census::shape::{Cell, Shape, corners};

const SHORTEST_EPOCH: u32 = 16;

/// Growth is reported only after `GROWTH_PATIENCE + 5 * width` generations. A glider then has time
/// to cross the pattern and hit anything that would stop the growth.
const GROWTH_PATIENCE: u32 = 4096;

/// The maximum number of tiles (32 by 32 cells each). That many need about half a gigabyte.
const MAX_TILES: usize = 1 << 20;

/// The result of one step. `Err` ends the analysis, with an answer or because of a limit.
type Flow<T> = Result<T, End>;

enum End {
    Found(Identity),
    Undecided(Limit),
}

impl From<Limit> for End {
    fn from(limit: Limit) -> Self {
        Self::Undecided(limit)
    }
}

pub(in crate::census) struct Analysis<'a> {
    classifier: &'a mut Classifier,
    start: &'a [Cell],
    limits: Limits,
    plane: Plane,
    /// The population of each generation so far.
    populations: Vec<u32>,
    /// The simulation's work. It excludes the classifier's work, which depends on a cache.
    work: u64,
    wants_only_ash: bool,
}

impl<'a> Analysis<'a> {
    pub(in crate::census) fn new(
        classifier: &'a mut Classifier,
        start: &'a [Cell],
        is_odd: bool,
        limits: Limits,
    ) -> Self {
        let plane = Plane::new(start, is_odd);
        let populations = vec![plane.population()];
        Self {
            classifier,
            start,
            limits,
            plane,
            populations,
            work: 0,
            wants_only_ash: false,
        }
    }

    /// Makes the analysis look only for the final objects. It then reports a periodic pattern as
    /// settled, and does not try to prove growth.
    pub(in crate::census) fn for_ash(self) -> Self {
        Self {
            wants_only_ash: true,
            ..self
        }
    }

    pub(in crate::census) fn identity(mut self, poller: &mut Poller) -> Identity {
        if self.start.is_empty() {
            return Identity::Dies { at: 0 };
        }
        let mut length = SHORTEST_EPOCH;
        loop {
            match self.run_epoch(length, poller) {
                Ok(()) if length * 4 <= self.generation() / 2 => length *= 4,
                Ok(()) => length = SHORTEST_EPOCH,
                Err(End::Found(identity)) => return identity,
                Err(End::Undecided(limit)) => {
                    return Identity::Undecided {
                        generation: self.generation(),
                        limit,
                    };
                }
            }
        }
    }

    fn generation(&self) -> u32 {
        self.populations.len() as u32 - 1
    }

    fn run_epoch(&mut self, length: u32, poller: &mut Poller) -> Flow<()> {
        if self.plane.is_odd() {
            self.step(poller)?;
        }
        // An epoch is a run of generations between two checks. Epochs get shorter near the
        // generation limit, so that we notice a pattern that settles just before the limit.
        let left = self.limits.generations - self.generation();
        let length = length.min((left / 2).max(SHORTEST_EPOCH)).min(left).max(1);
        let (first, cells) = (self.generation() as usize, self.plane.cells());
        self.plane.restart_envelope();
        self.spend(cells.len() / 4, poller)?;
        for _ in 0..length {
            self.step(poller)?;
        }
        if !is_rising(&self.populations[first..]) {
            let envelope = self.plane.envelope();
            self.spend(envelope.len() / 2, poller)?;
            if let Some(settled) =
                Settled::prove(self.classifier, &cells, &envelope, length, poller)?
            {
                return Err(End::Found(self.conclude(&settled, first, poller)?));
            }
        }
        self.check_growth(poller)
    }

    fn step(&mut self, poller: &mut Poller) -> Flow<()> {
        if self.generation() == self.limits.generations {
            return Err(Limit::Generations.into());
        }
        let work = self.plane.step(self.classifier.rule());
        let population = self.plane.population();
        self.populations.push(population);
        let generation = self.generation();
        if population == 0 {
            return Err(End::Found(Identity::Dies { at: generation }));
        }
        if !self.wants_only_ash
            && population == self.populations[0]
            && generation.is_multiple_of(self.classifier.dynamics.stride)
            && let Some(displacement) = self.plane.displacement_from(self.start)
        {
            let motion = Motion {
                period: generation,
                displacement,
            };
            return Err(End::Found(self.name(motion, poller)?));
        }
        if population > self.limits.population || self.plane.tile_count() > MAX_TILES {
            return Err(Limit::Size.into());
        }
        self.spend(work + 1, poller)
    }

    fn spend(&mut self, work: usize, poller: &mut Poller) -> Flow<()> {
        self.work += work as u64;
        if self.work > self.limits.work {
            return Err(Limit::Work.into());
        }
        poller.generation = self.generation();
        Ok(poller.poll(work)?)
    }

    fn name(&mut self, motion: Motion, poller: &mut Poller) -> Result<Identity, Limit> {
        let cells = self.cells_when_even();
        let dynamics = &mut self.classifier.dynamics;
        let cycle = Cycle::record(dynamics, &cells, motion, poller);
        let apgcode = match cycle.and_then(|cycle| canonical::apgcode(dynamics, &cycle, poller)) {
            Err(Limit::Size | Limit::Work) => None,
            apgcode => Some(apgcode?),
        };
        Ok(Identity::Periodic { motion, apgcode })
    }

    /// Builds the result for a pattern that had already settled at generation `first`.
    fn conclude(
        &mut self,
        settled: &Settled,
        first: usize,
        poller: &mut Poller,
    ) -> Result<Identity, Limit> {
        if !self.wants_only_ash
            && let Some(motion) = settled.motion_of(self.start, first as u32)
        {
            return self.name(motion, poller);
        }
        let at = settled.settles_at(&self.populations[..first]);
        Ok(Identity::Settles {
            at,
            ash: settled.ash(),
        })
    }

    fn check_growth(&mut self, poller: &mut Poller) -> Flow<()> {
        let [first, last] = corners(self.start);
        let span = (last.x - first.x).max(last.y - first.y).unsigned_abs();
        if self.generation() >= GROWTH_PATIENCE + 5 * span
            && let Some((period, gain)) = growth::observe(&self.populations)
        {
            let is_proven = !self.wants_only_ash && self.is_gun(period, poller)?;
            return Err(End::Found(Identity::Grows {
                period,
                gain,
                observed_to: self.generation(),
                is_proven,
            }));
        }
        Ok(())
    }

    fn is_gun(&mut self, period: u32, poller: &mut Poller) -> Result<bool, Limit> {
        let cells = self.cells_when_even();
        match gun::is_gun(self.classifier, &cells, period, poller) {
            Err(Limit::Size | Limit::Work) => Ok(false),
            proof => proof,
        }
    }

    /// Returns the cells at an even generation. If the current generation is odd, this takes one
    /// more step without recording its population. So the analysis must stop after this call.
    fn cells_when_even(&mut self) -> Shape {
        if self.plane.is_odd() {
            self.plane.step(self.classifier.rule());
        }
        self.plane.cells()
    }
}

/// Returns whether the last quarter of `populations` has only higher values than the first quarter.
fn is_rising(populations: &[u32]) -> bool {
    let quarter = populations.len().div_ceil(4);
    populations[populations.len() - quarter..].iter().min() > populations[..quarter].iter().max()
}
