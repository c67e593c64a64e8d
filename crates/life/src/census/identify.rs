//! The public functions [`identify`] and [`identify_with_period`].

use std::convert::Infallible;
use std::iter;
use std::num::NonZeroU32;
use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::fate::{Analysis, Classifier, Description};
use super::identity::Identity;
use super::limits::{Limit, Limits, MAX_BLOCKS, Poller};
use super::motion::Motion;
use super::period::Runner;
use super::shape::{Cell, Shape};
use crate::pattern::{Cells, Pattern, Point, Topology};
use crate::simulation::SimulationError;

/// The maximum width or height. It leaves room to grow without overflowing `i32` coordinates.
const MAX_SPAN: u32 = 1 << 29;

/// Why a pattern cannot be identified.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdentifyError {
    /// The pattern is on a bounded grid or a strip. Objects are defined only on the unbounded
    /// plane.
    #[error("patterns are identified on the unbounded plane, and this one is on the grid `{0}`")]
    Bounded(Topology),
    /// The rule cannot run on the unbounded plane.
    #[error(transparent)]
    Simulation(#[from] SimulationError),
}

/// Returns whether the rule of `pattern` is one in which objects have codes and statistics: a rule
/// with two states on the 3 by 3 block, or a Generations rule. History and Super rules count as
/// two-state rules, unless the pattern has a wall.
///
/// In every other rule, [`identify`] finds only whether the whole pattern dies or repeats.
pub fn has_apgcodes(pattern: &Pattern) -> bool {
    without_marks(pattern).rule().live_rule().is_some()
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
    check_topology(pattern)?;
    let pattern = &without_marks(pattern);
    if !has_apgcodes(pattern) {
        let mut runner = Runner::new(pattern, &mut on_progress)?;
        let identity = runner.identity(limits);
        return Ok(identity.unwrap_or_else(|limit| undecided(runner.generation(), limit)));
    }
    let Some((cells, corner)) = to_shape(pattern.cells(), limits) else {
        return Ok(undecided(0, Limit::Size));
    };
    let mut classifier = Classifier::new(pattern.rule());
    let is_odd = pattern.generation().bit(0);
    let mut analysis = Analysis::new(&mut classifier, &cells, is_odd, limits);
    let identity = analysis.identity(&corner, poller(limits, &mut on_progress));
    Ok(identity.unwrap_or_else(|limit| undecided(analysis.generation(), limit)))
}

/// Checks whether a pattern has the same shape after `period` generations. Returns `None` if it
/// does not. Otherwise the result has the pattern's true period, which divides `period`.
///
/// Unlike [`identify`], this function can skip generations with HashLife, so it suits huge
/// patterns. It has no limit on work. `on_progress` is called as in `identify`.
///
/// # Errors
///
/// If the pattern is not on the unbounded plane.
pub fn identify_with_period(
    pattern: &Pattern,
    period: NonZeroU32,
    mut on_progress: impl FnMut(u32) -> ControlFlow<()>,
) -> Result<Option<Identity>, IdentifyError> {
    check_topology(pattern)?;
    let pattern = &without_marks(pattern);
    if pattern.population() == BigUint::ZERO {
        return Ok(Some(Identity::Dies { at: 0 }));
    }
    let mut runner = Runner::new(pattern, &mut on_progress)?;
    let (motion, generation) = (runner.motion_dividing(period.get()), runner.generation());
    let identity = motion.transpose().map(|motion| {
        (motion.and_then(|motion| describe(pattern, motion, &mut on_progress)))
            .unwrap_or_else(|limit| undecided(generation, limit))
    });
    Ok(identity)
}

/// Describes a pattern that is known to have this `motion`, as far as its size allows.
fn describe(
    pattern: &Pattern,
    motion: Motion,
    on_progress: &mut dyn FnMut(u32) -> ControlFlow<()>,
) -> Result<Identity, Limit> {
    let Some((cells, corner)) =
        to_shape(pattern.cells(), Limits::new()).filter(|_| has_apgcodes(pattern))
    else {
        return Ok(Identity::periodic(motion));
    };
    let mut classifier = Classifier::new(pattern.rule());
    let mut poller = poller(Limits::new(), on_progress);
    poller.generation = motion.period;
    Description::new(&mut classifier, &cells, pattern.generation().bit(0), motion).identity(
        None,
        0,
        &corner,
        &mut poller,
    )
}

fn check_topology(pattern: &Pattern) -> Result<(), IdentifyError> {
    match pattern.topology() {
        Topology::Unbounded => Ok(()),
        grid => Err(IdentifyError::Bounded(grid)),
    }
}

fn without_marks(pattern: &Pattern) -> Pattern {
    pattern.without_marks().unwrap_or_else(|| pattern.clone())
}

fn undecided(generation: u32, limit: Limit) -> Identity {
    Identity::Undecided { generation, limit }
}

fn poller(limits: Limits, on_progress: &mut dyn FnMut(u32) -> ControlFlow<()>) -> Poller<'_> {
    // The simulation alone may use `limits.work`. Together with the proofs, it may use twice that.
    Poller::new(on_progress).with_max_work(limits.work.saturating_mul(2))
}

/// Returns the cells relative to their top left corner, and that corner. Returns `None` if the
/// cells exceed a size limit.
pub(super) fn to_shape(cells: &Cells, limits: Limits) -> Option<(Shape, Point)> {
    let bounds = cells.bounds().unwrap_or_default();
    if bounds.width().max(bounds.height()) > MAX_SPAN.into()
        || cells.population() * cells.highest_state() > limits.population.into()
        || cells.block_count() > MAX_BLOCKS
    {
        return None;
    }
    let mut shape = Shape::new();
    let Ok(()) = cells.try_for_each_run::<Infallible>(bounds.top_left(), |run| {
        for x in run.x..run.x + run.length {
            shape.extend(iter::repeat_n(
                Cell::new(x as i32, run.y as i32),
                run.state.into(),
            ));
        }
        Ok(())
    });
    Some((shape, bounds.top_left().clone()))
}
