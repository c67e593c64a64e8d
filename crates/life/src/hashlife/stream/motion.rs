//! Finds the squares that hold only spaceships, and the directions in which they fly.
//!
//! A square *drifts* with a velocity if 4 generations only shift its cells by that velocity. This
//! must hold wherever the square determines the cells, which is everywhere but in a border of 4.
//! The shifted cells then shift again, so the square goes on drifting for as long as it determines
//! anything.
//!
//! The smallest nodes are tested by stepping them. A larger node drifts if its nine overlapping
//! half-size squares do, because together they cover all but its own border.

use std::array;

use super::{Stop, StreamJump};
use crate::hashlife::id::Id;
use crate::hashlife::squares::BASE_LEVEL;
use crate::kernel::{Circuit, Conway, Trio};

/// The generations after which a glider, or a light, middle or heavy spaceship, repeats.
const PERIOD: usize = 4;

/// How far those spaceships move in one period, along each axis. They can also fly backwards.
pub(super) const AXES: [(i32, i32); 4] = [(1, 1), (-1, 1), (2, 0), (0, 2)];

/// The width of the smallest node, in cells.
const SIDE: usize = 32;

/// The time to test one of the smallest nodes, measured in look-ups.
const TEST_WORK: usize = 16;

/// The time to find the five squares that cross a node's quadrants, measured in look-ups.
const DIVIDE_WORK: usize = 12;

/// How the cells of a square move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Motion {
    /// The square drifts forwards along axis `i` if bit `i` is set, and backwards if bit `4 + i` is.
    directions: u8,
    /// Bit `i` is set if each of the smallest nodes in the square drifts along axis `i`, either way.
    axes: u8,
}

impl Motion {
    /// The empty square drifts with every velocity.
    const EMPTY: Self = Self::drifting(u8::MAX);

    /// The motion of a square that holds anything but spaceships on parallel lanes.
    const IRREGULAR: Self = Self::drifting(0);

    const fn drifting(directions: u8) -> Self {
        Self {
            directions,
            axes: (directions | directions >> 4) & 0xF,
        }
    }

    /// Returns one bit for each axis along which the whole square drifts, either way.
    pub(super) fn drift_axes(self) -> u8 {
        Self::drifting(self.directions).axes
    }

    pub(super) fn drifts(self) -> bool {
        self.directions != 0
    }

    pub(super) fn drifts_backwards(self) -> bool {
        self.directions >> 4 != 0
    }

    /// Returns whether the square drifts forwards along `axis`, and whether it drifts backwards.
    pub(super) fn ways(self, axis: u8) -> [bool; 2] {
        [axis, 4 + axis].map(|bit| self.directions >> bit & 1 == 1)
    }

    /// Returns the axis, if the square holds only spaceships and they fly both ways along it.
    pub(super) fn two_way_axis(self) -> Option<u8> {
        (self.axes != 0 && !self.drifts()).then(|| self.axes.trailing_zeros() as u8)
    }

    fn and(self, other: Self) -> Self {
        Self {
            directions: self.directions & other.directions,
            axes: self.axes & other.axes,
        }
    }
}

impl StreamJump<'_> {
    #[inline]
    pub(super) fn motion(&mut self, level: u32, node: Id) -> Result<Motion, Stop> {
        match self.cache(level).surveys.get(node).motion {
            Some(motion) => Ok(motion),
            None => self.new_motion(level, node),
        }
    }

    #[inline(never)]
    fn new_motion(&mut self, level: u32, node: Id) -> Result<Motion, Stop> {
        let motion = match (level, node) {
            (_, Id::EMPTY) => Motion::EMPTY,
            (BASE_LEVEL, _) => self.motion_by_stepping(node)?,
            _ => self.motion_of_parts(level, node)?,
        };
        self.cache(level).surveys.get_mut(node).motion = Some(motion);
        Ok(motion)
    }

    fn motion_of_parts(&mut self, level: u32, node: Id) -> Result<Motion, Stop> {
        let (quadrants, below) = (self.quadrants(level, node), level - 1);
        // The quadrants need no look-up, and they settle most squares that hold more than spaceships.
        self.spend(1)?;
        let motion = self.common_motion(below, Motion::EMPTY, &quadrants)?;
        if motion == Motion::IRREGULAR {
            return Ok(motion);
        }
        self.spend(DIVIDE_WORK)?;
        let layer = &mut self.plain.store[below];
        let squares = layer.grandchildren(quadrants).straddling_squares();
        self.ids.clear();
        layer.nodes.intern_all(&squares, &mut self.ids);
        let others: [Id; 5] = array::from_fn(|index| self.ids[index]);
        self.common_motion(below, motion, &others)
    }

    #[inline]
    fn common_motion(&mut self, level: u32, start: Motion, nodes: &[Id]) -> Result<Motion, Stop> {
        let mut motion = start;
        for &node in nodes {
            motion = motion.and(self.motion(level, node)?);
            if motion == Motion::IRREGULAR {
                break;
            }
        }
        Ok(motion)
    }

    fn motion_by_stepping(&mut self, node: Id) -> Result<Motion, Stop> {
        self.spend(TEST_WORK)?;
        let (quadrants, leaves) = (self.quadrants(BASE_LEVEL, node), self.leaves());
        let leaves = quadrants.map(|leaf| leaves[leaf].0);
        let before: [u32; SIDE] = array::from_fn(|y| {
            let (west, y) = (y / 16 * 2, y % 16);
            u32::from(leaves[west][y]) | u32::from(leaves[west + 1][y]) << 16
        });
        let after = (0..PERIOD).fold(before, |rows, _| step(&rows));

        let is_shifted_by = |dx: i32, dy: i32| {
            let sources = &before[(PERIOD as i32 - dy) as usize..];
            let rows = after[PERIOD..SIDE - PERIOD].iter().zip(sources);
            let differences = rows.fold(0, |differences, (row, source)| {
                differences | row ^ source.rotate_left(dx as u32)
            });
            differences << PERIOD >> (2 * PERIOD) == 0
        };
        let directions = AXES.iter().enumerate().map(|(axis, &(dx, dy))| {
            (u8::from(is_shifted_by(dx, dy)) | u8::from(is_shifted_by(-dx, -dy)) << 4) << axis
        });
        Ok(Motion::drifting(directions.sum()))
    }
}

/// Advances `rows` by one generation. The cells on the border become wrong.
fn step(rows: &[u32; SIDE]) -> [u32; SIDE] {
    let trio = |y: usize| Trio::of(rows[y] << 1, rows[y], rows[y] >> 1);
    let mut next = [0; SIDE];
    for y in 1..SIDE - 1 {
        next[y] = Conway.next(trio(y - 1), [trio(y), trio(y + 1)], rows[y]);
    }
    next
}
