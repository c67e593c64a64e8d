//! The types that a circuit can take as input.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// An integer or a vector in which each bit is one cell.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<B> Bits for B where
    B: Copy + BitAnd<Output = B> + BitOr<Output = B> + BitXor<Output = B> + Not<Output = B>
{
}

/// Four values that go through the same gates.
#[derive(Clone, Copy)]
pub(super) struct Four<B>(pub(super) [B; 4]);

macro_rules! gate {
    ($trait:ident, $method:ident) => {
        impl<B: Bits> $trait for Four<B> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}
gate!(BitAnd, bitand);
gate!(BitOr, bitor);
gate!(BitXor, bitxor);

impl<B: Bits> Not for Four<B> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([!a, !b, !c, !d])
    }
}
