//! A bounded grid: on the dense engine while much of it is busy, and on tiles while little is.
//!
//! The dense engine costs the grid's area, and tiles [`cost`] what is awake. Tiles know how many
//! that is, and hand over once they are dearer. The dense engine does not, so on a long run
//! it is looked at now and then, to see how much has changed in a round. The same looks serve the
//! watch for a [`cycle`].

mod cost;
mod cycle;
mod setting;

use self::cycle::CycleWatch;
use self::setting::{Setting, Spell};
use super::tiled::{self, ROUND};
use super::trip::Trip;
use super::{Engine, Options, SimulationError};
use crate::Grid;
use crate::dense::Dense;
use crate::pattern::{Block, BoundedGrid, Cells, Pattern};

/// The generations between two looks at the grid. A look costs as much as some tens of them.
const LOOK_INTERVAL: u64 = 1024;

/// The cell updates between two reports of progress: some milliseconds.
const UPDATES_PER_LEG: u64 = 1 << 29;

/// The most generations in a leg on tiles, which bounds how far a pattern grows unseen.
const LONGEST_TILED_LEG: u64 = 128;

pub(super) struct Bounded {
    setting: Setting,
    spell: Spell,
    /// A multiple of the period, once the grid has been seen to repeat.
    period: Option<u64>,
}

/// The cells, in the form that their engine gives most cheaply.
#[derive(PartialEq, Eq)]
enum Snapshot {
    Grid(Grid),
    Blocks(Vec<((i64, i64), Block)>),
}

impl Bounded {
    pub(super) fn new(
        pattern: &Pattern,
        world: BoundedGrid,
        options: Options,
    ) -> Result<Self, SimulationError> {
        let (cells, rule) = (pattern.cells(), pattern.rule());
        let setting = Setting {
            world,
            rule,
            options,
        };
        let cost = cost::of_cells(cells);
        let spell = match setting.options.engine {
            Some(Engine::HashLife) => {
                return Err(SimulationError::NeedsUnboundedPlane(Engine::HashLife));
            }
            Some(Engine::Tiles) => setting.on_tiles(cells, cost)?,
            None if setting.prefers_tiles(cost) => setting
                .on_tiles(cells, cost)
                .unwrap_or_else(|_| setting.on_dense(cells)),
            None | Some(Engine::Dense) => setting.on_dense(cells),
        };
        Ok(Self {
            setting,
            spell,
            period: None,
        })
    }

    pub(super) fn engine(&self) -> Engine {
        match self.spell {
            Spell::Dense(_) => Engine::Dense,
            Spell::Tiled(..) => Engine::Tiles,
        }
    }

    pub(super) fn to_cells(&self) -> Cells {
        let bounds = self.setting.world.bounds();
        match &self.spell {
            Spell::Dense(dense) => Cells::from_grid(&dense.to_grid(), bounds.top_left()),
            Spell::Tiled(tiles, _) => Cells::from_blocks(bounds.top_left(), tiles.to_blocks()),
        }
    }

    pub(super) fn advance(&mut self, trip: &mut Trip) -> Result<(), SimulationError> {
        let mut watch = CycleWatch::new();
        // Near the end, looks would cost more than they could save.
        while self.period.is_none() && *trip.remaining() > (4 * LOOK_INTERVAL).into() {
            self.step(trip, LOOK_INTERVAL - ROUND)?;
            let snapshot = self.last_round(trip)?;
            self.period = watch.look(snapshot).map(|looks| looks * LOOK_INTERVAL);
        }
        if let Some(period) = self.period {
            trip.skip_periods(period);
        }
        self.step(trip, trip.next_leg(u64::MAX))
    }

    /// Runs the round before a look, and moves to tiles if little changed in it.
    fn last_round(&mut self, trip: &mut Trip) -> Result<Snapshot, SimulationError> {
        let may_move = self.engine() == Engine::Dense && self.setting.may_choose_tiles();
        let before = may_move.then(|| self.snapshot());
        self.step(trip, ROUND)?;
        let after = self.snapshot();
        if let (Some(Snapshot::Grid(before)), Snapshot::Grid(after)) = (before, &after)
            && let cost = cost::of_changes(&before, after)
            && self.setting.prefers_tiles(cost)
            && let Ok(tiled) = self.setting.on_tiles(&self.to_cells(), cost)
        {
            self.spell = tiled;
        }
        Ok(after)
    }

    fn snapshot(&self) -> Snapshot {
        match &self.spell {
            Spell::Dense(dense) => Snapshot::Grid(dense.to_grid()),
            Spell::Tiled(tiles, _) => Snapshot::Blocks(tiles.to_blocks().collect()),
        }
    }

    fn step(&mut self, trip: &mut Trip, mut generations: u64) -> Result<(), SimulationError> {
        while generations > 0 {
            self.keep_within_memory()?;
            let leg = self.leg(generations);
            generations -= leg;
            trip.pass(leg);
            trip.report(self.engine())?;
            if matches!(self.spell, Spell::Tiled(_, cost) if self.setting.prefers_dense(cost)) {
                self.spell = self.setting.on_dense(&self.to_cells());
            }
        }
        Ok(())
    }

    /// Leaves tiles that have outgrown their memory, or gives up if they were asked for.
    fn keep_within_memory(&mut self) -> Result<(), SimulationError> {
        let options = &self.setting.options;
        if let Spell::Tiled(tiles, _) = &self.spell
            && tiled::exceeds_memory(tiles, options)
        {
            if options.engine.is_some() {
                return Err(SimulationError::OutOfMemory(Engine::Tiles));
            }
            self.spell = self.setting.on_dense(&self.to_cells());
        }
        Ok(())
    }

    /// Goes a short way, at most so far, and says how far.
    fn leg(&mut self, most: u64) -> u64 {
        let length = |cost: u64, longest| {
            let affordable = (UPDATES_PER_LEG / cost.max(1)).clamp(1, longest);
            affordable.next_multiple_of(Dense::PASS as u64).min(most)
        };
        match &mut self.spell {
            Spell::Dense(dense) => {
                let leg = length(dense.updates(1), LOOK_INTERVAL);
                dense.advance(leg);
                leg
            }
            Spell::Tiled(tiles, cost) => {
                let leg = length(*cost, LONGEST_TILED_LEG);
                tiles.advance(leg);
                *cost = cost::of_tiles(tiles);
                leg
            }
        }
    }
}
