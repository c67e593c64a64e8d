//! History and Super rules, which add trails, marks and walls to a two-state rule.
//!
//! Odd states are alive and even states are dead, and they follow the two-state rule. The exception
//! is the wall, which is never born and kills the live cells next to it. History has states 0 to 6.
//! Super has the same seven and 19 more, as defined by Golly's help page on Super.
//!
//! | Alive | Becomes when it dies | Meaning |
//! |---|---|---|
//! | 1, 9, 11 | 2, 10, 12 | leaves a trail |
//! | 3, 5 | 4 | a mark, which is born again as 3 |
//! | 7 | 8 | a mark, which is born again as 7; a pattern that crosses it stops leaving a trail |
//! | 13, 15, … 25 | 0 | leaves no trail |
//!
//! The dead states from 14 up are labels. States up to 5 are stepped with vector instructions. The
//! few cells that a higher state can affect are then corrected one at a time.

use std::fmt;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x64};

use super::automaton::{Automaton, Family};
use super::colour::{BACKGROUND, Colour};
use super::error::Refusal;
use super::neighbourhood::Neighbourhood;
use super::two_state::TwoState;
use super::{Kind, Rule, Table};
use crate::grid::set_bits;
use crate::kernel::{Pass, VectorTable};

const WALL: u8 = 6;

#[rustfmt::skip]
const HISTORY_COLOURS: [Colour; 7] = [
    BACKGROUND, [0, 255, 0], [0, 0, 128], [216, 255, 216], [255, 0, 0], [255, 255, 0], [96, 96, 96],
];

#[rustfmt::skip]
const SUPER_COLOURS: [Colour; 26] = [
    BACKGROUND, [0, 255, 0], [0, 0, 160], [255, 216, 255], [255, 0, 0], [255, 255, 0], [96, 96, 96],
    [255, 105, 180], [128, 0, 128], [0, 191, 255], [0, 64, 128], [64, 224, 208], [0, 128, 64],
    [255, 255, 255], [255, 99, 71], [250, 128, 114], [219, 112, 147], [255, 165, 0],
    [245, 222, 179], [0, 255, 255], [192, 192, 192], [192, 255, 128], [255, 182, 193],
    [0, 255, 127], [1, 1, 1], [255, 0, 127],
];

