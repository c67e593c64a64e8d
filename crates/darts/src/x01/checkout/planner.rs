//! Finds the route that is likeliest to finish in this turn, by backward induction over the darts.
//!
//! Each dart is aimed at the point that is likeliest to hit its bed. With one dart in hand, a bed's
//! chance is the chance of finishing with that dart. With more darts, the chance is the sum over
//! all landings of `P(landing) * best chance from the new score with one dart fewer`. Only beds
//! that begin a finishing route are considered. The table is computed for every score, so no route
//! is hard-coded or missed.

use std::cmp::Reverse;

use super::targets;
use crate::board::landing::PerLanding;
use crate::x01::per_skill::PerSkill;
use crate::{Bed, DARTS_IN_A_TURN, Effect, Error, Game, Position, Route, Skill, sort};

/// Chances that differ by less than this are a tie, and the shorter route wins.
pub(super) const TIE: f64 = 1e-9;

/// A route that ends the leg, and the player's chance to finish with it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Checkout {
    /// The beds to aim at, in order. The player follows them until a dart misses its bed.
    pub route: Route,
    /// The chance to finish in this turn. After a miss, the player switches to the best new route.
    pub chance: f64,
}

/// A dart that lands somewhere other than the bed it was aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Miss {
    /// The bed that the dart hits instead, or `None` if the dart lands off the board.
    pub bed: Option<Bed>,
    /// The chance of this miss.
    pub chance: f64,
}

/// Finds checkouts for one player. Create it once, and reuse it for many queries.
///
/// ```
/// use parlor_darts::{Game, Planner, Position, Sigma};
///
/// let planner = Planner::new(Game::default(), Sigma::default());
/// let checkouts = planner.checkouts(Position::new(101).with_darts(2), &[])?;
/// assert_eq!(checkouts[0].route.to_string(), "T17 D25");
/// assert!(planner.checkouts(Position::new(169), &[])?.is_empty());
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Planner {
    game: Game,
    chances_by_target: PerSkill<Vec<PerLanding>>,
    /// `first_darts[darts][score]` lists each bed that begins a finishing route, with the chance to
    /// finish in this turn when aiming at that bed.
    first_darts: Vec<Vec<Vec<(Bed, f64)>>>,
    /// `best_chances[darts][score]` is the best chance to finish, or `None` if no route finishes.
    best_chances: Vec<Vec<Option<f64>>>,
}

impl Planner {
    /// Works out every checkout of `game` for a player with a [`Sigma`](crate::Sigma) or a [`Skill`].
    pub fn new(game: Game, skill: impl Into<Skill>) -> Self {
        let chances = |skill| targets::chances_by_target(game.rules(), skill);
        Self::solve(game, PerSkill::new(game.rules(), skill.into(), chances))
    }

    /// Builds a planner for the same player, with no in rule, for scores up to `start`.
    pub(crate) fn opened_from(&self, start: u32) -> Self {
        Self::solve(self.game.opened_from(start), self.chances_by_target.clone())
    }

    fn solve(game: Game, chances_by_target: PerSkill<Vec<PerLanding>>) -> Self {
        let mut planner = Self {
            game,
            chances_by_target,
            first_darts: vec![Vec::new()],
            best_chances: vec![Vec::new()],
        };
        for darts in 1..=DARTS_IN_A_TURN {
            let by_score: Vec<_> = (0..=darts * Bed::MAX_POINTS)
                .map(|score| planner.evaluate_first_darts(score, darts))
                .collect();
            let best = |beds: &Vec<(Bed, f64)>| beds.iter().map(|bed| bed.1).reduce(f64::max);
            planner
                .best_chances
                .push(by_score.iter().map(best).collect());
            planner.first_darts.push(by_score);
        }
        planner
    }

    /// Returns the game that this planner was built for.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Returns the best route for each first dart, best first. The list is empty if no route
    /// finishes.
    ///
    /// If any route ends on one of the `preferred` beds, only such routes are given.
    ///
    /// # Errors
    /// If `position` cannot occur in the game.
    pub fn checkouts(&self, position: Position, preferred: &[Bed]) -> Result<Vec<Checkout>, Error> {
        self.game.check(position)?;
        Ok(self.ranked(position.score(), position.darts(), preferred))
    }

    /// Returns the likeliest wrong place for a dart aimed at `target` on `score`, with its chance.
    pub fn likeliest_miss(&self, score: u32, target: Bed) -> Miss {
        let target = self.game.rules().counts_as(target);
        let misses = self.chances(score, target).iter();
        let (bed, chance) = misses
            .filter(|&(landing, _)| landing != Some(target))
            .max_by_key(|&(_, chance)| rounded(chance))
            .unwrap_or_default();
        Miss { bed, chance }
    }

