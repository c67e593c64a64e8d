//! The coefficients of a [`polynomial`](super::polynomial) circuit.

use std::ops::BitXor;

use super::bits::Bits;

/// A function of the centre cell. Bit 0 is its value for a dead cell, and bit 1 for a live one.
#[derive(Clone, Copy)]
pub(super) enum Term {
    Dead,
    Opposite,
    Same,
    Alive,
}

impl Term {
    pub(super) const ALL: [Self; 4] = [Self::Dead, Self::Opposite, Self::Same, Self::Alive];

    #[inline(always)]
    pub(super) fn value<B: Bits>(self, cell: B) -> B {
        match self {
            Self::Dead => cell & !cell,
            Self::Opposite => !cell,
            Self::Same => cell,
            Self::Alive => cell | !cell,
        }
    }

    pub(super) fn new(if_dead: bool, if_alive: bool) -> Self {
        match (if_dead, if_alive) {
            (false, false) => Self::Dead,
            (true, false) => Self::Opposite,
            (false, true) => Self::Same,
            (true, true) => Self::Alive,
        }
    }
}

impl BitXor for Term {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        let bits = self as u8 ^ other as u8;
        Self::new(bits & 1 != 0, bits & 2 != 0)
    }
}

/// The value of each kind of [`Term`] for two cells, indexed by the term and then by the cell.
///
/// A loop reuses one `Scratch`, so that `Dead` and `Alive` are written only once.
pub(crate) struct Scratch<B>(pub(super) [[B; 2]; 4]);

impl<B: Bits> Scratch<B> {
    /// Creates a `Scratch`. `any` only sets the vector type; its value does not matter.
    #[inline(always)]
    pub(super) fn like(any: B) -> Self {
        let dead = any & !any;
        Self([[dead; 2], [dead; 2], [dead; 2], [!dead; 2]])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, cell: usize, state: B) {
        self.0[Term::Opposite as usize][cell] = !state;
        self.0[Term::Same as usize][cell] = state;
    }
}
