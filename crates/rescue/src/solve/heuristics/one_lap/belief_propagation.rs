//! Reinforced belief propagation. It seeks a cheap route that never returns to an earlier weapon.
//!
//! F. R. Kschischang, B. J. Frey and H.-A. Loeliger, "Factor graphs and the sum-product algorithm",
//! IEEE Transactions on Information Theory 47(2), 2001. For reinforcement, A. Braunstein and
//! R. Zecchina, "Learning by message passing in networks of discrete synapses", Physical Review
//! Letters 96(3), 2006.
//!
//! Each (zombie, weapon) pair sends its weapon a message: the *odds* that Rick changes to that
//! weapon at that zombie. These odds ignore the weapon's last reply. The weapon replies with the
//! probability that no other zombie needs it, `1 / (1 + sum of the other pairs' odds)`. So a weapon
//! goes to the zombie that has no good alternative.
//!
//! These messages alone oscillate between routes. *Reinforcement* stops that. Each pair has a bias,
//! called its *field*. Every update raises the bias in proportion to the pair's probability, until
//! only one route is likely.

use std::borrow::Cow;

use crate::solve::heuristics::forward_backward::ForwardBackward;
use crate::solve::model::graph::Graph;
use crate::solve::work::{self, Work};

/// A small amount added to all odds. Updates multiply the odds, so odds of zero could never grow.
const LEAST_ODDS: f64 = 1e-3;

/// These two limits keep all products and quotients well inside the range of a float.
const MAX_FACTOR: f64 = 1e14;
const MIN_COMPLEMENT: f64 = 1e-9;

/// The state of one (zombie, weapon) pair. All pairs with the same weapon compete for that weapon.
#[derive(Clone, Copy, Debug)]
struct Belief {
    odds: f64,
    /// 1 plus the sum of the odds of this weapon at all other zombies.
    cavity: f64,
    field: f64,
    /// The probability that the route changes to this weapon at this zombie.
    marginal: f64,
}

#[derive(Debug)]
pub(super) struct BeliefPropagation<'a> {
    routes: ForwardBackward<'a, f64>,
    beliefs: Vec<Belief>,
    /// For each weapon, 1 plus the sum of its odds at all zombies.
    demands: Vec<f64>,
    factors: Vec<f64>,
}

impl<'a> BeliefPropagation<'a> {
    /// `fields` has a bias for each (zombie, weapon) pair. Only the first `constrained` pairs must
    /// obey the rule that the route never returns to an earlier weapon.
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

    /// Returns the expected number of times that the route goes back to a weapon used earlier.
    pub(super) fn excess_runs(&self) -> f64 {
        let mut runs = vec![0.0; self.demands.len()];
        for (choice, belief) in self.routes.graph.choices.items().iter().zip(&self.beliefs) {
            runs[choice.weapon as usize] += belief.marginal;
        }
        runs.iter().map(|runs| (runs - 1.0).max(0.0)).sum()
    }

    /// Returns each weapon's Lagrange multiplier: the cost, in points, of one more use of it.
    pub(super) fn multipliers(&self) -> impl Iterator<Item = f64> {
        let points = |&demand: &f64| self.routes.temperature * libm::log(demand);
        self.demands.iter().map(points)
    }

    /// Returns the estimated cost, in points, of changing weapon at each pair in `beliefs`.
    pub(super) fn prices(&self) -> Vec<f64> {
        let price = |&factor: &f64| -self.routes.temperature * libm::log(factor);
        let constrained = &self.factors[..self.beliefs.len()];
        constrained.iter().map(price).collect()
    }
}