    /// Returns the chance to finish if the first dart is aimed at `bed`. It is `None` if no route
    /// begins with that bed.
    pub(crate) fn chance_from(&self, score: u32, darts: u32, bed: Bed) -> Option<f64> {
        let mut first_darts = self.first_darts(score, darts).iter();
        first_darts.find_map(|&(first, chance)| (first == bed).then_some(chance))
    }

    /// Returns the chance to finish by following `beds`, which must be a correct route. It is
    /// `chance_from(first bed) - P(first bed is hit) * loss`, where `loss` is how much lower the
    /// chance of the rest of the route is than the best chance from there.
    pub(super) fn chance_of(&self, score: u32, darts: u32, beds: &[Bed]) -> f64 {
        let own = self.chance_from(score, darts, beds[0]).unwrap_or_default();
        let Some(left) = self.game.leaves(score, Some(beds[0])) else {
            return own;
        };
        let best = self.best_chance(left, darts - 1).unwrap_or_default();
        own - self.hit_chance(score, beds[0]) * (best - self.chance_of(left, darts - 1, &beds[1..]))
    }

    /// Returns the chance of each landing, for a dart aimed at `target` on `score`.
    pub(super) fn chances(&self, score: u32, target: Bed) -> &PerLanding {
        &self.chances_by_target.on(score)[target.index()]
    }

    pub(super) fn hit_chance(&self, score: u32, target: Bed) -> f64 {
        let target = self.game.rules().counts_as(target);
        self.chances(score, target)[Some(target)]
    }

    pub(crate) fn best_chance(&self, score: u32, darts: u32) -> Option<f64> {
        *self.best_chances[darts as usize].get(score as usize)?
    }

    pub(crate) fn ranked(&self, score: u32, darts: u32, preferred: &[Bed]) -> Vec<Checkout> {
        let rules = self.game.rules();
        let is_preferred = |last| preferred.iter().any(|&bed| rules.counts_as(bed) == last);
        let mut checkouts: Vec<_> = self.routes(score, darts, &is_preferred).collect();
        if checkouts.is_empty() {
            checkouts.extend(self.routes(score, darts, &|_| true));
        }
        sort::highest_first(&mut checkouts, |checkout| Reverse(rank(checkout)));
        checkouts
    }

    /// Returns the best route for each first dart. `may_end_on` must accept the route's last bed.
    fn routes(
        &self,
        score: u32,
        darts: u32,
        may_end_on: &dyn Fn(Bed) -> bool,
    ) -> impl Iterator<Item = Checkout> {
        self.first_darts(score, darts)
            .iter()
            .filter_map(move |&(bed, chance)| {
                let Some(left) = self.game.leaves(score, Some(bed)) else {
                    let route = Route::new(vec![bed]);
                    return may_end_on(bed).then_some(Checkout { route, chance });
                };
                let rest = self.best_route(left, darts - 1, may_end_on)?;
                let given_up = self.best_chance(left, darts - 1)? - rest.chance;
                Some(Checkout {
                    route: Route::new([&[bed], rest.route.beds()].concat()),
                    chance: chance - self.hit_chance(score, bed) * given_up,
                })
            })
    }

    fn best_route(
        &self,
        score: u32,
        darts: u32,
        may_end_on: &dyn Fn(Bed) -> bool,
    ) -> Option<Checkout> {
        self.routes(score, darts, may_end_on).min_by_key(rank)
    }

    pub(super) fn first_darts(&self, score: u32, darts: u32) -> &[(Bed, f64)] {
        let by_score = &self.first_darts[darts as usize];
        by_score.get(score as usize).map_or(&[], Vec::as_slice)
    }

    fn evaluate_first_darts(&self, score: u32, darts: u32) -> Vec<(Bed, f64)> {
        let chance_after = |landing| match self.game.throw(score, landing) {
            Effect::Finishes => Some(1.0),
            Effect::Busts => None,
            Effect::Leaves(left) => self.best_chance(left, darts - 1),
        };
        let value = PerLanding::from_fn(|landing| chance_after(landing).unwrap_or(0.0));
        let is_wasted = |bed| self.game.leaves(score, Some(bed)) == Some(score);
        (self.game.rules().beds())
            .filter(|&bed| chance_after(Some(bed)).is_some() && !is_wasted(bed))
            .map(|bed| (bed, self.chances(score, bed).mean_of(&value)))
            .collect()
    }
}

/// Returns the sort key for routes: the likeliest first, then the shortest, then the one with the
/// highest first dart.
fn rank(Checkout { route, chance }: &Checkout) -> impl Ord + use<> {
    (
        Reverse(rounded(*chance)),
        route.beds().len(),
        Reverse(route.first().points()),
    )
}

fn rounded(chance: f64) -> u64 {
    (chance / TIE).round() as u64
}
