//! Grid search: finds the expected value of every aim of a coarse grid, and the local maxima among
//! them.
//!
//! The lattice stores the aims of one sector only. So each stored aim stands for twenty real aims,
//! one in each sector. Their twenty values are a circular convolution of the stored chances with
//! the beds' values, and are computed together in three SIMD vectors, called a *strip*. For each
//! bed that the aim can hit, the code computes `strip[i] += chance * values[run + i]`.
//!
//! A good player's aims can hit only a few beds, and a poor player's grid has only a few aims. So
//! the work is small for any skill.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::polar::{Lattice, Node, RINGS};
use super::simd::{LANES, load, max};
use crate::Skill;
use crate::board::SECTORS;

/// The coarse grid search ignores a bed whose chance is below this. The finer local search that
/// follows (compass search) still includes that bed.
const NEGLIGIBLE_CHANCE: f32 = 1e-5;

/// The number of SIMD vectors in a strip, which holds one value for each of the 20 sectors. Lane
/// `n` holds sector `n - 1`, wrapping around, so both neighbours of a sector are next to it.
const VECTORS: usize = 3;
const STRIP: usize = VECTORS * LANES;

/// The number of values stored for one ring of the board, one value per sector. The list starts one
/// sector before the top sector, goes around the board, and then repeats. So `STRIP` consecutive
/// values can be read starting at any sector.
pub(super) const CYCLE: usize = SECTORS + STRIP;

/// The value of a dart in each bed, scaled to lie from -1 to 0. The layout is the one that
/// [`CoarseGrid::maxima`] reads.
pub(super) struct CyclicValues {
    pub(super) rings: [[f32; CYCLE]; RINGS],
    pub(super) unsectored: [f32; 3],
}

/// An aim of the coarse grid that is at least as good as its four neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct LocalMaximum {
    pub(super) node: Node,
    /// An optimistic estimate of the true maximum near this aim. Let `b` be this aim's value, and
    /// let `a` and `c` be its neighbours on one axis. A parabola through them rises at most
    /// `(2b - a - c) / 8` above `b`. The estimate is `b` plus twice that amount for each axis.
    pub(super) estimate: f32,
}

#[derive(Clone, Copy, Debug)]
struct Term {
    /// The index in the flattened [`CyclicValues::rings`] of the first value to read for this bed.
    run: u8,
    chance: f32,
}

#[derive(Clone, Debug)]
pub(super) struct CoarseGrid {
    /// For each aim of the coarse grid, the beds that it can hit. The index is
    /// `circle * spokes + spoke`, where `circle` gives the radius and `spoke` the angle.
    terms: Vec<Vec<Term>>,
    unsectored: Vec<[f32; 3]>,
    spokes: usize,
    stride: usize,
    /// A lower bound on `value(nearest grid aim) / value(true peak)`, with both values measured
    /// above the worst landing. The bound exists because the values are a Gaussian blur, so they
    /// cannot drop faster around a peak than the Gaussian itself.
    least_seen: f32,
}

#[derive(Default)]
pub(crate) struct Scratch {
    /// The expected values. Each stored aim has `STRIP` entries, which cover all 20 sectors.
    means: Vec<f32>,
    /// The highest expected value on each circle.
    circle_maxima: Vec<f32>,
}

