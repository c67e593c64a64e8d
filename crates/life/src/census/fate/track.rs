//! A *track* is a box that moves at constant velocity and always contains one object.

use std::array;

use super::cycle::Cycle;
use crate::census::shape::{Cell, INTERACTION_RANGE, corners};

/// Objects in boxes this far apart cannot interact. The extra half cell allows for rounding errors.
const SAFE_GAP: f64 = INTERACTION_RANGE as f64 + 0.5;

/// A moving box that always contains one object. Each array is `[x, y]`.
#[derive(Clone, Copy, Debug)]
pub(in crate::census) struct Track {
    /// The centre at generation 0.
    centre: [f64; 2],
    radius: [f64; 2],
    velocity: [f64; 2],
}

impl Track {
    /// Returns a box that does not move, given by its top left and bottom right corners.
    pub(in crate::census) fn at_rest([first, last]: [Cell; 2]) -> Self {
        Self::between(coordinates(first), coordinates(last), [0.0; 2])
    }

    pub(super) fn of(cycle: &Cycle) -> Self {
        let velocity = cycle.motion.velocity();
        let (mut least, mut most) = ([f64::INFINITY; 2], [f64::NEG_INFINITY; 2]);
        for (generation, phase) in (0_u32..).zip(&cycle.phases) {
            let [first, last] = corners(phase).map(coordinates);
            for axis in 0..2 {
                let drift = velocity[axis] * f64::from(generation);
                least[axis] = least[axis].min(first[axis] - drift);
                most[axis] = most[axis].max(last[axis] - drift);
            }
        }
        Self::between(least, most, velocity)
    }

    fn between(least: [f64; 2], most: [f64; 2], velocity: [f64; 2]) -> Self {
        Self {
            centre: array::from_fn(|axis| (least[axis] + most[axis]) / 2.0),
            radius: array::from_fn(|axis| (most[axis] - least[axis]) / 2.0),
            velocity,
        }
    }

    /// Returns this track, moved by `offset` and delayed by `start` generations.
    pub(super) fn placed(self, offset: Cell, start: u32) -> Self {
        let offset = coordinates(offset);
        let centre = array::from_fn(|axis| {
            self.centre[axis] + offset[axis] - self.velocity[axis] * f64::from(start)
        });
        Self { centre, ..self }
    }

    /// Returns the centre at `generation`, rounded towards zero.
    pub(in crate::census) fn centre_at(&self, generation: u32) -> Cell {
        let [x, y] = self.position(generation);
        Cell::new(x as i32, y as i32)
    }

    pub(in crate::census) fn radius(&self) -> f64 {
        self.radius[0].max(self.radius[1])
    }

    /// Returns the least distance between a cell of this box and a cell of `other`, at
    /// `generation`.
    pub(in crate::census) fn gap(&self, other: &Self, generation: u32) -> f64 {
        let (ours, theirs) = (self.position(generation), other.position(generation));
        let gap = |axis: usize| {
            (ours[axis] - theirs[axis]).abs() - self.radius[axis] - other.radius[axis]
        };
        gap(0).max(gap(1))
    }

    /// Returns for how many generations this box is safe from cells at distance `gap`. It assumes
    /// that those cells approach at the maximum speed, one cell per generation.
    pub(in crate::census) fn safe_steps(&self, gap: f64) -> u32 {
        let closing = 1.0 + self.velocity[0].abs().max(self.velocity[1].abs());
        ((gap - SAFE_GAP) / closing + 1.0) as u32
    }

    /// Returns whether the two boxes come close enough to interact, at `generation` or later.
    pub(in crate::census) fn may_meet(&self, other: &Self, generation: u32) -> bool {
        let (mut from, mut until) = (f64::from(generation), f64::INFINITY);
        for axis in 0..2 {
            let offset = other.centre[axis] - self.centre[axis];
            let closing = self.velocity[axis] - other.velocity[axis];
            let reach = self.radius[axis] + other.radius[axis] + SAFE_GAP;
            if closing != 0.0 {
                let [one, other] =
                    [offset - reach, offset + reach].map(|distance| distance / closing);
                (from, until) = (from.max(one.min(other)), until.min(one.max(other)));
            } else if offset.abs() >= reach {
                return false;
            }
        }
        from < until
    }

    /// Returns whether this box is moving away from `other`, or keeping its distance, on the x or y
    /// axis. On that axis, this box must be at least `SAFE_GAP` cells in front of `other` at
    /// `generation`, and must move forwards at least as fast as `other`. The caller uses this to
    /// prove that a spaceship from a gun is never hit by later spaceships.
    pub(super) fn outruns(&self, other: &Self, generation: u32) -> bool {
        let (ours, theirs) = (self.position(generation), other.position(generation));
        (0..2).any(|axis| {
            let forwards = self.velocity[axis].signum();
            let lead =
                forwards * (ours[axis] - theirs[axis]) - self.radius[axis] - other.radius[axis];
            lead >= SAFE_GAP && forwards * (self.velocity[axis] - other.velocity[axis]) >= 0.0
        })
    }

    /// Returns the direction in which this box moves relative to `other`, or `None` if their
    /// velocities are equal. The result is scaled so that its larger component is 1 or -1.
    pub(super) fn heading_relative_to(&self, other: &Self) -> Option<[f64; 2]> {
        let [x, y] = [0, 1].map(|axis| self.velocity[axis] - other.velocity[axis]);
        let larger = x.abs().max(y.abs());
        (larger > 0.0).then(|| [x / larger, y / larger])
    }

    /// Projects the box onto `direction`, and returns the interval that it covers. A margin is
    /// added, so the intervals of two boxes always overlap if the boxes can interact.
    pub(super) fn shadow(&self, direction: [f64; 2], generation: u32) -> [f64; 2] {
        // Just under `SAFE_GAP / 2`, so that boxes exactly `SAFE_GAP` apart do not overlap.
        const MARGIN: f64 = SAFE_GAP / 2.0 - 1.0 / 1024.0;
        let ([x, y], [right, down]) = (self.position(generation), direction);
        let [width, height] = self.radius.map(|radius| radius + MARGIN);
        let (centre, radius) = (
            x * right + y * down,
            width * right.abs() + height * down.abs(),
        );
        [centre - radius, centre + radius]
    }

    fn position(&self, generation: u32) -> [f64; 2] {
        array::from_fn(|axis| self.centre[axis] + self.velocity[axis] * f64::from(generation))
    }
}

fn coordinates(cell: Cell) -> [f64; 2] {
    [cell.x.into(), cell.y.into()]
}
