//! One turn, solved backward from its last dart.
//!
//! A turn ends in a finish, on a lower score, or on the score that it began on: after a bust, or
//! when nothing is scored. The lower scores are already solved, so the one unknown is the worth of
//! that last case, called *staying*. Given a guess at it, each position of the turn takes its best
//! aim, and reports how much it gains over staying and how likely it is to move. Those two are a
//! value and a slope, which is what [`fixed_point`](super::fixed_point) needs to correct the guess.
//!
//! A position from which no bust is possible does not depend on where its turn began. It is solved
//! once, in the turn that begins on its own score, and looked up after that.

use super::lanes::ROW;
use super::player::{Chooser, Dart, Effort, Find, Outlook, Player};
use crate::landing::totals;
use crate::{Bed, DARTS_IN_A_TURN};

const DARTS: usize = DARTS_IN_A_TURN as usize;

/// Room for the most that two darts score, and a row of what the third can add.
const SCORED: usize = (DARTS - 1) * Bed::MAX_POINTS as usize + ROW;

/// What a score is worth, by the darts in hand, in a turn that has not scored. With none in hand,
/// that is the worth of ending any turn on this score.
pub(super) type Standing = [f64; DARTS];

/// What a turn can lead to.
#[derive(Clone, Copy)]
pub(super) struct Stakes<'a> {
    /// The score that the turn begins on.
    pub(super) start: u32,
    /// By score, for every score below the start.
    pub(super) standings: &'a [Standing],
    /// The worth of a finish.
    pub(super) finish: f64,
}

pub(super) struct Turn<'a> {
    stakes: Stakes<'a>,
    chooser: Chooser<'a>,
    /// The worth of staying for which the outlooks hold.
    staying: f64,
    /// The outlooks, by darts in hand and by points scored in this turn. A bust's is zero.
    gains: [[f32; SCORED]; DARTS],
    moves: [[f32; SCORED]; DARTS],
}

impl<'a> Turn<'a> {
    /// A turn whose searches report each aim that beats a shortlist by `margin`.
    pub(super) fn new(player: &'a Player, stakes: Stakes<'a>, margin: f32) -> Self {
        Self {
            stakes,
            chooser: Chooser::new(player, margin),
            staying: 0.0,
            gains: [[0.0; SCORED]; DARTS],
            moves: [[0.0; SCORED]; DARTS],
        }
    }

    /// Solves every position for a worth of `staying`, and returns the outlook of the first.
    pub(super) fn weigh(&mut self, staying: f64, effort: Effort) -> Outlook {
        self.staying = staying;
        self.chooser.finds.clear();
        let Stakes {
            start,
            standings,
            finish,
        } = self.stakes;
        let game = self.chooser.player.game;
        let most_scored = start - game.rules().lowest_score();
        let moved_to = |worth: f64| Outlook {
            gain: (worth - staying) as f32,
            moves: 1.0,
        };

        for in_hand in 0..DARTS_IN_A_TURN {
            if (start as usize) < SCORED {
                self.set(in_hand, start, moved_to(finish));
            }
            let totals = totals(DARTS_IN_A_TURN - in_hand).iter();
            for &scored in totals.take_while(|&&scored| scored <= most_scored) {
                let score = start - scored;
                let outlook = if scored > 0 && game.is_safe(score, in_hand) {
                    moved_to(standings[score as usize][in_hand as usize])
                } else if in_hand > 0 {
                    self.choose(score, in_hand, effort)
                } else {
                    Outlook::default()
                };
                self.set(in_hand, scored, outlook);
            }
        }
        self.choose(start, DARTS_IN_A_TURN, effort)
    }

    /// The standing of the turn's own score, for a worth of `staying` near the one last weighed.
    pub(super) fn standing(&self, staying: f64) -> Standing {
        std::array::from_fn(|in_hand| {
            let (gain, moves) = (self.gains[in_hand][0], self.moves[in_hand][0]);
            staying + f64::from(gain) - f64::from(moves) * (staying - self.staying)
        })
    }

    /// The worth of staying that was last weighed.
    pub(super) fn staying(&self) -> f64 {
        self.staying
    }

    pub(super) fn dart(&self, score: u32, in_hand: u32) -> Dart<'_> {
        dart(&self.gains, &self.moves, self.stakes.start, score, in_hand)
    }

    /// The aims that beat their shortlists in the last weighing.
    pub(super) fn into_finds(self) -> Vec<Find> {
        self.chooser.finds
    }

    fn choose(&mut self, score: u32, in_hand: u32, effort: Effort) -> Outlook {
        let dart = dart(&self.gains, &self.moves, self.stakes.start, score, in_hand);
        let effort = match effort {
            Effort::BoardAtStart if score < self.stakes.start => Effort::Shortlist,
            _ => effort,
        };
        self.chooser.choose(dart, effort)
    }

    fn set(&mut self, in_hand: u32, scored: u32, outlook: Outlook) {
        self.gains[in_hand as usize][scored as usize] = outlook.gain;
        self.moves[in_hand as usize][scored as usize] = outlook.moves;
    }
}

fn dart<'a>(
    gains: &'a [[f32; SCORED]; DARTS],
    moves: &'a [[f32; SCORED]; DARTS],
    start: u32,
    score: u32,
    in_hand: u32,
) -> Dart<'a> {
    let (after, scored) = (in_hand as usize - 1, (start - score) as usize);
    Dart {
        score,
        in_hand,
        gains: &gains[after][scored..],
        moves: &moves[after][scored..],
    }
}
