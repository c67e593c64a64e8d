//! Backward induction over one turn, from its last dart.
//!
//! A turn ends with a finish, on a lower score, or on the score that it began on. That last case
//! follows a bust, or a turn that scores nothing. The lower scores are already solved, so the only
//! unknown is the value of the last case, the *stay value*.
//!
//! Given a guess for the stay value, each position of the turn chooses an aim and reports its
//! [`Advantage`] over staying. An advantage has a value and a slope, which is what
//! [`policy_iteration`](super::policy_iteration) needs to correct the guess.
//!
//! A position from which no bust is possible does not depend on where its turn began. It is solved
//! once, in the turn that begins on its own score, and looked up after that.

use super::decision::{Advantage, Decision};
use crate::board::landing::totals;
use crate::throw::lattice::ROW;
use crate::{Bed, DARTS_IN_A_TURN, Game};

const DARTS: usize = DARTS_IN_A_TURN as usize;

/// The length of a table that is indexed by the points scored so far in a turn. Two darts score at
/// most 120, and the third dart reads `ROW` entries from that index.
const SCORED: usize = (DARTS - 1) * Bed::MAX_POINTS as usize + ROW;

/// The values of one score. Index 0 is the value of ending a turn on this score. Index 1 or 2 is
/// the value with that many darts left, in a turn that began on this score.
pub(crate) type StateValues = [f64; DARTS];

#[derive(Clone, Copy)]
pub(super) struct TerminalValues<'a> {
    /// The values of every score below the one that the turn begins on, indexed by score.
    pub(super) lower: &'a [StateValues],
    /// The value of a finish, indexed by the darts that are left over.
    pub(super) finish: StateValues,
}

pub(crate) struct Turn<'a> {
    game: Game,
    start: u32,
    terminal: TerminalValues<'a>,
    /// The assumed value of ending this turn with no points. `values` are relative to it.
    stay_value: f64,
    /// `values[darts left][points scored in this turn]` is the value of that position minus
    /// `stay_value`. A bust has no entry, because its difference is always 0.
    values: [[f32; SCORED]; DARTS],
    move_chances: [[f32; SCORED]; DARTS],
}

impl<'a> Turn<'a> {
    pub(super) fn new(game: Game, start: u32, terminal: TerminalValues<'a>) -> Self {
        Self {
            game,
            start,
            terminal,
            stay_value: 0.0,
            values: [[0.0; SCORED]; DARTS],
            move_chances: [[0.0; SCORED]; DARTS],
        }
    }

    /// Evaluates every position of the turn with the aims that `policy` chooses. `stay_value` is
    /// the assumed value of ending the turn with no points. Returns the value at the start of the
    /// turn, minus `stay_value`.
    pub(crate) fn evaluate(
        &mut self,
        stay_value: f64,
        mut policy: impl FnMut(Decision<'_>) -> Advantage,
    ) -> Advantage {
        self.stay_value = stay_value;
        let (game, start) = (self.game, self.start);
        let TerminalValues { lower, finish } = self.terminal;
        let most_scored = start - game.rules().lowest_score();
        let moved_to = |value: f64| Advantage {
            value: (value - stay_value) as f32,
            move_chance: 1.0,
        };

        for in_hand in 0..DARTS_IN_A_TURN {
            if (start as usize) < SCORED {
                self.set(in_hand, start, moved_to(finish[in_hand as usize]));
            }
            let totals = totals(DARTS_IN_A_TURN - in_hand).iter();
            for &scored in totals.take_while(|&&scored| scored <= most_scored) {
                let score = start - scored;
                let advantage = if scored > 0 && game.is_safe(score, in_hand) {
                    moved_to(lower[score as usize][in_hand as usize])
                } else if in_hand > 0 {
                    policy(self.decision(score, in_hand))
                } else {
                    Advantage::default()
                };
                self.set(in_hand, scored, advantage);
            }
        }
        policy(self.decision(start, DARTS_IN_A_TURN))
    }

    /// Returns the values of this turn's starting score, for each number of darts left. They are
    /// extrapolated linearly to `stay_value`. It must be near the last value given to `evaluate`.
    pub(crate) fn state_values(&self, stay_value: f64) -> StateValues {
        std::array::from_fn(|in_hand| {
            let (value, slope) = (self.values[in_hand][0], self.move_chances[in_hand][0]);
            stay_value + f64::from(value) - f64::from(slope) * (stay_value - self.stay_value)
        })
    }

    pub(super) fn start(&self) -> u32 {
        self.start
    }

    /// Returns the value of ending the turn with no points, as it was last given to `evaluate`.
    pub(crate) fn stay_value(&self) -> f64 {
        self.stay_value
    }

    pub(crate) fn decision(&self, score: u32, in_hand: u32) -> Decision<'_> {
        let (after, scored) = (in_hand as usize - 1, (self.start - score) as usize);
        Decision {
            score,
            in_hand,
            values: &self.values[after][scored..],
            move_chances: &self.move_chances[after][scored..],
        }
    }

    fn set(&mut self, in_hand: u32, scored: u32, advantage: Advantage) {
        self.values[in_hand as usize][scored as usize] = advantage.value;
        self.move_chances[in_hand as usize][scored as usize] = advantage.move_chance;
    }
}
