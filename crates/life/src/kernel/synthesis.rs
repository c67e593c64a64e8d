//! Builds a circuit for a rule from its truth table.
//!
//! The circuit is grown like a decision tree (Quinlan, "Induction of decision trees", Machine
//! Learning 1, 1986). Each step has a [`Goal`]: the values wanted for some of the 512
//! neighbourhoods.
//!
//! 1. If an existing signal has those values, or one gate on two signals does, use that.
//! 2. Otherwise split the neighbourhoods in two, by the signal that best separates live results
//!    from dead ones. Build a circuit for one part, then XOR it with a correction for the other
//!    part. This is Davio expansion.
//!
//! This is tried several times with slightly random splits, and the smallest circuit is kept. It
//! may not be the smallest possible, but it is correct: its whole truth table is checked.

use std::iter;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::network::{Gate, Network, Operation, Signal};
use super::resubstitution::Goal;
use crate::rule::Table;

/// The search starts no new attempt after building this many gates in total (1 or 2 ms of work).
const GATE_BUDGET: usize = 400;

pub(super) fn synthesise(rule: Table) -> Network {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let (inputs, mut built) = (Network::new(), 0);
    let tries = iter::from_fn(|| {
        (built < GATE_BUDGET).then(|| {
            let mut network = inputs.clone();
            network.output = build(&mut network, Goal::new(rule, !Table::NEVER), &mut random);
            assert_eq!(network.tables[network.output], rule);
            built += network.gates.len() + 1;
            network
        })
    });
    tries
        .min_by_key(|network| network.gates.len())
        .expect("there is a first try")
}

/// Adds gates to `network` until one of its values meets `goal`, and returns that value's index.
fn build(network: &mut Network, goal: Goal, random: &mut impl Rng) -> Signal {
    if let Some(signal) = network
        .tables
        .iter()
        .position(|&table| goal.is_met_by(table))
    {
        return signal;
    }
    if let Some(Gate(operation, [first, second])) = goal.resubstitute(&network.tables) {
        return network.add(operation, first, second);
    }
    let split = best_split(&network.tables, goal, random);
    let side = network.tables[split];
    for operation in [Operation::And, Operation::AndNot, Operation::Or] {
        if let Some(rest) = goal.first_operand(operation, side) {
            let rest = build(network, rest, random);
            return network.add(operation, rest, split);
        }
    }
    let (mask, side) = if random.random() {
        (Operation::And, side)
    } else {
        (Operation::AndNot, !side)
    };
    let base = build(network, Goal::new(goal.on, goal.care() & !side), random);
    let errors = goal.on ^ network.tables[base];
    let correction = build(network, Goal::new(errors, goal.care() & side), random);
    let correction = network.add(mask, correction, split);
    network.add(Operation::Xor, base, correction)
}

/// Returns the signal that best separates `on` from `off`, measured by Gini impurity with some
/// random noise. A signal that has the same value for all of the goal's neighbourhoods is never
/// chosen.
fn best_split(tables: &[Table], Goal { on, off }: Goal, random: &mut impl Rng) -> Signal {
    let impurity = |on: u32, off: u32| f64::from(on * off) / f64::from(on + off);
    let (all_on, all_off) = (on.count(), off.count());
    let gains = tables.iter().enumerate().filter_map(|(signal, &side)| {
        let (on, off) = ((on & side).count(), (off & side).count());
        (1..all_on + all_off).contains(&(on + off)).then(|| {
            let left = impurity(on, off) + impurity(all_on - on, all_off - off);
            let gain = impurity(all_on, all_off) - left;
            (signal, gain * random.random_range(1.0..1.3))
        })
    });
    let best = gains.max_by(|(_, one), (_, other)| one.total_cmp(other));
    best.expect("two blocks differ in some cell").0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rule;

    #[test]
    fn a_rule_that_is_nearly_totalistic_takes_few_gates() {
        for rule in ["B3/S2-i34q", "B2-a/S12"] {
            let network = synthesise(rule.parse::<Rule>().unwrap().table());
            assert!(network.gates.len() <= 24, "{rule}: {}", network.gates.len());
        }
    }
}
