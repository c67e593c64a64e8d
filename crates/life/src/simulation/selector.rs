//! The engine selector: the one place that says which engine has the cells, on every grid.
//!
//! Tiles can run nearly anything, at a cost that is easy to measure. A world has at most one *rival*
//! engine, which a cost model weighs against them:
//!
//! | World | Rival | Cost model | To the rival | Back to tiles |
//! |---|---|---|---|---|
//! | a bounded grid | dense | [`cost`] | when tiles cost more than the area | when a sample shows little change |
//! | the unbounded plane | HashLife | [`budget`](super::budget) | for a trial, each time the work has doubled | when the trial's budget is spent |
//! | a strip | none | | | |
//!
//! An engine that runs out of memory also hands over to the other.

use std::mem;

use num_bigint::BigUint;

use super::budget::Budget;
use super::cost;
use super::dense_run::DenseRun;
use super::error::SimulationError;
use super::hashlife_run::{HashLifeRun, JumpEnd};
use super::options::{Engine, Options};
use super::request::{Request, approximate};
use super::run::Run;
use super::tiles_run::{Aligned, ROUND, TilesRun};
use crate::Grid;
use crate::hashlife::HashLife;
use crate::kernel::Kernel;
use crate::pattern::{BoundedGrid, Cells, Pattern, Topology};
use crate::tiles::Tiles;

/// The engine other than tiles that may have the cells.
#[derive(Clone, Copy)]
enum Rival {
    Dense(BoundedGrid),
    HashLife,
}

pub(super) struct Selector {
    run: Run,
    /// The rule at the generation reached, and whether that is odd.
    kernel: Kernel,
    is_odd: bool,
    topology: Topology,
    options: Options,
    /// What the world and the options allow, which is at least one of the two.
    may_use_tiles: bool,
    rival: Option<Rival>,
    budget: Budget,
}

impl Selector {
    pub(super) fn new(pattern: &Pattern, options: Options) -> Result<Self, SimulationError> {
        let (cells, topology) = (pattern.cells(), pattern.topology());
        let kernel = Kernel::against_background(pattern.automaton());
        let suits_tiles = Tiles::can_run(topology);
        let rival = match (topology, options.engine) {
            (_, Some(Engine::Tiles)) if !suits_tiles => Err(SimulationError::UnsuitedToTiles),
            (_, Some(Engine::Tiles)) | (Topology::Strip(_), None) => {
                Aligned::new(cells, topology, &options).map(|_| None)
            }
            (Topology::Bounded(grid), None | Some(Engine::Dense)) => Ok(Some(Rival::Dense(grid))),
            (Topology::Unbounded, None | Some(Engine::HashLife)) => Ok(Some(Rival::HashLife)),
            (_, Some(Engine::Dense)) => Err(SimulationError::NeedsBoundedGrid(Engine::Dense)),
            (_, Some(engine)) => Err(SimulationError::NeedsUnboundedPlane(engine)),
        }?;
        let mut selector = Self {
            run: Run::Idle(cells.clone()),
            budget: Budget::new(kernel.slowdown()),
            kernel,
            is_odd: false,
            topology,
            may_use_tiles: suits_tiles && matches!(options.engine, None | Some(Engine::Tiles)),
            rival,
            options,
        };
        selector.keep_parity(pattern.generation());
        // Only on the plane does the first choice wait for the length of the first request.
        if topology != Topology::Unbounded {
            selector.start(0.0)?;
        }
        Ok(selector)
    }

    pub(super) fn run(&self) -> &Run {
        &self.run
    }

    /// Reviews the choice of engine, and advances by one slice: one jump of HashLife, or else at
    /// most `most` generations. Returns a period, if the slice showed that the cells repeat.
    pub(super) fn advance(
        &mut self,
        request: &mut Request,
        most: u64,
    ) -> Result<Option<u64>, SimulationError> {
        self.keep_parity(request.generation());
        self.review(approximate(request.remaining()))?;
        let most = request.at_most(most);
        match &mut self.run {
            Run::Idle(_) => unreachable!("a review starts an engine"),
            Run::Dense(run) => {
                request.record(run.advance(most));
                request.report(Engine::Dense)?;
            }
            Run::Tiles(run) => {
                let (generations, work) = run.advance(most);
                self.budget.record_tiles(work);
                request.record(generations);
                request.report(Engine::Tiles)?;
                if work.cost == 0.0 && generations >= ROUND {
                    // Every tile is asleep, so every round from now on ends as it began.
                    return Ok(Some(ROUND));
                }
            }
            Run::HashLife(run) => {
                let (work, end) = run.advance(request, &self.budget);
                self.budget.record_jump(work);
                match end {
                    JumpEnd::Finished => request.report(Engine::HashLife)?,
                    JumpEnd::OverBudget => self.end_trial(),
                    JumpEnd::OutOfMemory => self.leave_full_hashlife()?,
                    JumpEnd::Cancelled => return Err(SimulationError::Cancelled),
                }
            }
        }
        Ok(None)
    }

    /// Whether [`review_dense`](Self::review_dense) could move the cells.
    pub(super) fn may_leave_dense(&self) -> bool {
        self.may_use_tiles && matches!(self.run, Run::Dense(_))
    }

    /// Moves to tiles if little changed in a round, which the dense engine does not know by itself.
    pub(super) fn review_dense(&mut self, before: &Grid, after: &Grid) {
        if let Some(Rival::Dense(grid)) = self.rival
            && cost::favours_tiles(cost::of_changes(before, after), grid)
            && let Some(aligned) = self.fit_to_tiles(&self.run.to_cells())
        {
            self.move_to_tiles(&aligned);
        }
    }

