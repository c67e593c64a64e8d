//! One player of a [`Match`](super::Match): their chances to win, and their turns.
//!
//! Against an opponent's score that is a [leader](super::clusters), the player chooses every aim.
//! Against any other score, the player *follows*: they repeat the aims that they chose against its
//! leader. The outcome of such a turn is already known, so its value is one dot product.

use std::borrow::Cow;

use super::candidates::{GreedyPolicy, NewCandidate, Scope};
use super::coach::Coach;
use super::decision::Advantage;
use super::outcomes::TurnTransition;
use super::tuning::MATCH_MARGIN;
use super::turn::{StateValues, TerminalValues, Turn};
use crate::{Bed, DARTS_IN_A_TURN};

#[derive(Clone, Debug)]
pub(super) struct Contestant {
    pub(super) coach: Coach,
    /// The player's chances to win, indexed by the opponent's score.
    chances: Vec<Chances>,
}

/// A player's chances to win against one score of the opponent.
#[derive(Clone, Debug)]
enum Chances {
    Leading {
        /// The chances, indexed by the player's own score.
        values: Vec<StateValues>,
        /// The turn from each score, lowest score first. It is `None` if no other score follows.
        transitions: Option<Vec<TurnTransition>>,
    },
    Following {
        leader: usize,
        /// The chance after ending a turn on each score, from the highest score down, and then zeros.
        stay_values: Vec<f32>,
    },
}

/// A turn whose value is being solved.
pub(super) enum Play<'a> {
    Choosing(Box<(Turn<'a>, GreedyPolicy<'a>)>),
    /// `gain` is the chance that the turn lowers the score and the player then wins.
    Following {
        gain: f64,
        move_chance: f32,
    },
}

/// What solving a turn adds to a [`Contestant`].
pub(super) struct SolvedTurn {
    values: StateValues,
    found: Vec<NewCandidate>,
    transition: Option<Box<TurnTransition>>,
}

impl Contestant {
    /// Creates a player with no turn solved. `leaders` holds the leader of each opponent's score.
    pub(super) fn new(coach: Coach, leaders: &[u32]) -> Self {
        let scores = coach.values.highest_score() as usize + 1;
        let chances = leaders.iter().enumerate().map(|(score, &leader)| {
            if leader as usize == score {
                Chances::Leading {
                    values: vec![StateValues::default(); scores],
                    transitions: leaders[score + 1..].contains(&leader).then(Vec::new),
                }
            } else {
                Chances::Following {
                    leader: leader as usize,
                    stay_values: vec![0.0; scores + TurnTransition::LENGTH],
                }
            }
        });
        Self {
            chances: chances.collect(),
            coach,
        }
    }

