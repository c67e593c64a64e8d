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
