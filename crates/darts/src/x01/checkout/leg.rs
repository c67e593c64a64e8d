//! Finds the route with the fewest expected turns to end the leg, by trying every route.
//!
//! It tries every finishing route that follows the [conventions](super::conventions). The module
//! [`bed_play`](super::bed_play) computes the value of each route.

use super::bed_play::BedPlay;
use super::conventions::conventional;
use super::planner::{Checkout, Planner};
use crate::x01::strategy::{Turn, ValueTable};
use crate::{Bed, DARTS_IN_A_TURN, Error, Game, Position, Route, Skill, sort};

/// A tiny penalty, measured in turns, for each dart of a route. It breaks ties in favour of the
/// shorter route. Between routes of equal length, the higher-scoring first dart wins.
const TIE: f64 = 1e-5;

/// Finds the routes that end the leg soonest. Create it once, and reuse it for many queries.
///
/// Unlike a [`Planner`], it also considers what a miss leaves for the next turn.
///
/// ```
/// use parlor_darts::{Game, LegPlanner, Position, Sigma};
///
/// let planner = LegPlanner::new(Game::default(), Sigma::new(27.0)?);
/// let position = Position::new(41);
/// let route = &planner.checkouts(position, &[])?[0].route;
/// assert_eq!(route.to_string(), "S9 D16");
/// assert!(planner.expected_turns(position, route.beds())? < 8.0);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LegPlanner {
    planner: Planner,
    play: BedPlay,
    values: ValueTable,
    /// `next_beds[darts - 1][score]` lists the beds that are allowed as the next bed of a route.
    /// Here `darts` is the number of darts left in the turn.
    next_beds: Vec<Vec<Vec<Bed>>>,
}

impl LegPlanner {
    /// Solves the whole of `game` for a player with a [`Sigma`](crate::Sigma) or a [`Skill`].
    pub fn new(game: Game, skill: impl Into<Skill>) -> Self {
        Self::solve(game.start(), Planner::new(game, skill))
    }

    /// Solves only the turns that begin on `highest_score` or below, for the game and the player of
    /// `planner`. That is quicker than [`Self::new`], and gives the same answers.
    ///
    /// # Errors
    /// If no player of the game can be on that score.
    pub fn up_to(highest_score: u32, planner: Planner) -> Result<Self, Error> {
        planner.game().check_score(highest_score)?;
        Ok(Self::solve(highest_score, planner))
    }

    /// Returns the same player's [`Planner`], which looks only at the current turn.
    pub fn planner(&self) -> &Planner {
        &self.planner
    }

    /// Returns the best route for each first dart, best first. The list is empty if no route
    /// finishes.
    ///
    /// If any route that follows the players' conventions ends on one of the `preferred` beds, only
    /// such routes are returned. If one double finishes the score, the route is always that double.
    ///
    /// # Errors
    /// If `position` cannot occur in the game, or its turn was not solved.
    pub fn checkouts(&self, position: Position, preferred: &[Bed]) -> Result<Vec<Checkout>, Error> {
        let turn = self.turn(position)?;
        let (score, darts) = (position.score(), position.darts());
        let rules = self.planner.game().rules();
        let is_preferred = |last| preferred.iter().any(|&bed| rules.counts_as(bed) == last);
        let mut routes = Vec::new();
        if !preferred.is_empty() {
            routes.extend(self.routes(&turn, score, darts, &is_preferred));
        }
        if routes.is_empty() {
            routes.extend(self.routes(&turn, score, darts, &|_| true));
        }
        sort::highest_first(&mut routes, |&(_, rank)| rank);
        let checkout = |(beds, _): (Vec<Bed>, f64)| Checkout {
            chance: self.planner.chance_of(score, darts, &beds),
            route: Route::new(beds),
        };
        Ok(routes.into_iter().map(checkout).collect())
    }

