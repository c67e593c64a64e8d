//! Three conventions that limit routes to those that players really throw. Under double-out:
//!
//! 1. On an even score up to 40, go for that double.
//! 2. Otherwise, if one of S1 to S20 leaves such a score, throw that single.
//! 3. Otherwise, any bed except D1 to D20 may be used.
//!
//! Under another out rule, "an even score up to 40" becomes "a score that one bed other than the
//! bull can finish".

use crate::{Bed, Effect, Game, Ring};

/// Returns the items of `beds` that follow the conventions in the module comment. Every item must
/// be the first dart of a route that finishes `score`.
pub(super) fn conventional(game: Game, score: u32, beds: &[Bed]) -> Vec<Bed> {
    let finishes =
        |score, bed: Bed| !bed.is_bull() && game.throw(score, Some(bed)) == Effect::Finishes;
    let is_one_dart = |left| game.rules().is_on_double(left);
    let is_outer = |bed: Bed, ring| !bed.is_bull() && bed.ring() == ring;
    let conventions: [&dyn Fn(Bed) -> bool; 3] = [
        &|bed| finishes(score, bed),
        &|bed| {
            is_outer(bed, Ring::Single) && game.leaves(score, Some(bed)).is_some_and(is_one_dart)
        },
        // Under double-in, a player's first scoring dart must be a double, so allow doubles then.
        &|bed| !is_outer(bed, Ring::Double) || game.must_open(score),
    ];
    let kept = |keeps: &&dyn Fn(Bed) -> bool| {
        Vec::from_iter(beds.iter().copied().filter(|&bed| keeps(bed)))
    };
    let first = conventions.iter().map(kept).find(|kept| !kept.is_empty());
    first.unwrap_or_else(|| beds.to_vec())
}
