//! Computes routes and advice for one player, and caches the work for later calls.

use std::sync::OnceLock;

use parlor_darts::{Bed, Checkout, Coach, Game, Goal, LegPlanner, Planner, Position, Skill};

use super::advice::AdviceReport;
use super::checkout::CheckoutReport;
use super::options::{PositionOptions, RouteOptions};
use crate::request::Name;
use crate::{Error, Result};

/// One player's strategy for one game. Each solver runs on first use, and its result is cached.
#[derive(Debug)]
pub struct Strategy {
    pub(super) goal: Goal,
    pub(super) prefer: Vec<Bed>,
    pub(super) planner: Planner,
    pub(super) skill: Skill,
    /// The solvers handle only turns that start at this score or below.
    highest: u32,
    leg: OnceLock<Result<LegPlanner, parlor_darts::Error>>,
    coach: OnceLock<Result<Coach, parlor_darts::Error>>,
}

// Apps share these types between threads. This fails to compile if one is not `Send + Sync`.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Strategy, super::Bot)>();
};

impl Strategy {
    /// Creates a strategy for every score of the game. `options` must include the player's skill.
    pub fn new(options: &RouteOptions) -> Result<Self> {
        let game = options.player.game.game()?;
        let skill = options.player.skill.required(game.rules())?;
        Self::with(options, game, skill, game.start())
    }

    /// Creates a strategy for turns that start at a score of at most `highest`. Skill is optional.
    pub(super) fn up_to(highest: u32, game: Game, options: &RouteOptions) -> Result<Self> {
        let skill = options.player.skill.given(game.rules())?;
        Self::with(options, game, skill.unwrap_or_default(), highest)
    }

    fn with(options: &RouteOptions, game: Game, skill: Skill, highest: u32) -> Result<Self> {
        // Refuse a preferred bed that cannot end a leg. A player may type `16` (S16) but mean D16.
        let (rules, rule) = (game.rules(), game.rules().out_rule());
        if let Some(bed) = (options.prefer.iter()).find(|&&bed| !rule.allows(rules.counts_as(bed)))
        {
            let (name, reason) = (
                Name("prefer"),
                format!("{bed}, which cannot finish under {rule}-out"),
            );
            return Err(Error::option(name, name + " names " + reason));
        }
        Ok(Self {
            goal: options.goal.goal,
            prefer: options.prefer.clone(),
            planner: Planner::new(game, skill),
            skill,
            highest,
            leg: OnceLock::new(),
            coach: OnceLock::new(),
        })
    }

    /// Returns where to aim the next dart, in order to end the leg in the fewest turns.
    pub fn advise(&self, options: &PositionOptions) -> Result<AdviceReport> {
        let game = self.planner.game();
        let position = options.position(game)?;
        Ok(AdviceReport::new(
            self.coach()?.advise(position)?,
            position,
            self.skill,
            None,
        ))
    }

    /// Finds the best beds to aim at: to finish in this turn, or else to prepare for the next turn.
    pub fn checkout(&self, options: &PositionOptions) -> Result<CheckoutReport> {
        CheckoutReport::new(self, options.position(self.planner.game())?, true)
    }

    /// Returns the expected turns to finish from each score, starting with the score 0. A score that
    /// no player can have gives `None`.
    pub fn expected_turns(&self) -> Result<Vec<Option<f64>>> {
        let coach = self.coach()?;
        Ok(Vec::from_iter(
            (0..=self.highest).map(|score| coach.expected_turns(score).ok()),
        ))
    }

    /// The best route for each first dart, best first. If any route ends on a `preferred` bed, only
    /// such routes are returned.
    pub(super) fn routes(&self, position: Position, preferred: &[Bed]) -> Result<Vec<Checkout>> {
        Ok(match self.goal {
            Goal::Leg => self.leg()?.checkouts(position, preferred)?,
            Goal::Turn => self.planner.checkouts(position, preferred)?,
        })
    }

    /// Returns the beds to aim at when this turn cannot finish the leg, and the expected number of
    /// turns. A `None` bed means "aim off the board".
    pub(super) fn set_up(&self, position: Position) -> Result<(Vec<Option<Bed>>, f64)> {
        if self.goal == Goal::Turn {
            let coach = self.coach()?;
            return Ok((
                coach.set_up(position)?,
                coach.advise(position)?.expected_turns(),
            ));
        }
        let route = self.leg()?.set_up(position)?;
        let beds = route.beds().iter().copied().map(Some).collect();
        Ok((beds, self.leg()?.expected_turns(position, route.beds())?))
    }

    pub(super) fn coach(&self) -> Result<&Coach> {
        let solve = || Coach::up_to(self.highest, self.planner.game(), self.skill);
        Ok(self
            .coach
            .get_or_init(solve)
            .as_ref()
            .map_err(Clone::clone)?)
    }

    pub(super) fn leg(&self) -> Result<&LegPlanner> {
        let solve = || LegPlanner::up_to(self.highest, self.planner.clone());
        Ok(self.leg.get_or_init(solve).as_ref().map_err(Clone::clone)?)
    }
}
