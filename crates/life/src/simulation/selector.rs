//! Decides which engine runs the pattern, and moves the cells between engines.
//!
//! Tiles can run nearly anything, and their cost is easy to measure. Each topology has at most one
//! *alternative* engine, and a cost model compares it with tiles:
//!
//! | World | Alternative | Cost model | To the alternative | Back to tiles |
//! |---|---|---|---|---|
//! | a bounded grid | dense | [`cost`] | when tiles cost more than the area | when a sample shows little change |
//! | the unbounded plane | HashLife | [`budget`](super::budget) | for a trial, each time the work has doubled | when the trial's budget is spent |
//! | a strip | none | | | |
//!
//! If an engine runs out of memory, the other one takes over.

use std::mem;

use num_bigint::BigUint;

use super::budget::Budget;
use super::cost;
use super::dense_run::DenseRun;
use super::error::SimulationError;
use super::hashlife_run::HashLifeRun;
use super::options::{Engine, Options};
use super::request::{Request, approximate};
use super::run::{Run, SliceEnd, Snapshot};
use super::tiles_run::{Aligned, ROUND, TilesRun};
use crate::dense::ByteGrid;
use crate::hashlife::{HashLife, MAX_RANGE};
use crate::kernel::AnyKernel;
use crate::pattern::{BoundedGrid, Cells, Pattern, Topology};
use crate::tiles::Tiles;
use crate::{Grid, Rule};

/// The engine other than tiles that can run the pattern.
#[derive(Clone, Copy)]
enum Alternative {
    Dense(BoundedGrid),
    HashLife,
}

impl Alternative {
    /// Returns the alternative for `topology`, if it has one. Fails if that engine cannot run here.
    fn new(
        kernel: &AnyKernel,
        topology: Topology,
        options: &Options,
    ) -> Result<Option<Self>, SimulationError> {
        match (topology, kernel) {
            (Topology::Bounded(grid), AnyKernel::Bytes(kernel))
                if ByteGrid::memory_for(grid, kernel.rule.range()) > options.memory as u64 =>
            {
                Err(SimulationError::OutOfMemory(Engine::Dense))
            }
            (Topology::Bounded(grid), _) => Ok(Some(Self::Dense(grid))),
            (Topology::Unbounded, AnyKernel::Bytes(kernel)) if kernel.rule.range() > MAX_RANGE => {
                Err(SimulationError::RangeTooLarge)
            }
            (Topology::Unbounded, _) => Ok(Some(Self::HashLife)),
            (Topology::Strip(_), _) => Ok(None),
        }
    }
}

pub(super) struct Selector {
    /// `None` until the first engine starts.
    run: Option<Box<dyn Run>>,
    /// The cells while `run` is `None`.
    waiting_cells: Cells,
    /// The kernel for the current generation. Some `B0` rules differ in even and odd generations.
    kernel: AnyKernel,
    is_odd: bool,
    topology: Topology,
    options: Options,
    /// The engines that the topology and the options allow. At least one is always allowed.
    may_use_tiles: bool,
    alternative: Option<Alternative>,
    budget: Budget,
}

impl Selector {
    pub(super) fn new(pattern: &Pattern, options: Options) -> Result<Self, SimulationError> {
        let (cells, topology) = (pattern.cells(), pattern.topology());
        pattern.rule().check_topology(topology)?;
        let kernel = AnyKernel::from(pattern.rule());
        let suits_tiles = Tiles::can_run(topology)
            && !matches!(&kernel, AnyKernel::Bytes(kernel) if kernel.rule.changes_empty_space());
        let alternative = match (
            options.engine,
            Alternative::new(&kernel, topology, &options),
        ) {
            (Some(Engine::Tiles), _) if !suits_tiles => Err(SimulationError::UnsuitedToTiles),
            (Some(Engine::Dense), _) if topology.bounds().is_none() => {
                Err(SimulationError::NeedsBoundedGrid(Engine::Dense))
            }
            (Some(Engine::HashLife), _) if topology != Topology::Unbounded => {
                Err(SimulationError::NeedsUnboundedPlane(Engine::HashLife))
            }
            (Some(Engine::Tiles), _) | (None, Ok(None) | Err(_)) if suits_tiles => {
                Aligned::new(cells, &kernel, topology, &options).map(|_| None)
            }
            (_, alternative) => alternative,
        }?;
        let mut selector = Self {
            run: None,
            waiting_cells: cells.clone(),
            budget: Budget::new(kernel.slowdown()),
            kernel,
            is_odd: false,
            topology,
            may_use_tiles: suits_tiles && matches!(options.engine, None | Some(Engine::Tiles)),
            alternative,
            options,
        };
        selector.keep_parity(pattern.generation());
        // On the unbounded plane, the best first engine depends on the number of generations
        // requested. So there the engine is started later, by the first call of `advance`.
        if topology != Topology::Unbounded {
            selector.start(0.0)?;
        }
        Ok(selector)
    }

