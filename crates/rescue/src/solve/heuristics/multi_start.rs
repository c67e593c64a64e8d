//! Multi-start iterated local search.
//!
//! H. R. Lourenço, O. C. Martin and T. Stützle, "Iterated local search", Handbook of Metaheuristics,
//! 2003.
//!
//! An *iteration* changes a plan at random, searches from there, and keeps the result if it is no
//! worse. The result depends strongly on the initial plan, so many plans are kept, called *starts*.
//! Each iteration builds a new start, or improves a random start (more often a good one).

use rand::Rng;

use crate::solve::ablation::Part;
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::{Search, Task};
use crate::solve::tuning::multi_start as tuning;
use crate::solve::work::Work;

pub(crate) trait LocalSearch: Sized + Sync {
    /// A plan, together with any settings that the next iteration inherits from it.
    type Plan: AsRef<Itinerary> + Send + Sync;

    /// The probability that an iteration builds a new plan instead of improving a kept plan.
    const RESTARTS: f64;

    /// The value of `allowed` at which [`set_up`](Self::set_up) builds its largest graph.
    const FULL_SET_UP: Work;

    /// Whether to rebuild the graph when the best plan is not in the graph, or has improved a lot.
    const FOLLOWS_INCUMBENT: bool = true;

    /// Creates the search. A higher `allowed` (the work for one call of `MultiStart::run`) gives a
    /// larger graph. Returns `None` if this heuristic cannot handle that graph.
    fn set_up(allowed: Work, search: &mut Search) -> Option<Self>;

    /// Converts a plan from another search. `None` if the plan is not in this search's graph.
    fn adopt(&self, plan: &Itinerary) -> Option<Self::Plan>;

    /// The most work for one iteration. Extra work is better spent on more iterations.
    fn full_length(&self) -> Work;

    /// Perturbs the first of `parents` and improves the result, or builds a new plan. It may take
    /// parts from the second parent. Takes about `length` work.
    fn iterate(
        &self,
        parents: Option<[&Self::Plan; 2]>,
        length: Work,
        task: &mut Task,
    ) -> (Self::Plan, Basin);

    /// Whether two plans are so similar that only one of them should be kept.
    fn are_duplicates(one: &Itinerary, other: &Itinerary) -> bool {
        one.score() == other.score()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basin {
    /// The result is similar to its parent plan. It replaces the parent unless it is worse.
    Same,
    /// The result is different enough to be kept as a separate plan.
    New,
}

pub(crate) struct MultiStart<L: LocalSearch> {
    local_search: L,
    /// The plans that iterations can start from, sorted by score, best first.
    starts: Vec<L::Plan>,
}

impl<L: LocalSearch> MultiStart<L> {
    /// Creates a search. It keeps each plan of the `earlier` search that the new graph contains.
    pub(crate) fn new(local_search: L, earlier: Option<Self>) -> Self {
        let plans = earlier.into_iter().flat_map(|earlier| earlier.starts);
        let adopted = plans.filter_map(|plan| local_search.adopt(plan.as_ref()));
        Self {
            starts: adopted.collect(),
            local_search,
        }
    }

    /// Stores `plan` if it is better than all stored plans. Returns false if such a better plan
    /// cannot be stored because it is not in the graph.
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

    /// Runs rounds of parallel iterations, for about `allowed` work in total. As `allowed` grows,
    /// the iterations get longer, up to `full_length`. After that, each round gets more iterations.
    /// The number of threads affects neither choice, so it cannot change the plan.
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
            let parents = self.draw(task);
            let from = parents.map(|parents| parents.map(|parent| &self.starts[parent]));
            let (plan, basin) = self.local_search.iterate(from, length, task);
            (plan, parents.filter(|_| basin == Basin::Same))
        });
        for (plan, parents) in results.into_iter().flatten() {
            search.offer(plan.as_ref());
            match parents {
                Some([parent, _]) => self.accept(parent, plan),
                None => self.add(plan),
            }
        }
        self.rank();
    }

    /// Picks the indices of two parents, preferring good plans. `None` means build a new plan.
    fn draw(&self, task: &mut Task) -> Option<[usize; 2]> {
        let count = self.starts.len();
        let mut rank = || {
            let rank = libm::pow(task.random.random(), -tuning::RANK_EXPONENT.recip());
            (rank as usize - 1).checked_rem(count)
        };
        let (first, second) = (rank()?, rank()?);
        let second = (second + usize::from(second == first)) % count;
        match task.settings.uses(Part::MultiStart) {
            true => (!task.random.random_bool(L::RESTARTS)).then_some([first, second]),
            false => Some([0; 2]),
        }
    }

    /// Adds `plan` to `starts`. If it duplicates a plan there, only the better of the two is kept.
    fn add(&mut self, plan: L::Plan) {
        let is_duplicate = |start: &L::Plan| L::are_duplicates(start.as_ref(), plan.as_ref());
        match self.starts.iter().position(is_duplicate) {
            Some(duplicate) => self.accept(duplicate, plan),
            None => self.starts.push(plan),
        }
    }

    fn accept(&mut self, parent: usize, plan: L::Plan) {
        if plan.as_ref().score().total() <= self.starts[parent].as_ref().score().total() {
            self.starts[parent] = plan;
        }
    }

    fn rank(&mut self) {
        self.starts.sort_by_key(|start| start.as_ref().score());
        self.starts
            .dedup_by(|next, start| L::are_duplicates(start.as_ref(), next.as_ref()));
        self.starts.truncate(tuning::MAX_STARTS);
    }
}
