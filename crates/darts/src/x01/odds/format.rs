//! Computes the chance to win a match from the chance to win a leg, by dynamic programming over the
//! scorelines.

use super::state::MatchState;
use crate::{Error, Side, limits};

/// How many legs win a set, and how many sets win the match. The default is one leg.
///
/// The players take turns to start the legs of a set, and to start the sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchFormat {
    legs: u32,
    sets: u32,
    plays_every_leg: bool,
}

/// One way that a match may end. It is counted in sets, or in legs if the match is one set.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Scoreline {
    /// How many sets (or legs) the first player wins.
    pub won: u32,
    /// How many sets (or legs) the first player loses.
    pub lost: u32,
    /// The chance of this result.
    pub chance: f64,
}

impl Default for MatchFormat {
    fn default() -> Self {
        Self {
            legs: 1,
            sets: 1,
            plays_every_leg: false,
        }
    }
}

impl MatchFormat {
    /// Creates a format. A player needs `legs` legs to win a set, and `sets` sets to win the match.
    ///
    /// # Errors
    /// If either is not from 1 to [`limits::MAX_FIRST_TO`].
    pub fn new(legs: u32, sets: u32) -> Result<Self, Error> {
        Error::check_range("the legs to win", legs, 1..=limits::MAX_FIRST_TO)?;
        Error::check_range("the sets to win", sets, 1..=limits::MAX_FIRST_TO)?;
        Ok(Self {
            legs,
            sets,
            ..Self::default()
        })
    }

    /// Creates a format in which exactly `legs` legs are played. The player who wins more of them
    /// wins the match. An even number of legs can end in a draw.
    ///
    /// # Errors
    /// If `legs` is not from 1 to [`limits::MAX_FIRST_TO`].
    pub fn every_leg(legs: u32) -> Result<Self, Error> {
        Error::check_range("the legs to play", legs, 1..=limits::MAX_FIRST_TO)?;
        Ok(Self {
            legs,
            sets: 1,
            plays_every_leg: true,
        })
    }

    /// Returns how many legs win a set, or how many are played if [`Self::plays_every_leg`].
    pub fn legs(self) -> u32 {
        self.legs
    }

    /// Returns how many sets win the match. A match without sets counts as one set.
    pub fn sets(self) -> u32 {
        self.sets
    }

    /// Returns whether the match continues after its winner is known.
    pub fn plays_every_leg(self) -> bool {
        self.plays_every_leg
    }

    /// Checks that a match can still be going on when the players have won these `legs` and `sets`.
    pub(super) fn check(self, legs: [u32; 2], sets: [u32; 2]) -> Result<(), Error> {
        let (what, legs) = if self.plays_every_leg {
            ("the legs already played", legs[0].saturating_add(legs[1]))
        } else {
            ("the legs already won", legs[0].max(legs[1]))
        };
        Error::check_range(what, legs, 0..=self.legs - 1)?;
        Error::check_range(
            "the sets already won",
            sets[0].max(sets[1]),
            0..=self.sets - 1,
        )
    }

    /// Returns every final score of the match, with its chance.
    ///
    /// `this_leg` is the first player's chance to win the current leg of `state`. In the later legs,
    /// `with` is their chance if they start the leg, and `against` if the other player starts it.
    pub(super) fn scorelines(
        self,
        state: &MatchState,
        this_leg: f64,
        [with, against]: [f64; 2],
    ) -> Vec<Scoreline> {
        // The chances in the legs of the first set, and of the second set. Later sets repeat them.
        let mut legs_by_set = [[with, against], [against, with]];
        if state.first == Side::Second {
            legs_by_set.reverse();
        }
        let legs = Series {
            so_far: state.legs,
            next: this_leg,
            later: legs_by_set[(state.sets[0] + state.sets[1]) as usize % 2],
        };
        if self.plays_every_leg {
            return legs.all_of(self.legs);
        }
        let this_set = legs.first_to(self.legs);
        if self.sets == 1 {
            return this_set;
        }
        let whole_set = |later: [f64; 2]| {
            let legs = Series {
                so_far: [0, 0],
                next: later[0],
                later,
            };
            win_probability(&legs.first_to(self.legs))
        };
        let sets = Series {
            so_far: state.sets,
            next: win_probability(&this_set),
            later: legs_by_set.map(whole_set),
        };
        sets.first_to(self.sets)
    }

