//! The worth of every aim of the coarse lattice, and the hills among them.
//!
//! One stored aim stands for twenty, one in each sector, whose worths are a circular convolution
//! of its chances with the beds' worths. So the twenty are found together, in three vectors: each
//! bed that the aim can hit adds its chance times a run of worths. A good player's aims hit few
//! beds, and a poor player's coarse lattice has few aims, so the work is small for any skill.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::lanes::{LANES, load};
use super::lattice::{Lattice, Node, RINGS};
use crate::board::SECTORS;

/// A bed with less chance than this is left to the climb.
const NEGLIGIBLE_CHANCE: f32 = 1e-6;

/// Lane `n` of a strip is sector `n - 1`, so that each sector has both neighbours beside it.
const VECTORS: usize = 3;
const STRIP: usize = VECTORS * LANES;

/// One ring's worths, from the sector before the top and on past a whole lap.
pub(super) const LAP: usize = SECTORS + STRIP;

/// What the landings are worth, laid out for [`Survey::hills`].
pub(super) struct Laps {
    pub(super) rings: [[f32; LAP]; RINGS],
    pub(super) unsectored: [f32; 3],
}

/// A coarse aim that no neighbour beats.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hill {
    pub(super) node: Node,
    /// How high the top may be. A parabola through three even samples rises above the middle one
    /// by at most an eighth of their second difference, and this allows twice that on each axis.
    pub(super) promise: f32,
}

/// One bed that an aim can hit.
#[derive(Clone, Copy, Debug)]
struct Term {
    /// Where its run begins among the flattened [`Laps::rings`].
    run: u8,
    chance: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Survey {
    /// The terms of each coarse aim, circle by circle.
    terms: Vec<Vec<Term>>,
    unsectored: Vec<[f32; 3]>,
    spokes: usize,
    stride: usize,
}

impl Survey {
    pub(super) fn new(lattice: &Lattice) -> Self {
        let stride = lattice.stride;
        let circles = lattice.circles[stride / 2..].iter().step_by(stride);
        let rows = circles
            .clone()
            .flat_map(|circle| circle.rows.iter().step_by(stride));
        let term = |(lane, &chance): (usize, &f32)| {
            let run = (lane % RINGS * LAP + lane / RINGS) as u8;
            (chance > NEGLIGIBLE_CHANCE).then_some(Term { run, chance })
        };
        Self {
            terms: rows
                .map(|row| row.0.iter().enumerate().filter_map(term).collect())
                .collect(),
            unsectored: circles.map(|circle| circle.unsectored).collect(),
            spokes: lattice.spokes / stride,
            stride,
        }
    }

    /// The hills that may be the highest, most promising first. `heights` is room to work in.
    #[inline(always)]
    pub(super) fn hills<S: Simd>(
        &self,
        simd: S,
        worth: &Laps,
        heights: &mut Vec<f32>,
    ) -> Vec<Hill> {
        // A spare strip at each end lets every strip be read one lane to either side.
        heights.resize((self.terms.len() + 2) * STRIP, 0.0);
        let highest = self.measure(simd, worth, &mut heights[STRIP..]);

        let mut hills = Vec::new();
        for circle in 0..self.unsectored.len() {
            for spoke in 0..self.spokes {
                let (strip, neighbours) = self.strips_about(circle, spoke);
                for first in (0..STRIP).step_by(LANES) {
                    let height = load(simd, heights, strip + first);
                    let [inner, outer, before, after] = [
                        load(simd, heights, neighbours[0] + first),
                        load(simd, heights, neighbours[1] + first),
                        load(simd, heights, neighbours[2] + first),
                        load(simd, heights, neighbours[3] + first),
                    ];
                    let promise = height + (height - ((inner + outer) + (before + after)) * 0.25);
                    let is_top = height.simd_ge(inner.max(outer).max(before.max(after)));
                    let found = (is_top & promise.simd_ge(highest)).to_bitmask();
                    if found != 0 {
                        self.add_hills(circle, spoke, first, found, promise.to_array(), &mut hills);
                    }
                }
            }
        }
        hills.sort_by(|one, other| other.promise.total_cmp(&one.promise));
        hills
    }

    /// Fills in each coarse aim's strip, and returns the greatest height.
    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, worth: &Laps, heights: &mut [f32]) -> f32 {
        let runs = worth.rings.as_flattened();
        let mut highest = f32x8::splat(simd, f32::NEG_INFINITY);
        let circles = (self.terms.chunks_exact(self.spokes).zip(&self.unsectored))
            .zip(heights.chunks_exact_mut(self.spokes * STRIP));
        for ((aims, &unsectored), strips) in circles {
            let base = mean_of_unsectored(unsectored, worth.unsectored);
            for (terms, strip) in aims.iter().zip(strips.chunks_exact_mut(STRIP)) {
                let mut sums = [f32x8::splat(simd, base); VECTORS];
                for term in terms {
                    let run = &runs[term.run.into()..][..STRIP];
                    for (vector, sum) in sums.iter_mut().enumerate() {
                        *sum += load(simd, run, vector * LANES) * term.chance;
                    }
                }
                for (sum, lanes) in sums.into_iter().zip(strip.chunks_exact_mut(LANES)) {
                    sum.store_slice(lanes);
                    highest = highest.max(sum);
                }
            }
        }
        highest.reduce_max()
    }

    /// Where an aim's strip begins, and its four neighbours'. At the rim an aim is its own.
    #[inline(always)]
    fn strips_about(&self, circle: usize, spoke: usize) -> (usize, [usize; 4]) {
        let strip = |circle: usize, spoke: usize| (circle * self.spokes + spoke + 1) * STRIP;
        let (last_circle, last_spoke) = (self.unsectored.len() - 1, self.spokes - 1);
        let neighbours = [
            strip(circle.saturating_sub(1), spoke),
            strip(last_circle.min(circle + 1), spoke),
            if spoke == 0 {
                strip(circle, last_spoke) - 1
            } else {
                strip(circle, spoke - 1)
            },
            if spoke == last_spoke {
                strip(circle, 0) + 1
            } else {
                strip(circle, spoke + 1)
            },
        ];
        (strip(circle, spoke), neighbours)
    }

    fn add_hills(
        &self,
        circle: usize,
        spoke: usize,
        first_lane: usize,
        found: u64,
        promises: [f32; LANES],
        hills: &mut Vec<Hill>,
    ) {
        for (bit, promise) in promises.into_iter().enumerate() {
            let lane = first_lane + bit;
            if found >> bit & 1 == 1 && (1..=SECTORS).contains(&lane) {
                let node = Node {
                    circle: circle * self.stride + self.stride / 2,
                    sector: lane - 1,
                    spoke: spoke * self.stride,
                };
                hills.push(Hill { node, promise });
            }
        }
    }
}

#[inline(always)]
pub(super) fn mean_of_unsectored(chances: [f32; 3], worth: [f32; 3]) -> f32 {
    chances[0] * worth[0] + chances[1] * worth[1] + chances[2] * worth[2]
}
