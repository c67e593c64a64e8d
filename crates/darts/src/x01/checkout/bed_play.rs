//! Solves a leg for a player who aims only at beds. This is the problem in [`shortest_path`], with
//! 62 aims to choose from.
//!
//! The value of a route (a list of beds) comes from a *rollout*: the player follows the route while
//! each dart hits its bed. After a dart lands anywhere else, they always aim at the best bed.

use fearless_simd::Level;

use super::planner::Planner;
use crate::throw::lattice::Row;
use crate::x01::strategy::{Advantage, Decision, Turn, ValueTable, shortest_path, transition};
use crate::{Bed, DARTS_IN_A_TURN, Game};

/// From this score up, one dart can neither bust nor finish. So all these scores share one table of
/// the chances to score each number of points. The starting score has its own table, because a rule
/// such as double-in may apply there.
const LOWEST_PLAIN_SCORE: u32 = Bed::MAX_POINTS + 2;

/// The chances of each result of a dart, for every score and every target bed.
#[derive(Clone, Debug)]
pub(super) struct BedPlay {
    game: Game,
    /// No one throws from score 0, so index 0 is used for the starting score.
    by_score: Vec<Targets>,
    level: Level,
}

/// The chances of a dart that is thrown on one score, for each bed that it can be aimed at.
#[derive(Clone, Debug)]
struct Targets {
    /// The chance of scoring each number of points.
    transitions: Vec<Row>,
    hit_chances: Vec<f32>,
}

impl BedPlay {
    pub(super) fn new(planner: &Planner) -> Self {
        let game = planner.game();
        let from = |score| {
            let (game, score) = match score {
                0 => (game, game.start()),
                _ => (game.opened(), score),
            };
            let row = |bed| transition(game, score, planner.chances(score, bed));
            let hit_chance = |bed| planner.hit_chance(score, bed) as f32;
            Targets {
                transitions: Bed::all().map(row).collect(),
                hit_chances: Bed::all().map(hit_chance).collect(),
            }
        };
        Self {
            game,
            by_score: (0..=LOWEST_PLAIN_SCORE).map(from).collect(),
            level: Level::new(),
        }
    }

    /// Computes the value of every score up to `highest`. A value is `-(expected turns)`. Each turn
    /// begins with the route `chart(score)`. If that is empty, the player aims at the best beds.
    pub(super) fn solve<'a>(&self, highest: u32, chart: impl Fn(u32) -> &'a [Bed]) -> ValueTable {
        let mut values = ValueTable::new(self.game);
        for start in self.game.rules().lowest_score()..=highest {
            let mut turn = values.turn(start);
            // Start from the value of `start - 2`. Even scores are easier to finish than odd ones,
            // so that is a better guess than the value of `start - 1`.
            let guess = values.stay_value(start.saturating_sub(2)).min(-1.0);
            let stay_value = shortest_path::solve(guess, |guess| {
                turn.evaluate(guess, |decision| self.advantage(decision, None));
                self.rollout(&turn, start, DARTS_IN_A_TURN, chart(start))
            });
            values.push(turn.state_values(stay_value));
        }
        values
    }

    /// Evaluates the turn that begins on `start`, for a player who always aims at the best bed.
    pub(super) fn turn<'a>(&self, values: &'a ValueTable, start: u32) -> Turn<'a> {
        let mut turn = values.turn(start);
        turn.evaluate(values.stay_value(start), |decision| {
            self.advantage(decision, None)
        });
        turn
    }

    /// Returns the advantage of following the route `beds`, compared with a turn that scores
    /// nothing. This is the advantage of aiming at the first bed, minus
    /// `P(first bed is hit) * loss`. Here `loss` is how much worse the rest of the route is than
    /// the best play.
    pub(super) fn rollout(
        &self,
        turn: &Turn<'_>,
        score: u32,
        darts: u32,
        beds: &[Bed],
    ) -> Advantage {
        let (decision, first) = (turn.decision(score, darts), beds.first().copied());
        let mut own = self.advantage(decision, first);
        if let ([first, rest @ ..], Some(left)) = (beds, self.game.leaves(score, first))
            && darts > 1
            && !rest.is_empty()
        {
            let (best, chance) = (
                decision.after(score - left),
                self.targets(score).hit_chances[first.index()],
            );
            let followed = self.rollout(turn, left, darts - 1, rest);
            own.value -= chance * (best.value - followed.value);
            own.move_chance -= chance * (best.move_chance - followed.move_chance);
        }
        own
    }

    /// Returns the gain of aiming at `bed` over a turn with no points. `None` picks the best bed.
    fn advantage(&self, decision: Decision<'_>, bed: Option<Bed>) -> Advantage {
        let all = &self.targets(decision.score).transitions;
        let aims = bed.map_or(&all[..], |bed| &all[bed.index()..=bed.index()]);
        decision.best_of(self.level, aims).unwrap_or_default().1
    }

    fn targets(&self, score: u32) -> &Targets {
        let index = if score == self.game.start() {
            0
        } else {
            score.min(LOWEST_PLAIN_SCORE)
        };
        &self.by_score[index as usize]
    }
}
