//! The state that all methods share: the best plan, the lower bound and the budget.
//!
//! The *incumbent* is the best plan so far, and no plan has a total below the *dual bound*. The two
//! are compared after every change, in release builds too. If a bug puts the bound above a plan's
//! total, the solver panics and does not report a false proof.
//!
//! A method works in short *rounds* of parallel tasks. The tasks and their random streams are fixed
//! before a round starts, and their results are applied in a fixed order. So the outcome does not
//! depend on the threads. It depends on the clock only if there is a time limit.

pub(crate) mod budget;
pub(crate) mod observer;
pub(crate) mod stats;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use self::budget::Budget;
use self::observer::{Callback, Observer, Progress};
use self::stats::{Method, MethodStats};
use super::ablation::Part;
use super::model::builder::GraphBuilder;
use super::model::first_plan::first_plan;
use super::model::floor::{self, Floor};
use super::model::graph::Graph;
use super::model::itinerary::Itinerary;
use super::model::potentials::{self, Potentials};
use super::work::{self, Meter, Work};
use crate::{Score, Weakness};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) seed: u64,
    #[cfg(any(test, feature = "ablation"))]
    pub(crate) without: Option<Part>,
}

impl Settings {
    #[cfg(any(test, feature = "ablation"))]
    pub(crate) fn uses(self, part: Part) -> bool {
        self.without != Some(part)
    }

    #[cfg(not(any(test, feature = "ablation")))]
    pub(crate) fn uses(self, _: Part) -> bool {
        true
    }
}

pub(crate) struct Search<'a> {
    pub(crate) floor: &'a Floor<'a>,
    pub(crate) shortest: &'a Potentials,
    pub(crate) settings: Settings,
    pub(crate) budget: Budget,
    incumbent: Itinerary,
    dual_bound: u64,
    /// Whether it is proven that no plan is better than `incumbent`, even on a tie-break.
    is_closed: bool,
    observer: Observer<'a>,
    streams_used: u64,
    /// The running method. New work and improvements are added to its entry in `stats`.
    method: Method,
    stats: [MethodStats; Method::ALL.len()],
}

pub(crate) struct Task<'a> {
    pub(crate) random: ChaCha8Rng,
    pub(crate) meter: Meter<'a>,
    pub(crate) settings: Settings,
}

impl<'a> Search<'a> {
    /// Starts a search. The cheapest route in `shortest` gives the initial plan and lower bound.
    pub(crate) fn new(
        floor: &'a Floor<'a>,
        shortest: &'a Potentials,
        settings: Settings,
        budget: Budget,
        callback: &'a mut Callback<'a>,
    ) -> Self {
        let mut search = Self {
            floor,
            shortest,
            settings,
            budget,
            incumbent: first_plan(floor, shortest),
            dual_bound: 0,
            is_closed: false,
            observer: Observer::new(callback),
            streams_used: 0,
            method: Method::ShortestPath,
            stats: Method::ALL.map(MethodStats::new),
        };
        search.raise_dual_bound(shortest.cheapest_total());
        search.spend_on_potentials();
        search
    }

    pub(crate) fn incumbent(&self) -> &Itinerary {
        &self.incumbent
    }

    /// The total of the best plan so far.
    pub(crate) fn primal_bound(&self) -> u64 {
        self.incumbent.score().total()
    }

    pub(crate) fn dual_bound(&self) -> u64 {
        self.dual_bound
    }

    /// The best plan's total minus the total of the cheapest route with free swaps.
    pub(crate) fn above_shortest(&self) -> u64 {
        self.primal_bound() - self.shortest.cheapest_total()
    }

    /// The best plan's total minus the best lower bound so far.
    pub(crate) fn gap(&self) -> u64 {
        self.primal_bound() - self.dual_bound
    }

    /// Whether it is proven that no plan has a lower total than the best plan so far.
    pub(crate) fn is_optimal(&self) -> bool {
        self.primal_bound() == self.dual_bound
    }

    /// Whether it is proven that no plan is better, including on the tie-breaks.
    pub(crate) fn are_tie_breaks_proven(&self) -> bool {
        self.is_closed || self.is_optimal() && self.incumbent.kills().is_empty()
    }

    pub(crate) fn offer(&mut self, itinerary: &Itinerary) {
        if itinerary.score() < self.incumbent.score() {
            assert!(!self.is_closed, "false proof: a plan beats the proven one");
            self.credit().score_gain += self.primal_bound() - itinerary.score().total();
            self.incumbent.clone_from(itinerary);
            self.check_dual_bound();
            self.report();
        }
    }

    /// Records that every possible plan has a total of at least `bound`.
    pub(crate) fn raise_dual_bound(&mut self, bound: u64) {
        self.credit().bound_gain += bound.saturating_sub(self.dual_bound);
        self.dual_bound = self.dual_bound.max(bound);
        self.check_dual_bound();
    }

