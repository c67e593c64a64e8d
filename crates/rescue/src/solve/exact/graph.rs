//! The states that a plan no worse than the best can pass through.
//!
//! A state is a stop, just after its kill, with the set of weapons that will fire again. Only
//! *counted* weapons are in that set; the others come free. The graph starts with none counted and
//! one state a stop. Counting a weapon doubles it, and each bound prunes it again.
//!
//! Weak weapons are the worst to count: carrying one or not is often a near tie, so both copies
//! survive. Four of them are *packed* instead: their sixteen subsets share a state, as the lanes of
//! a vector.

use std::ops::Range;

use super::order::sweep_order;
use crate::Score;
use crate::solve::jagged::Jagged;
use crate::solve::network::{Network, START};
use crate::solve::survey::{PARTS, Survey};

/// A weapon's number in the search, the most used first.
pub(super) type Label = u8;

/// The label shared by all weapons that do not fit in a [`WeaponSet`].
pub(super) const OTHER: Label = WeaponSet::BITS as Label;

/// A set of labels below [`OTHER`], as bits.
pub(super) type WeaponSet = u32;

/// A cost above the plain bound.
pub(super) type Extra = u16;
pub(super) const UNREACHED: Extra = Extra::MAX;

/// The most weapons that can be packed.
const MAX_PACKED: Label = 4;

/// A cost for each subset of the packed weapons, whose bits are the index.
pub(super) type Lanes = [Extra; 1 << MAX_PACKED];

/// The cost of swapping once past each of these weapons.
pub(super) const fn swap_cost(weapons: WeaponSet) -> Extra {
    weapons.count_ones() as Extra * Score::SWAP_COST as Extra
}

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub(super) stop: u32,
    /// The counted weapons that will fire again.
    pub(super) carried: WeaponSet,
    /// No plan finishes from here for less.
    pub(super) least_to_go: Lanes,
}

/// A leg, and the kill at its end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Move {
    pub(super) to: u32,
    /// The place of the network's choice; unused on the way to the end.
    pub(super) choice: u32,
    pub(super) extra: Extra,
    /// `None` on the way to the end.
    pub(super) weapon: Option<Label>,
}

/// Most moves lead to a later state, so a sweep in order settles nearly all.
#[derive(Debug)]
pub(super) struct Graph {
    pub(super) states: Vec<State>,
    pub(super) moves: Jagged<Move>,
    counted: WeaponSet,
    pub(super) packed: Range<Label>,
}

impl Graph {
    /// `labels` has the label of each of the network's weapons. Those just below `packed_end` are packed.
    pub(super) fn new(
        network: &Network,
        plain: &Survey,
        labels: &[Label],
        packed_end: Label,
    ) -> Self {
        let to_go = |stop: usize| plain.cost_after(network.spots[stop]) / PARTS;
        let stops = sweep_order(network);
        let mut numbers = vec![None; network.stops()];
        stops
            .iter()
            .zip(0..)
            .for_each(|(&stop, number)| numbers[stop] = Some(number));
        let mut moves = Jagged::new();
        for &from in &stops {
            let legs = network.legs[from].iter();
            let legs = legs.filter_map(|leg| Some((leg, numbers[leg.to as usize]?)));
            moves.push_row(legs.flat_map(|(leg, to)| {
                let stop = leg.to as usize;
                let step = move |choice: usize, shots: u32, weapon| {
                    let extra = u64::from(leg.steps + shots) + to_go(stop) - to_go(from);
                    let extra = extra.try_into().unwrap_or(UNREACHED);
                    Move {
                        to,
                        choice: choice as u32,
                        extra,
                        weapon,
                    }
                };
                let kills = network.choices.placed(stop).map(move |(place, choice)| {
                    step(place, choice.shots, Some(labels[choice.weapon as usize]))
                });
                kills.chain((stop == network.end()).then(|| step(0, 0, None)))
            }));
        }
        let state = |&stop| State {
            stop: stop as u32,
            carried: 0,
            least_to_go: Lanes::default(),
        };
        Self {
            states: stops.iter().map(state).collect(),
            moves,
            counted: 0,
            packed: packed_end.saturating_sub(MAX_PACKED)..packed_end,
        }
    }

    /// The state in which every plan ends: at Carl, with no weapon left to fire.
    pub(super) fn end(&self) -> usize {
        self.states.len() - 1
    }

    /// The states in which a plan may start, one for each set of weapons to take along.
    pub(super) fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.states.len()).filter(|&state| self.states[state].stop as usize == START)
    }

    pub(super) fn size(&self) -> usize {
        self.moves.items().len()
    }

    /// The labels that some move fires, as bits. [`OTHER`] is among them if it fires.
    pub(super) fn fired(&self) -> u64 {
        let labels = self.moves.items().iter().filter_map(|step| step.weapon);
        labels.fold(0, |set, label| set | 1 << label)
    }

    /// The first weapon that fires but pays for no wraps.
    pub(super) fn first_free(&self) -> Option<Label> {
        let free = self.fired() as WeaponSet & !self.counted & !self.packed_in(usize::MAX);
        (free != 0).then_some(free.trailing_zeros() as Label)
    }

    /// The packed weapons that a lane carries.
    pub(super) fn packed_in(&self, lane: usize) -> WeaponSet {
        (lane as WeaponSet & ((1 << self.packed.len()) - 1)) << self.packed.start
    }

    /// Two copies of the graph: one in which `weapon` will fire again, then one in which it will
    /// not. Only firing it leads from the first to the second.
    pub(super) fn counting(&self, weapon: Label) -> Self {
        let copy = self.states.len() as u32;
        let carrying = |state: &State| State {
            carried: state.carried | 1 << weapon,
            ..*state
        };
        let fires = |step: &&Move| step.weapon == Some(weapon);
        let in_second_copy = |step: &Move| Move {
            to: step.to + copy,
            ..*step
        };
        let mut moves = Jagged::new();
        for state in 0..self.states.len() {
            let last_shots = self.moves[state].iter().filter(fires).map(in_second_copy);
            moves.push_row(self.moves[state].iter().copied().chain(last_shots));
        }
        for state in 0..self.states.len() {
            moves.push_row(
                self.moves[state]
                    .iter()
                    .filter(|step| !fires(step))
                    .map(in_second_copy),
            );
        }
        Self {
            states: self
                .states
                .iter()
                .map(carrying)
                .chain(self.states.iter().copied())
                .collect(),
            moves,
            counted: self.counted | 1 << weapon,
            packed: self.packed.clone(),
        }
    }

    /// The moves that are kept, by place, and the states that they lead out of or end in.
    pub(super) fn keeping(&self, is_kept: &[bool], least_to_go: impl Fn(usize) -> Lanes) -> Self {
        let is_left = |state: usize| is_kept[self.moves.places(state)].contains(&true);
        let kept: Vec<_> = (0..self.end())
            .filter(|&state| is_left(state))
            .chain([self.end()])
            .collect();
        let mut numbers = vec![0; self.states.len()];
        kept.iter()
            .zip(0..)
            .for_each(|(&state, number)| numbers[state] = number);
        let moves_from = |&state: &usize| {
            let moves = self
                .moves
                .placed(state)
                .filter(|&(place, _)| is_kept[place]);
            moves.map(|(_, step)| Move {
                to: numbers[step.to as usize],
                ..*step
            })
        };
        let updated = |&state: &usize| State {
            least_to_go: least_to_go(state),
            ..self.states[state]
        };
        Self {
            states: kept.iter().map(updated).collect(),
            moves: kept.iter().map(moves_from).collect(),
            counted: self.counted,
            packed: self.packed.clone(),
        }
    }
}
