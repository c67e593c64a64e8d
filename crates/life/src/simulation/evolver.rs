//! Advances many small patterns, with one HashLife table for all of them.
//!
//! A search tries thousands of patterns that differ in one detail, so most of their squares recur.
//! Each pattern is cut along the same lines, counted from (0, 0), so that an object that stays in
//! place is made of the same squares each time.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use crate::Rule;
use crate::hashlife::HashLife;
use crate::pattern::{Cells, Pattern, Point, Topology};

/// The most bytes in the quadtree of a pattern that counts as small.
const MAX_PATTERN_BYTES: usize = 2048;

/// The most lookups for one pattern: a few milliseconds.
const MAX_WORK: u64 = 1 << 17;

const MEMORY: usize = 64 << 20;

/// A pattern's root starts at a multiple of `2^ALIGNMENT`.
const ALIGNMENT: u32 = 7;

/// Advances small patterns quickly, by remembering what it computed for earlier ones.
///
/// ```
/// use parlor_life::pattern::Pattern;
/// use parlor_life::simulation::Evolver;
///
/// let (mut evolver, r): (_, Pattern) = (Evolver::default(), "b2o$2o$bo!".parse()?);
/// let ash = evolver.try_advance(&r, &1103_u32.into()).expect("it is small");
/// assert_eq!(ash.population(), 116_u8.into());
/// # Ok::<(), parlor_life::Diagnostic>(())
/// ```
#[derive(Default)]
pub struct Evolver {
    /// The engine for the latest rule.
    engine: Option<(Rule, HashLife)>,
    /// The latest cells, number of generations and result under that rule. Scripts often ask for
    /// the same result several times, and copying it out of the table is the slowest part then.
    latest: Option<(Cells, BigUint, Cells)>,
}

impl Evolver {
    /// Returns `pattern` advanced by `generations`, if that takes at most a few milliseconds.
    /// Otherwise, use a [`Simulation`](super::Simulation).
    pub fn try_advance(&mut self, pattern: &Pattern, generations: &BigUint) -> Option<Pattern> {
        if *generations == BigUint::ZERO {
            return Some(pattern.clone());
        }
        let (rule, cells) = (pattern.rule(), pattern.cells());
        if pattern.topology() != Topology::Unbounded
            || rule.range() > 1
            || rule.has_blinking_background()
            || rule.check_topology(Topology::Unbounded).is_err()
            || cells.memory() > MAX_PATTERN_BYTES
            || generations.bits() > u64::BITS.into()
        {
            return None;
        }
        let advanced = |cells| pattern.advanced(cells, pattern.generation() + generations);
        if let (Some((known, _)), Some((start, length, end))) = (&self.engine, &self.latest)
            && known == rule
            && start.is_clone_of(cells)
            && length == generations
        {
            return Some(advanced(end.clone()));
        }
        self.latest = None;
        let round_down = |at| at >> ALIGNMENT << ALIGNMENT;
        let corner = Point::new(
            round_down(cells.origin().x()),
            round_down(cells.origin().y()),
        );
        let cells = cells
            .cropped(&corner, cells.level().max(ALIGNMENT) + 1)
            .ok()?;
        let engine = match &mut self.engine {
            Some((known, engine)) if known == rule => {
                engine.replace_cells(&cells);
                engine
            }
            slot => {
                &mut slot
                    .insert((rule.clone(), HashLife::new(&cells, rule, MEMORY)))
                    .1
            }
        };
        let check = |work| match work {
            ..MAX_WORK => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        engine.jump(generations, check).ok()?.continue_value()?;
        let end = engine.to_cells();
        self.latest = Some((pattern.cells().clone(), generations.clone(), end.clone()));
        Some(advanced(end))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Options, Simulation};
    use super::*;

    #[test]
    fn it_agrees_with_a_simulation_while_rules_and_lengths_change() {
        let mut evolver = Evolver::default();
        let rules = [
            "B3/S23",
            "B36/S23",
            "B3/S2-i34q",
            "345/2/4",
            "B0123478/S01234678",
        ];
        for seed in 0..40 {
            let cells = Pattern::random(6, seed).unwrap().cells().clone();
            let cells = cells.translated(&Point::new(37 * seed, -90));
            let rule = rules[seed as usize / 4 % rules.len()].parse().unwrap();
            let start = Pattern::new(cells, rule, Topology::Unbounded).unwrap();
            let mut simulation = Simulation::new(&start, Options::new()).unwrap();
            simulation
                .advance(seed, |_| ControlFlow::Continue(()))
                .unwrap();
            assert_eq!(
                evolver.try_advance(&start, &seed.into()),
                Some(simulation.pattern())
            );
        }
    }
}
