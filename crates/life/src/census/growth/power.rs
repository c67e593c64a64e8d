//! The `zz_` classes of growth, as apgsearch defines them.
//!
//! The pattern runs for about a million generations, on HashLife. The running total of its
//! population is fitted to a power of the time, by linear regression on the logarithms. The exponent
//! is 1 for a pattern that does not grow, 2 for linear growth and 3 for quadratic growth. A
//! replicator's is about log₂ 3.
//!
//! apgsearch counts the population after every step. To save time, we count it less often as time
//! goes on, and use each count for all the steps since the previous one.

use super::{EXPLOSIVE, LINEAR, REPLICATOR};
use crate::census::jumper::Jumper;
use crate::census::limits::{Limit, Poller};
use crate::census::shape::Cell;
use crate::kernel::AnyKernel;

const STEPS: u32 = 8000;
const GENERATIONS_PER_STEP: u32 = 128;

/// The age in generations that apgsearch assumes a pattern to have at the first step.
const FIRST_AGE: u32 = 4800;

/// The population is counted this often while the time doubles.
const COUNTS_PER_DOUBLING: u32 = 8;

/// Growth with a lower exponent than this, if the time starts at 0, is too slow to be a class.
const LEAST_EXPONENT: f64 = 1.15;

/// Each class, with the exponent at which the next class begins.
const CLASSES: [(&str, f64); 4] = [
    (REPLICATOR, 1.65),
    (LINEAR, 2.1),
    (EXPLOSIVE, 2.9),
    ("zz_QUADRATIC", f64::INFINITY),
];

/// HashLife may use this many lookups before the first count, and this many more for each count.
/// Chaotic growth uses them up early, and so wastes little time.
const FIRST_LOOKUPS: u64 = 1 << 18;
const LOOKUPS_PER_COUNT: u64 = 1 << 16;

/// Returns the class of `cells`, which are from an even generation. Returns `None` if they do not
/// grow, or are too chaotic to run. `effort` is a factor for the limit on work. The error is always
/// [`Limit::Cancelled`].
pub(super) fn class(
    cells: &[Cell],
    kernel: AnyKernel,
    effort: u64,
    poller: &mut Poller,
) -> Result<Option<&'static str>, Limit> {
    let Some(totals) = running_totals(cells, kernel, effort, poller)? else {
        return Ok(None);
    };
    if exponent(&totals, |step| step + 1) < LEAST_EXPONENT {
        return Ok(None);
    }
    let exponent = exponent(&totals, |step| FIRST_AGE + step * GENERATIONS_PER_STEP);
    let class = CLASSES.into_iter().find(|&(_, next)| exponent < next);
    Ok(class.map(|(class, _)| class))
}

/// Returns, for each step, the sum of the populations so far. Returns `None` at a limit.
fn running_totals(
    cells: &[Cell],
    kernel: AnyKernel,
    effort: u64,
    poller: &mut Poller,
) -> Result<Option<Vec<f64>>, Limit> {
    let mut jumper = Jumper::new(cells, kernel);
    let (mut totals, mut total, mut allowed) = (Vec::new(), 1.0, FIRST_LOOKUPS * effort);
    while totals.len() < STEPS as usize {
        let steps = 1 << (totals.len() as u32 / COUNTS_PER_DOUBLING).max(1).ilog2();
        allowed += LOOKUPS_PER_COUNT * effort;
        let Some(cells) = jumper.jump(steps * GENERATIONS_PER_STEP, allowed, poller)? else {
            return Ok(None);
        };
        let population = u64::try_from(cells.population()).unwrap_or(u64::MAX);
        totals.extend((0..steps).map(|_| {
            total += population as f64;
            total
        }));
    }
    totals.truncate(STEPS as usize);
    Ok(Some(totals))
}

/// Fits `totals` to a power of `time(step)` by least squares, and returns the exponent.
fn exponent(totals: &[f64], time: impl Fn(u32) -> u32) -> f64 {
    let points: Vec<_> = (0..)
        .zip(totals)
        .map(|(step, total)| (f64::from(time(step)).ln(), total.ln()))
        .collect();
    let mean_x = points.iter().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
    let covariance: f64 = points.iter().map(|(x, y)| (x - mean_x) * y).sum();
    let variance: f64 = points
        .iter()
        .map(|(x, _)| (x - mean_x) * (x - mean_x))
        .sum();
    covariance / variance
}
