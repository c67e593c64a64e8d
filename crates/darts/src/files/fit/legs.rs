//! Detects complete games (legs) and games of round the clock, from the order of the darts.

use std::collections::BTreeSet;

use super::dart::Dart;
use crate::board::landing::landings;
use crate::{Game, Position, Rules};

const STARTS: [u32; 3] = [301, 501, 701];

/// Files with more darts are not replayed. For them, the test in [`super::target`] is enough.
pub(super) const LONGEST_LOG: usize = 3_000;

/// Returns whether `darts` is a series of complete double-out legs. The last dart must end a leg.
pub(super) fn are_whole_legs(darts: &[Dart], rules: Rules) -> bool {
    let rules = Rules::default().with_fat_bull(rules.has_fat_bull());
    let mut games = STARTS.iter().flat_map(|&start| Game::new(start, rules));
    games.any(|game| ends_on_a_finish(game, darts))
}

/// Returns whether the player moved from number to number. In such a log, a dart hits the same
/// number as the dart before it, or the next higher number, far more often than chance explains.
pub(super) fn is_round_the_clock(darts: &[Dart]) -> bool {
    let numbers = Vec::from_iter(darts.iter().filter_map(|dart| match *dart {
        Dart::Hit(bed) if !bed.is_bull() => Some(bed.number()),
        Dart::Scored(score @ 1..=20) => Some(score),
        _ => None,
    }));
    let count = |number| numbers.iter().filter(|&&other| other == number).count() as f64;
    let pairs = (1..=20).map(|number| count(number) * (count(number) + count(number + 1)));
    let expected = pairs.sum::<f64>() / numbers.len() as f64;
    let follows = |pair: &&[u32]| pair[1] == pair[0] || pair[1] == pair[0] + 1;
    let excess = numbers.windows(2).filter(follows).count() as f64 - expected;
    // If equal darts always stand together, the list was sorted, and its order means nothing.
    let is_sorted = || darts.chunk_by(Dart::eq).count() == BTreeSet::from_iter(darts).len();
    excess > expected.max(5.0 * expected.sqrt()) && !is_sorted()
}

fn ends_on_a_finish(game: Game, darts: &[Dart]) -> bool {
    let (mut position, mut has_finished) = (Position::new(game.start()), false);
    for dart in darts {
        // A score such as 20 can mean several beds. Assume the bed that ends the leg, if one does.
        let beds = landings().filter(|&landing| dart.fits(landing, game.rules()));
        let Some(outcome) = (beds.map(|bed| game.play(position, bed))).min_by_key(|it| it.score)
        else {
            return false;
        };
        has_finished = outcome.score == 0;
        let score = if has_finished {
            game.start()
        } else {
            outcome.score
        };
        position = outcome.next.unwrap_or(Position::new(score));
    }
    has_finished
}
