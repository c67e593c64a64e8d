//! Runs one soup on the fast, fixed-size board (the *arena*), and decides when to stop.

use std::sync::Arc;

use fearless_simd::{Simd, dispatch};

use super::arena::Arena;
use super::escapees::Escapees;
use super::recogniser::Recogniser;
use super::round::ROUND;
use super::start::Start;
use super::window::Bitmap;
use crate::Rule;
use crate::apgcode::Apgcode;
use crate::census::fate::Cluster;
use crate::census::limits::{Limit, Poller};
use crate::census::shape::{INTERACTION_RANGE, Shape};

/// A soup "explodes" if its live cells or its changing 32 by 32 windows exceed these limits.
pub(super) const MAX_POPULATION: u32 = 10_000;
const MAX_WINDOWS: usize = 128;

/// The generations between checks. A "look" checks for spaceships and for repetition.
const LOOK_INTERVAL: u32 = 64;
const POPULATION_INTERVAL: u32 = 1024;

/// Why a soup's run in the arena ended.
pub(super) enum Exit {
    /// The board has period 1 or 2, and the spaceships that left it will never come back.
    Asleep,
    Exploded,
    /// The board has a longer period, or the soup reached the edge or the generation limit.
    Unfinished,
}

pub(super) struct Evolution {
    pub(super) arena: Arena,
    pub(super) recogniser: Recogniser,
    escapees: Escapees,
    signatures: Vec<u64>,
    clusters: Vec<Arc<Cluster>>,
    /// The current soup's [`Start::scale`].
    scale: u32,
}

impl Evolution {
    pub(super) fn new(rule: &Rule) -> Self {
        Self {
            arena: Arena::new(),
            recogniser: Recogniser::new(rule),
            escapees: Escapees::default(),
            signatures: Vec::new(),
            clusters: Vec::new(),
            scale: 1,
        }
    }

    /// Runs `start` on the board, to generation `until` at the latest.
    pub(super) fn run(
        &mut self,
        start: &Start,
        until: u32,
        poller: &mut Poller,
    ) -> Result<Exit, Limit> {
        self.arena.start(start);
        self.scale = start.scale;
        self.escapees.clear();
        self.signatures.clear();
        let level = self.recogniser.classifier.rule().kernel.level;
        while start.fits_board() && self.arena.generation() < until {
            let look = (self.arena.generation() + 1).next_multiple_of(LOOK_INTERVAL);
            let stop = look.min(self.escapees.safe_until()).min(until);
            if self
                .arena
                .advance_to(self.recogniser.classifier.rule(), stop)
                .is_err()
            {
                break;
            }
            if let Some(exit) = dispatch!(level, simd => self.review(simd, poller))? {
                return Ok(exit);
            }
        }
        Ok(Exit::Unfinished)
    }

    /// Makes the checks that are due at this generation, and says whether the run should end.
    #[inline(always)]
    fn review<S: Simd>(&mut self, simd: S, poller: &mut Poller) -> Result<Option<Exit>, Limit> {
        let (now, arena) = (self.arena.generation(), &mut self.arena);
        if now.is_multiple_of(LOOK_INTERVAL) && !arena.is_asleep() {
            poller.poll(arena.jobs().len() * (LOOK_INTERVAL / ROUND / 2) as usize)?;
            if arena.jobs().len() > MAX_WINDOWS * self.scale as usize
                || now.is_multiple_of(POPULATION_INTERVAL)
                    && arena.population() > MAX_POPULATION * self.scale
            {
                return Ok(Some(Exit::Exploded));
            }
            let signature = arena.signature();
            if self.signatures.contains(&signature) {
                return Ok(Some(Exit::Unfinished));
            }
            self.signatures.push(signature);
            self.escapees
                .take(simd, arena, &mut self.recogniser, poller)?;
        }
        if self.escapees.safe_until() == now && self.escapees.check(simd, arena).is_err() {
            return Ok(Some(Exit::Unfinished));
        }
        Ok((arena.is_asleep() && self.escapees.have_left(arena)).then_some(Exit::Asleep))
    }

    /// After [`Exit::Asleep`], calls `found` for each object. Returns `false`, without any call, if
    /// the objects cannot be told apart on the board. The board is used up in both cases.
    pub(super) fn take_objects(
        &mut self,
        poller: &mut Poller,
        found: impl FnMut(&Apgcode),
    ) -> Result<bool, Limit> {
        let level = self.recogniser.classifier.rule().kernel.level;
        let is_known = dispatch!(level, simd => self.take_clusters(simd, poller))?;
        if is_known {
            let escapees = self
                .escapees
                .spaceships()
                .map(|spaceship| &spaceship.cluster);
            let clusters = self.clusters.iter().chain(escapees);
            clusters
                .flat_map(|cluster| &cluster.objects)
                .for_each(found);
        }
        Ok(is_known)
    }

    /// Returns the cells of the current generation, with the spaceships that were taken off.
    pub(super) fn cells(&self) -> Shape {
        let mut cells = self.arena.board.cells(self.arena.visited());
        for spaceship in self.escapees.spaceships() {
            cells.extend(spaceship.cells_at(self.arena.generation()));
        }
        cells.sort_unstable();
        cells
    }

    /// Moves the clusters of a board with period 1 or 2 to `self.clusters`. Returns `false` if a
    /// cluster is too large, or does not have period 1 or 2 on its own.
    ///
    /// It is safe to treat the clusters separately. They are too far apart to interact in the next
    /// generation, and after two generations the whole board is the same again.
    #[inline(always)]
    fn take_clusters<S: Simd>(&mut self, simd: S, poller: &mut Poller) -> Result<bool, Limit> {
        // In a hexagonal rule, an object's parts can be far apart in one phase. So look further.
        let (range, whole) = if self.recogniser.classifier.is_hexagonal() {
            const {
                (
                    2 * INTERACTION_RANGE,
                    Bitmap::square(15 - 2 * INTERACTION_RANGE),
                )
            }
        } else {
            const { (INTERACTION_RANGE, Bitmap::square(15 - INTERACTION_RANGE)) }
        };
        self.clusters.clear();
        for (strip, band) in self.arena.visited().windows() {
            while let Some(centre) = self.arena.board.first_cell(simd, strip, band) {
                let cells = self
                    .arena
                    .board
                    .around(simd, centre)
                    .central_cluster(simd, range);
                if !cells.is_within(simd, &whole) {
                    return Ok(false);
                }
                match self.recogniser.recognise(&cells.to_bitmap(), poller)? {
                    Some((cluster, _))
                        if cluster.motion().period <= 2 && !cluster.motion().is_spaceship() =>
                    {
                        self.clusters.push(cluster);
                    }
                    _ => return Ok(false),
                }
                self.arena.board.erase(simd, centre, cells);
            }
        }
        Ok(true)
    }
}
