//! A tile of 32 by 32 cells, in its last two generations.
//!
//! Under a Generations rule, a cell in state `s` has the *age* `s - 1`, so a live cell has age 0.
//! The ages are stored as bit planes, and a ripple-carry adder increases a whole row of them at once.

use std::{array, mem};

use crate::grid::set_bits;

pub(super) const SIDE: usize = u32::BITS as usize;

/// One bit for each cell of a tile. Cell (x, y) is bit `x` of row `y`.
pub(in crate::census::fate) type Rows = [u32; SIDE];

pub(super) const EMPTY: Rows = [0; SIDE];

#[derive(Default)]
pub(super) struct Tile {
    /// The latest even generation, and the latest odd generation.
    pub(super) phases: [Phase; 2],
    pub(super) envelope: Rows,
}

/// A tile's cells in one generation.
#[derive(Default)]
pub(super) struct Phase {
    /// The cells that are not in state 0.
    pub(super) cells: Rows,
    pub(super) population: u32,
    /// `None` if all of `cells` are alive.
    decay: Option<Box<Decay>>,
}

#[derive(Default)]
struct Decay {
    /// The cells in state 1.
    alive: Rows,
    /// The bits of each cell's age, lowest first. Higher bits are 0.
    ages: Vec<Rows>,
}

impl Phase {
    /// Returns the cells in state 1, which are the ones that count as neighbours.
    pub(super) fn alive(&self) -> &Rows {
        self.decay.as_ref().map_or(&self.cells, |it| &it.alive)
    }

    /// Returns the state of the cell that is `bit` of `row`.
    pub(super) fn state(&self, row: usize, bit: u32) -> u8 {
        let is_set = |rows: &Rows| u8::from(rows[row] & bit != 0);
        let planes = self.ages().iter().rev();
        is_set(&self.cells) + planes.fold(0, |age, plane| age << 1 | is_set(plane))
    }

    /// Gives a state to an empty cell. The caller must update `population`.
    pub(super) fn add(&mut self, row: usize, bit: u32, state: u8) {
        let age = state - 1;
        if age > 0 {
            let (alive, ages) = (self.cells, Vec::new());
            let decay = (self.decay).get_or_insert_with(|| Box::new(Decay { alive, ages }));
            let planes = decay.ages.len().max(age.ilog2() as usize + 1);
            decay.ages.resize(planes, EMPTY);
            for (index, plane) in decay.ages.iter_mut().enumerate() {
                plane[row] |= bit * u32::from(age >> index & 1);
            }
        } else if let Some(decay) = &mut self.decay {
            decay.alive[row] |= bit;
        }
        self.cells[row] |= bit;
    }

    /// Returns the cells whose state is different in `other`.
    pub(super) fn differences(&self, other: &Self) -> Rows {
        let planes = 0..self.ages().len().max(other.ages().len());
        planes.fold(xor(&self.cells, &other.cells), |all, index| {
            or(&all, &xor(self.age_plane(index), other.age_plane(index)))
        })
    }

    fn ages(&self) -> &[Rows] {
        self.decay.as_ref().map_or(&[], |it| &it.ages)
    }

    fn age_plane(&self, index: usize) -> &Rows {
        self.ages().get(index).unwrap_or(&EMPTY)
    }
}

impl Tile {
    /// Overwrites phase `parity` with the generation that follows the other phase. Returns the cells
    /// that this changes. The caller must update the population.
    ///
    /// `lives` are the cells that are born or survive, if dying cells are taken to be dead.
    #[inline(always)]
    pub(super) fn advance(&mut self, parity: usize, lives: &Rows, states: usize) -> Rows {
        if states == 2 {
            return replace(&mut self.phases[parity].cells, *lives);
        }
        let phases = self.phases.get_disjoint_mut([parity ^ 1, parity]);
        let [before, next] = phases.expect("the two phases differ");
        decay(before, next, lives, states - 2)
    }
}

/// Does the work of [`Tile::advance`] under a Generations rule. `oldest` is the highest age.
#[inline(always)]
fn decay(before: &Phase, next: &mut Phase, lives: &Rows, oldest: usize) -> Rows {
    let decay = next.decay.get_or_insert_default();
    decay.ages.resize(oldest.ilog2() as usize + 1, EMPTY);
    // No age is higher than `oldest`, so only `oldest` has all of its bits.
    let mut expiring = before.cells;
    for index in set_bits(oldest as u64) {
        expiring = and(&expiring, before.age_plane(index));
    }
    let staying = xor(&before.cells, &expiring);
    let dying = xor(&before.cells, before.alive());
    decay.alive = without(lives, &dying);

    let mut changes = replace(&mut next.cells, or(&staying, &decay.alive));
    let mut carry = without(&staying, &decay.alive);
    for (index, plane) in decay.ages.iter_mut().enumerate() {
        let bits = and(before.age_plane(index), &staying);
        changes = or(&changes, &replace(plane, xor(&bits, &carry)));
        carry = and(&carry, &bits);
    }
    changes
}

/// Stores `new` in `rows`, and returns the bits that changed.
#[inline(always)]
fn replace(rows: &mut Rows, new: Rows) -> Rows {
    xor(&mem::replace(rows, new), &new)
}

#[inline(always)]
pub(in crate::census::fate) fn or(one: &Rows, other: &Rows) -> Rows {
    array::from_fn(|y| one[y] | other[y])
}

#[inline(always)]
pub(in crate::census::fate) fn and(one: &Rows, other: &Rows) -> Rows {
    array::from_fn(|y| one[y] & other[y])
}

#[inline(always)]
pub(super) fn xor(one: &Rows, other: &Rows) -> Rows {
    array::from_fn(|y| one[y] ^ other[y])
}

#[inline(always)]
fn without(one: &Rows, other: &Rows) -> Rows {
    array::from_fn(|y| one[y] & !other[y])
}

#[inline(always)]
pub(in crate::census::fate) fn count(rows: &Rows) -> u32 {
    rows.iter().map(|row| row.count_ones()).sum()
}

/// Returns a bit for each column that has a cell.
#[inline(always)]
pub(super) fn columns(rows: &Rows) -> u32 {
    rows.iter().fold(0, |all, row| all | row)
}
