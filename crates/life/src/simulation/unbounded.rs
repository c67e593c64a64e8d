//! The unbounded plane: spells on tiles and on HashLife, as the [`Ledger`] decides.

use super::hashed::{Ending, Hashed};
use super::ledger::Ledger;
use super::tiled::Tiled;
use super::trip::Trip;
use super::{Engine, Options, SimulationError};
use crate::Rule;
use crate::hashlife::HashLife;
use crate::pattern::Cells;

/// Which engine has the cells.
enum Spell {
    /// On neither: before the first count, on which the first choice depends, and in a move, so
    /// that the old engine is gone before the new one is built.
    Idle(Cells),
    Tiled(Box<Tiled>),
    Hashed(Box<Hashed>),
}

pub(super) struct Unbounded {
    spell: Spell,
    ledger: Ledger,
    rule: Rule,
    options: Options,
}

impl Unbounded {
    pub(super) fn new(cells: Cells, rule: Rule, options: Options) -> Self {
        Self {
            spell: Spell::Idle(cells),
            ledger: Ledger::new(),
            rule,
            options,
        }
    }

    pub(super) fn engine(&self) -> Option<Engine> {
        match self.spell {
            Spell::Idle(_) => None,
            Spell::Tiled(_) => Some(Engine::Tiles),
            Spell::Hashed(_) => Some(Engine::HashLife),
        }
    }

    pub(super) fn to_cells(&self) -> Cells {
        match &self.spell {
            Spell::Idle(cells) => cells.clone(),
            Spell::Tiled(tiled) => tiled.to_cells(),
            Spell::Hashed(hashed) => hashed.to_cells(),
        }
    }

    pub(super) fn advance(&mut self, trip: &mut Trip) -> Result<(), SimulationError> {
        let may_switch = self.options.engine.is_none();
        while !trip.is_over() {
            match &mut self.spell {
                Spell::Idle(_) => self.start(trip),
                Spell::Tiled(tiled) if tiled.has_outgrown(&self.options) => {
                    self.outgrow_tiles()?;
                }
                Spell::Tiled(tiled)
                    if may_switch && self.ledger.offer_stake(tiled.blocks(), trip) =>
                {
                    self.review_tiles();
                }
                Spell::Tiled(tiled) => {
                    self.ledger.record_tiles(tiled.leg(trip));
                    trip.report(Engine::Tiles)?;
                }
                Spell::Hashed(hashed) => {
                    let allowance = self.ledger.allowance(hashed.next_leg(trip));
                    let (leg, ending) = hashed.leg(trip, allowance);
                    self.ledger.record_jump(leg);
                    match ending {
                        Ending::Arrived => trip.report(Engine::HashLife)?,
                        Ending::Overspent => self.review_hashlife(),
                        Ending::OutOfMemory => self.outgrow_hashlife()?,
                        Ending::Cancelled => return Err(SimulationError::Cancelled),
                    }
                }
            }
        }
        Ok(())
    }

    fn start(&mut self, trip: &Trip) {
        let cells = self.to_cells();
        self.foresee_tiles(&cells);
        if self.may_use(Engine::HashLife) && self.ledger.starts_on_hashlife(&cells, trip) {
            self.move_to_hashlife(&cells);
        } else {
            self.move_to_tiles(&cells);
        }
    }

    fn review_tiles(&mut self) {
        let cells = self.to_cells();
        if self.ledger.moves_to_hashlife(&cells) && self.hashlife_holds(&cells) {
            self.move_to_hashlife(&cells);
        }
    }

    /// HashLife has lost its stake, unless the pattern has grown, and tiles are now dearer too.
    fn review_hashlife(&mut self) {
        let cells = self.to_cells();
        let old_rate = self.ledger.tile_rate();
        self.foresee_tiles(&cells);
        if !self.ledger.forgives_hashlife(old_rate) {
            self.move_to_tiles(&cells);
        }
    }

    fn outgrow_tiles(&mut self) -> Result<(), SimulationError> {
        let cells = self.may_use(Engine::HashLife).then(|| self.to_cells());
        let cells = cells.filter(|cells| self.hashlife_holds(cells));
        self.move_to_hashlife(&cells.ok_or(SimulationError::OutOfMemory(Engine::Tiles))?);
        self.ledger.rule_out_tiles();
        Ok(())
    }

    fn outgrow_hashlife(&mut self) -> Result<(), SimulationError> {
        let cells = self.to_cells();
        self.foresee_tiles(&cells);
        if self.ledger.tile_rate().is_infinite() {
            return Err(SimulationError::OutOfMemory(Engine::HashLife));
        }
        self.move_to_tiles(&cells);
        Ok(())
    }

    fn foresee_tiles(&mut self, cells: &Cells) {
        if self.may_use(Engine::Tiles) && Tiled::check(cells, &self.options).is_ok() {
            self.ledger.foresee_tiles(cells);
        } else {
            self.ledger.rule_out_tiles();
        }
    }

    fn may_use(&self, engine: Engine) -> bool {
        self.options.engine.is_none_or(|chosen| chosen == engine)
    }

    /// Whether HashLife would have as much room again as the cells take.
    fn hashlife_holds(&self, cells: &Cells) -> bool {
        HashLife::memory_for(cells) <= self.options.memory / 2
    }

    fn move_to_hashlife(&mut self, cells: &Cells) {
        self.spell = Spell::Idle(cells.clone());
        self.spell = Spell::Hashed(Box::new(Hashed::new(cells, self.rule, &self.options)));
    }

    fn move_to_tiles(&mut self, cells: &Cells) {
        self.spell = Spell::Idle(cells.clone());
        self.spell = Spell::Tiled(Box::new(Tiled::new(cells, self.rule, &self.options)));
        self.ledger.schedule_review();
    }
}
