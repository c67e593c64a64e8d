//! Everything that the card's script looks up: what each dart does, and what to say next.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use parlor_darts::{Advice, Bed, DARTS_IN_A_TURN, Effect, Game, Position, Route};
use serde::Serialize;

use crate::Result;
use crate::darts::{Strategy, chart, wording};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Playbook {
    /// Identifies the game's settings, so that the browser saves a separate leg for each game.
    game: String,
    start: u32,
    darts_in_a_turn: u32,
    /// For each score, the index of its table in `throws`.
    throws_by_score: Vec<usize>,
    /// Each table maps a bed to the effect of a dart that lands there. Most scores share a table.
    throws: Vec<BTreeMap<String, Throw>>,
    /// The distinct texts of the advice. Each is stored once, because many positions share it.
    phrases: Vec<String>,
    /// The advice for each position. A key is `turn start,score,darts`, where `turn start` is the
    /// score at the start of the turn. If no bust is possible, `turn start` equals `score`.
    advice: BTreeMap<String, Entry>,
}

/// What a dart does, according to [`Game::throw`].
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
enum Throw {
    Bust,
    Unopened,
    /// The dart subtracts this many points from the score.
    #[serde(untagged)]
    Scores(u32),
}

/// The aim's x and y, the expected turns, and the indices of three phrases: the instruction, the
/// exact aim and the route.
#[derive(Serialize)]
struct Entry(f64, f64, f64, [usize; 3]);

/// Stores each distinct value once, and gives it an index.
struct Interner<T> {
    values: Vec<T>,
    indices: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Interner<T> {
    fn new() -> Self {
        Self {
            values: Vec::new(),
            indices: HashMap::new(),
        }
    }

    fn index(&mut self, value: T) -> usize {
        *self.indices.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }
}

impl Playbook {
    pub(super) fn new(strategy: &Strategy) -> Result<Self> {
        let (game, coach) = (strategy.planner.game(), strategy.coach()?);
        let mut chart = HashMap::new();
        for darts in 1..=DARTS_IN_A_TURN {
            let rows = chart::rows(strategy, darts)?.into_iter();
            chart.extend(rows.filter_map(|(at, best)| Some(((at.score(), darts), best?.route))));
        }
        let (mut phrases, mut throws) = (Interner::new(), Interner::new());
        let entry = |(position, advice): (Position, Advice)| {
            let (score, darts) = (position.score(), position.darts());
            let route = chart.get(&(score, darts));
            let said = [
                advice.instruction(),
                format!("The exact aim is {}", advice.in_words()),
                route.map_or_else(String::new, |route| {
                    route_line(route, &advice, &strategy.prefer)
                }),
            ];
            let entry = Entry(
                wording::millimetres(advice.aim().x),
                wording::millimetres(advice.aim().y),
                (100.0 * advice.expected_turns()).round() / 100.0,
                said.map(|phrase| phrases.index(phrase)),
            );
            (format!("{},{score},{darts}", position.turn_start()), entry)
        };
        Ok(Self {
            game: format!("{} {}", game.start(), wording::rules(game.rules())),
            start: game.start(),
            darts_in_a_turn: DARTS_IN_A_TURN,
            advice: coach.playbook().map(entry).collect(),
            throws_by_score: Vec::from_iter(
                (0..=game.start()).map(|score| throws.index(throws_from(game, score))),
            ),
            throws: throws.values,
            phrases: phrases.values,
        })
    }
}

fn throws_from(game: Game, score: u32) -> BTreeMap<String, Throw> {
    let throw = |landing: Option<Bed>| match game.throw(score, landing) {
        Effect::Finishes => Throw::Scores(score),
        Effect::Busts => Throw::Bust,
        Effect::Leaves(left) if left == score && landing.is_some() => Throw::Unopened,
        Effect::Leaves(left) => Throw::Scores(score - left),
    };
    let landings = Bed::all().map(Some).chain([None]);
    landings
        .map(|landing| (wording::bed(landing), throw(landing)))
        .collect()
}

/// Describes the chart's route. The text starts with "Or" if `advice` aims at another first bed.
fn route_line(route: &Route, advice: &Advice, preferred: &[Bed]) -> String {
    if advice.intended_bed() == Some(route.first()) {
        format!("Route: {route}")
    } else if preferred.contains(&route.last()) {
        format!("Or, for your {}: {route}", route.last())
    } else {
        format!("Or, by the chart: {route}")
    }
}
