//! Multi-start iterated local search.
//!
//! H. R. Lourenço, O. C. Martin and T. Stützle, "Iterated local search", Handbook of Metaheuristics,
//! 2003.
//!
//! An *iteration* perturbs a plan, searches from there, and keeps the result if it is no worse. The
//! result depends strongly on the plan that it began with, so many plans are kept, called *starts*.
//! Each iteration either makes a new start or picks one at random, preferring the best.

use rand::Rng;

use crate::solve::ablation::Part;
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::{Search, Task};
use crate::solve::tuning::multi_start as tuning;
use crate::solve::work::Work;

/// A heuristic that can build a plan and improve one.
pub(crate) trait LocalSearch: Sized + Sync {
    /// A plan, together with any settings that the next iteration inherits from it.
    type Plan: AsRef<Itinerary> + Send + Sync;

    /// The probability that an iteration makes a new start.
    const RESTARTS: f64;

    /// The value of `allowed` at which [`set_up`](Self::set_up) builds its largest graph.
    const FULL_SET_UP: Work;

    /// Whether to rebuild the graph when the best plan so far leaves it, or has improved a lot.
    const FOLLOWS_INCUMBENT: bool = true;

    /// Builds the search on a graph whose size suits a turn of `allowed` work. `None` if this
    /// method cannot handle that graph.
    fn set_up(allowed: Work, search: &mut Search) -> Option<Self>;

    /// Converts a plan from another search into a start. `None` if this graph does not contain it.
    fn adopt(&self, plan: &Itinerary) -> Option<Self::Plan>;

    /// The most work for one iteration. Beyond it, more iterations help more than longer ones.
    fn full_length(&self) -> Work;

    /// Perturbs `parent` and improves the result, or builds a new plan. Takes about `length` work.
    fn iterate(
        &self,
        parent: Option<&Self::Plan>,
        length: Work,
        task: &mut Task,
    ) -> (Self::Plan, Basin);

    /// Whether two plans are so similar that only one of them should be kept as a start.
    fn are_duplicates(one: &Itinerary, other: &Itinerary) -> bool {
        one.score() == other.score()
    }
}

/// Whether an iteration's result is still close to the plan that it started from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basin {
    /// The result is close to its parent, and replaces the parent if it is no worse.
    Same,
    /// The result is different enough to be kept as a separate start.
    New,
}

pub(crate) struct MultiStart<L: LocalSearch> {
    local_search: L,
    /// Sorted by score, best first.
    starts: Vec<L::Plan>,
}

impl<L: LocalSearch> MultiStart<L> {
    /// Creates a search, and keeps those starts of the `earlier` one that the new graph contains.
    pub(crate) fn new(local_search: L, earlier: Option<Self>) -> Self {
        let plans = earlier.into_iter().flat_map(|earlier| earlier.starts);
        let adopted = plans.filter_map(|plan| local_search.adopt(plan.as_ref()));
        Self {
            starts: adopted.collect(),
            local_search,
        }
    }

    /// Adds `plan` as a start, unless one is as good. Returns false if the graph cannot hold it.
    pub(crate) fn adopt(&mut self, plan: &Itinerary) -> bool {
        let is_as_good = |best: &L::Plan| best.as_ref().score() <= plan.score();
        if !self.starts.first().is_some_and(is_as_good) {
            let Some(plan) = self.local_search.adopt(plan) else {
                return false;
            };
            self.add(plan);
            self.rank();
        }
        true
    }

    /// Runs rounds of parallel iterations, for about `allowed` work in total. A larger allowance
    /// first makes the iterations longer, up to their full length, and then puts more of them in a
    /// round. Neither depends on the number of threads, so that number cannot change the plan.
    pub(crate) fn run(&mut self, allowed: Work, search: &mut Search) {
        let end = search.budget.spent() + allowed;
        let length = (allowed / tuning::NARROW_ROUND).min(self.local_search.full_length());
        let mut work_per_task = length;
        while search.is_open() {
            let before = search.budget.spent();
            let fitting = end.saturating_sub(before) / work_per_task.max(1);
            let size = fitting.clamp(tuning::NARROW_ROUND, tuning::WIDE_ROUND) & !1;
            self.round(size as usize, length, search);
            work_per_task = (search.budget.spent() - before) / size;
            if search.budget.spent() + work_per_task >= end {
                break;
            }
        }
    }

    fn round(&mut self, size: usize, length: Work, search: &mut Search) {
        let results = search.round(&vec![(); size], |(), task| {
            let parent = self.draw(task);
            let from = parent.map(|parent| &self.starts[parent]);
            let (plan, basin) = self.local_search.iterate(from, length, task);
            (plan, parent.filter(|_| basin == Basin::Same))
        });
        for (plan, parent) in results.into_iter().flatten() {
            search.offer(plan.as_ref());
            match parent {
                Some(parent) => self.accept(parent, plan),
                None => self.add(plan),
            }
        }
        self.rank();
    }

    /// Picks the start for an iteration, by a power law over the ranks. `None` means a new start.
    fn draw(&self, task: &mut Task) -> Option<usize> {
        let rank = libm::pow(task.random.random(), -tuning::RANK_EXPONENT.recip()) as usize - 1;
        let rank = rank.checked_rem(self.starts.len())?;
        match task.settings.uses(Part::MultiStart) {
            true => (!task.random.random_bool(L::RESTARTS)).then_some(rank),
            false => Some(0),
        }
    }

    /// Adds `plan` as a start. If it duplicates an existing start, only the better one is kept.
    fn add(&mut self, plan: L::Plan) {
        let is_duplicate = |start: &L::Plan| L::are_duplicates(start.as_ref(), plan.as_ref());
        match self.starts.iter().position(is_duplicate) {
            Some(duplicate) => self.accept(duplicate, plan),
            None => self.starts.push(plan),
        }
    }

    /// Replaces the start at index `parent` with `plan`, if `plan` is no worse.
    fn accept(&mut self, parent: usize, plan: L::Plan) {
        if plan.as_ref().score().total() <= self.starts[parent].as_ref().score().total() {
            self.starts[parent] = plan;
        }
    }

    /// Sorts the starts, drops each that duplicates the one before it, and limits their number.
    fn rank(&mut self) {
        self.starts.sort_by_key(|start| start.as_ref().score());
        self.starts
            .dedup_by(|next, start| L::are_duplicates(start.as_ref(), next.as_ref()));
        self.starts.truncate(tuning::MAX_STARTS);
    }
}