/// The next state of each state below 16 if the cell will be alive, and if it will be dead. These
/// hold unless a state from [`WALL`] up affects the cell.
const IF_ALIVE: [u8; 16] = [1, 1, 1, 3, 3, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const IF_DEAD: [u8; 16] = [0, 2, 2, 4, 4, 4, 6, 0, 0, 0, 10, 0, 12, 0, 0, 0];

/// A set of states, in which state `n` is bit `n`.
type States = u32;

const ALIVE: States = 0x02AA_AAAA;
/// The live states that leave the second or the third kind of trail.
const TRAILING: States = 1 << 9 | 1 << 11;
/// The live states that leave no trail.
const TRACELESS: States = ALIVE >> 13 << 13;

pub(super) struct History {
    plain: TwoState,
    /// The table to run. Under `B0`, it is for the cells that differ from the background.
    table: Table,
    neighbourhood: Neighbourhood,
    family: Family,
}

/// Splits a rule such as `LifeHistory` into the text before its suffix, and its family.
pub(super) fn split(text: &str) -> Option<(&str, Family)> {
    [("history", Family::History), ("super", Family::Super)]
        .into_iter()
        .find_map(|(suffix, family)| {
            let (plain, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
            end.eq_ignore_ascii_case(suffix)
                .then_some((plain.trim_end(), family))
        })
        // This keeps the parser from recursing without limit.
        .filter(|(plain, _)| plain.len() < 1000)
}

impl History {
    pub(super) fn new(plain: &Rule, family: Family) -> Result<Self, Refusal> {
        let Kind::TwoState(plain) = plain.0 else {
            return Err("History and Super can follow only a two-state rule such as B3/S23".into());
        };
        let plain = plain.in_other_map_order();
        if plain.table.blinks() {
            return Err("History and Super cannot have B0 if the background blinks".into());
        }
        Ok(Self {
            plain,
            table: plain.table.emulation()[0],
            neighbourhood: plain.neighbourhood()?,
            family,
        })
    }

    /// Returns the next state of a cell. `block(i)` is the state of cell `i` of its 3 by 3 block,
    /// row by row, and `lives` is what the two-state rule says.
    fn transition(&self, block: impl Fn(usize) -> u8, lives: bool) -> u8 {
        let neighbours = set_bits(self.neighbourhood.cells().into());
        let around: States = neighbours.fold(0, |states, bit| states | 1 << block(8 - bit));
        let is_beside = |states: States| around & states != 0;
        let cell = block(4);
        let (is_alive, is_walled) = (cell % 2 == 1, is_beside(1 << WALL));
        match cell {
            WALL => WALL,
            7 | 8 | 13.. if is_walled => 0,
            _ if is_alive && lives && !is_walled => cell,
            5 => 4,
            1 | 3 | 7 | 9 | 11 => cell + 1,
            _ if is_alive => 0,
            4 | 8 if lives => cell - 1,
            _ if lives => born_of(around & ALIVE),
            14 => 0,
            16 if is_beside(ALIVE | 1 << 14) => 14,
            18 if is_beside(1 << 22) => 22,
            20 if is_beside(1 << 18) => 18,
            22 if is_beside(1 << 20) => 20,
            24 if is_beside(ALIVE | 1 << 14 | 1 << 18) => 18,
            _ => cell,
        }
    }
}

/// Returns the state of an unmarked cell that is born of live neighbours in the states `parents`.
fn born_of(parents: States) -> u8 {
    // A cell inherits its parents' state if they agree. Mark 3 does not disagree with a state that
    // leaves no trail, and mark 7 does not disagree with a state that leaves a trail.
    for (heritable, mark) in [(TRACELESS, 1 << 3), (TRAILING, 1 << 7)] {
        let others = parents & !mark;
        if others.is_power_of_two() && others & heritable != 0 {
            return others.ilog2() as u8;
        }
    }
    if parents != 0 && parents & !(TRACELESS | 1 << 7) == 0 {
        13
    } else {
        1
    }
}

impl Automaton for History {
    fn family(&self) -> Family {
        self.family
    }

    fn states(&self) -> usize {
        self.colours().len()
    }

    fn colours(&self) -> &[Colour] {
        match self.family {
            Family::History => &HISTORY_COLOURS,
            _ => &SUPER_COLOURS,
        }
    }

    fn step(&self, pass: Pass<'_>) {
        dispatch!(pass.level, simd => {
            let table = VectorTable::new(simd, &self.table);
            let if_alive = u8x64::block_splat(u8x16::load_array(simd, IF_ALIVE));
            let if_dead = u8x64::block_splat(u8x16::load_array(simd, IF_DEAD));
            pass.map_blocks(simd, #[inline(always)] |block| {
                let lives = table.get(block, #[inline(always)] |cells| (cells & 1).simd_eq(1));
                let cells = block[4];
                let mut next = lives.select(
                    if_alive.swizzle_dyn_within_blocks(cells & 15),
                    if_dead.swizzle_dyn_within_blocks(cells & 15),
                );
                let mut highest = cells;
                for &neighbours in block {
                    highest = highest.max(neighbours);
                }
                let may_change = lives | (cells & 1).simd_eq(1) | cells.simd_eq(8) | cells.simd_ge(14);
                let special = highest.simd_ge(WALL) & may_change;
                if special.any_true() {
                    let (block, lives) = (block.map(u8x64::to_array), lives.to_bitmask());
                    let mut states = next.to_array();
                    for lane in set_bits(special.to_bitmask()) {
                        states[lane] = self.transition(|at| block[at][lane], lives >> lane & 1 == 1);
                    }
                    next = u8x64::load_array(simd, states);
                }
                next
            });
        });
    }

    fn slowdown(&self) -> usize {
        7
    }

    fn without_marks(&self) -> Option<Rule> {
        Some(Rule(Kind::TwoState(self.plain)))
    }

    #[cfg(test)]
    fn next_state(&self, cell: &dyn Fn(i64, i64) -> u8) -> u8 {
        let lives = self
            .table
            .get(crate::plain::block(|x, y| cell(x, y) % 2 == 1));
        self.transition(|at| cell(at as i64 % 3 - 1, at as i64 / 3 - 1), lives)
    }
}

impl fmt::Display for History {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match self.family {
            Family::History => "History",
            _ => "Super",
        };
        match self.plain.in_other_map_order().to_string().as_str() {
            "B3/S23" => write!(formatter, "Life{suffix}"),
            plain => write!(formatter, "{plain}{suffix}"),
        }
    }
}