    /// Returns the first player's chance to win a whole match, if a coin toss decides who starts. A
    /// draw counts as half a win. `legs` are the chances of a leg, throwing first and second.
    pub(super) fn chance_by_coin(self, legs: [f64; 2]) -> f64 {
        let chance = |first: Side| {
            let state = MatchState::new([0, 0], first);
            let scorelines = self.scorelines(&state, legs[first as usize], legs);
            win_probability(&scorelines) + draw_probability(&scorelines) / 2.0
        };
        chance(Side::First).midpoint(chance(Side::Second))
    }
}

pub(super) fn win_probability(scorelines: &[Scoreline]) -> f64 {
    let wins = scorelines.iter().filter(|line| line.won > line.lost);
    wins.fold(0.0, |sum, line| sum + line.chance).min(1.0)
}

pub(super) fn draw_probability(scorelines: &[Scoreline]) -> f64 {
    let draw = scorelines.iter().find(|line| line.won == line.lost);
    draw.map_or(0.0, |line| line.chance)
}

/// A series of games, which are legs or sets, with the first player's chance to win each game.
#[derive(Clone, Copy)]
struct Series {
    /// The games that the first player has won, and has lost.
    so_far: [u32; 2],
    /// The chance to win the next game.
    next: f64,
    /// After the next game, the chance to win game `n`, counted from 0, is `later[n % 2]`.
    later: [f64; 2],
}

impl Series {
    fn chance_in(self, game: u32) -> f64 {
        if game == self.so_far[0] + self.so_far[1] {
            self.next
        } else {
            self.later[game as usize % 2]
        }
    }

    /// Returns every final score and its chance, if the series ends when a player has `wins` games.
    fn first_to(self, wins: u32) -> Vec<Scoreline> {
        let [least_won, least_lost] = self.so_far;
        let mut endings = Vec::new();
        // At the start of each iteration, `reached` holds for each `lost` the chance that the first
        // player has just won a game and the score is `won`–`lost`. The score so far has chance 1.
        let mut reached = vec![0.0; (wins - least_lost) as usize];
        reached[0] = 1.0;
        for won in least_won..wins {
            let mut by_losing = 0.0;
            for (lost, reached) in (least_lost..).zip(&mut reached) {
                let (here, winning) = (*reached + by_losing, self.chance_in(won + lost));
                (*reached, by_losing) = (here * winning, here * (1.0 - winning));
            }
            endings.push((won, wins, by_losing));
        }
        let victories = (least_lost..).zip(reached);
        endings.extend(victories.map(|(lost, chance)| (wins, lost, chance)));
        let scoreline = |(won, lost, chance)| Scoreline { won, lost, chance };
        endings.into_iter().map(scoreline).collect()
    }

    /// Returns every final score and its chance, if the series has exactly `games` games.
    fn all_of(self, games: u32) -> Vec<Scoreline> {
        // `chances[n]` is the chance that the first player has won `n` more games.
        let mut chances = vec![1.0];
        for game in self.so_far[0] + self.so_far[1]..games {
            let (winning, mut by_winning) = (self.chance_in(game), 0.0);
            for chance in &mut chances {
                (*chance, by_winning) = (*chance * (1.0 - winning) + by_winning, *chance * winning);
            }
            chances.push(by_winning);
        }
        let scoreline = |(won, chance)| Scoreline {
            won,
            lost: games - won,
            chance,
        };
        (self.so_far[0]..).zip(chances).map(scoreline).collect()
    }
}
