//! Notices a log of whole legs, by scoring its darts as a game.

use super::dart::Dart;
use crate::landing::landings;
use crate::{DARTS_IN_A_TURN, Effect, Game, Rules};

/// The starting scores that are tried.
const STARTS: [u32; 3] = [301, 501, 701];

/// A log that is longer than this has enough darts for the test in [`super::target`].
pub(super) const LONGEST_LOG: usize = 3_000;

/// Whether `darts` are double-out legs, one after another, so that the last dart ends a leg.
pub(super) fn are_whole_legs(darts: &[Dart], rules: Rules) -> bool {
    let rules = Rules::default().with_fat_bull(rules.has_fat_bull());
    let mut games = STARTS.iter().flat_map(|&start| Game::new(start, rules));
    games.any(|game| ends_on_a_finish(game, darts))
}

fn ends_on_a_finish(game: Game, darts: &[Dart]) -> bool {
    let (mut score, mut turn_start, mut thrown) = (game.start(), game.start(), 0);
    let mut last = None;
    for dart in darts {
        // A plain score may stand for several beds. If one of them finishes, it was that one.
        let beds = landings().filter(|&landing| dart.fits(landing, game.rules()));
        last = (beds.map(|bed| game.throw(score, bed))).max_by_key(|&it| it == Effect::Finishes);
        (score, thrown) = match last {
            Some(Effect::Leaves(left)) => (left, (thrown + 1) % DARTS_IN_A_TURN),
            Some(Effect::Finishes) => (game.start(), 0),
            _ => (turn_start, 0),
        };
        if thrown == 0 {
            turn_start = score;
        }
    }
    last == Some(Effect::Finishes)
}
