//! Finds the best aim of the whole lattice, by compass search from several starting points. See
//! Kolda, Lewis and Torczon, "Optimization by direct search", SIAM Review 45 (2003).
//!
//! As a function of the aim, the expected value is a Gaussian blur of the beds' values, so it has
//! no peak that is much narrower than σ. A [`CoarseGrid`] whose aims are about σ/2 apart therefore
//! finds every local maximum. Each maximum that could beat the best aim so far starts a search on
//! the fine lattice. The tests compare the result with trying every aim.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::grid::{CoarseGrid, CyclicValues, Scratch, mean_of_unsectored};
use super::polar::{Lattice, Node, RINGS, Resolution, UNSECTORED, sectored_bed};
use super::simd::ROW;
use crate::Skill;
use crate::board::SECTORS;
use crate::board::landing::PerLanding;

/// A local search starts only if its estimate beats the best value so far by this much. (Values
/// range from -1 to 0.) A smaller gain may be only the grid's error, and a flat area has thousands
/// of maxima with such gains.
const LEAST_IMPROVEMENT: f32 = 2e-5;

/// All the aims that one player can choose from.
#[derive(Clone, Debug)]
pub(crate) struct Aims {
    pub(crate) lattice: Lattice,
    grid: CoarseGrid,
    level: Level,
}

impl Aims {
    pub(crate) fn new(skill: Skill, resolution: Resolution) -> Self {
        let lattice = Lattice::new(skill, resolution);
        Self {
            grid: CoarseGrid::new(&lattice, skill),
            lattice,
            level: Level::new(),
        }
    }

    pub(crate) fn best(&self, value: &PerLanding, scratch: &mut Scratch) -> Node {
        let value = SuccessorValues::new(value);
        dispatch!(self.level, simd => self.best_with(simd, &value, scratch))
    }

    #[inline(always)]
    fn best_with<S: Simd>(&self, simd: S, value: &SuccessorValues, scratch: &mut Scratch) -> Node {
        let mut best = (Node::default(), f32::NEG_INFINITY);
        for maximum in self.grid.maxima(simd, &value.cyclic, scratch) {
            // Values are scaled so that the best bed is 0. No aim can be better than that.
            if maximum.estimate.min(0.0) < best.1 + LEAST_IMPROVEMENT {
                break;
            }
            let top = self.compass_search(simd, value, maximum.node);
            if top.1 > best.1 {
                best = top;
            }
        }
        best.0
    }

    /// Repeatedly moves to the best neighbouring aim. Halves the step when no neighbour is better.
    #[inline(always)]
    fn compass_search<S: Simd>(
        &self,
        simd: S,
        value: &SuccessorValues,
        start: Node,
    ) -> (Node, f32) {
        let lattice = &self.lattice;
        let mut top = (start, self.mean(simd, value, start));
        let mut steps = lattice.stride.cast_signed() / 2;
        loop {
            let from = top.0;
            for node in [
                lattice.outward(from, steps).unwrap_or(from),
                lattice.outward(from, -steps).unwrap_or(from),
                lattice.clockwise(from, steps),
                lattice.clockwise(from, -steps),
            ] {
                let mean = self.mean(simd, value, node);
                if mean > top.1 {
                    top = (node, mean);
                }
            }
            match steps {
                _ if top.0 != from => {}
                1 => return top,
                _ => steps = (steps + 1) / 2,
            }
        }
    }

    #[inline(always)]
    fn mean<S: Simd>(&self, simd: S, value: &SuccessorValues, node: Node) -> f32 {
        let circle = &self.lattice.circles[node.circle];
        circle.rows[node.spoke].mean_of(simd, &value.by_sector[RINGS * node.sector..])
            + mean_of_unsectored(circle.unsectored, value.cyclic.unsectored)
    }
}

/// The value of each landing, scaled so that the worst is -1 and the best is 0. An `f32` is most
/// precise near zero, which is where the good aims must be told apart.
struct SuccessorValues {
    cyclic: CyclicValues,
    /// The values in the same order as a `Row`: by sector, starting at the 20, and then by ring.
    /// The list repeats after one full circle, so a read of `ROW` values can start at any sector.
    by_sector: [f32; RINGS * SECTORS + ROW],
}

impl SuccessorValues {
    fn new(value: &PerLanding) -> Self {
        let (least, most) = value.range();
        let scale = 1.0 / (most - least).max(f64::MIN_POSITIVE);
        let scaled = |landing| ((value[landing] - most) * scale) as f32;
        let sectors: [[f32; RINGS]; SECTORS] = std::array::from_fn(|sector| {
            std::array::from_fn(|ring| scaled(sectored_bed(sector, ring)))
        });
        let cycle =
            |ring: usize| std::array::from_fn(|lane| sectors[(lane + SECTORS - 1) % SECTORS][ring]);
        Self {
            cyclic: CyclicValues {
                rings: std::array::from_fn(cycle),
                unsectored: UNSECTORED.map(scaled),
            },
            by_sector: std::array::from_fn(|lane| sectors.as_flattened()[lane % (RINGS * SECTORS)]),
        }
    }
}

#[cfg(test)]
impl Aims {
    pub(crate) fn plain_best(&self, value: &PerLanding) -> f64 {
        let (scaled, lattice) = (SuccessorValues::new(value), &self.lattice);
        let mut best = (Node::default(), f32::NEG_INFINITY);
        for circle in 0..lattice.circles.len() {
            for spoke in 0..lattice.spokes {
                for sector in 0..SECTORS {
                    let node = Node {
                        circle,
                        sector,
                        spoke,
                    };
                    let mean = dispatch!(self.level, simd => self.mean(simd, &scaled, node));
                    if mean > best.1 {
                        best = (node, mean);
                    }
                }
            }
        }
        lattice.chances(best.0).mean_of(value)
    }
}