    pub(super) fn engine(&self) -> Option<Engine> {
        self.run.as_ref().map(|run| run.engine())
    }

    pub(super) fn to_cells(&self) -> Cells {
        self.run
            .as_ref()
            .map_or_else(|| self.waiting_cells.clone(), |run| run.to_cells())
    }

    pub(super) fn population(&mut self, rule: &Rule) -> Option<u64> {
        self.run.as_mut()?.population(rule)
    }

    pub(super) fn snapshot(&self) -> Option<Snapshot> {
        self.run.as_ref().map(|run| run.snapshot())
    }

    /// Switches to a better engine if there is one, and then advances. HashLife makes one jump.
    /// Other engines advance by at most `most` generations. Returns a period if the cells repeat.
    pub(super) fn advance(
        &mut self,
        request: &mut Request,
        most: u64,
    ) -> Result<Option<u64>, SimulationError> {
        self.keep_parity(request.generation());
        self.review(approximate(request.remaining()))?;
        let most = request.at_most(most);
        let run = self.run.as_mut().expect("a review starts an engine");
        match run.advance(request, &mut self.budget, most) {
            SliceEnd::Advanced => request.report(run.engine())?,
            SliceEnd::Repeats(period) => {
                return request.report(run.engine()).map(|()| Some(period));
            }
            SliceEnd::OverBudget => self.end_trial(),
            SliceEnd::OutOfMemory => self.leave_full_hashlife()?,
            SliceEnd::Cancelled => return Err(SimulationError::Cancelled),
        }
        Ok(None)
    }

    /// Returns whether the dense engine is running, and a change to the tile engine is allowed.
    pub(super) fn may_leave_dense(&self) -> bool {
        self.may_use_tiles && self.engine() == Some(Engine::Dense)
    }

    /// Moves to the tile engine if few cells differ between `before` and `after`. These two grids
    /// are 8 generations apart.
    pub(super) fn review_dense(&mut self, before: &Grid, after: &Grid) {
        if let Some(Alternative::Dense(grid)) = self.alternative
            && cost::favours_tiles(cost::of_changes(before, after), grid)
            && let Some(aligned) = self.fit_to_tiles(&self.to_cells())
        {
            self.move_to_tiles(&aligned);
        }
    }

    /// Updates `kernel` for the parity of `generation`. A running engine updates its own copy.
    fn keep_parity(&mut self, generation: &BigUint) {
        if mem::replace(&mut self.is_odd, generation.bit(0)) != self.is_odd
            && let AnyKernel::Bits(kernel) = &mut self.kernel
        {
            kernel.change_parity();
        }
    }

    /// Chooses and starts the first engine, given that `remaining` generations are requested.
    fn start(&mut self, remaining: f64) -> Result<(), SimulationError> {
        let cells = self.to_cells();
        let aligned = match self.alternative {
            None => Some(Aligned::new(
                &cells,
                &self.kernel,
                self.topology,
                &self.options,
            )?),
            // Tiles of bytes are so large that their margins cost little.
            Some(Alternative::Dense(_)) if matches!(self.kernel, AnyKernel::Bytes(_)) => {
                self.fit_to_tiles(&cells)
            }
            Some(Alternative::Dense(grid)) => cost::favours_tiles(cost::of_cells(&cells), grid)
                .then(|| self.fit_to_tiles(&cells))
                .flatten(),
            Some(Alternative::HashLife) => self.estimate_tiles(&cells).filter(|aligned| {
                self.sample_tiles(aligned, remaining);
                !self.budget.starts_on_hashlife(&cells, remaining)
            }),
        };
        match (aligned, self.alternative) {
            (Some(aligned), _) => self.move_to_tiles(&aligned),
            (None, alternative) => {
                self.move_to(alternative.expect("some engine is allowed"), &cells);
            }
        }
        Ok(())
    }

