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
use super::description::Description;
use super::lifespan::{Checkpoints, lifespan};
use super::plane::Plane;
use super::{growth, gun};
use crate::census::identity::Identity;
use crate::census::limits::{Limit, Limits, Poller, unless_too_large};
use crate::census::motion::Motion;
use crate::census::shape::{Cell, Shape, corners};
use crate::pattern::Point;

const SHORTEST_EPOCH: u32 = 16;

/// Growth is reported only after `GROWTH_PATIENCE + 5 * width` generations. A glider then has time
/// to cross the pattern and hit anything that would stop the growth.
const GROWTH_PATIENCE: u32 = 4096;

/// The maximum number of tiles (32 by 32 cells each). That many need about half a gigabyte.
const MAX_TILES: usize = 1 << 20;

/// What becomes of a pattern.
pub(in crate::census) enum Fate {
    /// It returns to its starting shape. `clusters` are given if they were found on the way.
    Repeats {
        motion: Motion,
        clusters: Option<Settled>,
    },
    /// Generation `at` is the first empty one.
    Dies { at: u32 },
    /// The population repeats from generation `at`.
    Settles { at: u32, settled: Settled },
    /// The population has grown by `gain` in every `period` generations.
    Grows { period: u32, gain: u32 },
}

/// The result of one step. `Err` ends the analysis, with an answer or because of a limit.
type Flow<T> = Result<T, End>;

enum End {
    Found(Fate),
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
    starts_odd: bool,
    limits: Limits,
    plane: Plane,
    checkpoints: Checkpoints,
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
        mut limits: Limits,
    ) -> Self {
        let plane = Plane::new(start, is_odd);
        let populations = vec![plane.population()];
        // A `Shape` lists a cell as often as its state, so many states allow fewer cells.
        let most = Limits::new().population / (classifier.rule().states as u32 - 1);
        limits.population = limits.population.min(most);
        Self {
            classifier,
            start,
            starts_odd: is_odd,
            limits,
            plane,
            checkpoints: Checkpoints::default(),
            populations,
            work: 0,
            wants_only_ash: false,
        }
    }

    /// Makes the analysis look only for the final objects. It then reports a periodic pattern as
    /// settled.
    pub(in crate::census) fn for_ash(self) -> Self {
        Self {
            wants_only_ash: true,
            ..self
        }
    }

    /// Runs the pattern until its fate is known.
    pub(in crate::census) fn fate(&mut self, poller: &mut Poller) -> Result<Fate, Limit> {
        if self.start.is_empty() {
            return Ok(Fate::Dies { at: 0 });
        }
        let mut length = SHORTEST_EPOCH;
        loop {
            match self.run_epoch(length, poller) {
                Ok(()) if length * 4 <= self.generation() / 2 => length *= 4,
                Ok(()) => length = SHORTEST_EPOCH,
                Err(End::Found(fate)) => return Ok(fate),
                Err(End::Undecided(limit)) => return Err(limit),
            }
        }
    }

    /// Finds the pattern's fate, and then its details. `corner` is where the cell (0, 0) lies in the
    /// user's pattern.
    pub(in crate::census) fn identity(
        &mut self,
        corner: &Point,
        mut poller: Poller,
    ) -> Result<Identity, Limit> {
        match self.fate(&mut poller)? {
            Fate::Repeats { motion, clusters } => {
                let simulated = self.generation();
                Description::new(self.classifier, self.start, self.starts_odd, motion).identity(
                    clusters,
                    simulated,
                    corner,
                    &mut poller,
                )
            }
            Fate::Dies { at } => Ok(Identity::Dies { at }),
            Fate::Settles { at, settled } => {
                // This only runs generations again, so it needs no limit of its own.
                let poller = &mut poller.with_max_work(u64::MAX);
                let lifespan = self.lifespan(at, &settled, poller)?;
                let objects = settled.objects_at(lifespan, corner);
                Ok(Identity::Settles {
                    at,
                    lifespan,
                    objects,
                })
            }
            Fate::Grows { period, gain } => {
                let cells = self.plane.cells_when_even(self.classifier.rule());
                let gun = gun::find_gun(self.classifier, &cells, period, &mut poller);
                let (true_period, is_proven) =
                    unless_too_large(gun)?.flatten().unwrap_or((period, false));
                Ok(Identity::Grows {
                    period: true_period,
                    gain: f64::from(gain) * f64::from(true_period) / f64::from(period),
                    observed_to: self.generation(),
                    is_proven,
                })
            }
        }
    }

    fn lifespan(&mut self, at: u32, settled: &Settled, poller: &mut Poller) -> Result<u32, Limit> {
        if at == settled.generation {
            return Ok(at);
        }
        let (from, mut plane) = match self.checkpoints.before(at) {
            Some((generation, cells)) => (generation, Plane::new(cells, false)),
            None => (0, Plane::new(self.start, self.starts_odd)),
        };
        plane.advance(self.classifier.rule(), at - from, poller)?;
        lifespan(self.classifier.rule(), plane, at, settled, poller)
    }

    /// Ends the analysis. Returns the population of each generation, and the cells of the latest even one.
    pub(in crate::census) fn into_history(mut self) -> (Vec<u32>, Shape) {
        let cells = self.plane.cells_when_even(self.classifier.rule());
        (self.populations, cells)
    }

    /// Returns the generation reached, counted from the start.
    pub(in crate::census) fn generation(&self) -> u32 {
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
        let (first, cells) = (self.generation(), self.plane.cells());
        self.plane.restart_envelope();
        self.spend(cells.len() / 4, poller)?;
        for _ in 0..length {
            self.step(poller)?;
        }
        if !is_rising(&self.populations[first as usize..]) {
            let envelope = self.plane.envelope();
            self.spend(envelope.len() / 2, poller)?;
            if let Some(settled) =
                Settled::prove(self.classifier, &cells, first, &envelope, length, poller)?
            {
                return Err(End::Found(self.conclude(settled)));
            }
        }
        self.checkpoints.offer(first, cells);
        self.check_growth()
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
            return Err(End::Found(Fate::Dies { at: generation }));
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
            return Err(End::Found(Fate::Repeats {
                motion,
                clusters: None,
            }));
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

    fn conclude(&self, settled: Settled) -> Fate {
        if !self.wants_only_ash
            && let Some(motion) = settled.motion_of(self.start)
        {
            let clusters = Some(settled);
            return Fate::Repeats { motion, clusters };
        }
        let at = settled.settles_at(&self.populations[..settled.generation as usize]);
        Fate::Settles { at, settled }
    }

    fn check_growth(&self) -> Flow<()> {
        let [first, last] = corners(self.start);
        let span = (last.x - first.x).max(last.y - first.y).unsigned_abs();
        if self.generation() >= GROWTH_PATIENCE + 5 * span
            && let Some((period, gain)) = growth::observe(&self.populations)
        {
            return Err(End::Found(Fate::Grows { period, gain }));
        }
        Ok(())
    }
}

/// Returns whether the last quarter of `populations` has only higher values than the first quarter.
fn is_rising(populations: &[u32]) -> bool {
    let quarter = populations.len().div_ceil(4);
    populations[populations.len() - quarter..].iter().min() > populations[..quarter].iter().max()
}
