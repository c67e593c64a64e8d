//! Computes the outcomes of a turn from each score, for a player who minimises the expected turns.
//!
//! Averages and odds need this for every score, but they do not need very precise aims. So this
//! solves the [`Coach`](super::Coach)'s problem on a coarser lattice, and searches the whole board
//! far less often. The tests compare the two.

use super::candidates::{ActionSet, GreedyPolicy, Scope};
use super::decision::Advantage;
use super::shortest_path::{self, ValueTable};
use super::tuning::COARSE_MARGIN;
use super::turn::Turn;
use crate::board::landing::totals;
use crate::throw::lattice::{ROW, Resolution, Row};
use crate::{Bed, DARTS_IN_A_TURN, Game, Skill};

const DARTS: usize = DARTS_IN_A_TURN as usize;

const MOST_SCORED: usize = DARTS * Bed::MAX_POINTS as usize;

/// A bonus, measured in turns, for each dart that is left over when the leg ends. It is so small
/// that it only breaks ties, in favour of finishing with fewer darts.
const SPARE_DART: f64 = 1e-3;

/// If a turn begins on one of these scores, the whole board is searched from every position. The
/// best aim depends on the score that a bust restores, so the list has easy, hard and high scores.
const SEARCHED_TURNS: [u32; 5] = [16, 32, 41, 61, 101];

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

#[derive(Clone, Debug)]
pub(crate) struct TurnOutcome {
    /// `scored[n]` is the chance that the turn scores `n` points and does not end the leg. A bust
    /// scores 0.
    pub(crate) scored: Vec<f64>,
    pub(crate) finish_chance: f64,
    /// The expected number of darts. A turn counts as three darts unless it ends the leg.
    pub(crate) darts: f64,
    /// The expected points, including those of a turn that finishes.
    pub(crate) points: f64,
}

/// Computes the outcome of a turn from each score of `game`, lowest score first.
pub(crate) fn turn_outcomes(game: Game, skill: Skill) -> Vec<TurnOutcome> {
    let mut player = ActionSet::new(game, skill, game.start(), Resolution::COARSE);
    let mut values = ValueTable::new(game).with_spare_dart_value(SPARE_DART);
    // `policy[score][darts - 1][n]` is the chance that the chosen aim scores `n` points. If no bust
    // is possible, the entry is written only once: while solving the turn that begins on `score`.
    let mut policy = vec![[Row::ZERO; DARTS]; game.start() as usize + 1];
    let mut outcomes = Vec::new();
    for start in game.rules().lowest_score()..=game.start() {
        let is_inheriting = (LOWEST_INHERITING..game.start()).contains(&start);
        if is_inheriting {
            player.inherit_candidates(start);
        }
        let mut turn = values.turn(start);
        let mut stay_value = values.stay_value(start.saturating_sub(2)).min(-1.0);
        for scope in scopes(start, skill, is_inheriting) {
            let mut greedy = GreedyPolicy::new(&player, COARSE_MARGIN);
            greedy.evaluate(&mut turn, stay_value, scope);
            player.add_candidates(greedy.found);
            stay_value = shortest_path::solve(stay_value, |guess| {
                evaluate(&player, &mut turn, guess, &mut policy)
            });
        }
        values.push(turn.state_values(stay_value));
        outcomes.push(TurnOutcome::new(start, &policy));
    }
    outcomes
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
    let low =
        (skill.sigma().millimetres() as u32).clamp(SEARCHED_LOW_TURNS.0, SEARCHED_LOW_TURNS.1);
    let second = if start <= low || SEARCHED_TURNS.contains(&start) {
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

impl TurnOutcome {
    /// Computes the outcome of a turn from `start`, by following `policy` one dart at a time.
    fn new(start: u32, policy: &[[Row; DARTS]]) -> Self {
        let mut scored = [0.0f32; MOST_SCORED + ROW];
        scored[0] = 1.0;
        let (mut finish_chance, mut darts) = (0.0, f64::from(DARTS_IN_A_TURN));
        for thrown in 0..DARTS_IN_A_TURN {
            let (mut next, spared) = ([0.0; MOST_SCORED + ROW], DARTS_IN_A_TURN - 1 - thrown);
            for &before in totals(thrown).iter().take_while(|&&before| before < start) {
                let transition = &policy[(start - before) as usize][spared as usize];
                let chance = scored[before as usize];
                for (sum, step) in next[before as usize..].iter_mut().zip(&transition.0) {
                    *sum += chance * step;
                }
            }
            let finishes = next.get_mut(start as usize).map_or(0.0, std::mem::take);
            finish_chance += f64::from(finishes);
            darts -= f64::from(finishes) * f64::from(spared);
            scored = next;
        }
        let length = (MOST_SCORED + 1).min(start as usize);
        let mut scored: Vec<f64> = scored[..length]
            .iter()
            .map(|&chance| chance.into())
            .collect();
        scored[0] = (1.0 - finish_chance - scored[1..].iter().sum::<f64>()).max(0.0);
        let points = (0..)
            .zip(&scored)
            .map(|(points, chance)| f64::from(points) * chance);
        Self {
            points: points.sum::<f64>() + f64::from(start) * finish_chance,
            scored,
            finish_chance,
            darts,
        }
    }
}
