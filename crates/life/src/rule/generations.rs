//! Generations rules, such as Brian's Brain (`/2/3`) and Star Wars (`345/2/4`).
//!
//! State 1 is alive, and follows a two-state rule. A live cell that does not survive is *dying*: it
//! goes through states 2, 3, … and then to 0. A dying cell is not counted as a neighbour, and
//! cannot be born.

use std::fmt;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use super::automaton::{Automaton, Family};
use super::colour::{Colour, RED, YELLOW, gradient};
use super::error::Refusal;
use super::two_state::{Notation, TwoState};
use super::{Kind, Rule, counts, map};
use crate::kernel::{Pass, VectorTable};

pub(super) struct Generations {
    alive: TwoState,
    /// The colour of each state.
    colours: Vec<Colour>,
}

/// Splits a Generations rule without blanks into its two-state rule and its number of states.
pub(super) fn split(text: &str) -> Option<(String, usize)> {
    let lower = text.to_ascii_lowercase().replace('_', "/");
    if lower.starts_with("map") {
        // A slash is also a digit of base 64, so the length of the digits decides.
        let (rule, states) = text.rsplit_once('/')?;
        map::parse(&rule["map".len()..])?;
        return Some((rule.to_owned(), states.parse().ok()?));
    }
    let (counts, last) = match lower.strip_prefix('g') {
        Some(rest) => rest
            .split_at_checked(rest.find('b')?)
            .map(|(states, counts)| (counts, states.trim_end_matches('/')))?,
        None => lower
            .rsplit_once('/')
            .filter(|(counts, _)| counts.contains('/'))?,
    };
    let last = last.trim_start_matches(['c', 'g']);
    let suffix = last.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let states = last[..last.len() - suffix.len()].parse().ok()?;
    matches!(suffix, "" | "h" | "v").then(|| (format!("{counts}{suffix}"), states))
}

impl Generations {
    pub(super) fn new(alive: TwoState, states: usize) -> Result<Self, Refusal> {
        alive.neighbourhood()?;
        if !(2..=256).contains(&states) {
            return Err("a Generations rule has from 2 to 256 states".into());
        }
        if alive.table.get(0) {
            return Err("a Generations rule cannot have B0".into());
        }
        let colours = gradient(states, RED, YELLOW);
        Ok(Self { alive, colours })
    }
}

/// Returns the next states of `cells`. `lives` says which dead cells are born and which live cells
/// survive. `last` is the highest state.
#[inline(always)]
pub(super) fn decay<S: Simd>(cells: u8x64<S>, lives: mask8x64<S>, last: u8x64<S>) -> u8x64<S> {
    let [zero, one] = [0, 1].map(|state| u8x64::splat(cells.token(), state));
    let older = (cells.simd_eq(zero) | cells.simd_eq(last)).select(zero, cells + one);
    (lives & cells.simd_le(one)).select(one, older)
}

/// Does what [`decay`] does, for one cell.
pub(super) fn decay_one(cell: u8, lives: bool, states: usize) -> u8 {
    match cell {
        0 | 1 if lives => 1,
        0 => 0,
        _ => ((usize::from(cell) + 1) % states) as u8,
    }
}

impl Automaton for Generations {
    fn family(&self) -> Family {
        Family::Generations
    }

    fn states(&self) -> usize {
        self.colours.len()
    }

    fn colours(&self) -> &[Colour] {
        &self.colours
    }

    fn step(&self, pass: Pass<'_>) {
        dispatch!(pass.level, simd => {
            let table = VectorTable::new(simd, &self.alive.table);
            let last = u8x64::splat(simd, (self.states() - 1) as u8);
            pass.map_blocks(simd, #[inline(always)] |block| {
                let lives = table.get(block, #[inline(always)] |cells| cells.simd_eq(1));
                decay(block[4], lives, last)
            });
        });
    }

    fn live_rule(&self) -> Option<Rule> {
        Some(Rule(Kind::TwoState(self.alive)))
    }

    fn slowdown(&self) -> usize {
        6
    }

    #[cfg(test)]
    fn next_state(&self, cell: &dyn Fn(i64, i64) -> u8) -> u8 {
        let block = crate::plain::block(|x, y| cell(x, y) == 1);
        decay_one(cell(0, 0), self.alive.table.get(block), self.states())
    }
}

impl fmt::Display for Generations {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let states = self.states();
        match self.alive.notation {
            Notation::Counts(neighbourhood) => {
                let [birth, survival] = counts::spell(&self.alive.table, neighbourhood);
                let suffix = neighbourhood.suffix();
                write!(formatter, "{survival}/{birth}/{states}{suffix}")
            }
            _ => write!(formatter, "{}/{states}", self.alive.in_other_map_order()),
        }
    }
}
