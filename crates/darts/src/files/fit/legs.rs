//! Detects a file that records complete games (legs), by replaying its darts under the rules.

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
