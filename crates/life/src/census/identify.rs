//! The public [`identify`] function.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::fate::{Analysis, Classifier};
use super::identity::Identity;
use super::limits::{Limit, Limits, Poller};
use super::shape::{Cell, Shape};
use crate::pattern::{Cells, Pattern, Topology};

/// The maximum width or height. It leaves room to grow without overflowing `i32` coordinates.
const MAX_SPAN: u32 = 1 << 29;

/// The most blocks of 64 by 64 cells that a pattern may start with.
const MAX_BLOCKS: u64 = 1 << 17;

/// Why a pattern cannot be identified.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdentifyError {
    /// The pattern is on a bounded grid or a strip. Objects are defined only on the unbounded
    /// plane.
    #[error("patterns are identified on the unbounded plane, and this one is on the grid `{0}`")]
    Bounded(Topology),
    /// The rule has more than two states, or a range over 1.
    #[error("patterns are identified only under two-state rules of range 1, and `{0}` is not one")]
    Rule(crate::Rule),
}

/// Runs a pattern until it is known to repeat, die, settle or grow, or a limit is reached.
///
/// `on_progress` gets the generation reached every few milliseconds, and can return `Break` to
/// stop.
///
/// # Errors
///
/// If the pattern is not on the unbounded plane.
pub fn identify(
    pattern: &Pattern,
    limits: Limits,
    mut on_progress: impl FnMut(u32) -> ControlFlow<()>,
) -> Result<Identity, IdentifyError> {
    if pattern.topology() != Topology::Unbounded {
        return Err(IdentifyError::Bounded(pattern.topology()));
    }
    if !pattern.rule().is_two_state_3x3() {
        return Err(IdentifyError::Rule(pattern.rule().clone()));
    }
    let Some(cells) = to_shape(pattern.cells(), limits) else {
        return Ok(Identity::Undecided {
            generation: 0,
            limit: Limit::Size,
        });
    };
    let mut classifier = Classifier::new(pattern.rule());
    let is_odd = pattern.generation().bit(0);
    // The simulation alone may use `limits.work`. Together with the proofs, it may use twice that.
    let mut poller = Poller::new(&mut on_progress).with_max_work(limits.work.saturating_mul(2));
    Ok(Analysis::new(&mut classifier, &cells, is_odd, limits).identity(&mut poller))
}

/// Returns the cells, relative to their top left corner. `None` if they exceed a size limit.
fn to_shape(cells: &Cells, limits: Limits) -> Option<Shape> {
    let bounds = cells.bounds().unwrap_or_default();
    if bounds.width().max(bounds.height()) > MAX_SPAN.into()
        || cells.population() > limits.population.into()
        || cells.block_count() > MAX_BLOCKS
    {
        return None;
    }
    let mut shape = Shape::new();
    let Ok(()) = cells.try_for_each_run::<Infallible>(bounds.top_left(), |run| {
        shape.extend((run.x..run.x + run.length).map(|x| Cell::new(x as i32, run.y as i32)));
        Ok(())
    });
    Some(shape)
}