    /// Records that an exhaustive search has proved the best plan optimal. `found` is the best
    /// score that the search saw. It must equal the best plan's score, because the search also
    /// visits ties.
    pub(crate) fn close(&mut self, found: Option<Score>) {
        let is_found_again = found == Some(self.incumbent.score());
        assert!(is_found_again, "false proof: the incumbent was pruned");
        self.raise_dual_bound(self.primal_bound());
        self.is_closed = true;
    }

    fn check_dual_bound(&self) {
        let (bound, total) = (self.dual_bound, self.primal_bound());
        assert!(bound <= total, "false bound: {bound} > a plan's {total}");
    }
}

impl Search<'_> {
    /// From now on, adds all work and improvements to the statistics of `method`.
    pub(crate) fn begin(&mut self, method: Method) {
        self.method = method;
    }

    pub(crate) fn stats(&self) -> &[MethodStats] {
        &self.stats
    }

    /// Runs `job` for each item in parallel. An item's result is `None` if the search was stopped
    /// before its job began.
    pub(crate) fn round<Item: Sync, T: Send>(
        &mut self,
        items: &[Item],
        job: impl Fn(&Item, &mut Task) -> T + Sync,
    ) -> Vec<Option<T>> {
        let streams: Vec<_> = items.iter().map(|_| self.random_stream()).collect();
        let must_stop = || self.must_stop();
        let run = |(item, random)| {
            let mut task = Task {
                random,
                meter: Meter::new(&must_stop),
                settings: self.settings,
            };
            let result = (!task.meter.must_stop()).then(|| job(item, &mut task));
            (result, task.meter.work)
        };
        let tasks = items.par_iter().zip(streams).with_max_len(1);
        let (results, works): (_, Vec<_>) = tasks.map(run).unzip();
        self.spend(works.iter().sum(), works.into_iter().max().unwrap_or(0));
        results
    }

    /// Runs `job` on this thread, and counts its work.
    pub(crate) fn serially<T>(&mut self, job: impl FnOnce(&mut Meter) -> T) -> T {
        let must_stop = || self.must_stop();
        let mut meter = Meter::new(&must_stop);
        let (result, work) = (job(&mut meter), meter.work);
        self.spend_serial(work);
        result
    }

    pub(crate) fn spend_serial(&mut self, work: Work) {
        self.budget.spend(work * (work::SERIAL_WEIGHT - 1));
        self.spend(work, work);
    }

    /// A new random stream, independent of all others in this search.
    pub(crate) fn random_stream(&mut self) -> ChaCha8Rng {
        let mut random = ChaCha8Rng::seed_from_u64(self.settings.seed);
        random.set_stream(self.streams_used);
        self.streams_used += 1;
        random
    }

    /// Computes shortest paths, with `node_cost` per zombie. Returns `None` if memory is short.
    pub(crate) fn potentials(
        &mut self,
        node_cost: impl Fn(&[Weakness]) -> f32 + Sync,
    ) -> Option<Potentials> {
        floor::has_room(self.floor.map(), potentials::BYTES_PER_CELL).then_some(())?;
        self.spend_on_potentials();
        Potentials::new(self.floor, node_cost)
    }

    /// The work that one call of [`potentials`](Self::potentials) takes.
    pub(crate) fn potentials_work(&self) -> Work {
        2 * work::PER_CELL_SETTLED * self.floor.size() as Work
    }

    /// Builds an acyclic graph. It contains the best plan's route, and up to `zombies` zombies from
    /// other cheap routes.
    pub(crate) fn graph(&mut self, potentials: &Potentials, zombies: usize) -> Graph {
        let builder = GraphBuilder::new(self.floor, potentials);
        let route = self.incumbent.clone();
        self.serially(|meter| builder.acyclic(&route, zombies, meter))
    }

    /// Builds the graph of all plans that equal or beat the best one. Returns `None` if too large.
    pub(crate) fn complete_graph(&mut self) -> Option<Graph> {
        let builder = GraphBuilder::new(self.floor, self.shortest);
        let gap = self.above_shortest();
        self.serially(|meter| builder.complete(gap, meter))
    }

    pub(crate) fn has_effort_left(&self) -> bool {
        !self.observer.is_cancelled() && !self.budget.is_spent()
    }

    /// Whether it is still worth looking for a lower total or a higher bound.
    pub(crate) fn is_open(&self) -> bool {
        self.has_effort_left() && !self.is_optimal()
    }

    /// Reports progress, and returns whether the budget is spent or the caller has cancelled.
    fn must_stop(&self) -> bool {
        self.report();
        !self.has_effort_left()
    }

    fn spend_on_potentials(&mut self) {
        self.spend(self.potentials_work(), self.potentials_work() / 2);
    }

    fn spend(&mut self, work: Work, span: Work) {
        self.credit().work += work;
        self.credit().span += span;
        self.budget.spend(work);
        self.report();
    }

    fn credit(&mut self) -> &mut MethodStats {
        &mut self.stats[self.method as usize]
    }

    fn report(&self) {
        self.observer.report(Progress {
            score: self.incumbent.score(),
            lower_bound: self.dual_bound,
            effort_used: self.budget.used().min(1.0),
            floor: self.floor,
            itinerary: &self.incumbent,
        });
    }
}
