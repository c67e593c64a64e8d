//! Plays the rest of one turn as well as possible, given the value of each score that the turn can
//! leave. This is one-step lookahead, by backward induction over the darts in hand.
//!
//! The search must be quick, so it tries only the [candidates](super::candidates). They are the
//! aims of a player who has plenty of time, and the aims of a player who must finish in this turn.

use super::candidates::{ActionSet, GreedyPolicy, Scope};
use super::coarse::CoarsePlay;
use super::decision::Decision;
use super::outcomes::MOST_SCORED;
use super::shortest_path::ValueTable;
use super::tuning::COARSE_MARGIN;
use crate::board::landing::totals;
use crate::throw::lattice::ROW;
use crate::{Bed, Position};

/// A player who must finish in this turn values a finish as much as this many turns.
const URGENCY: f64 = 20.0;

#[derive(Clone, Debug)]
pub(crate) struct Lookahead {
    player: ActionSet,
}

impl Lookahead {
    pub(crate) fn new(play: CoarsePlay) -> Self {
        let (game, mut player) = (play.game(), play.player);
        let mut urgent = ValueTable::new(game).with_finish_value(URGENCY);
        for start in game.rules().lowest_score()..=game.start().min(MOST_SCORED as u32) {
            let (mut turn, stay_value) = (urgent.turn(start), play.values.stay_value(start));
            let mut greedy = GreedyPolicy::new(&player, COARSE_MARGIN);
            greedy.evaluate(&mut turn, stay_value, Scope::BoardAtStart);
            urgent.push(turn.state_values(stay_value));
            player.add_candidates(greedy.found);
        }
        Self { player }
    }

    /// Returns the highest expected value that the player can get from `position`. `value_of(score)`
    /// is the value of ending the turn on `score`, where 0 is a finish.
    pub(crate) fn value(&self, position: Position, value_of: impl Fn(u32) -> f64) -> f64 {
        let (start, darts) = (position.score(), position.darts());
        let lowest = self.player.game.rules().lowest_score();
        // As in a `Decision`, the index is the points scored, and a bust has the value 0.
        let stay_value = value_of(position.turn_start());
        let mut values = [0.0; MOST_SCORED + ROW];
        for scored in 0..=start.min(darts * Bed::MAX_POINTS) {
            values[scored as usize] = (value_of(start - scored) - stay_value) as f32;
        }
        for in_hand in 1..=darts {
            let after = values;
            let totals = totals(darts - in_hand).iter();
            for &scored in totals.take_while(|&&scored| scored + lowest <= start) {
                let best = self.player.best_candidate(Decision {
                    score: start - scored,
                    in_hand,
                    values: &after[scored as usize..],
                    move_chances: &after,
                });
                values[scored as usize] = best.map_or(0.0, |(_, advantage)| advantage.value);
            }
        }
        stay_value + f64::from(values[0])
    }
}
