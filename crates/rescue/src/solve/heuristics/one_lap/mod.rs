//! Large neighbourhood search, for arsenals so large that Rick goes through the queue about once.
//!
//! P. Shaw, "Using constraint programming and local search methods to solve vehicle routing
//! problems", CP 1998, LNCS 1520.
//!
//! If a plan goes through the queue only once, the queue is simply the order of use, and there are
//! no swaps. The problem is then to find a shortest path that never returns to an earlier weapon.
//! [`belief_propagation`] decides which zombie gets which weapon. [`beam_search`] then builds a
//! plan. In the *tail*, the end of the route, it repeats the queue if that lowers the score.
//!
//! An iteration may freely change one part of a plan's route, the *window*. The rest must stay near
//! the old route. The iteration solves the problem again on that [`neighbourhood`].

mod beam_search;
mod belief_propagation;
mod multipliers;
mod neighbourhood;

use std::cmp;

use rand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use self::beam_search::Guide;
use self::belief_propagation::BeliefPropagation;
use self::multipliers::OneLapInstance;
use self::neighbourhood::{Inherited, OldKill, old_kills};
use super::annealing::Annealing;
use super::multi_start::{Basin, LocalSearch};
use crate::Score;
use crate::solve::ablation::Part;
use crate::solve::model::graph::Graph;
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::{Search, Task};
use crate::solve::tuning::one_lap as tuning;
use crate::solve::work::{self, Work};

#[derive(Clone, Debug)]
pub(crate) struct OneLapPlan {
    itinerary: Itinerary,
    inherited: Inherited,
}

impl AsRef<Itinerary> for OneLapPlan {
    fn as_ref(&self) -> &Itinerary {
        &self.itinerary
    }
}

#[derive(Debug)]
pub(crate) struct OneLap(OneLapInstance);

impl LocalSearch for OneLap {
    type Plan = OneLapPlan;

    const RESTARTS: f64 = tuning::RESTARTS;
    const FULL_SET_UP: Work = tuning::WORK_PER_ZOMBIE * tuning::MAX_ZOMBIES;
    const FOLLOWS_INCUMBENT: bool = false;

    fn set_up(allowed: Work, search: &mut Search) -> Option<Self> {
        Some(Self(OneLapInstance::new(allowed, search)))
    }

    /// Rejects every plan. A plan from a smaller graph or from another heuristic usually has a poor
    /// route, and later iterations would stay near that route.
    fn adopt(&self, _: &Itinerary) -> Option<OneLapPlan> {
        None
    }

    fn full_length(&self) -> Work {
        tuning::WORK_PER_KILL * self.0.kills as Work
    }

    /// Ignores the `Work` argument, because belief propagation must run until it converges.
    fn iterate(
        &self,
        parents: Option<[&OneLapPlan; 2]>,
        _: Work,
        task: &mut Task,
    ) -> (OneLapPlan, Basin) {
        let parent = parents.map(|[parent, _]| parent);
        let random = &mut task.random;
        let source = parent.filter(|_| random.random_bool(tuning::INHERIT_CHANCE));
        let is_pooled = source.map_or(random.random(), |parent| parent.inherited.is_pooled);
        let Some(parent) = parent else {
            let tail = self.0.first_tail(random.random());
            let plan = self.solve(&[], 1.0, Inherited { tail, is_pooled }, task);
            return (plan, Basin::New);
        };
        let change = random.random_range(-1.0_f32..1.0);
        let growth = libm::powf(tuning::MAX_TAIL_GROWTH, change * change * change);
        let tail = (parent.inherited.tail * growth).clamp(tuning::TAIL.start, tuning::TAIL.end);
        let (start, width) = if random.random_bool(tuning::TAIL_WINDOW_CHANCE) {
            (1.0 - 2.0 * tail, 2.0 * tail)
        } else {
            let width = random.random_range(tuning::WINDOW);
            (random.random::<f32>() - width / 2.0, width)
        };
        let old = old_kills(&self.0.graph, &parent.itinerary, start..start + width);
        let child = self.solve(&old, width, Inherited { tail, is_pooled }, task);
        let is_close = Self::are_duplicates(&child.itinerary, &parent.itinerary);
        (child, if is_close { Basin::Same } else { Basin::New })
    }

    /// Compares only the routes, because any iteration can choose new weapons for a route.
    fn are_duplicates(one: &Itinerary, other: &Itinerary) -> bool {
        let cells: FxHashSet<_> = one.kills().iter().map(|kill| kill.cell).collect();
        let kills = other.kills().iter();
        let differing = kills.filter(|kill| !cells.contains(&kill.cell));
        differing.count() as f32 <= tuning::DUPLICATE_DIFFERENCE * cells.len() as f32
    }
}

