//! Chooses the bed for a dart that a log gives only as a score.
//!
//! The choice matters if the dart could end the leg. A player on 16 aims at D8, and often hits S16
//! beside it, which is a bust. Both darts are written as 16. So the records after the dart are
//! played as if it was a bust, and a likelihood ratio says whether they fit.

use super::dart::Dart;
use super::evidence::{chance_if_aimed, chance_if_scoring};
use super::record::{Place, Record, Thrown};
use super::records::Log;
use super::replay::{Replay, Step};
use crate::board::landing::Landing;
use crate::{Effect, Game, Position, ScoredTurn};

/// How many of the later records are played to judge a dart.
const LOOKAHEAD: usize = 18;

/// The weight of a player throwing again under the same leg number. That is no proof of a bust,
/// because two matches of one leg both have the number 1.
const SAME_LEG_ODDS: f64 = 1e3;

/// The weight of a dart that would come after a bust in the same turn. Few apps record those.
const DART_AFTER_BUST_ODDS: f64 = 0.1;

/// Returns the landing that `dart` can mean and that leaves the lowest score.
pub(super) fn best_landing(dart: Dart, game: Game, position: Position) -> Landing {
    match dart {
        Dart::Hit(bed) => Some(bed),
        Dart::At(_) => dart.point()?.bed(),
        Dart::Scored(_) => dart
            .landings(game.rules())
            .min_by_key(|&landing| game.play(position, landing).score)?,
    }
}

/// Returns a landing that `dart` can mean and that is a bust, if `dart` can also mean a finish.
pub(super) fn bust_instead_of_finish(
    dart: Dart,
    game: Game,
    position: Position,
) -> Option<Landing> {
    let score = position.score();
    if dart != Dart::Scored(score) {
        return None;
    }
    let with = |effect| {
        dart.landings(game.rules())
            .find(|&it| game.throw(score, it) == effect)
    };
    with(Effect::Finishes).and(with(Effect::Busts))
}

/// Returns whether the `later` records continue `leg`, whose last dart is taken as a bust. `odds`
/// is the chance of that bust divided by the chance of the finish.
pub(super) fn leg_goes_on<'a>(
    log: &Log<'a>,
    game: Game,
    mut leg: Vec<ScoredTurn>,
    later: &[Record<'a>],
    mut odds: f64,
) -> bool {
    let thrower = leg.last().map(|turn| turn.player);
    let is_padding = |record: &&Record<'_>| {
        let is_miss = matches!(record.thrown, Thrown::Dart { scored, .. } if scored == Dart::MISS);
        is_miss && record.place == Place::Later
    };
    let mut others = later.iter().skip_while(is_padding);
    match others.clone().next() {
        None => return false,
        Some(next) if next.place == Place::Later => return true,
        _ if log.sections_are_legs && others.any(|it| Some(it.player) == thrower) => {
            odds *= SAME_LEG_ODDS;
        }
        _ => {}
    }
    let mut trial = Replay::default();
    for record in later.iter().take(LOOKAHEAD) {
        let steps = trial.steps.len();
        let is_played = trial.add(log, &mut leg, record, &[], game).is_ok();
        if trial.steps.len() == steps && !is_padding(&record) {
            odds *= DART_AFTER_BUST_ODDS;
        }
        if !is_played || trial.ends_on_a_finish() {
            break;
        }
    }
    for step in trial.steps.iter().filter(|step| step.is_dart_at_double()) {
        odds *= likelihood_ratio(step);
    }
    odds > 1.0
}

/// Compares two reasons for a step: a dart at its double, and a dart at the start of a new leg.
fn likelihood_ratio(step: &Step<'_, '_>) -> f64 {
    step.sum_over_landings(|it| chance_if_aimed(step.game, step.score, it))
        / step.sum_over_landings(chance_if_scoring)
}
