//! Depth-first branch and bound over the cyclic order of the queue.
//!
//! A. H. Land and A. G. Doig, "An automatic method of solving discrete programming problems",
//! Econometrica 28(3), 1960.
//!
//! A [`branch`] fixes the cyclic order of the most important weapons. Its children insert the next
//! weapon at each possible place in that order:
//!
//! ```text
//! A B ─┬─ A C B ─┬─ A D C B
//!      │         ├─ A C D B
//!      │         └─ A C B D
//!      └─ A B C ─── …
//! ```
//!
//! The search never branches on routes, kills or discards. A dynamic programme, [`dp`], optimises
//! them all under a [`relaxation`] in which the weapons not yet ordered may change places. Its
//! output is a [`state_space`]: the states that could be in a plan as good as the best so far. The
//! children search only those states. Once a branch has ordered every weapon that its states use,
//! its bound is exact, and only the [`tie_breaks`] remain.
//!
//! A branch is pruned only if it is strictly worse than the best plan so far. So an optimal plan is
//! always in an open, abandoned or solved branch, and their least bound holds for every plan.

mod branch;
mod dp;
mod labels;
mod problem;
mod relaxation;
mod set_index;
mod state_space;
mod tie_breaks;
mod tree_size;
mod weapons;

use std::sync::{Arc, Mutex};

use self::branch::{Branch, Verdict};
use self::dp::Scratch;
use self::problem::Problem;
use self::relaxation::MAX_GAP;
use self::tree_size::TreeSize;
use self::weapons::Cost;
use super::search::Search;
use super::tuning::exact as tuning;
use super::work::Work;
use crate::Score;

pub(crate) struct BranchAndBound {
    problem: Problem,
    open: Vec<Branch>,
    /// The lowest bound among branches that were too large to finish. `solved` is the best score
    /// found.
    abandoned: Option<Cost>,
    solved: Option<Score>,
    size: TreeSize,
    /// Buffers for reuse. The list grows to at most one for each thread.
    spare: Mutex<Vec<Scratch>>,
}

impl BranchAndBound {
    /// Sets up the search. Returns `None` if the graph of candidate plans would be too large.
    pub(crate) fn new(search: &mut Search) -> Option<Self> {
        (search.above_shortest() <= MAX_GAP.into()).then_some(())?;
        let graph = search.complete_graph()?;
        let problem = Problem::new(graph, search);
        Some(Self {
            open: vec![Branch::root(&problem)],
            problem,
            abandoned: None,
            solved: None,
            size: TreeSize::default(),
            spare: Mutex::default(),
        })
    }

    /// Estimates the work that a proof still needs. `None` if no branch is left to search.
    pub(crate) fn work_left(&self) -> Option<Work> {
        (!self.open.is_empty()).then(|| match self.abandoned {
            Some(_) => Work::MAX,
            None => self.size.work_below(self.open.iter().map(Branch::depth)),
        })
    }

    /// Examines some branches in parallel. Gives up on a branch that needs more than `most_work`.
    pub(crate) fn round(&mut self, most_work: Work, search: &mut Search) {
        let shortest_bound = search.shortest.cheapest_total();
        let gap = (search.primal_bound() - shortest_bound) as Cost;
        let branches = self.take_round();
        let verdicts = search.round(&branches, |branch, task| {
            let spare = || self.spare.lock().expect("no thread panics with the lock");
            let mut scratch = spare().pop().unwrap_or_default();
            task.meter.limit = most_work;
            let verdict = branch.examine(&self.problem, gap, &mut scratch, task);
            spare().push(scratch);
            let verdict = verdict.unwrap_or(Verdict::Abandoned(branch.bound));
            (verdict, task.meter.work)
        });
        for (branch, verdict) in branches.into_iter().zip(verdicts) {
            let Some((verdict, work)) = verdict else {
                self.open.push(branch);
                continue;
            };
            let open_before = self.open.len();
            match verdict {
                Verdict::Pruned => {}
                Verdict::Solved(plan) => {
                    self.solved = self.solved.into_iter().chain([plan.score()]).min();
                    search.offer(&plan);
                }
                Verdict::Divided(children) if self.has_room() => self.open.extend(children),
                Verdict::Divided(children) => self.abandon(children[0].bound),
                Verdict::Abandoned(bound) => self.abandon(bound),
            }
            self.size
                .record(branch.depth(), self.open.len() - open_before, work);
        }
        let unsolved = self.open.iter().map(|branch| branch.bound);
        match unsolved.chain(self.abandoned).min() {
            Some(bound) => {
                let solved = self.solved.map_or(u64::MAX, Score::total);
                search.raise_dual_bound(solved.min(shortest_bound + u64::from(bound)));
            }
            None => search.close(self.solved),
        }
    }

    fn take_round(&mut self) -> Vec<Branch> {
        let mut states = 0;
        let latest = self.open.iter().rev().take(tuning::MAX_ROUND_BRANCHES);
        let taken = latest.take_while(|branch| {
            let has_room = states < tuning::MAX_ROUND_STATES;
            states += branch.space.size();
            has_room
        });
        self.open.split_off(self.open.len() - taken.count())
    }

    fn abandon(&mut self, bound: Cost) {
        self.abandoned = self.abandoned.into_iter().chain([bound]).min();
    }

    fn has_room(&self) -> bool {
        let are_siblings = |one: &Branch, next: &Branch| Arc::ptr_eq(&one.space, &next.space);
        let families = self.open.chunk_by(are_siblings);
        let stored: usize = families.map(|siblings| siblings[0].space.size()).sum();
        stored < tuning::MAX_STORED_STATES
    }
}