    /// Returns the best beds for the rest of this turn, assuming that every dart hits. The last bed
    /// can be a deliberate bust. A bust restores the score from the start of the turn, which is
    /// sometimes easier to finish.
    ///
    /// # Errors
    /// As for [`Self::checkouts`].
    pub fn set_up(&self, position: Position) -> Result<Route, Error> {
        let (turn, game) = (self.turn(position)?, self.planner.game());
        let (mut beds, mut next) = (Vec::new(), Some(position));
        while let Some(position) = next {
            let rank = |bed| {
                (
                    bed,
                    self.rank(&turn, position.score(), position.darts(), &[bed]),
                )
            };
            let ranked = game.rules().beds().map(rank);
            let best = ranked.max_by(|one, other| one.1.total_cmp(&other.1));
            beds.extend(best.map(|best| best.0));
            next = game.play(position, beds.last().copied()).next;
        }
        Ok(Route::new(beds))
    }

    /// Returns the expected turns to end the leg. The current turn counts as one. The player
    /// follows `beds` until a dart misses or the list ends, and then aims at the best bed.
    ///
    /// # Errors
    /// As for [`Self::checkouts`].
    pub fn expected_turns(&self, position: Position, beds: &[Bed]) -> Result<f64, Error> {
        let turn = self.turn(position)?;
        let advantage = self
            .play
            .rollout(&turn, position.score(), position.darts(), beds);
        Ok((1.0 - turn.stay_value() - f64::from(advantage.value)).max(1.0))
    }

    /// Returns the expected turns of a whole leg, for a player who begins each turn with a chart's
    /// route.
    pub(crate) fn turns_by<'a>(&self, chart: impl Fn(u32) -> &'a [Bed]) -> f64 {
        let start = self.planner.game().start();
        -self.play.solve(start, chart).stay_value(start)
    }

    pub(crate) fn solve(highest_score: u32, planner: Planner) -> Self {
        let play = BedPlay::new(&planner);
        let next_beds = (1..=DARTS_IN_A_TURN).map(|darts| {
            let beds = |score| {
                let all = Vec::from_iter(planner.first_darts(score, darts).iter().map(|bed| bed.0));
                conventional(planner.game(), score, &all)
            };
            (0..=darts * Bed::MAX_POINTS).map(beds).collect()
        });
        Self {
            values: play.solve(highest_score, |_| &[]),
            next_beds: next_beds.collect(),
            planner,
            play,
        }
    }

    fn turn(&self, position: Position) -> Result<Turn<'_>, Error> {
        self.values.check(position)?;
        Ok(self.play.turn(&self.values, position.turn_start()))
    }

    /// Returns the best route for each first dart, with its rank (higher is better). A route is
    /// considered only if `may_end_on` returns true for its last bed.
    fn routes(
        &self,
        turn: &Turn<'_>,
        score: u32,
        darts: u32,
        may_end_on: &dyn Fn(Bed) -> bool,
    ) -> Vec<(Vec<Bed>, f64)> {
        let route_from = |&bed: &Bed| {
            let beds = match self.planner.game().leaves(score, Some(bed)) {
                None => may_end_on(bed).then(|| vec![bed])?,
                Some(left) => {
                    let rests = self.routes(turn, left, darts - 1, may_end_on).into_iter();
                    let (mut beds, _) = rests.max_by(|one, other| one.1.total_cmp(&other.1))?;
                    beds.insert(0, bed);
                    beds
                }
            };
            let rank = self.rank(turn, score, darts, &beds);
            Some((beds, rank))
        };
        let beds = self.next_beds[darts as usize - 1].get(score as usize);
        beds.into_iter().flatten().filter_map(route_from).collect()
    }

    fn rank(&self, turn: &Turn<'_>, score: u32, darts: u32, beds: &[Bed]) -> f64 {
        let length = beds.len() as f64 - f64::from(beds[0].points()) / 100.0;
        f64::from(self.play.rollout(turn, score, darts, beds).value) - TIE * length
    }
}
