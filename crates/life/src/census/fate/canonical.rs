//! Finds an object's canonical apgcode: the shortest encoding of any phase and orientation. Among
//! equally short encodings, the first in ASCII order is used.
//!
//! We skip orientations that change the rule. We also skip odd phases if empty space alternates
//! between dead and alive (B0 rules). In both cases the cells would behave differently.

use super::cycle::Cycle;
use super::dynamics::Dynamics;
use crate::apgcode::{Apgcode, layers};
use crate::census::limits::{Limit, Poller};
use crate::census::shape::{Cell, Shape, corners, states};
use crate::census::symmetry::Orientation;

/// Returns the code, and the orientation of `cycle` that the code describes.
pub(super) fn apgcode(
    dynamics: &Dynamics,
    cycle: &Cycle,
    poller: &mut Poller,
) -> Result<(Apgcode, Orientation), Limit> {
    let mut best: Option<(String, Orientation)> = None;
    for phase in cycle.phases.iter().step_by(dynamics.stride as usize) {
        poller.poll(phase.len())?;
        for &orientation in &dynamics.symmetry.orientations {
            let text = spell(phase, orientation, dynamics.rule.states);
            // Cells that are far apart have a long encoding, even if there are few of them.
            poller.poll(text.len() / 64)?;
            if best
                .as_ref()
                .is_none_or(|(best, _)| (text.len(), &text) < (best.len(), best))
            {
                best = Some((text, orientation));
            }
        }
    }
    let prefix = match cycle.motion.period {
        period if cycle.motion.is_spaceship() => format!("xq{period}"),
        1 => format!("xs{}", cycle.phases[0].len()),
        period => format!("xp{period}"),
    };
    let (text, orientation) = best.expect("a cycle has a phase");
    Ok((Apgcode::new(&prefix, &text), orientation))
}

fn spell(cells: &[Cell], orientation: Orientation, state_count: usize) -> String {
    let turned: Shape = cells.iter().map(|&cell| orientation.apply(cell)).collect();
    let [corner, _] = corners(&turned);
    let moved = states(&turned).map(|(cell, state)| {
        let Cell { x, y } = cell - corner;
        ((x as u32, y as u32), state)
    });
    layers::encode(&moved.collect::<Vec<_>>(), state_count)
}
