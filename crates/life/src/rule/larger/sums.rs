//! Steps a Larger than Life rule with vector instructions, by following its [`Stencil`].
//!
//! Sums have 8, 16 or 32 bits: the fewest that can tell all possible counts apart. A running sum
//! may overflow, but the counts are still exact, because they are differences of sums.

use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64, u16x32, u32x16};

use super::stencil::{ACROSS, Offset, Stencil};
use super::{Counts, LargerThanLife};
use crate::kernel::{LANES, Pass};
use crate::rule::generations::decay;

/// A vector of sums. It is stored as 64 bytes.
trait Sums<S: Simd>: SimdInt<S, ByteVector = u8x64<S>> {
    const BYTES: usize = LANES / Self::LEN;

    /// Fills each lane with the low bits of `number`.
    fn filled(simd: S, number: u32) -> Self;

    /// Converts the first `Self::LEN` of `bytes`.
    fn widened(simd: S, bytes: &[u8]) -> Self;

    /// Writes the low byte of each lane to the start of `bytes`.
    fn narrow(self, bytes: &mut [u8]);

    #[inline(always)]
    fn load(simd: S, sums: &[u8], at: usize) -> Self {
        u8x64::from_slice(simd, &sums[at..at + LANES]).bitcast()
    }

    #[inline(always)]
    fn store(self, sums: &mut [u8], at: usize) {
        self.to_bytes().store_slice(&mut sums[at..at + LANES]);
    }
}

macro_rules! sums {
    ($($vector:ident: [$lane:ty; $count:literal]),*) => {$(
        impl<S: Simd> Sums<S> for $vector<S> {
            #[inline(always)]
            fn filled(simd: S, number: u32) -> Self {
                Self::splat(simd, number as $lane)
            }

            #[inline(always)]
            fn widened(simd: S, bytes: &[u8]) -> Self {
                let mut lanes = [0; $count];
                for (lane, &byte) in zip(&mut lanes, &bytes[..$count]) {
                    *lane = byte.into();
                }
                Self::load_array(simd, lanes)
            }

            #[inline(always)]
            fn narrow(self, bytes: &mut [u8]) {
                for (byte, lane) in zip(&mut bytes[..$count], &self.to_array()) {
                    *byte = *lane as u8;
                }
            }
        }
    )*};
}

sums!(u8x64: [u8; 64], u16x32: [u16; 32], u32x16: [u32; 16]);

impl LargerThanLife {
    pub(super) fn bytes_per_count(&self) -> usize {
        // A rule may name a count that is 1 too high, which must not be mistaken for another count.
        match self.extremes.1 + 1 - self.extremes.0 {
            ..0x100 => 1,
            0x100..0x1_0000 => 2,
            _ => 4,
        }
    }
}

pub(super) fn step(rule: &LargerThanLife, pass: Pass<'_>) {
    match rule.bytes_per_count() {
        1 => dispatch!(pass.level, simd => step_with::<_, u8x64<_>>(simd, rule, pass)),
        2 => dispatch!(pass.level, simd => step_with::<_, u16x32<_>>(simd, rule, pass)),
        _ => dispatch!(pass.level, simd => step_with::<_, u32x16<_>>(simd, rule, pass)),
    }
}

#[inline(always)]
fn step_with<S: Simd, V: Sums<S>>(
    simd: S,
    rule: &LargerThanLife,
    Pass {
        cells,
        stride,
        next,
        scratch,
        ..
    }: Pass<'_>,
) {
    let stencil = rule.stencil();
    let distance = |(x, y): Offset| (y * stride as i64 + x) as isize * V::BYTES as isize;
    // The sums start with zeros, for the places before the first cell. Aligned stores are faster.
    let zeros: isize = stencil.directions.iter().copied().map(distance).sum();
    let zeros = (zeros as usize).next_multiple_of(LANES);
    let length = zeros + cells.len().next_multiple_of(LANES) * V::BYTES + LANES;
    if scratch.len() < length + LANES {
        scratch.resize(length + LANES, 0);
    }
    let misalignment = scratch.as_ptr().addr() % LANES;
    let sums = &mut scratch[LANES - misalignment..][..length];
    sums[..zeros].fill(0);

    let directions = stencil.directions.iter().filter(|&&it| it != ACROSS);
    let mut distances = directions.map(|&it| distance(it) as usize).peekable();
    let above = distances.next_if(|&distance| distance >= LANES);
    weigh::<S, V>(simd, rule, cells, sums, zeros, above);
    for distance in distances {
        accumulate::<S, V>(simd, &mut sums[zeros - distance..], distance);
    }

    let reach = rule.range * (stride + 1);
    let first = (zeros + reach * V::BYTES) as isize;
    let terms: Vec<_> = (stencil.terms.iter())
        .map(|&(offset, weight)| ((first + distance(offset)) as usize, weight))
        .collect();
    let last = u8x64::splat(simd, (rule.states - 1) as u8);
    let (next, _) = next.as_chunks_mut::<LANES>();
    let (cells, _) = cells[reach..].as_chunks::<LANES>();
    for (index, (next, cells)) in zip(next, cells).enumerate() {
        // Bit 0 says whether a dead cell is born, and bit 1 whether a live cell survives.
        let mut verdicts = [0; LANES];
        for part in 0..V::BYTES {
            let counts = add_up::<S, V>(
                simd,
                stencil,
                &terms,
                &sums[(index * V::BYTES + part) * LANES..],
            );
            let verdict = flag(counts, &rule.birth, 1) | flag(counts, &rule.survival, 2);
            verdict.narrow(&mut verdicts[part * V::LEN..]);
        }
        let cells = u8x64::load_array_ref(simd, cells);
        let lives = (u8x64::load_array(simd, verdicts) & (cells + 1)).simd_gt(0);
        decay(cells, lives, last).store_array(next);
    }
}

