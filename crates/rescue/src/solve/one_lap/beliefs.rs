//! Belief propagation between the route and the rule of one run for each weapon.
//!
//! Each choice bids for its weapon with its *odds*: how much likelier the route is to start a run
//! there than not, leaving out what the weapon last told it. The weapon answers each choice with
//! the chance that no other bidder takes it, `1 / (1 + their odds)`. A choice with a good
//! alternative nearby bids little and gives way; one without bids much and keeps the weapon.
//!
//! Left alone this swings for ever between routes. *Reinforcement* ends that: each round, a choice
//! grows more attractive by its present chance, until one route is left.

use super::flow::Flow;
use crate::solve::ledger::Work;
use crate::solve::network::Network;

/// Odds move by ratios, so they need a floor to start from.
const LEAST_ODDS: f64 = 1e-3;

/// Keeps odds and favour, and so every product in the [`Flow`], well inside a float's range.
const MAX_FACTOR: f64 = 1e14;

/// The most that odds change in one round, as a share of themselves.
const DAMPING: f64 = 0.3;

const WORK_PER_ITEM: Work = 12;

#[derive(Clone, Copy, Debug)]
struct Bid {
    odds: f64,
    /// One more than the odds of the weapon's other bids.
    rivalry: f64,
    /// What reinforcement has built up.
    favour: f64,
}

#[derive(Debug)]
pub(super) struct Beliefs<'network> {
    flow: Flow<'network>,
    bids: Vec<Bid>,
    /// One more than the odds of all bids for each weapon.
    demands: Vec<f64>,
    factors: Vec<f64>,
}

impl<'network> Beliefs<'network> {
    /// Starts with no bids, and the given favour for each choice. Only the first `bidders` choices
    /// are held to the rule.
    pub(super) fn new(
        network: &'network Network,
        temperature: f64,
        favours: Vec<f64>,
        bidders: usize,
    ) -> Self {
        Self {
            flow: Flow::new(network, temperature),
            bids: favours[..bidders]
                .iter()
                .map(|&favour| Bid {
                    odds: 0.0,
                    rivalry: 1.0,
                    favour,
                })
                .collect(),
            demands: vec![1.0; network.weapons.len()],
            factors: favours,
        }
    }

    /// One round of bids and answers.
    pub(super) fn update(&mut self, reinforcement: f64) -> Work {
        let network = self.flow.network;
        let choices = network.choices.items();
        let chances = self.flow.chances(&self.factors);
        for (bid, &chance) in self.bids.iter_mut().zip(&chances.starts) {
            let others = (1.0 - chance).max(1e-9);
            let (old, new) = (
                (bid.odds + LEAST_ODDS) * others,
                chance * bid.rivalry + LEAST_ODDS * others,
            );
            let ratio = 1.0 + DAMPING * (new - old) / (new + old);
            bid.odds = ((bid.odds + LEAST_ODDS) * ratio - LEAST_ODDS).clamp(0.0, MAX_FACTOR);
            bid.favour = (bid.favour * (1.0 + reinforcement * chance)).min(MAX_FACTOR);
        }
        self.demands.fill(1.0);
        for (bid, choice) in self.bids.iter().zip(choices) {
            self.demands[choice.weapon as usize] += bid.odds;
        }
        for ((bid, choice), factor) in self.bids.iter_mut().zip(choices).zip(&mut self.factors) {
            bid.rivalry = (self.demands[choice.weapon as usize] - bid.odds).max(1.0);
            *factor = bid.favour / bid.rivalry;
        }
        network.size() as Work * WORK_PER_ITEM
    }

    /// The runs, beyond one for each weapon, that a route is expected to have.
    pub(super) fn excess_runs(&self) -> f64 {
        let mut runs = vec![0.0; self.demands.len()];
        for (choice, chance) in self
            .flow
            .network
            .choices
            .items()
            .iter()
            .zip(&self.flow.last().starts[..self.bids.len()])
        {
            runs[choice.weapon as usize] += chance;
        }
        runs.iter().map(|runs| (runs - 1.0_f64).max(0.0)).sum()
    }

    /// What each weapon would cost a newcomer, in points.
    pub(super) fn weapon_prices(&self) -> impl Iterator<Item = f64> {
        self.demands
            .iter()
            .map(|demand| self.flow.temperature * demand.ln())
    }

    /// What starting a run at each choice is believed to cost, in points.
    pub(super) fn choice_prices(&self) -> Vec<f64> {
        self.factors[..self.bids.len()]
            .iter()
            .map(|factor| -self.flow.temperature * factor.ln())
            .collect()
    }
}
