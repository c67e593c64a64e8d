//! A lower bound by Lagrangian relaxation. It adds a cost for returning to a weapon used earlier.
//!
//! M. L. Fisher, "The Lagrangian relaxation method for solving integer programming problems",
//! Management Science 27(1), 1981.
//!
//! A *lap* is one trip through the weapon queue, and a *run* is a series of consecutive kills with
//! one weapon. In any valid plan:
//!
//! - each weapon has at most one run in the first lap;
//! - each run in a later lap follows a swap past that weapon, which costs 2.
//!
//! The first rule is relaxed, using a *multiplier* of 0 or more for each weapon. A route pays the
//! multiplier for each run in the first lap, and 2 for each later run. Then the sum of all
//! multipliers is subtracted. No valid plan pays more than its real score, so the cheapest route is
//! a lower bound for any multipliers.
//!
//! [`subgradient`] ascent looks for good multipliers on a [`network`] that covers only part of the
//! map, so it proves nothing. [`a_star`] then proves the bound, by finding the cheapest route on
//! the whole map. If a gap of a few points remains, [`branching`] may close it.

mod a_star;
pub(crate) mod branching;
mod network;
mod subgradient;
#[cfg(test)]
mod tests;

use self::network::{Cost, Network, SCALE};
use self::subgradient::Ascent;
use super::model::potentials::PARTS;
use super::search::Search;
use super::tuning::lagrangian as tuning;
use super::work::{self, Work};

/// A Lagrange multiplier for each weapon, in the order in which the map lists the weapons.
pub(crate) struct Multipliers(Vec<Cost>);

/// Raises the lower bound. Returns the Lagrange multipliers, found with at most `allowed` work.
pub(crate) fn raise(allowed: Work, search: &mut Search) -> Multipliers {
    let end = search.budget.spent() + allowed;
    let zombies = (allowed / tuning::WORK_PER_ZOMBIE).min(tuning::MAX_ZOMBIES);
    let graph = search.graph(search.shortest, zombies as usize);
    let network = Network::new(&graph);
    search.spend_serial(work::PER_EDGE_COPIED * network.edges.len() as Work);

    let mut ascent = Ascent::new(vec![SCALE; graph.weapons.len()]);
    let (start, mut rounds, mut done) = (search.budget.spent(), 0.0, 0.0);
    while done < 1.0 && search.is_open() && ascent.best.bound() < search.primal_bound() {
        let step = subgradient::step(tuning::STEPS, done);
        search.serially(|meter| ascent.round(&network, step, &mut meter.work));
        rounds += 1.0;
        let spent = (search.budget.spent() - start) as f32 / end.saturating_sub(start) as f32;
        done = spent.max(rounds / tuning::MAX_ROUNDS);
    }

    let mut multipliers = vec![0; search.floor.map().arsenal().weapons().len()];
    for (weapon, &multiplier) in graph.weapons.iter().zip(&ascent.best.multipliers) {
        multipliers[weapon.index()] = multiplier;
    }
    if search.is_open() {
        let in_parts =
            |&multiplier: &Cost| ((multiplier * PARTS as Cost + SCALE / 2) / SCALE) as u32;
        let rounded: Vec<_> = multipliers.iter().map(in_parts).collect();
        a_star::raise(&rounded, tuning::A_STAR_PER_ASCENT * allowed, search);
    }
    Multipliers(multipliers)
}
