//! Multi-start iterated local search.
//!
//! H. R. Lourenço, O. C. Martin and T. Stützle, "Iterated local search", Handbook of Metaheuristics,
//! 2003.
//!
//! An *iteration* perturbs a plan, searches from there, and keeps the result if it is no worse. Where
//! that ends depends much on where it began, so there are many *starts*. Each iteration draws one by
//! its rank, the best most often, or makes a new one.

use rand::Rng;

use crate::solve::ablation::Part;
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::{Search, Task};
use crate::solve::tuning::multi_start as tuning;
use crate::solve::work::Work;

/// A way to make and improve plans.
pub(crate) trait LocalSearch: Sized + Sync {
    /// A plan, with whatever else its next iteration needs.
    type Plan: AsRef<Itinerary> + Send + Sync;

    /// How often an iteration makes a new start.
    const RESTARTS: f64;

    /// The allowance at which it is set up on its largest graph.
    const FULL_SET_UP: Work;

    /// Whether it is worth setting up anew for an incumbent that its graph lacks.
    const FOLLOWS_INCUMBENT: bool = true;

    /// Builds the search on a graph whose size suits a turn of `allowed` work. `None` if this
    /// method cannot handle that graph.
    fn set_up(allowed: Work, search: &mut Search) -> Option<Self>;

    /// A plan from elsewhere as a start, if this search's graph holds it.
    fn adopt(&self, plan: &Itinerary) -> Option<Self::Plan>;

    /// The work past which more iterations are better than longer ones.
    fn full_length(&self) -> Work;

    /// Perturbs `parent` and searches from there, or makes a plan from nothing, in about `length`.
    fn iterate(
        &self,
        parent: Option<&Self::Plan>,
        length: Work,
        task: &mut Task,
    ) -> (Self::Plan, Basin);

    /// Whether two plans are too alike to be worth a start each.
    fn are_duplicates(one: &Itinerary, other: &Itinerary) -> bool {
        one.score() == other.score()
    }
}

/// Where an iteration ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basin {
    /// Near its parent, whose place it may take.
    Same,
    /// Far enough away to be a start of its own.
    New,
}

pub(crate) struct MultiStart<L: LocalSearch> {
    local_search: L,
    /// The best first.
    starts: Vec<L::Plan>,
}

impl<L: LocalSearch> MultiStart<L> {
    /// Takes over the starts of an `earlier` search, as far as it can.
    pub(crate) fn new(local_search: L, earlier: Option<Self>) -> Self {
        let plans = earlier.into_iter().flat_map(|earlier| earlier.starts);
        let adopted = plans.filter_map(|plan| local_search.adopt(plan.as_ref()));
        Self {
            starts: adopted.collect(),
            local_search,
        }
    }

    /// Sees to it that some start is as good as `plan`, and says whether that could be done.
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

    /// One round or more, of about `allowed` in all. Iterations lengthen with that until they have their
    /// full length, and then rounds widen. Neither goes by the threads, which so cannot change the plan.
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

    /// The start for an iteration, by a power law over the ranks, or `None` for a new one.
    fn draw(&self, task: &mut Task) -> Option<usize> {
        let rank = libm::pow(task.random.random(), -tuning::RANK_EXPONENT.recip()) as usize - 1;
        let rank = rank.checked_rem(self.starts.len())?;
        match task.settings.uses(Part::MultiStart) {
            true => (!task.random.random_bool(L::RESTARTS)).then_some(rank),
            false => Some(0),
        }
    }

    /// Makes a plan a start, or lets it compete with its duplicate.
    fn add(&mut self, plan: L::Plan) {
        let is_duplicate = |start: &L::Plan| L::are_duplicates(start.as_ref(), plan.as_ref());
        match self.starts.iter().position(is_duplicate) {
            Some(duplicate) => self.accept(duplicate, plan),
            None => self.starts.push(plan),
        }
    }

    /// The acceptance criterion: a result that is no worse takes its parent's place.
    fn accept(&mut self, parent: usize, plan: L::Plan) {
        if plan.as_ref().score().total() <= self.starts[parent].as_ref().score().total() {
            self.starts[parent] = plan;
        }
    }

    /// A start that has run into a better one leaves the iterations to that.
    fn rank(&mut self) {
        self.starts.sort_by_key(|start| start.as_ref().score());
        self.starts
            .dedup_by(|next, start| L::are_duplicates(start.as_ref(), next.as_ref()));
        self.starts.truncate(tuning::MAX_STARTS);
    }
}
