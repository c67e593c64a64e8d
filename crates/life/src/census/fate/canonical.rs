//! Finds an object's canonical apgcode: the shortest encoding of any phase and orientation. Among
//! equally short encodings, the first in ASCII order is used.
//!
//! We skip orientations that change the rule. We also skip odd phases if empty space alternates
//! between dead and alive (B0 rules). In both cases the cells would behave differently.

use super::cycle::Cycle;
use super::dynamics::Dynamics;
use crate::apgcode::{Apgcode, wechsler};
use crate::census::limits::{Limit, Poller};
use crate::census::shape::{Cell, Shape, corners};
use crate::census::symmetry::Orientation;

pub(super) fn apgcode(
    dynamics: &Dynamics,
    cycle: &Cycle,
    poller: &mut Poller,
) -> Result<Apgcode, Limit> {
    let mut best: Option<String> = None;
    for phase in cycle.phases.iter().step_by(dynamics.stride as usize) {
        poller.poll(phase.len())?;
        for &orientation in &dynamics.symmetry.orientations {
            let text = spell(phase, orientation);
            // Cells that are far apart have a long encoding, even if there are few of them.
            poller.poll(text.len() / 64)?;
            if best
                .as_ref()
                .is_none_or(|best| (text.len(), &text) < (best.len(), best))
            {
                best = Some(text);
            }
        }
    }
    let prefix = match cycle.motion.period {
        period if cycle.motion.is_spaceship() => format!("xq{period}"),
        1 => format!("xs{}", cycle.phases[0].len()),
        period => format!("xp{period}"),
    };
    Ok(Apgcode::new(&prefix, &best.expect("a cycle has a phase")))
}

/// Returns the cells that `code` describes, moved so that the first is at the origin.
pub(super) fn cells(code: &Apgcode) -> Shape {
    let cells = code.coordinates();
    let mut cells: Shape = cells.map(|(x, y)| Cell::new(x as i32, y as i32)).collect();
    cells.sort_unstable();
    cells.iter().map(|&cell| cell - cells[0]).collect()
}

fn spell(cells: &[Cell], orientation: Orientation) -> String {
    let turned: Shape = cells.iter().map(|&cell| orientation.apply(cell)).collect();
    let [corner, _] = corners(&turned);
    let moved = turned.into_iter().map(|cell| cell - corner);
    wechsler::encode(moved.map(|cell| (cell.x.into(), cell.y.into())))
}
