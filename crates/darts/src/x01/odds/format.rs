//! From the chance of a leg to that of a match, by dynamic programming over scorelines.

use crate::{Error, limits};

/// How many legs win a set, and how many sets the match. The default is one leg.
///
/// Legs alternate the throw, and so do the first legs of sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchFormat {
    legs: u32,
    sets: u32,
}

/// How a match may end: in sets, or in legs if it is one set.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Scoreline {
    /// By the first player.
    pub won: u32,
    /// By the first player.
    pub lost: u32,
    /// How likely it is.
    pub chance: f64,
}

impl Default for MatchFormat {
    fn default() -> Self {
        Self { legs: 1, sets: 1 }
    }
}

impl MatchFormat {
    /// First to `sets` sets, each of which is first to `legs` legs.
    ///
    /// # Errors
    /// Unless both are from 1 to [`limits::MAX_FIRST_TO`].
    pub fn new(legs: u32, sets: u32) -> Result<Self, Error> {
        Error::check_range("the legs to win", legs, 1..=limits::MAX_FIRST_TO)?;
        Error::check_range("the sets to win", sets, 1..=limits::MAX_FIRST_TO)?;
        Ok(Self { legs, sets })
    }

    /// Every ending, given the first player's chance in a leg with the throw and against it.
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

/// The endings of a race to `wins` games, which the first player takes with each chance in turn.
fn first_to(wins: u32, chances: [f64; 2]) -> Vec<Scoreline> {
    let mut endings = Vec::new();
    // The chance to come to each number lost, with `won` games won.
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
