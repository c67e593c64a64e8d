//! The fair starting scores for every pair of players in a league.

use super::chain::{Chain, Step};
use super::format::MatchFormat;
use super::head_start::HeadStart;
use super::pairing::check_start;
use super::turns_left::TurnsLeft;
use crate::x01::strategy::CoarsePlay;
use crate::{Error, Game, Side, Skill, parallel};

/// The [`HeadStart`] for every pair of players. Players are numbered from 0.
///
/// ```
/// use parlor_darts::{Game, Handicaps, MatchFormat, Sigma};
///
/// let skills = [Sigma::new(15.0)?.into(), Sigma::new(20.0)?.into()];
/// let handicaps = Handicaps::new(Game::default(), &skills, MatchFormat::default())?;
/// assert_eq!(handicaps.start(0, 1), Some(501));
/// assert!(handicaps.start(1, 0).unwrap() < 400);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handicaps {
    /// `starts[player][opponent]` holds both starting scores, for each `opponent` below `player`.
    starts: Vec<Vec<Option<[u32; 2]>>>,
    full_start: u32,
}

struct Player {
    turns_left: TurnsLeft,
    /// The player's aims. They are kept only under an in rule, to solve the opening turns.
    play: Option<CoarsePlay>,
}

impl Handicaps {
    /// Finds the fair starting scores among players with these `skills`.
    ///
    /// # Errors
    /// If the game starts above [`limits::MAX_MATCH_SCORE`](crate::limits::MAX_MATCH_SCORE).
    pub fn new(game: Game, skills: &[Skill], format: MatchFormat) -> Result<Self, Error> {
        check_start(game)?;
        let full_start = game.start();
        let players = parallel::map(skills, |&skill| Player::new(game, skill));
        let starts_of = |pair: [&Player; 2]| {
            let leg_from = |side: Side, start| pair[side as usize].leg(start);
            let legs = pair.map(|player| player.leg(full_start));
            let head_start = HeadStart::find(game, format, [&legs[0], &legs[1]], leg_from)?;
            let mut starts = [full_start; 2];
            starts[head_start.side as usize] = head_start.start;
            Some(starts)
        };
        let starts = parallel::map(players.iter().enumerate(), |(index, player)| {
            let opponents = players[..index].iter();
            opponents
                .map(|opponent| starts_of([player, opponent]))
                .collect()
        });
        Ok(Self { starts, full_start })
    }

    /// Returns the score on which `player` starts against `opponent`. Returns `None` if no head
    /// start makes their match fair.
    ///
    /// # Panics
    /// If there is no player with one of these numbers.
    pub fn start(&self, player: usize, opponent: usize) -> Option<u32> {
        let (higher, lower) = (player.max(opponent), player.min(opponent));
        match self.starts[higher].get(lower) {
            Some(starts) => starts.map(|starts| starts[usize::from(player == lower)]),
            None => Some(self.full_start),
        }
    }
}

impl Player {
    fn new(game: Game, skill: Skill) -> Self {
        let chain = Chain::new(game, skill);
        Self {
            turns_left: TurnsLeft::new(&chain),
            play: game.must_open(game.start()).then_some(chain.play),
        }
    }

    fn leg(&self, start: u32) -> Vec<Step> {
        let opening = self.play.as_ref().and_then(|play| play.opening_turn(start));
        self.turns_left.leg(start, opening.as_ref())
    }
}
