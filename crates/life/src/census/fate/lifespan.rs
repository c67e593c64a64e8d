//! Finds the *lifespan* of a pattern that has settled: the first generation from which the pattern
//! consists only of its final objects.
//!
//! The population can repeat before the cells do. So we run the pattern again from the generation
//! at which its population starts to repeat, and compare it with the final objects, run backwards.
//! After the two are equal, they can differ again only where a spaceship passes close to another
//! object. From then on we compare only those objects, and usually there are none.

use std::collections::VecDeque;

use super::ash::Settled;
use super::classifier::Placed;
use super::collision::those_that_may_meet;
use super::plane::Plane;
use crate::census::limits::{Limit, Poller};
use crate::census::prepared::Prepared;
use crate::census::shape::{Cell, Shape};

/// Some earlier generations of a pattern, so that the second run need not begin at the start.
#[derive(Default)]
pub(super) struct Checkpoints(VecDeque<(u32, Shape)>);

impl Checkpoints {
    const COUNT: usize = 4;

    /// Keeps `cells`, which are from an even generation, unless the last checkpoint is recent.
    pub(super) fn offer(&mut self, generation: u32, cells: Shape) {
        let last = self.0.back().map_or(0, |&(generation, _)| generation);
        if generation > last + last / 8 {
            if self.0.len() == Self::COUNT {
                self.0.pop_front();
            }
            self.0.push_back((generation, cells));
        }
    }

    /// Returns the latest checkpoint that is not after `generation`, with its own generation.
    pub(super) fn before(&self, generation: u32) -> Option<(u32, &[Cell])> {
        let found = self.0.iter().rfind(|(kept, _)| *kept <= generation);
        found.map(|(kept, cells)| (*kept, &cells[..]))
    }
}

/// Returns the lifespan. `plane` holds the pattern in generation `settles_at`, from which its
/// population repeats.
pub(super) fn lifespan(
    rule: &mut Prepared,
    mut plane: Plane,
    settles_at: u32,
    settled: &Settled,
    poller: &mut Poller,
) -> Result<u32, Limit> {
    let all = || settled.clusters.iter().collect::<Vec<&Placed>>();
    let (mut lifespan, mut watched) = (settles_at, all());
    for generation in settles_at..settled.generation {
        let mut expected = watched.iter().flat_map(|one| one.cells_at(generation));
        let is_first_match = generation == lifespan;
        if !expected.all(|cell| plane.contains(cell))
            || is_first_match && plane.cells() != settled.cells_at(generation)
        {
            (lifespan, watched) = (generation + 1, all());
        } else if is_first_match {
            watched = those_that_may_meet(&settled.clusters, generation, poller)?;
            if watched.is_empty() {
                break;
            }
        }
        poller.poll(plane.step(rule) + watched.len())?;
    }
    Ok(lifespan)
}
