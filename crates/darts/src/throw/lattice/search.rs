//! Multi-start compass search for the best aim of the whole lattice. See Kolda, Lewis and Torczon,
//! "Optimization by direct search", SIAM Review 45 (2003).
//!
//! An aim's mean value is the board blurred by the spread, so it has no feature much narrower than
//! σ. A [`CoarseGrid`] at about half that spacing therefore sees every local maximum. Each that may
//! beat the best so far starts a search on the fine lattice. The tests compare this with trying
//! every aim.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::grid::{CoarseGrid, CyclicValues, Scratch, mean_of_unsectored};
use super::polar::{Lattice, Node, RINGS, Resolution, UNSECTORED, sectored_bed};
use super::simd::ROW;
use crate::Skill;
use crate::board::SECTORS;
use crate::board::landing::PerLanding;

/// A search starts only where the estimate is this share of the values' range above the best so far.
/// Less may be the grid's own error, and a plateau has thousands of such maxima.
const LEAST_IMPROVEMENT: f32 = 2e-5;

/// Every aim open to one player.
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
            // No aim is worth more than the best landing.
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

    /// Steps while that gains, and halves the step when it does not.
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

/// The values of the landings, from -1 for the worst to 0 for the best. Single precision is
/// finest about zero, which is where aims must be told apart.
struct SuccessorValues {
    cyclic: CyclicValues,
    /// The beds in the order of a lattice's row, from the top and on past a whole cycle.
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
    /// The value of the best aim, by trying every one.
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
