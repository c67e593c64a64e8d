//! A bounded grid: the dense engine, and a watch for the cycle that every finite grid falls into.
//!
//! The watch is Brent's: keep one earlier grid, compare each new one with it, and replace it after
//! twice as long each time. A grid that equals an earlier one repeats for ever, so all the whole
//! periods that remain can be skipped. Grids are compared cell by cell, so this is exact. They are
//! compared only now and then, which finds a multiple of the period; that serves as well.

use std::num::NonZeroUsize;

use super::trip::Trip;
use super::{Engine, SimulationError};
use crate::Grid;
use crate::dense::Dense;
use crate::pattern::{BoundedGrid, Cells, Pattern};

/// The generations between two looks at the grid. A look costs as much as some tens of them.
const LOOK_INTERVAL: u64 = 1024;

/// The cell updates between two reports of progress: some milliseconds.
const UPDATES_PER_LEG: u64 = 1 << 29;

pub(super) struct Bounded {
    dense: Dense,
    world: BoundedGrid,
    /// A multiple of the period, once the grid has been seen to repeat.
    period: Option<u64>,
}

impl Bounded {
    pub(super) fn new(pattern: &Pattern, world: BoundedGrid, threads: NonZeroUsize) -> Self {
        let grid = pattern
            .to_grid()
            .expect("a bounded grid is within the limits of a grid");
        Self {
            dense: Dense::new(&grid, pattern.rule(), world.edges(), threads),
            world,
            period: None,
        }
    }

    pub(super) fn to_cells(&self) -> Cells {
        Cells::from_grid(&self.dense.to_grid(), self.world.bounds().top_left())
    }

    pub(super) fn advance(&mut self, trip: &mut Trip) -> Result<(), SimulationError> {
        let mut watch = CycleWatch::default();
        // Near the end, a cycle would save less than the looks would cost.
        while self.period.is_none() && *trip.remaining() > (4 * LOOK_INTERVAL).into() {
            self.step(trip, LOOK_INTERVAL)?;
            self.period = watch
                .look(self.dense.to_grid())
                .map(|looks| looks * LOOK_INTERVAL);
        }
        if let Some(period) = self.period {
            trip.skip_periods(period);
        }
        self.step(trip, trip.next_leg(u64::MAX))
    }

    fn step(&mut self, trip: &mut Trip, mut generations: u64) -> Result<(), SimulationError> {
        let area = self.world.width() as u64 * self.world.height() as u64;
        let longest = (UPDATES_PER_LEG / area)
            .clamp(1, LOOK_INTERVAL)
            .next_multiple_of(Dense::PASS as u64);
        while generations > 0 {
            let leg = generations.min(longest);
            self.dense.advance(leg);
            generations -= leg;
            trip.pass(leg);
            trip.report(Engine::Dense)?;
        }
        Ok(())
    }
}

#[derive(Default)]
struct CycleWatch {
    looks: u64,
    /// An earlier grid, and the look that saw it.
    kept: Option<(Grid, u64)>,
}

impl CycleWatch {
    /// How many looks ago this same grid was seen, if it is the one that was kept.
    fn look(&mut self, grid: Grid) -> Option<u64> {
        self.looks += 1;
        if let Some((kept, look)) = &self.kept
            && *kept == grid
        {
            return Some(self.looks - look);
        }
        if self.looks.is_power_of_two() {
            self.kept = Some((grid, self.looks));
        }
        None
    }
}
