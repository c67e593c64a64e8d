//! The odds between two players who each aim to end the leg soonest.

use super::chain::{Chain, Step, first_wins};
use super::format::{MatchFormat, Scoreline, win_probability};
use crate::{Error, Game, Side, Skill, limits, parallel, sort};

/// The weaker player never starts below this score, because lower scores are not much easier.
const LOWEST_START: u32 = 32;

/// A match is fair if each player's chance is within this distance of a half.
const FAIR_MARGIN: f64 = 0.05;

/// A chance that is this close to 0.5 is treated as exactly 0.5. The difference is rounding error.
const EVEN_MARGIN: f64 = 1e-5;

/// The odds of a match, for the player who throws first in it.
///
/// ```
/// use parlor_darts::{Game, MatchFormat, Odds, Side, Sigma};
///
/// let players = [Sigma::new(15.0)?, Sigma::new(19.04)?];
/// let odds = Odds::new(Game::default(), players, MatchFormat::new(3, 1)?)?;
/// assert!((odds.win_probability - 0.898).abs() < 0.003);
/// assert_eq!(odds.head_start.unwrap().side, Side::Second);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Odds {
    /// The chance to win the match.
    pub win_probability: f64,
    /// The chance to win a leg, throwing first.
    pub leg_throwing_first: f64,
    /// The chance to win a leg, throwing second.
    pub leg_throwing_second: f64,
    /// Every way that the match can end, likeliest first.
    pub scorelines: Vec<Scoreline>,
    /// A lower starting score for the weaker player that makes the match fair. It is `None` if no
    /// starting score gives each player 45% or more.
    pub head_start: Option<HeadStart>,
}

/// The score from which the weaker player should begin each leg.
///
/// The calculation assumes that a coin toss decides who throws first. So the order of the two
/// players does not affect the score.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct HeadStart {
    /// The weaker player.
    pub side: Side,
    /// The weaker player's starting score. It equals the game's normal starting score if no lower
    /// score makes the match fairer.
    pub start: u32,
    /// The first player's chance to win with this head start, if a coin decides who throws first.
    pub win_probability: f64,
}

impl Odds {
    /// Computes the odds of a match between two players with these `skills`.
    ///
    /// # Errors
    /// If the game starts above [`limits::MAX_MATCH_SCORE`].
    pub fn new(
        game: Game,
        skills: [impl Into<Skill>; 2],
        format: MatchFormat,
    ) -> Result<Self, Error> {
        let skills = skills.map(Into::into);
        Error::check_range(
            "a score in a match",
            game.start(),
            1..=limits::MAX_MATCH_SCORE,
        )?;
        let solve = |skill| {
            let chain = Chain::new(game, skill);
            (chain.leg(game.start()), chain)
        };
        let players: [_; 2] = parallel::join(|| solve(skills[0]), || solve(skills[1])).into();
        let legs = leg_chances([&players[0].0, &players[1].0]);
        let mut scorelines = format.scorelines(legs);
        let chance = win_probability(&scorelines);
        sort::highest_first(&mut scorelines, |line| line.chance);

        let side = if coin_chance(format, legs) < 0.5 - EVEN_MARGIN {
            Side::First
        } else {
            Side::Second
        };
        let (weaker, stronger) = (&players[side as usize], &players[1 - side as usize]);
        let chance_from = |start| {
            // An in rule, such as double-in, applies on the starting score. So with such a rule, a
            // different starting score is a different game, which must be solved again.
            let leg = match Game::new(start, game.rules()) {
                Ok(own) if own.must_open(start) && own != game => {
                    Chain::new(own, skills[side as usize]).leg(start)
                }
                _ => weaker.1.leg(start),
            };
            coin_chance(format, leg_chances([&leg, &stronger.0]))
        };
        let head_start = fairest_start(game, chance_from).map(|(start, chance)| HeadStart {
            side,
            start,
            win_probability: if side == Side::First {
                chance
            } else {
                1.0 - chance
            },
        });
        Ok(Self {
            win_probability: chance,
            leg_throwing_first: legs[0],
            leg_throwing_second: legs[1],
            scorelines,
            head_start,
        })
    }
}

/// Returns the first player's two chances to win a leg: when throwing first, and throwing second.
fn leg_chances([own, other]: [&[Step]; 2]) -> [f64; 2] {
    [first_wins(own, other), 1.0 - first_wins(other, own)]
}

/// Returns the first player's chance to win the match, if a coin toss decides who starts.
fn coin_chance(format: MatchFormat, [with, against]: [f64; 2]) -> f64 {
    let chance = |legs| win_probability(&format.scorelines(legs));
    chance([with, against]).midpoint(chance([against, with]))
}

/// Finds the starting score for which `chance(start)`, the weaker player's chance to win, is
/// nearest to 0.5. Returns that score and chance, or `None` if the match is still not fair.
fn fairest_start(game: Game, chance: impl Fn(u32) -> f64) -> Option<(u32, f64)> {
    let sample = |start| (start, chance(start));
    let unfairness = |(_, chance): (u32, f64)| (chance - 0.5).abs();
    let fairer = |one, other| {
        if unfairness(other) < unfairness(one) {
            other
        } else {
            one
        }
    };
    let mut high = sample(game.start());
    if unfairness(high) < EVEN_MARGIN {
        return Some(high);
    }
    let lowest = LOWEST_START.min(game.start());
    let mut low = sample(lowest);
    let is_enough = low.1 >= 0.5;
    while is_enough && high.0 - low.0 > 1 {
        let middle = sample(low.0.midpoint(high.0));
        *(if middle.1 < 0.5 { &mut high } else { &mut low }) = middle;
    }
    let mut best = fairer(high, low);
    // For very accurate players the chance is not monotonic in the starting score, so bisection can
    // miss a fair score. In that case, try every score. Skip this if there is an in rule, because
    // each try would solve a new game, which is too slow.
    if is_enough && unfairness(best) > FAIR_MARGIN && !game.must_open(game.start()) {
        best = (lowest..game.start()).rev().map(sample).fold(best, fairer);
    }
    (unfairness(best) <= FAIR_MARGIN).then_some(best)
}
