//! Reinforced belief propagation, which looks for a cheap route with at most one run per weapon.
//!
//! F. R. Kschischang, B. J. Frey and H.-A. Loeliger, "Factor graphs and the sum-product algorithm",
//! IEEE Transactions on Information Theory 47(2), 2001. For reinforcement, A. Braunstein and
//! R. Zecchina, "Learning by message passing in networks of discrete synapses", Physical Review
//! Letters 96(3), 2006.
//!
//! Each choice sends its weapon its *odds*: how much more likely the route is to start a run there
//! than not, leaving out the weapon's last reply. The weapon replies with the probability that no
//! other choice takes it, `1 / (1 + their odds)`. So a choice with a good alternative nearby gives
//! up the weapon, and a choice without one keeps it.
//!
//! By itself this oscillates between routes. *Reinforcement* stops that. Each choice has a bias,
//! called its *field*, which grows in every sweep with the choice's probability until one route is
//! left.

use std::borrow::Cow;

use crate::solve::heuristics::forward_backward::ForwardBackward;
use crate::solve::model::graph::Graph;
use crate::solve::work::{self, Work};

/// Odds are updated by multiplication, so this is added to let them grow from zero.
const LEAST_ODDS: f64 = 1e-3;

/// These two limits keep all products and quotients well inside the range of a float.
const MAX_FACTOR: f64 = 1e14;
const MIN_COMPLEMENT: f64 = 1e-9;

/// The messages and the probability of one choice that is subject to the one-run rule.
#[derive(Clone, Copy, Debug)]
struct Belief {
    odds: f64,
    /// 1 plus the sum of the odds of the weapon's other choices.
    cavity: f64,
    field: f64,
    /// The probability that a run starts here.
    marginal: f64,
}

#[derive(Debug)]
pub(super) struct BeliefPropagation<'a> {
    routes: ForwardBackward<'a, f64>,
    beliefs: Vec<Belief>,
    /// For each weapon, 1 plus the sum of the odds of all its choices.
    demands: Vec<f64>,
    factors: Vec<f64>,
}

impl<'a> BeliefPropagation<'a> {
    /// Starts with one field for each choice. The one-run rule covers only the first `constrained`.
    pub(super) fn new(
        graph: &'a Graph,
        temperature: f64,
        fields: Vec<f64>,
        constrained: usize,
    ) -> Self {
        let belief = |&field: &f64| Belief {
            odds: 0.0,
            cavity: 1.0,
            field,
            marginal: 0.0,
        };
        Self {
            routes: ForwardBackward::new(Cow::Borrowed(graph), temperature),
            beliefs: fields[..constrained].iter().map(belief).collect(),
            demands: vec![1.0; graph.weapons.len()],
            factors: fields,
        }
    }

    /// Updates all messages once. The odds change by at most the fraction `step` of their value.
    pub(super) fn update(&mut self, reinforcement: f64, step: f64) -> Work {
        self.routes.run(&self.factors);
        let beliefs = self.beliefs.iter_mut().zip(&self.factors);
        for ((belief, factor), starting) in beliefs.zip(&self.routes.starting) {
            let marginal = starting * factor;
            let complement = (1.0 - marginal).max(MIN_COMPLEMENT);
            let old = (belief.odds + LEAST_ODDS) * complement;
            let new = marginal * belief.cavity + LEAST_ODDS * complement;
            let ratio = 1.0 + step * (new - old) / (new + old);
            belief.odds = ((belief.odds + LEAST_ODDS) * ratio - LEAST_ODDS).clamp(0.0, MAX_FACTOR);
            belief.field = (belief.field * (1.0 + reinforcement * marginal)).min(MAX_FACTOR);
            belief.marginal = marginal;
        }

        let choices = self.routes.graph.choices.items();
        self.demands.fill(1.0);
        for (belief, choice) in self.beliefs.iter().zip(choices) {
            self.demands[choice.weapon as usize] += belief.odds;
        }
        let beliefs = self.beliefs.iter_mut().zip(choices);
        for ((belief, choice), factor) in beliefs.zip(&mut self.factors) {
            belief.cavity = (self.demands[choice.weapon as usize] - belief.odds).max(1.0);
            *factor = belief.field / belief.cavity;
        }
        work::PER_ITEM_PROPAGATED * self.routes.graph.size() as Work
    }

    /// The expected number of runs that break the rule, that is, beyond one for each weapon.
    pub(super) fn excess_runs(&self) -> f64 {
        let mut runs = vec![0.0; self.demands.len()];
        for (choice, belief) in self.routes.graph.choices.items().iter().zip(&self.beliefs) {
            runs[choice.weapon as usize] += belief.marginal;
        }
        runs.iter().map(|runs| (runs - 1.0).max(0.0)).sum()
    }

    /// Each weapon's Lagrange multiplier: the points that using it once more would cost.
    pub(super) fn multipliers(&self) -> impl Iterator<Item = f64> {
        let points = |&demand: &f64| self.routes.temperature * libm::log(demand);
        self.demands.iter().map(points)
    }

    /// For each constrained choice, the estimated cost in points of starting a run there.
    pub(super) fn prices(&self) -> Vec<f64> {
        let price = |&factor: &f64| -self.routes.temperature * libm::log(factor);
        let constrained = &self.factors[..self.beliefs.len()];
        constrained.iter().map(price).collect()
    }
}