impl CoarseGrid {
    pub(super) fn new(lattice: &Lattice, skill: Skill) -> Self {
        let spacing = lattice.coarse_spacing() / skill.narrowest();
        let stride = lattice.stride;
        let circles = lattice.circles[stride / 2..].iter().step_by(stride);
        let rows = circles
            .clone()
            .flat_map(|circle| circle.rows.iter().step_by(stride));
        let term = |(lane, &chance): (usize, &f32)| {
            let run = (lane % RINGS * CYCLE + lane / RINGS) as u8;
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

    /// Returns the local maxima that could be the global maximum, sorted by falling estimate.
    #[inline(always)]
    pub(super) fn maxima<S: Simd>(
        &self,
        simd: S,
        value: &CyclicValues,
        scratch: &mut Scratch,
    ) -> Vec<LocalMaximum> {
        self.convolve(simd, value, scratch);
        let highest = scratch
            .circle_maxima
            .iter()
            .copied()
            .fold(f32::MIN, f32::max);
        let mut maxima = Vec::new();
        for (circle, &circle_maximum) in scratch.circle_maxima.iter().enumerate() {
            if 1.0 + circle_maximum >= self.least_seen * (1.0 + highest) {
                for spoke in 0..self.spokes {
                    self.add_maxima(simd, (circle, spoke), &scratch.means, highest, &mut maxima);
                }
            }
        }
        maxima.sort_by(|one, other| other.estimate.total_cmp(&one.estimate));
        maxima
    }

    #[inline(always)]
    fn convolve<S: Simd>(
        &self,
        simd: S,
        value: &CyclicValues,
        Scratch {
            means,
            circle_maxima,
        }: &mut Scratch,
    ) {
        // Pad both ends of `means`, so that a read at offset -1 or +1 stays in bounds.
        means.resize((self.terms.len() + 2) * STRIP, 0.0);
        circle_maxima.clear();
        let runs = value.rings.as_flattened();
        let circles = (self.terms.chunks_exact(self.spokes).zip(&self.unsectored))
            .zip(means[STRIP..].chunks_exact_mut(self.spokes * STRIP));
        for ((aims, &unsectored), strips) in circles {
            let base = mean_of_unsectored(unsectored, value.unsectored);
            let mut circle_maximum = f32x8::splat(simd, f32::MIN);
            for (terms, strip) in aims.iter().zip(strips.chunks_exact_mut(STRIP)) {
                // WebAssembly is optimised for size, which would not unroll a loop over the vectors.
                let [mut first, mut second, mut third] = [f32x8::splat(simd, base); VECTORS];
                for term in terms {
                    let run = &runs[term.run.into()..][..STRIP];
                    first += load(simd, run, 0) * term.chance;
                    second += load(simd, run, LANES) * term.chance;
                    third += load(simd, run, 2 * LANES) * term.chance;
                }
                first.store_slice(&mut strip[..LANES]);
                second.store_slice(&mut strip[LANES..2 * LANES]);
                third.store_slice(&mut strip[2 * LANES..]);
                circle_maximum = max(max(circle_maximum, first), max(second, third));
            }
            circle_maxima.push(circle_maximum.reduce_max());
        }
    }

    /// Examines the aim at `circle` and `spoke` in each of the 20 sectors. Adds an aim to `maxima`
    /// if it is a local maximum and its estimated peak value is at least `highest`.
    #[inline(always)]
    fn add_maxima<S: Simd>(
        &self,
        simd: S,
        (circle, spoke): (usize, usize),
        means: &[f32],
        highest: f32,
        maxima: &mut Vec<LocalMaximum>,
    ) {
        let (own, [inner, outer, before, after]) = self.strips_about(circle, spoke);
        let strip = |start: usize| &means[start..start + STRIP];
        let strips = (
            strip(own),
            strip(inner),
            strip(outer),
            strip(before),
            strip(after),
        );
        let mut estimates = [0.0; STRIP];
        let mut found = 0;
        for lane in (0..STRIP).step_by(LANES) {
            let mean = load(simd, strips.0, lane);
            let (inner, outer) = (load(simd, strips.1, lane), load(simd, strips.2, lane));
            let (before, after) = (load(simd, strips.3, lane), load(simd, strips.4, lane));
            let estimate = mean + (mean - ((inner + outer) + (before + after)) * 0.25);
            let is_top = mean.simd_ge(max(max(inner, outer), max(before, after)));
            found |= (is_top & estimate.simd_ge(highest)).to_bitmask() << lane;
            estimate.store_slice(&mut estimates[lane..lane + LANES]);
        }
        if found != 0 {
            for sector in (0..SECTORS).filter(|sector| found >> (sector + 1) & 1 == 1) {
                let node = Node {
                    circle: circle * self.stride + self.stride / 2,
                    sector,
                    spoke: spoke * self.stride,
                };
                maxima.push(LocalMaximum {
                    node,
                    estimate: estimates[sector + 1],
                });
            }
        }
    }

    /// Returns where the expected values of the aim at `circle` and `spoke` start in `means`. The
    /// aim has one value for each sector of the board. Also returns where the values of its four
    /// neighbours start. On the innermost and outermost circles, one neighbour is missing, and the
    /// aim's own index is returned for it.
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
pub(super) fn mean_of_unsectored(chances: [f32; 3], value: [f32; 3]) -> f32 {
    chances[0] * value[0] + chances[1] * value[1] + chances[2] * value[2]
}
