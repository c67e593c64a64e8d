//! Compares what a player gains by practising scoring, and by practising doubles.

use super::averages::{Averages, doubles, match_average, standard_leg};
use super::chain::leg_chances;
use crate::{Rules, Skill, parallel};

/// What a player gains in double-out 501 by making one of their two σ smaller.
///
/// ```
/// use parlor_darts::{Practice, Rules, Sigma, Skill};
///
/// let skill = Skill::from(Sigma::new(20.0)?).with_doubles(Sigma::new(40.0)?);
/// let practice = Practice::new(Rules::default(), skill);
/// assert!(practice.doubles.legs_gained > practice.scoring.legs_gained);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Practice {
    /// The player's averages before any practice.
    pub before: Averages,
    /// The result of improving every dart that is not thrown on a double.
    pub scoring: Improvement,
    /// The result of improving the darts that are thrown on a double.
    pub doubles: Improvement,
}

/// A player's figures after one σ has become smaller by the share [`Practice::SHRINK`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Improvement {
    /// How many more legs of every 100 the player wins, against an opponent who has the player's
    /// old skill. The two take turns to throw first.
    pub legs_gained: f64,
    /// The new [`Averages::match_average`].
    pub match_average: f64,
    /// The new [`Averages::doubles`].
    pub doubles: f64,
}

impl Practice {
    /// The share by which practice is assumed to reduce a σ.
    pub const SHRINK: f64 = 0.1;

    /// Computes the gains for a player with this `skill`. Only the `fat_bull` setting of `rules` is
    /// used.
    pub fn new(rules: Rules, skill: Skill) -> Self {
        let (factor, at_doubles) = (1.0 - Self::SHRINK, skill.at_doubles().sigma());
        let improved = [
            skill.scaled(factor).with_doubles(at_doubles),
            skill.with_doubles(at_doubles.scaled(factor)),
        ];
        let ((before, old_leg), new_legs) = parallel::join(
            || Averages::with_leg(rules, skill),
            || parallel::map(improved, |skill| standard_leg(rules, skill)),
        );
        let [scoring, doubles] = [&new_legs[0], &new_legs[1]].map(|leg| {
            let [with, against] = leg_chances([leg, &old_leg]);
            Improvement {
                legs_gained: 100.0 * (with.midpoint(against) - 0.5).max(0.0),
                match_average: match_average(leg),
                doubles: doubles(leg),
            }
        });
        Self {
            before,
            scoring,
            doubles,
        }
    }
}