    /// Prepares to solve the turn from `start`. The lower scores of both players must be solved.
    pub(super) fn play(&self, start: u32, opponent_score: u32) -> Play<'_> {
        match &self.chances[opponent_score as usize] {
            Chances::Leading { values, .. } => {
                Play::Choosing(Box::new((self.turn(start, values), self.policy())))
            }
            Chances::Following {
                leader,
                stay_values,
            } => {
                let Chances::Leading {
                    transitions: Some(transitions),
                    ..
                } = &self.chances[*leader]
                else {
                    unreachable!("a leader keeps the turns that its followers need");
                };
                let player = &self.coach.player;
                let turn = &transitions[(start - player.game.rules().lowest_score()) as usize];
                let scoring =
                    turn.mean_after_scoring(player.level, &stay_values[self.index(start)..]);
                Play::Following {
                    gain: f64::from(turn.finish_chance + scoring),
                    move_chance: 1.0 - turn.stay_chance,
                }
            }
        }
    }

    /// Ends the solving of `play`, whose `stay_value` has been found.
    pub(super) fn conclude(
        &self,
        play: Play<'_>,
        opponent_score: u32,
        stay_value: f64,
    ) -> SolvedTurn {
        let Play::Choosing(choosing) = play else {
            return SolvedTurn {
                values: [stay_value; _],
                found: Vec::new(),
                transition: None,
            };
        };
        let (turn, policy) = *choosing;
        let is_followed = matches!(
            self.chances[opponent_score as usize],
            Chances::Leading {
                transitions: Some(_),
                ..
            }
        );
        let outcome = is_followed.then(|| self.coach.player.outcome(&turn, &policy.found));
        SolvedTurn {
            values: turn.state_values(stay_value),
            found: policy.found,
            transition: outcome.map(|outcome| Box::new(TurnTransition::new(&outcome))),
        }
    }

    pub(super) fn record(&mut self, score: u32, opponent_score: u32, solved: SolvedTurn) {
        let index = self.index(score);
        match &mut self.chances[opponent_score as usize] {
            Chances::Leading {
                values,
                transitions,
            } => {
                values[score as usize] = solved.values;
                if let (Some(transitions), Some(transition)) = (transitions, solved.transition) {
                    transitions.push(*transition);
                }
                self.coach.player.add_candidates(solved.found);
            }
            Chances::Following { stay_values, .. } => stay_values[index] = solved.values[0] as f32,
        }
    }

    /// Returns the chance to win after ending a turn on `score`.
    pub(super) fn stay_value(&self, score: u32, opponent_score: u32) -> f64 {
        match &self.chances[opponent_score as usize] {
            Chances::Leading { values, .. } => values[score as usize][0],
            Chances::Following { stay_values, .. } => stay_values[self.index(score)].into(),
        }
    }

    /// Estimates the chance to win after a turn that scores nothing. It extrapolates linearly from
    /// three solved pairs of scores, in which one or both scores are 1 lower.
    pub(super) fn guess(&self, score: u32, opponent_score: u32) -> f64 {
        let plane = self.stay_value(score - 1, opponent_score)
            + self.stay_value(score, opponent_score - 1)
            - self.stay_value(score - 1, opponent_score - 1);
        plane.clamp(0.0, 1.0)
    }

    /// Returns the values that a turn from `start` looks up, indexed by the player's own score.
    pub(super) fn values(&self, start: u32, opponent_score: u32) -> Cow<'_, [StateValues]> {
        if let Chances::Leading { values, .. } = &self.chances[opponent_score as usize] {
            return values.into();
        }
        // A follower stores no values for the middle of a turn, so compute those that are in reach.
        let stay_values = (0..start).map(|score| [self.stay_value(score, opponent_score); _]);
        let mut values: Vec<StateValues> = stay_values.collect();
        let in_reach = start.saturating_sub((DARTS_IN_A_TURN - 1) * Bed::MAX_POINTS)..start;
        for score in in_reach.filter(|&score| self.coach.player.game.is_safe(score, 1)) {
            let (mut turn, stay_value) = (self.turn(score, &values), values[score as usize][0]);
            self.policy()
                .evaluate(&mut turn, stay_value, Scope::Candidates);
            values[score as usize] = turn.state_values(stay_value);
        }
        values.into()
    }

    pub(super) fn turn<'a>(&self, start: u32, lower: &'a [StateValues]) -> Turn<'a> {
        let finish = [1.0; _];
        Turn::new(
            self.coach.player.game,
            start,
            TerminalValues { lower, finish },
        )
    }

    pub(super) fn policy(&self) -> GreedyPolicy<'_> {
        GreedyPolicy::new(&self.coach.player, MATCH_MARGIN)
    }

    /// Returns where a follower stores the value of `score`.
    fn index(&self, score: u32) -> usize {
        (self.coach.values.highest_score() - score) as usize
    }
}

impl Play<'_> {
    /// Returns how much better the turn is than scoring nothing, if that is worth `stay_value`.
    pub(super) fn evaluate(&mut self, stay_value: f64, scope: Scope) -> Advantage {
        match self {
            Self::Choosing(choosing) => choosing.1.evaluate(&mut choosing.0, stay_value, scope),
            &mut Self::Following { gain, move_chance } => Advantage {
                value: (gain - f64::from(move_chance) * stay_value) as f32,
                move_chance,
            },
        }
    }
}
