//! The best aim of the whole lattice, given what each landing is worth.
//!
//! The worth of an aim is the board blurred by the spread, so it has no feature much narrower than
//! σ. A [`Survey`] at about half that spacing therefore sees every hill. Those that promise to beat
//! the best so far are climbed on the fine lattice. The tests compare this with trying every aim.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::ROW;
use super::lattice::{Lattice, Node, RINGS, UNSECTORED, sectored_bed};
use super::survey::{Laps, Scratch, Survey, mean_of_unsectored};
use crate::Sigma;
use crate::board::SECTORS;
use crate::landing::PerLanding;

/// A hill is climbed only if it promises this share of the worths' range above the best so far.
/// Less may be the survey's own error, and a plateau has thousands of such hills.
const LEAST_PROMISE: f32 = 2e-5;

/// Every aim open to one player.
#[derive(Clone, Debug)]
pub(super) struct Aims {
    pub(super) lattice: Lattice,
    survey: Survey,
    level: Level,
}

impl Aims {
    pub(super) fn new(sigma: Sigma) -> Self {
        let lattice = Lattice::new(sigma);
        Self {
            survey: Survey::new(&lattice, sigma),
            lattice,
            level: Level::new(),
        }
    }

    pub(super) fn best(&self, worth: &PerLanding, scratch: &mut Scratch) -> Node {
        let worth = Worth::new(worth);
        dispatch!(self.level, simd => self.best_with(simd, &worth, scratch))
    }

    #[inline(always)]
    fn best_with<S: Simd>(&self, simd: S, worth: &Worth, scratch: &mut Scratch) -> Node {
        let mut best = (Node::default(), f32::NEG_INFINITY);
        for hill in self.survey.hills(simd, &worth.laps, scratch) {
            // No aim is worth more than the best landing.
            if hill.promise.min(0.0) < best.1 + LEAST_PROMISE {
                break;
            }
            let top = self.climb(simd, worth, hill.node);
            if top.1 > best.1 {
                best = top;
            }
        }
        best.0
    }

    /// A compass search: step while that gains, and halve the step when it does not.
    #[inline(always)]
    fn climb<S: Simd>(&self, simd: S, worth: &Worth, start: Node) -> (Node, f32) {
        let lattice = &self.lattice;
        let mut top = (start, self.height(simd, worth, start));
        let mut steps = lattice.stride.cast_signed() / 2;
        loop {
            let from = top.0;
            for node in [
                lattice.outward(from, steps).unwrap_or(from),
                lattice.outward(from, -steps).unwrap_or(from),
                lattice.clockwise(from, steps),
                lattice.clockwise(from, -steps),
            ] {
                let height = self.height(simd, worth, node);
                if height > top.1 {
                    top = (node, height);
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
    fn height<S: Simd>(&self, simd: S, worth: &Worth, node: Node) -> f32 {
        let circle = &self.lattice.circles[node.circle];
        circle.rows[node.spoke].mean_of(simd, &worth.by_sector[RINGS * node.sector..])
            + mean_of_unsectored(circle.unsectored, worth.laps.unsectored)
    }
}

/// What the landings are worth, from -1 for the worst to 0 for the best. Single precision is
/// finest about zero, which is where aims must be told apart.
struct Worth {
    laps: Laps,
    /// The beds in the order of a lattice's row, from the top and on past a whole lap.
    by_sector: [f32; RINGS * SECTORS + ROW],
}

impl Worth {
    fn new(worth: &PerLanding) -> Self {
        let (least, most) = worth.range();
        let scale = 1.0 / (most - least).max(f64::MIN_POSITIVE);
        let scaled = |landing| ((worth[landing] - most) * scale) as f32;
        let sectors: [[f32; RINGS]; SECTORS] = std::array::from_fn(|sector| {
            std::array::from_fn(|ring| scaled(sectored_bed(sector, ring)))
        });
        let lap =
            |ring: usize| std::array::from_fn(|lane| sectors[(lane + SECTORS - 1) % SECTORS][ring]);
        Self {
            laps: Laps {
                rings: std::array::from_fn(lap),
                unsectored: UNSECTORED.map(scaled),
            },
            by_sector: std::array::from_fn(|lane| sectors.as_flattened()[lane % (RINGS * SECTORS)]),
        }
    }
}

#[cfg(test)]
impl Aims {
    /// The worth of the best aim, by trying every one.
    pub(super) fn plain_best(&self, worth: &PerLanding) -> f64 {
        let (scaled, lattice) = (Worth::new(worth), &self.lattice);
        let mut best = (Node::default(), f32::NEG_INFINITY);
        for circle in 0..lattice.circles.len() {
            for spoke in 0..lattice.spokes {
                for sector in 0..SECTORS {
                    let node = Node {
                        circle,
                        sector,
                        spoke,
                    };
                    let height = dispatch!(self.level, simd => self.height(simd, &scaled, node));
                    if height > best.1 {
                        best = (node, height);
                    }
                }
            }
        }
        lattice.chances(best.0).mean_of(worth)
    }
}
