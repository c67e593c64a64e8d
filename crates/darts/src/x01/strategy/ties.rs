//! Chooses among aims that are almost equally good. A player who hardly ever misses has many such
//! aims.

use std::cmp::Reverse;

use crate::board::landing::PerLanding;
use crate::throw::lattice::{Lattice, Node};
use crate::{Bed, Effect, Game, Point, Position};

/// The tolerance for moving an aim to the middle of its bed (scoring area). The move may lose at
/// most `PLATEAU * (best landing's value - worst landing's value)`. For a very good player, most of
/// a bed is equally good, and the search could return any point of it.
const PLATEAU: f64 = 1e-6;

/// The tolerance for preferring an aim that finishes sooner, as a fraction of (best landing's
/// value - worst landing's value). It is about the precision of the search itself.
const TIE: f64 = 5e-5;

/// Chooses among the aims that are almost as good as `best`. It prefers the middle of a bed
/// (scoring area), and the bed that lets the player finish soonest.
pub(super) fn break_ties(
    game: Game,
    position: Position,
    lattice: &Lattice,
    values: &PerLanding,
    best: Node,
) -> Node {
    let mean = |node| lattice.chances(node).mean_of(values);
    let ((least, most), top) = (values.range(), mean(best));
    let floor = |share: f64| top - share * (most - least);
    let middle = lattice.middle_of_bed(best);
    let best = if mean(middle) >= floor(PLATEAU) {
        middle
    } else {
        best
    };
    let own = lattice.point(best).bed();
    let beds = game.rules().beds();
    let tied = beds
        .filter(|&bed| Some(bed) != own && values[Some(bed)] >= floor(TIE))
        .map(|bed| lattice.nearest(Point::centre_of(bed)))
        .filter(|&node| mean(node) >= floor(TIE));
    let progress = |node: Node| progress(game, position, lattice.point(node).bed());
    tied.fold(best, |best, node| {
        if progress(node) > progress(best) {
            node
        } else {
            best
        }
    })
}

/// Returns a sort key that is higher for a better `landing`. If the player can still finish in this
/// turn, the key is high, and needing fewer darts is better. Otherwise, a lower score is better.
fn progress(game: Game, position: Position, landing: Option<Bed>) -> Reverse<(u32, u32)> {
    Reverse(match game.throw(position.score(), landing) {
        Effect::Finishes => (0, 0),
        Effect::Busts => (u32::MAX, position.turn_start()),
        Effect::Leaves(left) => (1..position.darts())
            .find(|&darts| can_finish(game, left, darts))
            .map_or((u32::MAX, left), |darts| (darts, 0)),
    })
}

fn can_finish(game: Game, score: u32, darts: u32) -> bool {
    let finishes = |bed| match game.throw(score, Some(bed)) {
        Effect::Finishes => true,
        Effect::Busts => false,
        Effect::Leaves(left) => can_finish(game, left, darts - 1),
    };
    score <= darts * Bed::MAX_POINTS && Bed::all().any(finishes)
}
