//! Finds the outcome of a turn from each score, for a player who minimises the expected turns.
//!
//! Averages and odds need this for every score, but they do not need very precise aims. So this
//! solves the [`Coach`](super::Coach)'s problem on a coarser lattice, and searches the whole board
//! far less often. The tests compare the two.

use super::candidates::{ActionSet, GreedyPolicy, Scope};
use super::decision::Advantage;
use super::outcomes::TurnOutcome;
use super::shortest_path::{self, ValueTable};
use super::tuning::COARSE_MARGIN;
use super::turn::{StateValues, Turn};
use crate::throw::lattice::{Resolution, Row};
use crate::{DARTS_IN_A_TURN, Game, Skill};

const DARTS: usize = DARTS_IN_A_TURN as usize;

/// A bonus, measured in turns, for each dart that is left over when the leg ends. It is so small
/// that it only breaks ties, in favour of finishing with fewer darts.
const SPARE_DART: f64 = 1e-3;

/// If a turn begins on one of these scores, the whole board is searched from every position. The
/// best aim depends on the score that a bust restores, so the list has easy, hard and high scores.
const SEARCHED_TURNS: [u32; 5] = [16, 32, 41, 61, 101];

/// A player whose σ at doubles is this many times their other σ hits the bull about as often as a
/// double. Such a player may bust on purpose to get back to a finish on the bull, so the turns from
/// these scores are searched too.
const BULL_PREFERRED: f64 = 1.6;
const BULL_TURNS: [u32; 6] = [50, 53, 60, 70, 90, 110];

/// Bounds for a threshold, which is σ in mm. If a turn begins at or below that score, the whole
/// board is searched from every position. A weaker player spends more turns on low scores.
const SEARCHED_LOW_TURNS: (u32, u32) = (8, 60);

/// Turns that begin at or below this score get a second search of the board. Their best aims depend
/// strongly on the value of a bust, and the first search has only a guess of that value.
const HIGHEST_SEARCHED_TWICE: u32 = 40;

/// From this score up, each score starts with a copy of the good aims of the score below it.
const LOWEST_INHERITING: u32 = 130;

/// Above this score, a search of the whole board rarely finds a new good aim. So it is done only
/// for scores that are multiples of `SEARCH_PERIOD`.
const HIGHEST_SEARCHED: u32 = 190;
const SEARCH_PERIOD: u32 = 11;

/// With two skills, a score can be much harder than the score 2 below it, whose value is the first
/// guess. So the board is searched again while a search changes the value by more than this many
/// turns.
const LARGEST_LAST_CHANGE: f64 = 0.2;

/// The highest score that [`CoarsePlay::refine`] solves again.
const HIGHEST_REFINED: u32 = 9;

/// One player's aims for a whole leg.
#[derive(Clone, Debug)]
pub(crate) struct CoarsePlay {
    pub(super) player: ActionSet,
    pub(super) values: ValueTable,
    /// `policy[score][darts - 1][n]` is the chance that the chosen aim scores `n` points. If no bust
    /// is possible, the entry is written only once: while solving the turn that begins on `score`.
    policy: Vec<[Row; DARTS]>,
}

impl CoarsePlay {
    /// Solves `game`. Also returns the outcome of a turn from each score, lowest score first.
    pub(crate) fn solve(game: Game, skill: Skill) -> (Self, Vec<TurnOutcome>) {
        let mut play = Self {
            player: ActionSet::new(game, skill, game.start(), Resolution::COARSE),
            values: ValueTable::new(game).with_spare_dart_value(SPARE_DART),
            policy: vec![[Row::ZERO; DARTS]; game.start() as usize + 1],
        };
        let mut outcomes = Vec::new();
        for start in game.rules().lowest_score()..=game.start() {
            let (values, outcome) = play.solve_turn(start, play.guess(start));
            play.values.push(values);
            outcomes.push(outcome);
        }
        (play, outcomes)
    }

    pub(crate) fn game(&self) -> Game {
        self.player.game
    }

    /// Returns the outcome of the first turn of a leg that starts on the lower score `start`.
    ///
    /// An in rule, such as double-in, makes that turn differ from other turns on the same score.
    /// Returns `None` if there is no such difference.
    pub(crate) fn opening_turn(&self, start: u32) -> Option<TurnOutcome> {
        let game = Game::new(start, self.game().rules()).ok()?;
        (game.must_open(start) && game != self.game()).then(|| {
            let mut play = self.clone();
            play.player.restart(game);
            play.solve_turn(start, play.guess(start)).1
        })
    }

