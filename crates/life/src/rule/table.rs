//! Truth tables over the 3 by 3 block.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::LazyLock;

/// The nine cells of a 3 by 3 block as bits, with the top left cell highest. Each octal digit is a
/// row: `0o020` is the centre, and `0o700` is the top row.
pub(crate) type Block = u16;

pub(crate) const CENTRE: Block = 0o020;
pub(crate) const FULL: Block = 0o777;

pub(super) fn upside_down(block: Block) -> Block {
    block >> 6 | block & 0o070 | (block & 0o007) << 6
}

pub(super) fn transposed(block: Block) -> Block {
    (0..9)
        .map(|bit| (block >> bit & 1) << (bit % 3 * 3 + bit / 3))
        .sum()
}

/// One bit for each of the 512 blocks. For a rule, the bit is the centre cell's next state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table([u64; 8]);

impl Table {
    pub(crate) const NEVER: Self = Self([0; 8]);

    pub(crate) fn from_fn(mut holds: impl FnMut(Block) -> bool) -> Self {
        let mut table = Self::NEVER;
        for block in 0..=FULL {
            table.0[usize::from(block / 64)] |= u64::from(holds(block)) << (block % 64);
        }
        table
    }

    /// Builds the table of a two-state rule from its transition function, whose argument gives the
    /// state of the neighbour `x` columns to the right and `y` rows below.
    pub(super) fn of_rule(next_state: impl Fn(&dyn Fn(i64, i64) -> u8) -> u8) -> Self {
        Self::from_fn(|block| next_state(&|x, y| (block >> (4 - 3 * y - x) & 1) as u8) == 1)
    }

    /// Builds a Life-like table. Bit `n` of `birth` or `survival` stands for `n` live neighbours.
    pub(super) const fn life_like(birth: u16, survival: u16) -> Self {
        let (mut table, mut block) = (Self::NEVER, 0);
        while block <= FULL {
            let counts = if block & CENTRE == 0 { birth } else { survival };
            let is_alive = counts >> (block & !CENTRE).count_ones() & 1;
            table.0[block as usize / 64] |= (is_alive as u64) << (block % 64);
            block += 1;
        }
        table
    }

    /// Returns whether the rule depends only on the centre and the number of live neighbours.
    pub(crate) fn is_life_like(&self) -> bool {
        /// For a dead and for a live centre, the blocks with each number of live neighbours.
        static CLASSES: LazyLock<[[Table; 2]; 9]> = LazyLock::new(|| {
            array::from_fn(|count| {
                [
                    Table::life_like(1 << count, 0),
                    Table::life_like(0, 1 << count),
                ]
            })
        });
        let is_uniform = |&class: &Self| [Self::NEVER, class].contains(&(*self & class));
        CLASSES.as_flattened().iter().all(is_uniform)
    }

    /// Returns the next state of a cell with `neighbours` live neighbours, in a Life-like rule.
    pub(crate) fn at_count(&self, is_alive: bool, neighbours: u8) -> bool {
        const EXAMPLES: [Block; 9] = [0, 0o001, 0o003, 0o007, 0o017, 0o057, 0o157, 0o357, 0o757];
        self.get(EXAMPLES[usize::from(neighbours)] | if is_alive { CENTRE } else { 0 })
    }

    pub(crate) fn get(&self, block: Block) -> bool {
        self.0[usize::from(block / 64)] >> (block % 64) & 1 == 1
    }

    /// Returns whether empty space is dead in even generations and alive in odd ones.
    pub(super) fn blinks(self) -> bool {
        self.get(0) && !self.get(FULL)
    }

    /// Returns the tables to apply in even and in odd generations. Neither has `B0`.
    ///
    /// Under `B0`, empty space (the background) comes alive. As in Golly, a pattern stores the
    /// cells that differ from the background. So a table's input is inverted if the background is
    /// alive in this generation, and its output is inverted if the background is alive in the next.
    pub(crate) fn emulation(self) -> [Self; 2] {
        let with_inverted_input = || Self::from_fn(|block| self.get(block ^ FULL));
        if self.blinks() {
            [!self, with_inverted_input()]
        } else if self.get(0) {
            [!with_inverted_input(); 2]
        } else {
            [self; 2]
        }
    }

    /// Returns the table as bytes. The result for `block` is bit `block % 8` of byte `block / 8`.
    #[inline(always)]
    pub(crate) fn to_bytes(self) -> [u8; 64] {
        let words = self.0.map(u64::to_le_bytes);
        array::from_fn(|byte| words.as_flattened()[byte])
    }

    pub(crate) fn is_never(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Returns a hash for which `(a ^ b).digest()` equals `a.digest() ^ b.digest()`.
    pub(crate) fn digest(self) -> u64 {
        let fold = |digest: u64, word: &u64| digest.rotate_left(11) ^ word;
        self.0.iter().fold(0, fold)
    }

    pub(crate) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Table {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Table {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}