    /// Starts the first engine, or moves from tiles to the alternative if that is now better.
    fn review(&mut self, remaining: f64) -> Result<(), SimulationError> {
        let Some(run) = &self.run else {
            return self.start(remaining);
        };
        let Some(tiles) = run.tile_usage() else {
            return Ok(());
        };
        match self.alternative {
            _ if tiles.peak_memory > self.options.memory => self.leave_full_tiles()?,
            Some(alternative @ Alternative::Dense(grid))
                if cost::of_tiles(tiles.awake) > cost::of_dense(grid) =>
            {
                self.move_to(alternative, &self.to_cells());
            }
            Some(alternative @ Alternative::HashLife)
                if self.budget.offer_trial(tiles.blocks, remaining) =>
            {
                let cells = self.to_cells();
                if self.budget.moves_to_hashlife(&cells) && self.has_room(alternative, &cells) {
                    self.move_to(alternative, &cells);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves to the tile engine when HashLife's budget is used up. Stays on HashLife if the tile
    /// engine's estimated cost has grown a lot.
    fn end_trial(&mut self) {
        let old_rate = self.budget.tile_rate();
        let aligned = self.estimate_tiles(&self.to_cells());
        if !self.budget.extends_trial(old_rate)
            && let Some(aligned) = aligned
        {
            self.move_to_tiles(&aligned);
        }
    }

    fn leave_full_tiles(&mut self) -> Result<(), SimulationError> {
        let out_of_memory = SimulationError::OutOfMemory(Engine::Tiles);
        let alternative = self.alternative.ok_or(out_of_memory.clone())?;
        let cells = self.to_cells();
        if !self.has_room(alternative, &cells) {
            return Err(out_of_memory);
        }
        self.move_to(alternative, &cells);
        self.budget.rule_out_tiles();
        Ok(())
    }

    fn leave_full_hashlife(&mut self) -> Result<(), SimulationError> {
        let aligned = self.estimate_tiles(&self.to_cells());
        self.move_to_tiles(&aligned.ok_or(SimulationError::OutOfMemory(Engine::HashLife))?);
        Ok(())
    }

    fn fit_to_tiles(&self, cells: &Cells) -> Option<Aligned> {
        self.may_use_tiles
            .then(|| Aligned::new(cells, &self.kernel, self.topology, &self.options).ok())?
    }

    /// Updates the tile engine's estimated cost. Returns the aligned cells if it can run them.
    fn estimate_tiles(&mut self, cells: &Cells) -> Option<Aligned> {
        let aligned = self.fit_to_tiles(cells);
        match aligned {
            Some(_) => self.budget.estimate_tiles(cells),
            None => self.budget.rule_out_tiles(),
        }
        aligned.filter(|_| self.budget.tile_rate().is_finite())
    }

    /// Measures the tile engine's cost on a copy of the cells, unless the test would be expensive.
    fn sample_tiles(&mut self, aligned: &Aligned, remaining: f64) {
        if Budget::affords_sample(aligned.cells(), &self.kernel, remaining) {
            let mut run = TilesRun::new(aligned, self.kernel.clone(), self.topology);
            // The first round steps every tile, even unchanging tiles, so measure the second round.
            run.step(ROUND);
            self.budget
                .record_sample(aligned.cells(), run.step(ROUND).1);
        }
    }

    /// Returns whether `alternative` can run `cells` within the memory limit. The dense engine's
    /// needs were checked at the start. HashLife needs twice the memory that it takes to store `cells`.
    fn has_room(&self, alternative: Alternative, cells: &Cells) -> bool {
        let bits_per_cell = match self.kernel {
            AnyKernel::Bits(_) => 1,
            AnyKernel::Bytes(_) => u8::BITS as usize,
        };
        matches!(alternative, Alternative::Dense(_))
            || HashLife::memory_for(cells) <= self.options.memory / 2 / bits_per_cell
    }

    fn move_to(&mut self, alternative: Alternative, cells: &Cells) {
        self.stop_engine();
        self.run = Some(match (alternative, self.kernel.clone()) {
            (Alternative::Dense(grid), AnyKernel::Bits(kernel)) => {
                Box::new(DenseRun::new(cells, kernel, grid))
            }
            (Alternative::Dense(grid), AnyKernel::Bytes(kernel)) => {
                Box::new(ByteGrid::new(cells, kernel, grid))
            }
            (Alternative::HashLife, kernel) => {
                Box::new(HashLifeRun::new(cells, kernel, &self.options))
            }
        });
    }

    fn move_to_tiles(&mut self, aligned: &Aligned) {
        self.stop_engine();
        let run = TilesRun::new(aligned, self.kernel.clone(), self.topology);
        self.run = Some(Box::new(run));
        self.budget.schedule_review();
    }

    /// Frees the old engine's memory, before the new engine allocates any.
    fn stop_engine(&mut self) {
        (self.run, self.waiting_cells) = (None, Cells::default());
    }
}
