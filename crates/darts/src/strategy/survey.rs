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
use crate::Sigma;
use crate::board::SECTORS;

/// A bed with less chance than this is left to the climb.
const NEGLIGIBLE_CHANCE: f32 = 1e-5;

/// Lane `n` of a strip is sector `n - 1`, so that each sector has both neighbours beside it.
const VECTORS: usize = 3;
const STRIP: usize = VECTORS * LANES;

/// One ring's worths, from the sector before the top and on past a whole lap.
pub(super) const LAP: usize = SECTORS + STRIP;

/// What the landings are worth, from -1 to 0, laid out for [`Survey::hills`].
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
    /// The least share of a hilltop's height, above the worst landing, that the coarse aim nearest
    /// to it shows. A blur cannot fall faster from its top than one bell curve does.
    least_seen: f32,
}

/// Room for a survey to work in, kept from one to the next.
#[derive(Default)]
pub(super) struct Scratch {
    /// A strip for each coarse aim.
    heights: Vec<f32>,
    /// The greatest height on each circle.
    crests: Vec<f32>,
}

impl Survey {
    pub(super) fn new(lattice: &Lattice, sigma: Sigma) -> Self {
        let spacing = lattice.coarse_spacing() / sigma.millimetres();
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
            least_seen: libm::exp(-spacing * spacing / 4.0) as f32,
        }
    }

    /// The hills that may be the highest, most promising first.
    #[inline(always)]
    pub(super) fn hills<S: Simd>(&self, simd: S, worth: &Laps, scratch: &mut Scratch) -> Vec<Hill> {
        self.measure(simd, worth, scratch);
        let highest = scratch.crests.iter().copied().fold(f32::MIN, f32::max);
        let mut hills = Vec::new();
        for (circle, &crest) in scratch.crests.iter().enumerate() {
            if 1.0 + crest >= self.least_seen * (1.0 + highest) {
                for spoke in 0..self.spokes {
                    self.add_hills(simd, (circle, spoke), &scratch.heights, highest, &mut hills);
                }
            }
        }
        hills.sort_by(|one, other| other.promise.total_cmp(&one.promise));
        hills
    }

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, worth: &Laps, Scratch { heights, crests }: &mut Scratch) {
        // A spare strip at each end lets every strip be read one lane to either side.
        heights.resize((self.terms.len() + 2) * STRIP, 0.0);
        crests.clear();
        let runs = worth.rings.as_flattened();
        let circles = (self.terms.chunks_exact(self.spokes).zip(&self.unsectored))
            .zip(heights[STRIP..].chunks_exact_mut(self.spokes * STRIP));
        for ((aims, &unsectored), strips) in circles {
            let base = mean_of_unsectored(unsectored, worth.unsectored);
            let mut crest = f32x8::splat(simd, f32::MIN);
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
                    crest = crest.max(sum);
                }
            }
            crests.push(crest.reduce_max());
        }
    }

    /// Adds those of one strip's twenty aims that are hills, and promise to reach `highest`.
    #[inline(always)]
    fn add_hills<S: Simd>(
        &self,
        simd: S,
        (circle, spoke): (usize, usize),
        heights: &[f32],
        highest: f32,
        hills: &mut Vec<Hill>,
    ) {
        let (own, [inner, outer, before, after]) = self.strips_about(circle, spoke);
        let strip = |start: usize| &heights[start..start + STRIP];
        let strips = (
            strip(own),
            strip(inner),
            strip(outer),
            strip(before),
            strip(after),
        );
        let mut promises = [0.0; STRIP];
        let mut found = 0;
        for lane in (0..STRIP).step_by(LANES) {
            let height = load(simd, strips.0, lane);
            let (inner, outer) = (load(simd, strips.1, lane), load(simd, strips.2, lane));
            let (before, after) = (load(simd, strips.3, lane), load(simd, strips.4, lane));
            let promise = height + (height - ((inner + outer) + (before + after)) * 0.25);
            let is_top = height.simd_ge(inner.max(outer).max(before.max(after)));
            found |= (is_top & promise.simd_ge(highest)).to_bitmask() << lane;
            promise.store_slice(&mut promises[lane..lane + LANES]);
        }
        if found != 0 {
            for sector in (0..SECTORS).filter(|sector| found >> (sector + 1) & 1 == 1) {
                let node = Node {
                    circle: circle * self.stride + self.stride / 2,
                    sector,
                    spoke: spoke * self.stride,
                };
                hills.push(Hill {
                    node,
                    promise: promises[sector + 1],
                });
            }
        }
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
}

#[inline(always)]
pub(super) fn mean_of_unsectored(chances: [f32; 3], worth: [f32; 3]) -> f32 {
    chances[0] * worth[0] + chances[1] * worth[1] + chances[2] * worth[2]
}