/// Writes the weight of each cell's state to `sums`, from byte `start` on. To save passes, this also
/// makes the running sum across if the stencil has one, and the running sum at the distance `above`.
#[inline(always)]
fn weigh<S: Simd, V: Sums<S>>(
    simd: S,
    rule: &LargerThanLife,
    cells: &[u8],
    sums: &mut [u8],
    start: usize,
    above: Option<usize>,
) {
    let sums_across = rule.stencil().directions.first() == Some(&ACROSS);
    let (whole, rest) = cells.as_chunks::<LANES>();
    let mut padded = [0; LANES];
    padded[..rest.len()].copy_from_slice(rest);
    let (zero, one) = (u8x64::splat(simd, 0), u8x64::splat(simd, 1));
    let mut total = 0_u32;
    for index in 0..cells.len().div_ceil(LANES) {
        let cells = u8x64::load_array_ref(simd, whole.get(index).unwrap_or(&padded));
        let mut weights = cells.simd_eq(one).select(one, zero);
        for (state, &weight) in zip(0..=u8::MAX, &rule.state_weights) {
            weights = (cells.simd_eq(state)).select(u8x64::splat(simd, weight), weights);
        }
        let before = V::filled(simd, total);
        if sums_across {
            weights += zero.slide::<63>(weights);
            weights += zero.slide::<62>(weights);
            weights += zero.slide::<60>(weights);
            weights += zero.slide::<56>(weights);
            weights += zero.slide::<48>(weights);
            weights += zero.slide::<32>(weights);
            total = total.wrapping_add(weights[LANES - 1].into());
        }
        let weights = weights.to_array();
        for part in 0..V::BYTES {
            let at = start + (index * V::BYTES + part) * LANES;
            let mut sum = before + V::widened(simd, &weights[part * V::LEN..]);
            if let Some(distance) = above {
                sum += V::load(simd, sums, at - distance);
            }
            sum.store(sums, at);
        }
    }
}

/// Adds to each sum the one that is `distance` bytes before it, in order. The last vector of `sums`
/// is only spare room.
#[inline(always)]
fn accumulate<S: Simd, V: Sums<S>>(simd: S, sums: &mut [u8], distance: usize) {
    let end = sums.len() - LANES;
    if distance >= LANES {
        for at in (distance..end).step_by(LANES) {
            (V::load(simd, sums, at) + V::load(simd, sums, at - distance)).store(sums, at);
        }
        return;
    }
    // A row is shorter than a vector, so each step may change only the first `distance` bytes.
    let is_in_row = u8x64::from_fn(simd, |lane| lane as u8).simd_lt(distance as u8);
    let (mut above, mut cells) = (V::load(simd, sums, 0), V::load(simd, sums, distance));
    for at in (distance..end).step_by(distance) {
        let below = V::load(simd, sums, (at + distance).min(end));
        above = is_in_row
            .select((above + cells).to_bytes(), cells.to_bytes())
            .bitcast();
        above.store(sums, at);
        cells = below;
    }
}

/// Returns one vector of counts. `terms` are the stencil's, with positions in `sums` as offsets.
#[inline(always)]
fn add_up<S: Simd, V: Sums<S>>(
    simd: S,
    stencil: &Stencil,
    terms: &[(usize, i32)],
    sums: &[u8],
) -> V {
    let (added, rest) = terms.split_at(stencil.added);
    let (subtracted, multiplied) = rest.split_at(stencil.subtracted);
    let mut counts = V::filled(simd, 0);
    for &(at, _) in added {
        counts += V::load(simd, sums, at);
    }
    for &(at, _) in subtracted {
        counts -= V::load(simd, sums, at);
    }
    for &(at, weight) in multiplied {
        counts += V::load(simd, sums, at) * V::filled(simd, weight.cast_unsigned());
    }
    counts
}

/// Returns `bit` in the lanes whose count is in one of the intervals `wanted`, and 0 in the others.
#[inline(always)]
fn flag<S: Simd, V: Sums<S>>(counts: V, wanted: &Counts, bit: u32) -> V {
    let simd = counts.token();
    let mut flags = V::filled(simd, 0);
    for interval in wanted {
        let excess = counts - V::filled(simd, *interval.start());
        let is_inside = excess.simd_le(V::filled(simd, interval.end() - interval.start()));
        flags = is_inside.select(V::filled(simd, bit), flags);
    }
    flags
}
