//! Runs one soup, and finds the objects that it leaves behind (its ash).
//!
//! Under Conway's rule, nearly every soup (random pattern) finishes on the fast, fixed-size board
//! (the *arena*). It leaves small clusters of period 1 or 2, and some escaped spaceships. Any other
//! soup continues in an [`Analysis`], which is slower but handles every case.

use std::sync::Arc;

use fearless_simd::{Simd, dispatch};

use super::arena::Arena;
use super::escapees::Escapees;
use super::recogniser::Recogniser;
use super::round::ROUND;
use super::window::Bitmap;
use crate::Rule;
use crate::apgcode::Apgcode;
use crate::census::fate::{Analysis, Cluster, Fate};
use crate::census::limits::{Limit, Limits, Poller};
use crate::census::shape::INTERACTION_RANGE;
use crate::census::tally::Unsettled;

/// A soup "explodes" if its live cells or its changing 32 by 32 windows exceed these limits.
const MAX_POPULATION: u32 = 10_000;
const MAX_WINDOWS: usize = 128;

/// A soup runs on the fast board for at most this long. It then continues in a slower analysis.
const MAX_ARENA_GENERATIONS: u32 = 1 << 16;
const ANALYSIS_LIMITS: Limits = Limits {
    generations: 1 << 17,
    work: 1 << 21,
    population: MAX_POPULATION,
};

/// The generations between checks. A "look" checks for spaceships and for repetition.
const LOOK_INTERVAL: u32 = 64;
const POPULATION_INTERVAL: u32 = 1024;

/// Why a soup's run in the arena ended.
enum Exit {
    /// The board has period 1 or 2, and the spaceships that left it will never come back.
    Asleep,
    Exploded,
    /// The board has a longer period, or the soup reached the edge or the generation limit.
    Unfinished,
}

pub(super) struct Runner {
    arena: Arena,
    escapees: Escapees,
    recogniser: Recogniser,
    signatures: Vec<u64>,
    clusters: Vec<Arc<Cluster>>,
}

impl Runner {
    pub(super) fn new(rule: &Rule) -> Self {
        Self {
            arena: Arena::new(),
            escapees: Escapees::default(),
            recogniser: Recogniser::new(rule),
            signatures: Vec::new(),
            clusters: Vec::new(),
        }
    }

    /// Runs `soup`, and calls `found` for each remaining object. Returns an upper bound on the
    /// generation at which the soup settles. The outer error is always [`Limit::Cancelled`].
    pub(super) fn run(
        &mut self,
        soup: &[u16; 16],
        poller: &mut Poller,
        found: impl FnMut(&Apgcode),
    ) -> Result<Result<u32, Unsettled>, Limit> {
        match self.evolve(soup, MAX_ARENA_GENERATIONS, poller)? {
            Exit::Exploded => return Ok(Err(Unsettled::Explodes)),
            Exit::Unfinished if self.arena.population() > MAX_POPULATION => {
                return Ok(Err(Unsettled::Explodes));
            }
            Exit::Unfinished => {}
            Exit::Asleep => {
                let level = self.recogniser.classifier.rule().kernel.level;
                if dispatch!(level, simd => self.take_clusters(simd, poller))? {
                    let escapees = self
                        .escapees
                        .spaceships()
                        .map(|spaceship| &spaceship.cluster);
                    self.clusters
                        .iter()
                        .chain(escapees)
                        .flat_map(|cluster| &cluster.objects)
                        .for_each(found);
                    return Ok(Ok(self.arena.last_awake()));
                }
                self.evolve(soup, MAX_ARENA_GENERATIONS, poller)?;
            }
        }
        let start = self.arena.generation();
        Ok(match self.analyse(ANALYSIS_LIMITS, poller)? {
            Ok(Fate::Dies { at }) => Ok(start + at),
            Ok(Fate::Settles { at, settled }) => {
                settled.codes().for_each(found);
                Ok(start + at)
            }
            Ok(Fate::Grows { .. }) => Err(Unsettled::Grows),
            Err(Limit::Size) => Err(Unsettled::Explodes),
            Err(_) | Ok(Fate::Repeats { .. }) => Err(Unsettled::Undecided),
        })
    }

    /// Returns the exact generation at which `soup` settles. `by` is an upper bound on the result.
    ///
    /// The fast `Arena` does not record populations. So the arena runs until `lead` generations
    /// before `by`, and an `Analysis` runs the rest. If that was too late, `lead` is increased.
    pub(super) fn settles_at(
        &mut self,
        soup: &[u16; 16],
        by: u32,
        poller: &mut Poller,
    ) -> Result<u32, Limit> {
        let mut lead = 128;
        loop {
            self.evolve(soup, by.saturating_sub(lead) / ROUND * ROUND, poller)?;
            let start = self.arena.generation();
            match self.analyse(Limits::generations(Limits::MAX_GENERATIONS), poller)? {
                Ok(Fate::Dies { at } | Fate::Settles { at, .. }) if at > 0 || start == 0 => {
                    return Ok(start + at);
                }
                // The analysis mistook a long period of growth for endless growth. Use the bound.
                _ if start == 0 => return Ok(by),
                _ => lead *= 4,
            }
        }
    }

    fn evolve(&mut self, soup: &[u16; 16], until: u32, poller: &mut Poller) -> Result<Exit, Limit> {
        self.arena.start(soup);
        self.escapees.clear();
        self.signatures.clear();
        let level = self.recogniser.classifier.rule().kernel.level;
        while self.arena.generation() < until {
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
            if arena.jobs().len() > MAX_WINDOWS
                || now.is_multiple_of(POPULATION_INTERVAL) && arena.population() > MAX_POPULATION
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

    /// Continues the soup from the arena's current generation, with an [`Analysis`]. The outer
    /// error is a cancellation, and the inner one is a limit that this soup reached.
    fn analyse(
        &mut self,
        limits: Limits,
        poller: &mut Poller,
    ) -> Result<Result<Fate, Limit>, Limit> {
        let mut cells = self.arena.board.cells(self.arena.visited());
        for spaceship in self.escapees.spaceships() {
            cells.extend(spaceship.cells_at(self.arena.generation()));
        }
        cells.sort_unstable();
        let analysis = Analysis::new(&mut self.recogniser.classifier, &cells, false, limits);
        match analysis.for_ash().fate(poller) {
            Err(Limit::Cancelled) => Err(Limit::Cancelled),
            fate => Ok(fate),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use fearless_simd::Level;

    use super::*;
    use crate::soup::{Layout, SoupSymmetry};

    #[test]
    fn the_most_basic_instructions_give_the_same_ash() {
        for rule in ["Life", "Day & Night", "tlife"] {
            let [best, basic] = [Level::new(), Level::baseline()].map(|level| {
                let (mut runner, mut objects) = (Runner::new(&rule.parse().unwrap()), Vec::new());
                runner.recogniser.classifier.rule().kernel.level = level;
                let go_on = &mut |_| ControlFlow::Continue(());
                for number in 0..20 {
                    let mut pieces = Vec::new();
                    Layout::new(SoupSymmetry::default(), &Rule::CONWAY)
                        .draw(&format!("k_test{number}"), &mut pieces);
                    let soup = std::array::from_fn(|row| pieces[row].bits);
                    let end = runner.run(&soup, &mut Poller::new(go_on), |object| {
                        objects.push(object.clone());
                    });
                    assert!(matches!(end, Ok(Ok(_))), "soup {number} of {rule}");
                }
                objects
            });
            assert_eq!(best, basic, "{rule}");
        }
    }
}
