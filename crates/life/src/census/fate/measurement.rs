//! Measures the [`Statistics`] of a periodic pattern, by running it for one period.
//!
//! No phase is stored, and each generation visits only the tiles that the engine has stepped. So a
//! measurement takes a few times as long as the run itself.
//!
//! - A cell has the *full period* `p` unless it repeats after `p / q` generations, for some prime
//!   factor `q` of `p`. For each such `q`, a copy of the pattern runs `p / q` generations ahead,
//!   and we mark the cells at which the two ever differ.
//! - If the pattern returns rotated or reflected after `m` generations, then doing so 2, 3, 4 or 6
//!   times restores its orientation. So the *mod* can only be `p` divided by one of those numbers.

use rustc_hash::FxHashMap;

use super::dynamics::Dynamics;
use super::group;
use super::plane::Plane;
use super::plane::tile::{Rows, and, count, or};
use crate::census::limits::{Limit, Poller};
use crate::census::motion::{Motion, prime_factors};
use crate::census::shape::{Cell, Shape, corners};
use crate::census::statistics::Statistics;
use crate::rule::Table;

/// The work of measuring a tile in one generation, compared with the work of stepping it.
const WORK_PER_TILE: usize = 2;

/// Returns the statistics of `cells`, which are from an even generation. Also returns their
/// envelope: every cell that is alive at some time in one period.
pub(super) fn measure(
    dynamics: &mut Dynamics,
    cells: &[Cell],
    motion: Motion,
    poller: &mut Poller,
) -> Result<(Statistics, Shape), Limit> {
    let (period, is_spaceship) = (motion.period, motion.is_spaceship());
    let mut plane = Plane::new(cells, false);
    let mut leaders = Vec::new();
    for prime in prime_factors(period).filter(|&prime| !is_spaceship && prime < period) {
        leaders.push(Leader::new(dynamics, cells, period / prime, poller)?);
    }
    let (mut activity, mut blocks) = (Activity::default(), [[false; 512]; 2]);
    let (mut min_population, mut max_population) = (u32::MAX, 0);
    let (mut modulus, mut largest_phase) = (period, [0, 0]);
    for generation in 1..=period {
        let seen = &mut blocks[usize::from(plane.is_odd())];
        poller.poll(plane.step(&mut dynamics.rule) * WORK_PER_TILE + 1)?;
        plane.for_each_input(|block| seen[usize::from(block)] = true);
        activity.add(&plane);
        for leader in &mut leaders {
            poller.poll(leader.plane.step(&mut dynamics.rule))?;
            leader.compare(&plane);
        }
        min_population = min_population.min(plane.population());
        max_population = max_population.max(plane.population());
        if is_spaceship {
            poller.poll(plane.tile_count() / 8)?;
            let size = size(plane.corners());
            largest_phase = [0, 1].map(|axis| largest_phase[axis].max(size[axis]));
        }
        if generation < modulus
            && period.is_multiple_of(generation)
            && [2, 3, 4, 6].contains(&(period / generation))
            && generation.is_multiple_of(dynamics.stride)
            && group::are_congruent(&dynamics.symmetry, cells, &plane.cells())
        {
            modulus = generation;
        }
    }

    let envelope = plane.envelope();
    let fraction = |count: u64| (!is_spaceship).then(|| count as f64 / envelope.len() as f64);
    let blocks = blocks.map(|seen| Table::from_fn(|block| seen[usize::from(block)]));
    let statistics = Statistics {
        heat: activity.total_changes as f64 / f64::from(period),
        volatility: fraction(activity.count_changing(&[])),
        strict_volatility: fraction(activity.count_changing(&leaders)),
        modulus,
        symmetry: group::name(&dynamics.symmetry, cells),
        min_population,
        max_population,
        bounding_box: if is_spaceship {
            largest_phase
        } else {
            size(corners(&envelope))
        },
        rule_range: dynamics.source.isotropic_range(blocks),
    };
    Ok((statistics, envelope))
}

/// Records the cells that change from one generation to the next.
#[derive(Default)]
struct Activity {
    /// For each tile: how many cells changed in its last step, and which cells ever changed.
    tiles: FxHashMap<Cell, (u64, Rows)>,
    /// The changes in the last generation. A tile that was not stepped has period 1 or 2, so its
    /// count is the same as before.
    changes: u64,
    total_changes: u64,
}

impl Activity {
    fn add(&mut self, plane: &Plane) {
        for place in plane.stepped() {
            let changed = plane.changes(place);
            let (last, ever_changed) = self.tiles.entry(place).or_default();
            self.changes -= *last;
            *last = count(&changed).into();
            self.changes += *last;
            *ever_changed = or(ever_changed, &changed);
        }
        self.total_changes += self.changes;
    }

    /// Counts the cells that have ever changed, and have also differed from each of `leaders`.
    fn count_changing(&self, leaders: &[Leader]) -> u64 {
        let in_tile = |(place, &(_, ever_changed)): (&Cell, &(u64, Rows))| {
            let differed =
                |leader: &Leader| leader.differed.get(place).copied().unwrap_or_default();
            let cells =
                (leaders.iter()).fold(ever_changed, |cells, leader| and(&cells, &differed(leader)));
            u64::from(count(&cells))
        };
        self.tiles.iter().map(in_tile).sum()
    }
}

/// A copy of the pattern that runs some generations ahead of the original.
struct Leader {
    plane: Plane,
    /// For each tile, the cells that have ever differed from the original's.
    differed: FxHashMap<Cell, Rows>,
}

impl Leader {
    fn new(
        dynamics: &mut Dynamics,
        cells: &[Cell],
        lead: u32,
        poller: &mut Poller,
    ) -> Result<Self, Limit> {
        let mut plane = Plane::new(cells, false);
        plane.advance(&mut dynamics.rule, lead, poller)?;
        let differed = FxHashMap::default();
        Ok(Self { plane, differed })
    }

    fn compare(&mut self, original: &Plane) {
        for place in original.stepped().chain(self.plane.stepped()) {
            let differed = self.differed.entry(place).or_default();
            *differed = or(differed, &self.plane.differences(original, place));
        }
    }
}

fn size([first, last]: [Cell; 2]) -> [u32; 2] {
    [last.x.abs_diff(first.x) + 1, last.y.abs_diff(first.y) + 1]
}