impl OneLap {
    /// Builds a plan similar to `old`. `window` is the fraction of the route that can change.
    fn solve(
        &self,
        old: &[OldKill],
        window: f32,
        inherited: Inherited,
        task: &mut Task,
    ) -> OneLapPlan {
        let (problem, tail) = (&self.0, inherited.tail);
        let count =
            (tuning::LEAST_CHOICES + window * tuning::WINDOW_CHOICES) * problem.kills as f32;
        let part = neighbourhood::around(problem, old, count as usize, inherited);
        task.meter.work += work::PER_ITEM_SELECTED * problem.graph.size() as Work;

        let multiples = match old {
            [] => tuning::FIRST_TEMPERATURE,
            _ => tuning::LATER_TEMPERATURE,
        };
        let temperature = problem.temperature * task.random.random_range(multiples);
        let step = task.random.random_range(tuning::MESSAGE_STEP);
        let constrained = part.choices_before(1.0 - tail);
        let fields = self.fields(&part, inherited, old, &mut task.random);
        let mut beliefs = BeliefPropagation::new(&part, temperature, fields, constrained);
        let mut conflict_free_checks = 0;
        for sweep in 1..=tuning::MAX_SWEEPS {
            task.meter.work += beliefs.update(tuning::REINFORCEMENT_STEP * sweep as f64, step);
            let is_check = sweep % tuning::SWEEPS_PER_CHECK == 0;
            conflict_free_checks += usize::from(is_check && beliefs.excess_runs() < 1.0);
            if conflict_free_checks == tuning::CONFLICT_FREE_CHECKS || task.meter.must_stop() {
                break;
            }
        }
        // In the last `tail` of the route, belief propagation does not decide which zombie gets
        // which weapon. The beam search must decide that, so a longer tail gets a wider beam.
        let allowed = task.meter.work as f32 * (tuning::DECODING_PER_TAIL * tail).min(1.0);
        let width = allowed as Work / (tuning::WORK_PER_WIDTH * part.choices.len().max(1) as Work);
        let guide = Guide {
            prices: &beliefs.prices(),
            width: (width as usize).clamp(tuning::LEAST_WIDTH, tuning::MAX_WIDTH),
            kills: problem.kills,
        };
        let itinerary = beam_search::decode(&part, &guide, &mut task.meter);
        let itinerary = self.polish(itinerary, &part, task);
        OneLapPlan {
            itinerary,
            inherited,
        }
    }

    /// Anneals `plan` if swaps are a large part of its cost. Unlike belief propagation, annealing
    /// can reorder the first pass through the queue so that later passes become cheaper.
    fn polish(&self, plan: Itinerary, part: &Graph, task: &mut Task) -> Itinerary {
        let above_shortest = plan.score().total() - self.0.shortest_bound;
        let swaps = (Score::SWAP_COST * plan.score().swaps()) as f64 / above_shortest.max(1) as f64;
        let length = swaps * tuning::POLISHING_PER_SOLVING * task.meter.work as f64;
        if swaps >= tuning::LEAST_POLISHED_SWAPS
            && task.settings.uses(Part::Polishing)
            && let Some(annealing) = Annealing::on(part.clone(), plan.clone(), above_shortest)
            && let Some(polished) = annealing.polish(length as Work, task)
        {
            return cmp::min_by_key(plan, polished, Itinerary::score);
        }
        plan
    }

    /// Returns the initial bias of each (zombie, weapon) pair of `part`. In the final fraction
    /// `inherited.tail` of the route, the bias depends only on the weapon's Lagrange multiplier.
    fn fields(
        &self,
        part: &Graph,
        inherited: Inherited,
        old: &[OldKill],
        random: &mut impl Rng,
    ) -> Vec<f64> {
        let graph = &self.0.graph;
        let tail_fields = self.0.factors(self.0.temperature, inherited.is_pooled);
        let constrained = part.choices_before(1.0 - inherited.tail);
        let inside = random.random_range(tuning::FIELD_INSIDE);
        let outside = random.random_range(tuning::FIELD_OUTSIDE);
        let field_of = |kill: &OldKill| {
            let key = (graph.cells[kill.node], graph.choice(kill.choice).weapon);
            (key, if kill.is_in_window { inside } else { outside })
        };
        let old_fields: FxHashMap<_, _> = old.iter().map(field_of).collect();
        let mut fields = Vec::new();
        for node in part.zombies() {
            fields.extend(part.choices.indexed(node).map(|(index, choice)| {
                let old = old_fields.get(&(part.cells[node], choice.weapon));
                if index < constrained {
                    old.unwrap_or(&1.0) * random.random_range(tuning::FIELD_NOISE)
                } else {
                    tail_fields[choice.weapon as usize]
                }
            }));
        }
        fields
    }
}
