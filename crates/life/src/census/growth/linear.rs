//! The `yl` codes of linear growth, as apgsearch defines them. A code depends only on the
//! population in each generation:
//!
//! ```text
//! yl144_1_16_afb5f3db909e60548f086e22ee3353ac
//!   p   q sum hash
//! ```
//!
//! `p` is the shortest period over which the population always gains the same as in the period
//! before. That gain may depend on the phase, for example if the pattern leaves beacons behind, and
//! `q` is its own period. Take the gain over `q` generations, from each of the `p` phases. The code
//! ends with the sum of those gains, and a hash of the sums of their squares and their cubes.

use std::num::Wrapping;

use crate::census::tally::{Code, md5};

/// The numbers of generations to try. The first quarter lets the pattern become regular, and the
/// rest must hold three periods. apgsearch finds periods below 4800. The short run saves time.
pub(super) const LENGTHS: [usize; 2] = [4 * 600, 4 * 4800];

pub(super) struct Growth {
    period: usize,
    gain_period: usize,
    /// The sums of the first three powers of the gains. They overflow as apgsearch's do.
    moments: [Wrapping<i32>; 3],
}

impl Growth {
    /// Looks for linear growth with a period below a third of the length of `populations`.
    pub(super) fn of(populations: &[u32]) -> Option<Self> {
        let third = populations.len() / 3;
        let gain = |at: usize, over: usize| {
            Wrapping(populations[at + over].wrapping_sub(populations[at]) as i32)
        };
        let repeats = |over: usize, after: usize| {
            (0..third).all(|at| gain(at, over) == gain(at + after, over))
        };
        let period = (1..third).find(|&period| repeats(period, period))?;
        let gain_period = (1..=period).find(|&after| repeats(period, after))?;
        let gains = || (0..period).map(|at| gain(at, gain_period));
        let moments = [1, 2, 3].map(|power| {
            gains()
                .map(|gain| Wrapping(gain.0.wrapping_pow(power)))
                .sum::<Wrapping<_>>()
        });
        (moments[0].0 > 0).then_some(Self {
            period,
            gain_period,
            moments,
        })
    }

    pub(super) fn code(&self) -> Code {
        let [sum, squares, cubes] = self.moments;
        let hash = md5(&format!("{squares}#{cubes}"));
        Code::new(&format!(
            "yl{}_{}_{sum}_{hash}",
            self.period, self.gain_period
        ))
    }
}
