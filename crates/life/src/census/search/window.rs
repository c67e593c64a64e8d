//! A *window* is 32 by 32 cells in four SIMD vectors, so it can be worked on in CPU registers.
//!
//! Row `y` is in vector `y % 4`, so the rows above and below a vector's rows are simply other
//! vectors. Only the first and the last vector need a neighbour that is rotated by one lane.
//!
//! ```text
//!              lane 0   1   2  ..   7
//! vector 0     row  0   4   8  ..  28
//! vector 1          1   5   9  ..  29       A lane is a band of four rows.
//! vector 2          2   6  10  ..  30       Bit x of a row is column x.
//! vector 3          3   7  11  ..  31
//! ```

use fearless_simd::{Simd, SimdBase, SimdMask, u32x8};

use crate::census::shape::{Cell, Shape};
use crate::grid::set_bits;
use crate::kernel::{Circuit, Trio};

pub(super) const SIDE: i32 = 32;
pub(super) const BAND_ROWS: usize = 4;
pub(super) const LANES: usize = 8;

pub(super) const CENTRE: Cell = Cell::new(SIDE / 2, SIDE / 2);

/// 32 by 32 cells in memory. Row `y` is `self.0[y % 4][y / 4]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub(super) struct Bitmap(pub(super) [[u32; LANES]; BAND_ROWS]);

impl Bitmap {
    /// Returns a square mask of the cells that are at most `radius` from the centre.
    pub(super) const fn square(radius: i32) -> Self {
        let mut square = Self([[0; LANES]; BAND_ROWS]);
        let mut y = (CENTRE.y - radius) as usize;
        while y <= (CENTRE.y + radius) as usize {
            square.0[y % BAND_ROWS][y / BAND_ROWS] =
                ((1 << (2 * radius + 1)) - 1) << (CENTRE.x - radius);
            y += 1;
        }
        square
    }

    /// Returns the live cells, with coordinates relative to the centre.
    pub(super) fn cells(&self) -> Shape {
        let row = |y: usize| {
            set_bits(self.0[y % BAND_ROWS][y / BAND_ROWS].into())
                .map(move |x| Cell::new(x as i32, y as i32) - CENTRE)
        };
        (0..SIDE as usize).flat_map(row).collect()
    }
}

/// Evaluates an expression for each of the four vectors. Unlike `array::map`, it is always inlined.
macro_rules! each_vector {
    ($index:ident => $value:expr) => {
        [
            {
                let $index = 0;
                $value
            },
            {
                let $index = 1;
                $value
            },
            {
                let $index = 2;
                $value
            },
            {
                let $index = 3;
                $value
            },
        ]
    };
}
pub(super) use each_vector;

#[derive(Clone, Copy)]
pub(super) struct Window<S: Simd>(pub(super) [u32x8<S>; BAND_ROWS]);

impl<S: Simd> Window<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, bitmap: &Bitmap) -> Self {
        Self(each_vector!(at => u32x8::load_array_ref(simd, &bitmap.0[at])))
    }

    #[inline(always)]
    pub(super) fn to_bitmap(self) -> Bitmap {
        Bitmap(each_vector!(at => self.0[at].to_array()))
    }

    /// Returns six vectors: `[rows above vector 0, vectors 0 to 3, rows below vector 3]`.
    #[inline(always)]
    pub(super) fn framed(self) -> [u32x8<S>; BAND_ROWS + 2] {
        let [first, second, third, fourth] = self.0;
        [
            from_band_above(fourth),
            first,
            second,
            third,
            fourth,
            from_band_below(first),
        ]
    }

    /// Returns the next generation. Its outermost cells are invalid: they have unknown neighbours.
    #[inline(always)]
    pub(super) fn step(self, circuit: &impl Circuit) -> Self {
        let Self(rows) = self;
        let [first, second, third, fourth] =
            each_vector!(at => Trio::of(rows[at] << 1, rows[at], rows[at] >> 1));
        let above = Trio {
            odd: from_band_above(fourth.odd),
            mixed: from_band_above(fourth.mixed),
        };
        let below = Trio {
            odd: from_band_below(first.odd),
            mixed: from_band_below(first.mixed),
        };
        Self(circuit.next_four([above, first, second, third, fourth, below], rows))
    }

    /// Returns, for each group of four rows, a mask of the columns that have a live cell.
    #[inline(always)]
    pub(super) fn columns(self) -> u32x8<S> {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        nonzero_lanes(self.columns()) == 0
    }

    #[inline(always)]
    pub(super) fn difference(self, other: Self) -> Self {
        Self(each_vector!(at => self.0[at] ^ other.0[at]))
    }

    #[inline(always)]
    pub(super) fn masked(self, simd: S, mask: &Bitmap) -> Self {
        self.intersection(Self::load(simd, mask))
    }

    #[inline(always)]
    pub(super) fn is_within(self, simd: S, mask: &Bitmap) -> bool {
        self.masked(simd, mask).difference(self).is_empty()
    }

    #[inline(always)]
    fn intersection(self, other: Self) -> Self {
        Self(each_vector!(at => self.0[at] & other.0[at]))
    }

    /// Returns the cluster at the centre, by a flood fill that joins live cells at most `range`
    /// apart. The cluster may be incomplete if it comes within `range` cells of an edge.
    #[inline(always)]
    pub(super) fn central_cluster(self, simd: S, range: i32) -> Self {
        let mut cluster = self.masked(simd, &const { Bitmap::square(2) });
        loop {
            let mut reach = cluster.dilated().dilated();
            for _ in 2..range {
                reach = reach.dilated();
            }
            let grown = self.intersection(reach);
            if grown.difference(cluster).is_empty() {
                return cluster;
            }
            cluster = grown;
        }
    }

    #[inline(always)]
    fn dilated(self) -> Self {
        let [first, second, third, fourth] =
            each_vector!(at => self.0[at] << 1 | self.0[at] | self.0[at] >> 1);
        let (upper, lower) = (first | second, third | fourth);
        Self([
            from_band_above(fourth) | upper,
            upper | third,
            second | lower,
            lower | from_band_below(first),
        ])
    }
}

#[inline(always)]
fn from_band_above<S: Simd>(rows: u32x8<S>) -> u32x8<S> {
    let [a, b, c, d, e, f, g, h] = rows.to_array();
    u32x8::load_array(rows.simd, [h, a, b, c, d, e, f, g])
}

#[inline(always)]
pub(super) fn from_band_below<S: Simd>(rows: u32x8<S>) -> u32x8<S> {
    let [a, b, c, d, e, f, g, h] = rows.to_array();
    u32x8::load_array(rows.simd, [b, c, d, e, f, g, h, a])
}

/// Returns a bit mask of the lanes that are not zero.
#[inline(always)]
pub(super) fn nonzero_lanes<S: Simd>(vector: u32x8<S>) -> u32 {
    vector.simd_eq(0).to_bitmask() as u32 ^ 0xff
}
