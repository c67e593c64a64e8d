//! Proves that the two sheets of a square do not affect each other.
//!
//! A *lane* is a line of cells along an axis of flight. The lanes are numbered so that the numbers
//! of neighbouring cells differ by at most 2. Suppose that both sheets [drift](super::motion) along
//! one axis, and that their live cells are more than 16 lanes apart. Then no cell is within 4 cells
//! of both sheets, so for 4 generations each sheet behaves as if it were alone. After that the
//! sheets are on the same lanes as before, and the argument repeats.

use std::iter::zip;

use super::motion::AXES;
use super::{Pair, Stop, StreamJump};
use crate::grid::set_bits;
use crate::hashlife::id::Id;
use crate::hashlife::squares::LEAF_LEVEL;

/// A set of lanes. Lane `n` is bit `n / LANES_PER_BIT`, modulo 32. Lanes that share a bit may hide
/// a gap between two sheets, but can never hide a collision.
pub(super) type Lanes = u32;

/// This is also the width of a leaf, so every square starts at a whole bit.
const LANES_PER_BIT: i32 = 16;

/// The time to find the lanes of one square from those of its parts, measured in look-ups.
const LANES_WORK: usize = 2;

/// Returns true only if the two sets are more than 16 lanes apart.
pub(super) fn are_apart(ours: Lanes, theirs: Lanes) -> bool {
    (ours.rotate_left(1) | ours | ours.rotate_right(1)) & theirs == 0
}

/// Returns the bit of the top left cell of each quadrant of a node.
pub(super) fn offsets(level: u32, axis: u8) -> [u32; 4] {
    let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
    corners.map(|(x, y)| (lane(axis, x, y) as u32).unbounded_shl(level - 1) % Lanes::BITS)
}

fn lane(axis: u8, x: i32, y: i32) -> i32 {
    let (dx, dy) = AXES[usize::from(axis)];
    x * dy - y * dx
}

impl StreamJump<'_> {
    /// Returns true only if each sheet of `pair` can be advanced as if the other were empty.
    pub(super) fn stay_apart(&mut self, level: u32, [first, second]: Pair) -> Result<bool, Stop> {
        let mut axes = self.motion(level, first)?.drift_axes();
        if axes != 0 {
            axes &= self.motion(level, second)?.drift_axes();
        }
        if axes == 0 {
            return Ok(false);
        }
        let axis = axes.trailing_zeros() as u8;
        let ours = self.lanes(level, first, axis)?;
        Ok(are_apart(ours, self.lanes(level, second, axis)?))
    }

    /// Returns the lanes of the live cells of `square`. Its top left cell is on lane 0.
    #[inline]
    pub(super) fn lanes(&mut self, level: u32, square: Id, axis: u8) -> Result<Lanes, Stop> {
        match self.cache(level).surveys.get(square) {
            _ if square == Id::EMPTY => Ok(0),
            survey if survey.axis == Some(axis) => Ok(survey.lanes),
            _ => self.new_lanes(level, square, axis),
        }
    }

    #[inline(never)]
    fn new_lanes(&mut self, level: u32, square: Id, axis: u8) -> Result<Lanes, Stop> {
        self.spend(LANES_WORK)?;
        let mut lanes = 0;
        if level == LEAF_LEVEL {
            for (y, row) in zip(0.., self.leaves()[square].0) {
                for x in set_bits(row.into()) {
                    let bit = lane(axis, x as i32, y).div_euclid(LANES_PER_BIT);
                    lanes |= Lanes::rotate_left(1, bit as u32);
                }
            }
        } else {
            for (quadrant, offset) in zip(self.quadrants(level, square), offsets(level, axis)) {
                lanes |= self.lanes(level - 1, quadrant, axis)?.rotate_left(offset);
            }
        }
        let survey = self.cache(level).surveys.get_mut(square);
        (survey.axis, survey.lanes) = (Some(axis), lanes);
        Ok(lanes)
    }
}
