//! A label-correcting dynamic programme over a relaxed state space, pruned by completion bounds.
//!
//! N. Christofides, A. Mingozzi and P. Toth, "State-space relaxation procedures for the computation
//! of bounds to routing problems", Networks 11(2), 1981.
//!
//! One *pass* finds the cheapest path under a branch's [`Relaxation`]. A state has one *label* for
//! each position in the order: the least cost of reaching the state with the weapon at that
//! position in hand. Moving to a later position is free. Moving to an earlier position (a *wrap*)
//! costs one swap for each weapon carried. So the labels never increase from left to right:
//!
//! ```text
//! position             0   1   2   3
//! on arrival          19  19  12  10
//! after firing at 2    -   -  17  17     5 shots
//! with a wrap         25  25  17  17     4 weapons carried
//! ```
//!
//! Each label is a SIMD vector, with one lane for each subset of the packed weapons. A *completion
//! bound* is a lower bound on the cost of the rest of a path. A label is pruned if its cost plus
//! its completion bound exceeds the best plan's cost. The surviving labels form the [`StateSpace`]
//! for the next pass, in the opposite direction. They are also valid bounds in child branches.

use std::iter;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use super::labels::{Arrivals, Departures, Improved, Survivors};
use super::problem::{Burst, Heading, Problem, View, Walk};
use super::relaxation::{MAX_POSITIONS, OFFSET, Positions, Relaxation};
use super::set_index::SetIndex;
use super::state_space::StateSpace;
use super::weapons::{Cost, Lanes, UNREACHED, WeaponBit, WeaponSet, WideSet};
use crate::solve::work::{self, Meter, Stopped, Work};

/// Buffers that are reused between passes. Allocating fresh pages would cost more than a pass.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    arrivals: Arrivals,
    departures: Departures,
    survivors: Survivors,
}

/// Runs the dynamic programme once, on the plans in `space` whose queue follows `order`. Returns a
/// lower bound on the cost of those plans, and the state space for the next pass. Returns `None` if
/// every plan costs more than `gap`.
pub(super) fn pass(
    problem: &Problem,
    space: &StateSpace,
    order: &[WeaponBit],
    gap: Cost,
    scratch: &mut Scratch,
    meter: &mut Meter,
) -> Result<Option<(Cost, StateSpace)>, Stopped> {
    let view = match space.heading {
        Heading::Forward => &problem.forward,
        Heading::Backward => &problem.backward,
    };
    let (arrivals, departures) = (&mut scratch.arrivals, &mut scratch.departures);
    let survivors = &mut scratch.survivors;
    let (limit, mut unfired) = (gap + OFFSET, space.unordered(order));
    meter.work += work::PER_PASS + space.size() as Work / work::STATES_CLEARED_PER_UNIT;
    let least = dispatch!(Level::new(), simd => {
        let relaxation = &Relaxation::new(simd, space, &problem.packed, order);
        let pass = Pass { simd, view, space, relaxation, limit, arrivals, departures };
        pass.run(survivors, &mut unfired, meter)
    })?;
    Ok((least <= limit).then(|| {
        meter.work += work::PER_STATE_KEPT * (space.states.rows() + survivors.sets.len()) as Work;
        let next = survivors.state_space(space, space.usable & !unfired);
        (least.saturating_sub(OFFSET), next)
    }))
}

struct Pass<'a, S: Simd> {
    simd: S,
    view: &'a View,
    space: &'a StateSpace,
    relaxation: &'a Relaxation<'a, S>,
    limit: Cost,
    arrivals: &'a mut Arrivals,
    departures: &'a mut Departures,
}

