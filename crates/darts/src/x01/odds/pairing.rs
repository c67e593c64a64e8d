//! Two players whose legs are solved. The odds of their match are computed from this.

use super::chain::{Chain, Step, leg_chances};
use super::format::MatchFormat;
use super::head_start::HeadStart;
use crate::{Error, Game, Skill, limits, parallel};

pub(super) struct Pairing {
    pub(super) games: [Game; 2],
    pub(super) chains: [Chain; 2],
    legs: [Vec<Step>; 2],
}

impl Pairing {
    pub(super) fn new(games: [Game; 2], skills: [Skill; 2]) -> Result<Self, Error> {
        games.into_iter().try_for_each(check_start)?;
        let solve = |side: usize| {
            let chain = Chain::new(games[side], skills[side]);
            (chain.leg(games[side].start()), chain)
        };
        let (first, second) = parallel::join(|| solve(0), || solve(1));
        Ok(Self {
            games,
            legs: [first.0, second.0],
            chains: [first.1, second.1],
        })
    }

    /// Returns the first player's two chances to win a leg: when throwing first, and throwing second.
    pub(super) fn leg_chances(&self) -> [f64; 2] {
        leg_chances([&self.legs[0], &self.legs[1]])
    }

    /// Finds the fair head start. Both players must have the same game.
    pub(super) fn head_start(&self, format: MatchFormat) -> Option<HeadStart> {
        let leg_from = |side, start| self.chains[side as usize].leg(start);
        HeadStart::find(
            self.games[0],
            format,
            [&self.legs[0], &self.legs[1]],
            leg_from,
        )
    }
}

pub(super) fn check_start(game: Game) -> Result<(), Error> {
    Error::check_range(
        "a score in a match",
        game.start(),
        1..=limits::MAX_MATCH_SCORE,
    )
}
