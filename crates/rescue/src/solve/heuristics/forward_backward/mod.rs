//! The forward-backward algorithm. Suppose that a route is drawn at random, in proportion to its
//! weight. This computes the probability (*marginal*) that it uses each (zombie, weapon) pair.
//!
//! L. R. Rabiner, "A tutorial on hidden Markov models and selected applications in speech
//! recognition", Proceedings of the IEEE 77(2), 1989.
//!
//! A *run* is a series of consecutive kills with one weapon. Every way to divide a route into runs
//! is counted. Its weight is `exp(-cost / temperature)`, times a *factor* for the first kill of
//! each run. The backward pass sums the weights of all ways to finish, and the forward pass turns
//! those sums into probabilities. If routes have a hidden state, a [`Weight`] has one value per
//! state.
//!
//! On a long route the sums would overflow a float, so each node has its own power-of-two scale.

use std::borrow::Cow;
use std::ops::{Add, Mul};

use crate::solve::model::csr::Csr;
use crate::solve::model::graph::{Graph, START, Successor};

/// A weight for each hidden state. Sums and products are element-wise.
pub(super) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    const ONE: Self;
    /// 1 for the state in which routes start, and 0 for the others.
    const INITIAL: Self;
    /// Limits `x` in the weight `exp(-x)` of a single cost. The limit prevents underflow in
    /// products of weights.
    const MAX_EXPONENT: f64;
    /// An arc is ignored if its weight is `2^NEGLIGIBLE_BITS` times below that of the node's best
    /// arc.
    const NEGLIGIBLE_BITS: i64;
    /// The weight factor for a kill that uses the same weapon as the previous kill.
    const CONTINUATION: f64;

    fn scaled(self, factor: f64) -> Self;
    fn total(self) -> f64;

    /// Advances the hidden state (the queue position) for a change of weapon, and multiplies the
    /// weight by `decay` for each position passed. `BACK` applies the transposed operation.
    fn turned<const BACK: bool>(self, decay: f32) -> Self;
}

/// The weight of a route that has no hidden state.
impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const INITIAL: Self = 1.0;
    const MAX_EXPONENT: f64 = 100.0;
    const NEGLIGIBLE_BITS: i64 = 500;
    const CONTINUATION: f64 = 1.0;

    fn scaled(self, factor: f64) -> Self {
        self * factor
    }

    fn total(self) -> f64 {
        self
    }

    fn turned<const BACK: bool>(self, _: f32) -> Self {
        self
    }
}

#[derive(Debug)]
pub(super) struct ForwardBackward<'a, W> {
    pub(super) graph: Cow<'a, Graph>,
    pub(super) temperature: f64,
    /// For each node, the `decay` argument of [`Weight::turned`] for a weapon change after that
    /// node.
    pub(super) decays: Vec<f32>,
    /// For each (zombie, weapon) pair, the probability that Rick changes to that weapon at that
    /// zombie, divided by the pair's entry in the `factors` argument of `run`.
    pub(super) starting: Vec<W>,
    /// For each (zombie, weapon) pair, the probability that Rick uses it without changing weapon.
    pub(super) continuing: Vec<W>,
    /// For each node, the total weight of the routes from the start to just after its kill.
    pub(super) leaving: Vec<W>,
    successors: Csr<Successor>,
    arc_weights: Vec<f64>,
    choice_weights: Vec<f64>,
    /// Each arc's weight, times the factor that converts between the scales of its two nodes.
    arc_scales: Vec<f64>,
    /// For each node, the total weight of the routes to it, and of the routes from it to the end.
    to_node: Vec<W>,
    from_node: Vec<W>,
}

impl<'a, W: Weight> ForwardBackward<'a, W> {
    /// `graph` must be acyclic. A route's probability is proportional to
    /// `exp(-cost / temperature)`.
    pub(super) fn new(graph: Cow<'a, Graph>, temperature: f64) -> Self {
        // Costs are small integers, so compute the weight of each cost once.
        let exponents = (0..).map(|cost: u32| f64::from(cost) / temperature);
        let exponents = exponents.take_while(|&exponent| exponent < W::MAX_EXPONENT);
        let table: Vec<_> = exponents.map(|exponent| libm::exp(-exponent)).collect();
        let least = libm::exp(-W::MAX_EXPONENT);
        let weight = |cost: u64| table.get(cost as usize).copied().unwrap_or(least);
        Self {
            temperature,
            decays: vec![1.0; graph.nodes()],
            starting: vec![W::ZERO; graph.choices.len()],
            continuing: vec![W::ZERO; graph.choices.len()],
            leaving: vec![W::ZERO; graph.nodes()],
            successors: graph.successors(),
            arc_weights: graph.reduced_arc_costs().into_iter().map(weight).collect(),
            choice_weights: graph.reduced_choice_costs().map(weight).collect(),
            arc_scales: vec![0.0; graph.arcs.len()],
            to_node: vec![W::ZERO; graph.nodes()],
            from_node: vec![W::ONE; graph.nodes()],
            graph,
        }
    }

    /// Keeps only the (zombie, weapon) pairs for which `is_kept` is true, and returns their old
    /// indices. If no route would remain, changes nothing and returns `None`.
    pub(super) fn restrict(&mut self, is_kept: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
        let (part, indices) = self.graph.restricted(|_| true, is_kept)?;
        *self = Self::new(Cow::Owned(part), self.temperature);
        Some(indices)
    }