    /// Keeps the kernel ready for the next engine. The one at work keeps count by itself.
    fn keep_parity(&mut self, generation: &BigUint) {
        if mem::replace(&mut self.is_odd, generation.bit(0)) != self.is_odd {
            self.kernel.change_parity();
        }
    }

    /// Makes the first choice, with so many generations to go.
    fn start(&mut self, remaining: f64) -> Result<(), SimulationError> {
        let cells = self.run.to_cells();
        let aligned = match self.rival {
            None => Some(Aligned::new(&cells, self.topology, &self.options)?),
            Some(Rival::Dense(grid)) => cost::favours_tiles(cost::of_cells(&cells), grid)
                .then(|| self.fit_to_tiles(&cells))
                .flatten(),
            Some(Rival::HashLife) => self.estimate_tiles(&cells).filter(|aligned| {
                self.sample_tiles(aligned, remaining);
                !self.budget.starts_on_hashlife(&cells, remaining)
            }),
        };
        match (aligned, self.rival) {
            (Some(aligned), _) => self.move_to_tiles(&aligned),
            (None, rival) => self.move_to(rival.expect("some engine is allowed"), &cells),
        }
        Ok(())
    }

    /// Starts an engine, or moves from tiles to the rival, if that is due.
    fn review(&mut self, remaining: f64) -> Result<(), SimulationError> {
        match (&self.run, self.rival) {
            (Run::Idle(_), _) => self.start(remaining)?,
            (Run::Tiles(run), _) if run.exceeds_memory(&self.options) => self.leave_full_tiles()?,
            (Run::Tiles(run), Some(rival @ Rival::Dense(grid)))
                if let Some(tiles) = run.tiles()
                    && cost::of_tiles(tiles.awake()) > cost::of_dense(grid) =>
            {
                self.move_to(rival, &self.run.to_cells());
            }
            (Run::Tiles(run), Some(rival @ Rival::HashLife))
                if self.budget.offer_trial(run.blocks(), remaining) =>
            {
                let cells = self.run.to_cells();
                if self.budget.moves_to_hashlife(&cells) && self.has_room(rival, &cells) {
                    self.move_to(rival, &cells);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// HashLife has spent its budget, unless the pattern has grown, and tiles are now dearer too.
    fn end_trial(&mut self) {
        let old_rate = self.budget.tile_rate();
        let aligned = self.estimate_tiles(&self.run.to_cells());
        if !self.budget.extends_trial(old_rate)
            && let Some(aligned) = aligned
        {
            self.move_to_tiles(&aligned);
        }
    }

    fn leave_full_tiles(&mut self) -> Result<(), SimulationError> {
        let (rival, cells) = (self.rival.map(|rival| (rival, self.run.to_cells())))
            .filter(|(rival, cells)| self.has_room(*rival, cells))
            .ok_or(SimulationError::OutOfMemory(Engine::Tiles))?;
        self.move_to(rival, &cells);
        self.budget.rule_out_tiles();
        Ok(())
    }

    fn leave_full_hashlife(&mut self) -> Result<(), SimulationError> {
        let aligned = self.estimate_tiles(&self.run.to_cells());
        self.move_to_tiles(&aligned.ok_or(SimulationError::OutOfMemory(Engine::HashLife))?);
        Ok(())
    }

    fn fit_to_tiles(&self, cells: &Cells) -> Option<Aligned> {
        self.may_use_tiles
            .then(|| Aligned::new(cells, self.topology, &self.options).ok())?
    }

    /// Tells the budget what tiles would spend on these cells, and fits them unless that is infinite.
    fn estimate_tiles(&mut self, cells: &Cells) -> Option<Aligned> {
        let aligned = self.fit_to_tiles(cells);
        match aligned {
            Some(_) => self.budget.estimate_tiles(cells),
            None => self.budget.rule_out_tiles(),
        }
        aligned.filter(|_| self.budget.tile_rate().is_finite())
    }

    /// Runs a copy of the cells on tiles, if that is cheap, to see how many of them sleep.
    fn sample_tiles(&mut self, aligned: &Aligned, remaining: f64) {
        if Budget::affords_sample(aligned.cells(), remaining) {
            let mut run = TilesRun::new(aligned, self.kernel.clone(), self.topology, &self.options);
            // Every tile is awake in the first round.
            run.advance(ROUND);
            self.budget
                .record_sample(aligned.cells(), run.advance(ROUND).1);
        }
    }

    /// The dense engine takes what it needs. HashLife wants as much room again as the cells take.
    fn has_room(&self, rival: Rival, cells: &Cells) -> bool {
        matches!(rival, Rival::Dense(_)) || HashLife::memory_for(cells) <= self.options.memory / 2
    }

    fn move_to(&mut self, rival: Rival, cells: &Cells) {
        self.run = Run::Idle(cells.clone());
        let (kernel, options) = (self.kernel.clone(), &self.options);
        self.run = match rival {
            Rival::Dense(grid) => Run::Dense(Box::new(DenseRun::new(cells, kernel, grid, options))),
            Rival::HashLife => Run::HashLife(Box::new(HashLifeRun::new(cells, kernel, options))),
        };
    }

    fn move_to_tiles(&mut self, aligned: &Aligned) {
        self.run = Run::Idle(aligned.cells().clone());
        let run = TilesRun::new(aligned, self.kernel.clone(), self.topology, &self.options);
        self.run = Run::Tiles(Box::new(run));
        self.budget.schedule_review();
    }
}
