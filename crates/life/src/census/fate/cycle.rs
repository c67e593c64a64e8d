//! Finds and stores the phases of a periodic pattern.

use super::dynamics::Dynamics;
use super::plane::Plane;
use crate::census::limits::{Limit, Poller};
use crate::census::motion::Motion;
use crate::census::shape::{Cell, Shape, corners};
use crate::census::symmetry::Orientation;

/// The maximum number of cells in all the phases of one pattern together.
const MAX_CELLS: usize = 1 << 23;

/// The maximum width or height of an object. A larger object would have a very long apgcode.
const MAX_SIDE: i32 = 1 << 20;

pub(in crate::census) struct Cycle {
    pub(in crate::census) motion: Motion,
    /// The cells in each generation of the period, starting at an even generation.
    pub(super) phases: Vec<Shape>,
}

impl Cycle {
    /// Runs `cells`, which are from an even generation, for up to `longest` generations to find a
    /// period.
    ///
    /// Fails with [`Limit::Size`] if the cells repeat, but their phases are too large to store.
    pub(super) fn find(
        dynamics: &mut Dynamics,
        cells: &[Cell],
        longest: u32,
        poller: &mut Poller,
    ) -> Result<Option<Self>, Limit> {
        let mut plane = Plane::new(cells, false);
        let population = plane.population();
        for period in 1..=longest {
            poller.poll(plane.step(&mut dynamics.rule))?;
            if plane.population() == 0 {
                break;
            }
            if plane.population() == population
                && period.is_multiple_of(dynamics.stride)
                && let Some(displacement) = plane.displacement_from(cells)
            {
                return Self::record(
                    dynamics,
                    cells,
                    Motion {
                        period,
                        displacement,
                    },
                    poller,
                )
                .map(Some);
            }
        }
        Ok(None)
    }

    /// Runs `cells` for one period of `motion`, and stores the cells of each generation.
    pub(super) fn record(
        dynamics: &mut Dynamics,
        cells: &[Cell],
        motion: Motion,
        poller: &mut Poller,
    ) -> Result<Self, Limit> {
        let [first, last] = corners(cells);
        if (last.x - first.x).max(last.y - first.y) >= MAX_SIDE
            || cells.len() > MAX_CELLS / motion.period as usize
        {
            return Err(Limit::Size);
        }
        let mut phases = vec![cells.to_vec()];
        if motion.period > 1 {
            let (mut plane, mut total) = (Plane::new(cells, false), cells.len());
            for _ in 1..motion.period {
                poller.poll(plane.step(&mut dynamics.rule) + plane.tile_count())?;
                let cells = plane.cells();
                total += cells.len();
                if total > MAX_CELLS {
                    return Err(Limit::Size);
                }
                phases.push(cells);
            }
        }
        Ok(Self { motion, phases })
    }

    /// Returns the cells of the first phase, advanced by `generations`, which may be negative.
    pub(super) fn cells_after(&self, generations: i64) -> impl Iterator<Item = Cell> {
        let period = i64::from(self.motion.period);
        let moved = self.motion.displacement * generations.div_euclid(period) as i32;
        self.phases[generations.rem_euclid(period) as usize]
            .iter()
            .map(move |&cell| cell + moved)
    }

    /// Returns the same object, rotated or reflected.
    pub(super) fn turned(&self, orientation: Orientation) -> Self {
        let turn = |phase: &Shape| {
            let mut cells: Shape = phase.iter().map(|&cell| orientation.apply(cell)).collect();
            cells.sort_unstable();
            cells
        };
        Self {
            motion: Motion {
                displacement: orientation.apply(self.motion.displacement),
                ..self.motion
            },
            phases: self.phases.iter().map(turn).collect(),
        }
    }

    pub(super) fn cell_count(&self) -> usize {
        self.phases.iter().map(Vec::len).sum()
    }
}