    /// Computes `starting` and `continuing`. `factors` has one weight per (zombie, weapon) pair.
    #[inline(always)]
    pub(super) fn run(&mut self, factors: &[W]) {
        self.backward(factors);
        self.forward(factors);
    }

    /// Returns the total weight of all routes from `node` to the end, once Rick has changed weapon.
    #[inline(always)]
    pub(super) fn beyond(&self, node: usize) -> W {
        let mut sum = W::ZERO;
        for (index, arc) in self.graph.arcs.indexed(node) {
            sum = sum + self.from_node[arc.to as usize].scaled(self.arc_scales[index]);
        }
        sum
    }

    /// The backward pass. For each (zombie, weapon) pair, it sums the weights of all ways to finish
    /// from there. It stores the sums in `starting`, where the forward pass reads them.
    #[inline(always)]
    fn backward(&mut self, factors: &[W]) {
        let graph = &*self.graph;
        // For each node, `(unit, magnitude)`. Its stored weights are in units of 2^unit, and their
        // true sum is about 2^magnitude.
        let mut scales = vec![(0, 0); graph.nodes()];
        for node in (START..graph.end()).rev() {
            let arcs = graph.arcs.indexed(node).map(|(index, arc)| {
                let (to, weight) = (arc.to as usize, self.arc_weights[index]);
                let (unit, magnitude) = scales[to];
                (index, to, weight, unit, magnitude + exponent_of(weight))
            });
            let magnitudes = arcs.clone().map(|(.., magnitude)| magnitude);
            let unit = magnitudes.max().unwrap_or(0);
            let mut beyond = W::ZERO;
            for (index, to, weight, its_unit, magnitude) in arcs {
                let matters = unit - magnitude < W::NEGLIGIBLE_BITS;
                self.arc_scales[index] = if matters {
                    weight * power_of_two(its_unit - unit)
                } else {
                    0.0
                };
                beyond = beyond + self.from_node[to].scaled(self.arc_scales[index]);
            }
            let released = beyond.turned::<true>(self.decays[node]);
            let mut sum = if node == START { released } else { W::ZERO };
            for index in graph.choices.indices(node) {
                let mut onward = released;
                for next in &self.successors[index] {
                    let scale = W::CONTINUATION * self.arc_scales[next.arc as usize];
                    onward = onward + self.starting[next.choice as usize].scaled(scale);
                }
                self.starting[index] = onward.scaled(self.choice_weights[index]);
                self.continuing[index] = W::ZERO;
                sum = sum + self.starting[index] * factors[index];
            }
            (self.from_node[node], self.to_node[node]) = (sum, W::ZERO);
            scales[node] = (unit, unit + exponent_of(sum.total()));
        }
    }

    /// Runs the forward pass. It scales the weights so that `forward × backward` is a probability.
    #[inline(always)]
    fn forward(&mut self, factors: &[W]) {
        let graph = &*self.graph;
        let initial = W::INITIAL.scaled((W::INITIAL * self.from_node[START]).total().recip());
        self.to_node[graph.end()] = W::ZERO;
        for node in START..graph.end() {
            let arriving = self.to_node[node];
            let mut leaving = if node == START { initial } else { W::ZERO };
            for index in graph.choices.indices(node) {
                let (in_hand, onward) = (self.continuing[index], self.starting[index]);
                (self.starting[index], self.continuing[index]) =
                    (arriving * onward, in_hand * onward);
                let made = (arriving * factors[index] + in_hand).scaled(self.choice_weights[index]);
                for next in &self.successors[index] {
                    let scale = W::CONTINUATION * self.arc_scales[next.arc as usize];
                    let in_hand = &mut self.continuing[next.choice as usize];
                    *in_hand = *in_hand + made.scaled(scale);
                }
                leaving = leaving + made;
            }
            self.leaving[node] = leaving;
            let released = leaving.turned::<false>(self.decays[node]);
            for (index, arc) in graph.arcs.indexed(node) {
                let arriving = &mut self.to_node[arc.to as usize];
                *arriving = *arriving + released.scaled(self.arc_scales[index]);
            }
        }
    }
}

impl ForwardBackward<'_, f64> {
    /// Returns, for each arc, the probability that Rick takes the arc and changes weapon on it.
    pub(super) fn arc_marginals(&self) -> Vec<f64> {
        let from = |node| {
            self.graph.arcs.indexed(node).map(move |(index, arc)| {
                self.leaving[node] * self.arc_scales[index] * self.from_node[arc.to as usize]
            })
        };
        (START..self.graph.end()).flat_map(from).collect()
    }
}

const EXPONENT_BIAS: i64 = 1023;
const MANTISSA_BITS: u32 = f64::MANTISSA_DIGITS - 1;

#[inline(always)]
fn exponent_of(value: f64) -> i64 {
    (value.to_bits() >> MANTISSA_BITS) as i64 - EXPONENT_BIAS
}

#[inline(always)]
fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((exponent + EXPONENT_BIAS).clamp(0, 2 * EXPONENT_BIAS) as u64) << MANTISSA_BITS)
}

#[cfg(test)]
mod tests;
