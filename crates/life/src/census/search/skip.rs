//! Skips most of the life of a long-lived soup, with HashLife.
//!
//! Such a soup sends out dozens of gliders. An [`Analysis`](crate::census::fate::Analysis) steps each
//! of them in every generation, but HashLife moves them at almost no cost. So HashLife runs the soup
//! until its population takes no new values, and the analysis starts shortly before the last new one.
//!
//! This only chooses where the analysis starts. The analysis must still prove that the soup settles.

use crate::census::identify::to_shape;
use crate::census::jumper::Jumper;
use crate::census::limits::{Limit, Limits, Poller};
use crate::census::shape::{Cell, Shape};
use crate::kernel::AnyKernel;

/// The generations between two counts of the population.
const STEP: u32 = 256;

/// A soup looks settled after this many generations without a new count. A glider can cross the
/// ash of a large soup in that time.
const PATIENCE: u32 = 1 << 13;

const MAX_GENERATIONS: u32 = 1 << 17;
const MAX_LOOKUPS: u64 = 1 << 25;

/// Returns the number of generations skipped, and the cells after them. Returns `None` if `cells` do
/// not look settled within the limits. The error is always [`Limit::Cancelled`].
pub(super) fn until_nearly_settled(
    cells: &[Cell],
    kernel: AnyKernel,
    limits: Limits,
    poller: &mut Poller,
) -> Result<Option<(u32, Shape)>, Limit> {
    let (mut jumper, mut populations) = (Jumper::new(cells, kernel), Vec::new());
    // The cells at the previous count, and at the count before the last new one. `None` is the start.
    let (mut previous, mut chosen, mut skipped) = (None, None, 0);
    for from in (0..MAX_GENERATIONS).step_by(STEP as usize) {
        let Some(next) = jumper.jump(STEP, MAX_LOOKUPS, poller)? else {
            break;
        };
        let population = next.population();
        if population > limits.population.into() {
            break;
        }
        let before = previous.replace(next);
        if !populations.contains(&population) {
            populations.push(population);
            (chosen, skipped) = (before, from);
        } else if from - skipped >= PATIENCE {
            return Ok(match chosen {
                Some(later) => to_shape(&later, limits).map(|(later, _)| (skipped, later)),
                None => Some((0, cells.to_vec())),
            });
        }
    }
    Ok(None)
}
