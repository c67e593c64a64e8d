//! Local search over several lineages of plans, of which ever fewer survive.
//!
//! Both heuristics improve a plan by *trials*: disturb part of it, let it settle, and keep the
//! result if it is better. Where a lineage ends up depends much on where it starts, so many start,
//! and the worse ones are dropped as the effort runs out, until the best has every trial.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::itinerary::Itinerary;
use super::ledger::{Allowance, Deadline, Ledger, Work};

/// The trials of one round. It is fixed, so that the result is the same on any number of threads.
const ROUND_TRIALS: usize = 8;

/// The part of the allowance after which one lineage is left.
const LAST_CUT: f64 = 0.8;

/// A way to make and improve plans.
pub(super) trait Method: Sync {
    /// A plan, with whatever else its next trial needs.
    type Entry: AsRef<Itinerary> + Clone + Send + Sync;

    /// Starts a lineage if there is no `parent`, and otherwise tries to better it.
    fn trial(&self, parent: Option<&Self::Entry>, trial: &mut Trial) -> Self::Entry;
}

/// What a trial is given, and the work that it counts.
#[derive(Debug)]
pub(super) struct Trial {
    pub(super) random: ChaCha8Rng,
    pub(super) deadline: Deadline,
    pub(super) work: Work,
}

pub(super) struct Lineages<M: Method> {
    method: M,
    /// The best first.
    entries: Vec<M::Entry>,
    trials_run: u64,
}

impl<M: Method> Lineages<M> {
    pub(super) fn new(method: M) -> Self {
        Self {
            method,
            entries: Vec::new(),
            trials_run: 0,
        }
    }

    /// Lets a plan from elsewhere take part.
    pub(super) fn admit(&mut self, entry: M::Entry) {
        let score = entry.as_ref().score();
        let rank = self
            .entries
            .partition_point(|other| other.as_ref().score() <= score);
        self.entries.insert(rank, entry);
    }

    /// Starts new lineages, in whole rounds, until the allowance is gone.
    pub(super) fn open(&mut self, allowance: Allowance, ledger: &mut Ledger) {
        while ledger.is_open() && ledger.used_of(allowance).is_some() {
            let entries = self.round(|_| None, ledger);
            entries.into_iter().for_each(|entry| self.admit(entry));
        }
    }

    /// Improves the lineages until the allowance is gone.
    pub(super) fn run(&mut self, allowance: Allowance, ledger: &mut Ledger) {
        let starters = self.entries.len() as f64;
        let mut next = 0;
        while let Some(used) = ledger
            .used_of(allowance)
            .filter(|_| ledger.is_open() && starters > 0.0)
        {
            let left = starters.powf(1.0 - used / LAST_CUT).round().max(1.0) as usize;
            if left < self.entries.len() {
                self.entries.sort_by_key(|entry| entry.as_ref().score());
                self.entries.truncate(left);
            }
            let lineage_of = |turn: usize| (next + turn) % left;
            let entries = self.round(|turn| Some(lineage_of(turn)), ledger);
            for (turn, entry) in entries.into_iter().enumerate() {
                let parent = &mut self.entries[lineage_of(turn)];
                if entry.as_ref().score().total() <= parent.as_ref().score().total() {
                    *parent = entry;
                }
            }
            next = lineage_of(ROUND_TRIALS);
        }
    }

    fn round(
        &mut self,
        lineage_of: impl Fn(usize) -> Option<usize> + Sync,
        ledger: &mut Ledger,
    ) -> Vec<M::Entry> {
        let deadline = ledger.deadline();
        let run = |turn: usize| {
            // The first trial always runs, so that even a late round has something to show.
            (turn == 0 || !deadline.has_passed()).then_some(())?;
            let random = ChaCha8Rng::seed_from_u64(self.trials_run + turn as u64);
            let mut trial = Trial {
                random,
                deadline,
                work: 0,
            };
            let parent = lineage_of(turn).map(|lineage| &self.entries[lineage]);
            Some((self.method.trial(parent, &mut trial), trial.work))
        };
        let results = (0..ROUND_TRIALS)
            .into_par_iter()
            .with_max_len(1)
            .filter_map(run);
        let (entries, works): (Vec<_>, Vec<Work>) = results.unzip();
        self.trials_run += ROUND_TRIALS as u64;
        entries
            .iter()
            .for_each(|entry| ledger.offer(entry.as_ref()));
        ledger.spend(works.iter().sum());
        entries
    }
}
