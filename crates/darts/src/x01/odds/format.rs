//! Computes the chance to win a match from the chance to win a leg, by dynamic programming over the
//! scorelines.

use crate::{Error, limits};

/// How many legs win a set, and how many sets win the match. The default is one leg.
///
/// The players take turns to start the legs of a set, and to start the sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchFormat {
    legs: u32,
    sets: u32,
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
        Self { legs: 1, sets: 1 }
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
        Ok(Self { legs, sets })
    }

    /// Returns every final score of the match, with its chance. `with` is the first player's chance
    /// to win a leg that they start. `against` is their chance to win a leg that the other player
    /// starts.
    pub(super) fn scorelines(self, [with, against]: [f64; 2]) -> Vec<Scoreline> {
        let set = first_to(self.legs, [with, against]);
        if self.sets == 1 {
            return set;
        }
        let other_set = first_to(self.legs, [against, with]);
        first_to(
            self.sets,
            [&set, &other_set].map(|set| win_probability(set)),
        )
    }
}

pub(super) fn win_probability(scorelines: &[Scoreline]) -> f64 {
    let wins = scorelines.iter().filter(|line| line.won > line.lost);
    wins.map(|line| line.chance).sum::<f64>().min(1.0)
}

/// Returns every final score and its chance, for a contest that ends at `wins` won games. The first
/// player wins game `n`, counted from 0, with the chance `chances[n % 2]`.
fn first_to(wins: u32, chances: [f64; 2]) -> Vec<Scoreline> {
    let mut endings = Vec::new();
    // At the start of each iteration, `reached[lost]` is the chance that the first player has just
    // won a game and the score is `won`–`lost`. The opening score 0–0 has chance 1.
    let mut reached = vec![0.0; wins as usize];
    reached[0] = 1.0;
    for won in 0..wins {
        let mut by_losing = 0.0;
        for (lost, reached) in (0..).zip(&mut reached) {
            let (here, winning) = (*reached + by_losing, chances[(won + lost) as usize % 2]);
            (*reached, by_losing) = (here * winning, here * (1.0 - winning));
        }
        endings.push((won, wins, by_losing));
    }
    endings.extend(
        (0..)
            .zip(reached)
            .map(|(lost, chance)| (wins, lost, chance)),
    );
    let scoreline = |(won, lost, chance)| Scoreline { won, lost, chance };
    endings.into_iter().map(scoreline).collect()
}