    /// Solves the lowest scores once more, and replaces their `outcomes`.
    ///
    /// The first guess of the value is poor on scores such as 3. That hardly changes a whole leg,
    /// but it changes the odds of a player who is on that score.
    pub(crate) fn refine(&mut self, outcomes: &mut [TurnOutcome]) {
        let scores = self.game().rules().lowest_score()..=HIGHEST_REFINED;
        for (start, outcome) in scores.zip(outcomes) {
            let values;
            (values, *outcome) = self.solve_turn(start, self.values.stay_value(start));
            self.values.replace(start, values);
        }
    }

    /// Returns a first guess of the value of `start`. Even scores are easier to finish than odd ones,
    /// so the guess comes from the score that is 2 lower.
    fn guess(&self, start: u32) -> f64 {
        self.values.stay_value(start.saturating_sub(2)).min(-1.0)
    }

    /// Chooses the aims of the turn that begins on `start`. All lower scores must be solved.
    /// `stay_value` is a guess of the value of `start`.
    fn solve_turn(&mut self, start: u32, mut stay_value: f64) -> (StateValues, TurnOutcome) {
        let (player, policy) = (&mut self.player, &mut self.policy);
        let is_inheriting = (LOWEST_INHERITING..player.game.start()).contains(&start);
        if is_inheriting {
            player.inherit_candidates(start);
        }
        let mut turn = self.values.turn(start);
        let mut scopes = scopes(start, player.skill, is_inheriting);
        let mut is_unsettled = false;
        while let Some(scope) = (scopes.next()).or(is_unsettled.then_some(Scope::BoardAtStart)) {
            let mut greedy = GreedyPolicy::new(player, COARSE_MARGIN);
            greedy.evaluate(&mut turn, stay_value, scope);
            let has_new_aims = player.add_candidates(greedy.found);
            let guess = stay_value;
            stay_value =
                shortest_path::solve(guess, |guess| evaluate(player, &mut turn, guess, policy));
            is_unsettled = has_new_aims
                && player.skill.doubles().is_some()
                && (stay_value - guess).abs() > LARGEST_LAST_CHANGE;
        }
        let chosen = |score, darts| &policy[score as usize][darts as usize - 1];
        let outcome = TurnOutcome::new(player.game.rules(), start, chosen);
        (turn.state_values(stay_value), outcome)
    }
}

/// Yields one `Scope` for each round of optimising the turn that begins on `start`. The scope says
/// whether the round searches the whole board or only stored aims. Policy iteration follows it.
fn scopes(start: u32, skill: Skill, is_inheriting: bool) -> impl Iterator<Item = Scope> {
    let is_skipped =
        is_inheriting && start > HIGHEST_SEARCHED && !start.is_multiple_of(SEARCH_PERIOD);
    let first = if is_skipped {
        Scope::Candidates
    } else {
        Scope::BoardAtStart
    };
    let sigma = skill.at_doubles().sigma();
    let low = (sigma.millimetres() as u32).clamp(SEARCHED_LOW_TURNS.0, SEARCHED_LOW_TURNS.1);
    let prefers_bull = sigma > skill.sigma().scaled(BULL_PREFERRED);
    let is_listed = SEARCHED_TURNS.contains(&start) || prefers_bull && BULL_TURNS.contains(&start);
    let second = if start <= low || is_listed {
        Some(Scope::Board)
    } else {
        (start <= HIGHEST_SEARCHED_TWICE).then_some(Scope::BoardAtStart)
    };
    [first].into_iter().chain(second)
}

/// Evaluates a turn with only the stored good aims, and records the chosen aims in `policy`.
fn evaluate(
    player: &ActionSet,
    turn: &mut Turn<'_>,
    stay_value: f64,
    policy: &mut [[Row; DARTS]],
) -> Advantage {
    turn.evaluate(stay_value, |decision| {
        let best = player.best_candidate(decision);
        let (transition, advantage) = best.expect("a position's own turn gave it a candidate");
        policy[decision.score as usize][decision.in_hand as usize - 1] = transition.clone();
        advantage
    })
}
