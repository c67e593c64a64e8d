//! The proof that a pattern is a gun, and so grows for ever.
//!
//! We remove the spaceships that have escaped, and run the remaining *core* alone for one period.
//! The result must be the same core plus some new spaceships, its *output*. The pattern is then a
//! gun, provided that:
//!
//! - no spaceship comes within range of the core's cells, in this period or a later one, and
//! - no two spaceships meet, whichever periods they were made in.

use super::classifier::{Classifier, Placed};
use super::collision::any_may_meet;
use super::plane::Plane;
use super::track::Track;
use crate::census::limits::{Limit, Poller};
use crate::census::motion::gcd;
use crate::census::shape::{Cell, INTERACTION_RANGE, Shape, clusters, corners};

/// Spaceships with a longer period than this are not recognised.
const MAX_SPACESHIP_PERIOD: u32 = 32;

/// The proof tries gun periods of up to `MAX_MULTIPLE` times the period of the population.
const MAX_MULTIPLE: u32 = 6;

/// The proof fails if a spaceship needs more periods than this to get safely away from the gun.
const MAX_DELAY: u32 = 64;

/// The longest population period that is tried, so that `MAX_DELAY * period` fits in a `u32`.
const MAX_PERIOD: u32 = 1 << 22;

/// A spaceship this close to other cells counts as part of the gun. It may still react with them.
const CORE_MARGIN: Cell = Cell::new(32, 32);

/// Checks whether `cells` are a gun: a pattern that stays in place and emits spaceships. Returns the
/// gun's period, and whether it is proven to emit spaceships for ever.
///
/// `cells` must be from an even generation. The changes in population must repeat every `period`
/// generations.
pub(in crate::census) fn find_gun(
    classifier: &mut Classifier,
    cells: &[Cell],
    period: u32,
    poller: &mut Poller,
) -> Result<Option<(u32, bool)>, Limit> {
    let (rest, _) = set_aside(classifier, cells, None, 0, poller)?;
    if rest.is_empty() || period > MAX_PERIOD {
        return Ok(None);
    }
    let [first, last] = corners(&rest);
    let home = Track::at_rest([first - CORE_MARGIN, last + CORE_MARGIN]);
    let (core, earlier) = set_aside(classifier, cells, Some(&home), 0, poller)?;

    let mut plane = Plane::new(&core, false);
    for generation in 1..=MAX_MULTIPLE * period {
        poller.poll(plane.step(&mut classifier.dynamics.rule))?;
        // The population's period can also be longer than the gun's, by a spaceship's period.
        if period / gcd(period.into(), generation.into()) as u32 <= MAX_SPACESHIP_PERIOD
            && generation.is_multiple_of(classifier.dynamics.stride)
            && core.iter().all(|&cell| plane.contains(cell))
        {
            let (later_core, output) =
                set_aside(classifier, &plane.cells(), Some(&home), generation, poller)?;
            if later_core == core && !output.is_empty() {
                let gun = Gun {
                    core,
                    period: generation,
                    earlier,
                    output,
                };
                let envelope = Track::at_rest(corners(&plane.envelope()));
                let is_proven = gun.spaceships_miss_each_other(poller)?
                    && gun.spaceships_miss_the_core(classifier, &envelope, poller)?;
                return Ok(Some((generation, is_proven)));
            }
        }
    }
    Ok(None)
}

/// Separates the spaceships that will never come near the box `home` from the rest of `cells`.
/// Returns (the remaining cells, those spaceships).
fn set_aside(
    classifier: &mut Classifier,
    cells: &[Cell],
    home: Option<&Track>,
    generation: u32,
    poller: &mut Poller,
) -> Result<(Shape, Vec<Placed>), Limit> {
    let (mut rest, mut spaceships) = (Shape::new(), Vec::new());
    for shape in clusters(cells, cells) {
        poller.poll(shape.len())?;
        let spaceship = classifier
            .classify(&shape, MAX_SPACESHIP_PERIOD, poller)?
            .filter(|cluster| cluster.motion().is_spaceship())
            .map(|cluster| Placed::new(cluster, shape[0], generation))
            .filter(|placed| home.is_none_or(|home| !placed.track.may_meet(home, generation)));
        match spaceship {
            Some(spaceship) => spaceships.push(spaceship),
            None => rest.extend(shape),
        }
    }
    rest.sort_unstable();
    Ok((rest, spaceships))
}

struct Gun {
    core: Shape,
    period: u32,
    /// The spaceships that had already left the gun at generation 0.
    earlier: Vec<Placed>,
    /// The spaceships that leave in the first period. The gun makes the same ones in every period.
    output: Vec<Placed>,
}

impl Gun {
    fn spaceships_miss_each_other(&self, poller: &mut Poller) -> Result<bool, Limit> {
        for (spaceships, birth) in [(&self.earlier, 0), (&self.output, self.period)] {
            if any_may_meet(spaceships, birth, |_| false, poller)? {
                return Ok(false);
            }
            for one in spaceships {
                poller.poll(self.output.len().div_ceil(8))?;
                let misses = |later: &Placed| self.misses_all(&one.track, birth, &later.track);
                if !self.output.iter().all(misses) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Returns whether spaceship `one`, made at generation `birth`, avoids a stream of spaceships.
    /// The gun adds a spaceship like `output` to that stream in every later period.
    fn misses_all(&self, one: &Track, birth: u32, output: &Track) -> bool {
        for delay in (0..MAX_DELAY).map(|periods| birth + periods * self.period) {
            let (copy, copys_birth) = (output.placed(Cell::default(), delay), delay + self.period);
            if one.outruns(&copy, copys_birth) {
                return true;
            }
            if one.may_meet(&copy, copys_birth) {
                break;
            }
        }
        false
    }

    /// Returns whether all spaceships avoid the gun itself. `envelope` is the box around the gun's
    /// cells. While a spaceship is near that box, we compare the cells in every generation.
    fn spaceships_miss_the_core(
        &self,
        classifier: &mut Classifier,
        envelope: &Track,
        poller: &mut Poller,
    ) -> Result<bool, Limit> {
        let mut near = Vec::new();
        for (spaceships, birth) in [(&self.earlier, 0), (&self.output, self.period)] {
            for spaceship in spaceships {
                if spaceship
                    .track
                    .may_meet(envelope, birth + MAX_DELAY * self.period)
                {
                    return Ok(false);
                }
                let starts = (0..MAX_DELAY).map(|periods| birth + periods * self.period);
                near.extend(
                    starts
                        .take_while(|&start| spaceship.track.may_meet(envelope, start))
                        .map(|start| (spaceship, start)),
                );
            }
        }
        let reach = || -INTERACTION_RANGE..=INTERACTION_RANGE;
        let around =
            |cell: Cell| reach().flat_map(move |y| reach().map(move |x| cell + Cell::new(x, y)));
        let mut plane = Plane::new(&self.core, false);
        for generation in 0..self.period {
            let mut cells = near
                .iter()
                .flat_map(|(spaceship, start)| spaceship.cells_at(start + generation));
            if cells.any(|cell| around(cell).any(|other| plane.contains(other))) {
                return Ok(false);
            }
            poller.poll(plane.step(&mut classifier.dynamics.rule) + near.len() * 8)?;
        }
        Ok(true)
    }
}