impl<S: Simd> Pass<'_, S> {
    /// Returns the cost of the cheapest path, or a value above `self.limit` if all paths cost more.
    /// If a path within `self.limit` could fire a weapon, that weapon is removed from `unfired`.
    #[inline(always)]
    fn run(
        mut self,
        survivors: &mut Survivors,
        unfired: &mut WideSet,
        meter: &mut Meter,
    ) -> Result<Cost, Stopped> {
        let (space, view) = (self.space, self.view);
        self.begin();
        survivors.clear();
        let (mut least, mut improved) = (UNREACHED, Vec::new());
        while let Some(node) = self.arrivals.next_node(space, &mut improved) {
            meter.spend(work::PER_VISIT + work::PER_STATE_EXTENDED * improved.len() as Work)?;
            let bursts = &view.bursts[node];
            let here = self.relaxation.positions(bursts);
            self.departures
                .reset(here.len(), improved.len() * (bursts.len() + 1));
            // Add these rows first, so that row `n + 1` belongs to `improved[n]`.
            for state in &improved {
                self.departures.rows.add(state.carried);
            }

            if node == 0 || node == view.last() {
                let is_start = (node == 0) == (space.heading == Heading::Forward);
                self.pay_terminal_cost(&improved, is_start);
            }
            for &burst in bursts {
                if space.usable >> burst.weapon & 1 != 0 {
                    self.fire(&improved, burst, here);
                }
            }
            self.departures.close(self.simd);
            for &walk in &view.walks[node] {
                meter.work += work::PER_STATE_SEEN * space.states[walk.to as usize].len() as Work;
                self.walk(walk, here);
            }

            for &burst in bursts {
                if *unfired >> burst.weapon & 1 != 0 && self.may_fire(&improved, burst, here) {
                    *unfired ^= 1 << burst.weapon;
                }
            }
            if node == view.last() {
                for through in &mut self.departures.through {
                    least = through.cost.0.into_iter().fold(least, Cost::min);
                    through.to_go = Lanes::default();
                }
            }
            self.keep_survivors(node, survivors);
        }
        Ok(least)
    }

    #[inline(always)]
    fn begin(&mut self) {
        let positions = self.relaxation.positions(&[]).len();
        self.arrivals.reset(self.space);
        self.arrivals
            .reserve(self.space.states[0].len() * positions);
        for state in self.space.states.indices(0) {
            let zeros = iter::repeat_n(u16x16::splat(self.simd, 0), positions);
            self.arrivals.lower(self.simd, state, zeros);
        }
        self.arrivals.schedule(0);
    }

    /// Adds the cost of starting or ending a plan. Only the first and last nodes need this.
    #[inline(always)]
    fn pay_terminal_cost(&mut self, improved: &[Improved], is_start: bool) {
        let (relaxation, width) = (self.relaxation, self.relaxation.positions(&[]).len());
        let rows = self.departures.labels.chunks_mut(width).skip(1);
        for (state, row) in improved.iter().zip(rows) {
            let arrival = &self.arrivals.labels[state.start as usize..];
            for (position, (label, arrival)) in row.iter_mut().zip(arrival).enumerate() {
                let cost = relaxation.terminal_cost(is_start, state.carried, position);
                label.lower(arrival.load(self.simd).saturating_add(cost.load(self.simd)));
            }
        }
    }

    /// Computes the cost of killing the current node's zombie with `burst.weapon`, starting from
    /// each state in `improved`. Stores a cost in `self.departures` if it is lower than the cost
    /// already there.
    #[inline(always)]
    fn fire(&mut self, improved: &[Improved], burst: Burst, here: Positions) {
        let simd = self.simd;
        let firing = self.relaxation.firings[usize::from(burst.weapon)];
        let (arrivals, departures) = (&self.arrivals.labels[..], &mut self.departures.labels[..]);
        let (rows, width) = (&mut self.departures.rows, here.len());
        let transitions = Transitions(improved, firing.tracked, self.space.heading);
        match firing.position {
            Some(position) => {
                let column = here.up_to(position) - 1;
                transitions.for_each(
                    rows,
                    #[inline(always)]
                    |start, row| {
                        let cost = firing.after(arrivals[start + column].load(simd), burst);
                        departures[row * width + column].lower(cost);
                    },
                );
            }
            None => {
                let mut columns = [0; MAX_POSITIONS];
                let columns = here.counts_up_to(self.relaxation.unordered, &mut columns);
                transitions.for_each(
                    rows,
                    #[inline(always)]
                    |start, row| {
                        let row = &mut departures[row * width..][..width];
                        let arrivals = &arrivals[start..][..width];
                        for column in columns.iter().map(|&column| usize::from(column) - 1) {
                            row[column].lower(firing.after(arrivals[column].load(simd), burst));
                        }
                    },
                );
            }
        }
    }

    /// Updates the costs of arriving at node `walk.to`. Skips states that exceed `self.limit`.
    #[inline(always)]
    fn walk(&mut self, walk: Walk, here: Positions) {
        let (simd, to, limit) = (self.simd, walk.to as usize, self.limit);
        let there = self.relaxation.positions(&self.view.bursts[to]);
        let (arrivals, departures) = (&mut *self.arrivals, &mut *self.departures);
        arrivals.reserve(self.space.states[to].len() * there.len());
        let (labels, through) = (&departures.labels[..], &mut departures.through[..]);
        // `columns[i]` counts the queue positions in `here` that are at or before the `i`-th
        // position in `there`. So it is the 1-based index of the last such position, or 0 if there
        // is none.
        let mut columns = [0; MAX_POSITIONS];
        let (columns, width) = (here.counts_up_to(there, &mut columns), here.len());
        let mut has_gained = false;
        for (state, (&carried, to_go)) in self.space.at(to) {
            let row = departures.rows.find(carried);
            let least = through[row].cost.load(simd);
            let to_go = to_go.load(simd).saturating_add(walk.cost);
            let is_open = least.saturating_add(to_go).simd_le(limit);
            if is_open.any_true() {
                through[row].to_go.lower(to_go);
                let wrapped = least.saturating_add(self.relaxation.wrap(carried));
                let pruned = u16x16::splat(simd, UNREACHED);
                let cost = is_open.select(u16x16::splat(simd, walk.cost), pruned);
                let offers = columns.iter().map(
                    #[inline(always)]
                    |&column| {
                        let index = match usize::from(column) {
                            0 => 0,
                            column => row * width + column - 1,
                        };
                        labels[index].load(simd).min(wrapped).saturating_add(cost)
                    },
                );
                has_gained |= arrivals.lower(simd, state, offers);
            }
        }
        if has_gained {
            arrivals.schedule(to);
        }
    }

    /// Returns whether some path could use `burst.weapon` here and still cost at most `self.limit`.
    /// That weapon has no fixed position in the queue yet.
    #[inline(always)]
    fn may_fire(&mut self, improved: &[Improved], burst: Burst, here: Positions) -> bool {
        let simd = self.simd;
        let firing = &self.relaxation.firings[usize::from(burst.weapon)];
        let Departures { rows, through, .. } = self.departures;
        let transitions = Transitions(improved, firing.tracked, self.space.heading);
        let mut least = u16x16::splat(simd, UNREACHED);
        transitions.for_each(
            rows,
            #[inline(always)]
            |start, row| {
                let arrival = self.arrivals.labels[start + here.len() - 1].load(simd);
                let cost = firing.after(arrival, burst);
                least = least.min(cost.saturating_add(through[row].to_go.load(simd)));
            },
        );
        least.simd_le(self.limit).any_true()
    }

    /// Adds a state of `node` to `survivors` if a path through it could cost at most `self.limit`.
    #[inline(always)]
    fn keep_survivors(&self, node: usize, survivors: &mut Survivors) {
        let (simd, departures, first) = (self.simd, &self.departures, survivors.sets.len());
        for (carried, through) in departures.rows.sets().zip(&departures.through[1..]) {
            let (cost, to_go) = (through.cost.load(simd), through.to_go.load(simd));
            let is_open = cost.saturating_add(to_go).simd_le(self.limit);
            if is_open.any_true() {
                let cost = is_open.select(cost, u16x16::splat(simd, UNREACHED));
                survivors.sets.push(carried);
                survivors.costs.push(Lanes::of(cost));
            }
        }
        survivors.visits.push((node, first..survivors.sets.len()));
    }
}

/// The input for one kill: the states before it, the weapon's bit (0 if states do not record
/// whether this weapon is carried), and the direction of the search.
struct Transitions<'a>(&'a [Improved], WeaponSet, Heading);

impl Transitions<'_> {
    /// Calls `extend(start, row)` for each state change that the kill allows. `start` is the index
    /// of the old state's first cost, and `row` is the new state's row. If the weapon is tracked,
    /// Rick must carry it before the kill, and can keep or discard it afterwards.
    #[inline(always)]
    fn for_each(self, rows: &mut SetIndex, mut extend: impl FnMut(usize, usize)) {
        let Self(improved, tracked, heading) = self;
        let states = improved.iter().zip(1..);
        if tracked == 0 {
            for (state, row) in states {
                extend(state.start as usize, row);
            }
        } else if heading == Heading::Forward {
            for (state, row) in states.filter(|(state, _)| state.carried & tracked != 0) {
                let without = rows.find_or_add(state.carried ^ tracked);
                extend(state.start as usize, row);
                extend(state.start as usize, without);
            }
        } else {
            for state in improved {
                let with = rows.find_or_add(state.carried | tracked);
                extend(state.start as usize, with);
            }
        }
    }
}
