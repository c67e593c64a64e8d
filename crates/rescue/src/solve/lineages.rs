//! Local search over several lineages of plans, of which ever fewer survive.
//!
//! Both heuristics improve a plan by *trials*: disturb it, let it settle, and keep the result if it
//! is no worse. Where a lineage ends up depends much on where it starts, so many start, and the
//! worse ones are dropped as the effort runs out, until the best has every trial.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::itinerary::Itinerary;
use super::ledger::{Allowance, Ledger, Work};

/// The part of the allowance after which one lineage is left.
const LAST_CUT: f64 = 0.7;

/// A way to make and improve plans.
pub(super) trait Method: Sync {
    /// A plan, with whatever else its next trial needs.
    type Entry: AsRef<Itinerary> + Send + Sync;

    /// The trials that run side by side. More use more cores; fewer build on each other sooner.
    const ROUND_TRIALS: usize;

    /// Starts a lineage if there is no `parent`, and otherwise tries to better it.
    fn trial(&self, parent: Option<&Self::Entry>, trial: &mut Trial) -> Self::Entry;
}

/// What a trial is given, and the work that it counts.
pub(super) struct Trial<'a, 'observer> {
    pub(super) random: ChaCha8Rng,
    pub(super) work: Work,
    ledger: &'a Ledger<'observer>,
}

impl Trial<'_, '_> {
    /// Whether the time limit or the observer wants a result now.
    pub(super) fn must_stop(&self) -> bool {
        self.ledger.poll()
    }
}

pub(super) struct Lineages<M: Method> {
    method: M,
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
        self.entries.push(entry);
    }

    /// Starts new lineages, in whole rounds, until the allowance is gone.
    pub(super) fn open(&mut self, allowance: Allowance, ledger: &mut Ledger) {
        while ledger.is_open() && ledger.used_of(allowance).is_some() {
            self.open_one_round(ledger);
        }
    }

    pub(super) fn open_one_round(&mut self, ledger: &mut Ledger) {
        let entries = self.round(|_| None, ledger);
        self.entries
            .extend(entries.into_iter().map(|(_, entry)| entry));
    }

    /// Improves the lineages until the allowance is gone.
    pub(super) fn improve(&mut self, allowance: Allowance, ledger: &mut Ledger) {
        let starters = self.entries.len() as f64;
        let mut next = 0;
        while !self.entries.is_empty()
            && ledger.is_open()
            && let Some(used) = ledger.used_of(allowance)
        {
            let survivors = starters.powf(1.0 - used / LAST_CUT).round().max(1.0) as usize;
            if survivors < self.entries.len() {
                self.entries.sort_by_key(|entry| entry.as_ref().score());
                self.entries.truncate(survivors);
            }
            let count = self.entries.len();
            let lineage_of = |turn: usize| (next + turn) % count;
            for (turn, entry) in self.round(|turn| Some(lineage_of(turn)), ledger) {
                let parent = &mut self.entries[lineage_of(turn)];
                if entry.as_ref().score().total() <= parent.as_ref().score().total() {
                    *parent = entry;
                }
            }
            next = lineage_of(M::ROUND_TRIALS);
        }
    }

    /// The method, and the best entry if any trial ran.
    pub(super) fn finish(self) -> Option<(M, M::Entry)> {
        let best = self
            .entries
            .into_iter()
            .min_by_key(|entry| entry.as_ref().score())?;
        Some((self.method, best))
    }

    /// The result of each turn, in order, but for turns that a stop left no time for.
    fn round(
        &mut self,
        lineage_of: impl Fn(usize) -> Option<usize> + Sync,
        ledger: &mut Ledger,
    ) -> Vec<(usize, M::Entry)> {
        let run = |turn: usize| {
            let random = ChaCha8Rng::seed_from_u64(self.trials_run + turn as u64);
            let mut trial = Trial {
                random,
                work: 0,
                ledger,
            };
            let parent = lineage_of(turn).map(|lineage| &self.entries[lineage]);
            (!trial.must_stop())
                .then(|| ((turn, self.method.trial(parent, &mut trial)), trial.work))
        };
        let results = (0..M::ROUND_TRIALS)
            .into_par_iter()
            .with_max_len(1)
            .filter_map(run);
        let (entries, works): (Vec<_>, Vec<Work>) = results.unzip();
        self.trials_run += M::ROUND_TRIALS as u64;
        entries
            .iter()
            .for_each(|(_, entry)| ledger.offer(entry.as_ref()));
        ledger.spend(works.iter().sum());
        entries
    }
}
