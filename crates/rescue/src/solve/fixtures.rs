//! Test helpers: random maps, a way to run one method alone, and a list of a graph's routes.

use std::ops::ControlFlow;

use rand::seq::index::sample;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::model::builder::GraphBuilder;
use super::model::floor::Floor;
use super::model::graph::{Graph, START};
use super::model::potentials::Potentials;
use super::search::budget::{Budget, Limit};
use super::search::observer::Progress;
use super::search::{Search, Settings};
use super::tuning::DEFAULT_WORK;
use super::work::Meter;
use crate::{Cell, Map, MapBuilder, Score, judge};

/// Settings for a random map. Rick and Carl are in opposite corners. Carl's cell can hold a zombie.
#[derive(Clone, Copy)]
pub(super) struct MapKind {
    pub(super) rows: u32,
    pub(super) columns: u32,
    pub(super) walls: f64,
    pub(super) zombies: f64,
    pub(super) weapons: usize,
    /// The most weaknesses of one zombie. Each has at least one.
    pub(super) weaknesses: usize,
    /// The values that an impact may have. Every weapon has force 10.
    pub(super) impacts: &'static [i64],
}

/// Zombies die in a few shots here, so that brute force is fast and ties are common.
pub(super) const TINY: MapKind = MapKind {
    rows: 2,
    columns: 4,
    walls: 0.15,
    zombies: 0.8,
    weapons: 3,
    weaknesses: 2,
    impacts: &[0, 25, 50, 100, 100],
};
pub(super) const SMALL: MapKind = MapKind {
    rows: 4,
    columns: 9,
    walls: 0.15,
    zombies: 0.8,
    weapons: 5,
    weaknesses: 3,
    impacts: &[5, 10, 20, 25, 50, 100],
};
pub(super) const LARGE: MapKind = MapKind {
    rows: 25,
    columns: 25,
    walls: 0.0,
    zombies: 1.0,
    weapons: 40,
    ..SMALL
};

impl MapKind {
    pub(super) fn size(mut self, rows: u32, columns: u32) -> Self {
        (self.rows, self.columns) = (rows, columns);
        self
    }

    pub(super) fn weapons(self, weapons: usize) -> Self {
        Self { weapons, ..self }
    }

    pub(super) fn weaknesses(self, weaknesses: usize) -> Self {
        Self { weaknesses, ..self }
    }

    pub(super) fn impacts(self, impacts: &'static [i64]) -> Self {
        Self { impacts, ..self }
    }

    pub(super) fn map(self, seed: u64) -> Map {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut map = MapBuilder::new(self.rows, self.columns);
        let cells = self.rows * self.columns;
        for index in 1..cells {
            let (row, column) = (index / self.columns, index % self.columns);
            if index != cells - 1 && random.random_bool(self.walls) {
                map.wall(Cell { row, column });
            } else if random.random_bool(self.zombies) {
                let count = random.random_range(1..=self.weaknesses);
                let weapons = sample(&mut random, self.weapons, count).into_iter();
                let mut impact = || self.impacts[random.random_range(0..self.impacts.len())];
                let weaknesses = weapons.map(|weapon| (format!("w{weapon}"), impact()));
                map.zombie(Cell { row, column }, weaknesses);
            }
        }
        for weapon in 0..self.weapons {
            map.weapon(format!("w{weapon}"), 10);
        }
        map.build().unwrap()
    }
}

pub(super) fn read(text: &str) -> Map {
    Map::read(text.as_bytes()).unwrap()
}

/// Runs only `method`, starting from the solver's initial plan. Returns the judge's score for the
/// best plan, and the lower bound. `None` if Rick cannot reach Carl.
pub(super) fn alone(map: &Map, method: impl FnOnce(&mut Search)) -> Option<(Score, u64)> {
    let floor = Floor::new(map);
    let shortest = Potentials::shortest(&floor)?;
    let mut observer = |_: Progress| ControlFlow::Continue(());
    let budget = Budget::new(Limit::Work(DEFAULT_WORK));
    let mut search = Search::new(
        &floor,
        &shortest,
        Settings::default(),
        budget,
        &mut observer,
    );
    method(&mut search);
    let score = judge(map, &search.incumbent().to_plan(&floor).unwrap()).unwrap();
    assert!(score <= search.incumbent().score());
    Some((score, search.dual_bound()))
}

pub(super) fn graph_of(map: &Map) -> Graph {
    let floor = Floor::new(map);
    let shortest = Potentials::shortest(&floor).unwrap();
    let route = shortest.cheapest_route(&floor);
    GraphBuilder::new(&floor, &shortest).acyclic(&route, usize::MAX, &mut unmetered())
}

pub(super) fn unmetered() -> Meter<'static> {
    Meter::new(&|| false)
}

/// A graph so small that a test can list all its routes.
pub(super) fn small_graph(seed: u64) -> Graph {
    let kind = MapKind {
        walls: 0.0,
        zombies: 0.9,
        ..SMALL.size(2, 5)
    };
    graph_of(&kind.map(seed))
}

/// One route through a graph. For each kill, it has an index into `Graph::choices` and a weapon.
#[derive(Clone, Default)]
pub(super) struct Route {
    pub(super) choices: Vec<usize>,
    pub(super) weapons: Vec<usize>,
    /// The number of steps plus shots.
    pub(super) cost: u32,
}

impl Route {
    /// Whether kill number `kill` is the first, or uses a different weapon from the previous kill.
    pub(super) fn changes_weapon(&self, kill: usize) -> bool {
        kill == 0 || self.weapons[kill] != self.weapons[kill - 1]
    }
}

pub(super) fn every_route(graph: &Graph) -> Vec<Route> {
    let (mut open, mut finished) = (vec![(START, Route::default())], Vec::new());
    while let Some((node, route)) = open.pop() {
        for arc in &graph.arcs[node] {
            let mut walked = route.clone();
            walked.cost += arc.steps;
            for (index, choice) in graph.choices.indexed(arc.to as usize) {
                let mut fired = walked.clone();
                fired.choices.push(index);
                fired.weapons.push(choice.weapon as usize);
                fired.cost += choice.shots;
                open.push((arc.to as usize, fired));
            }
            finished.extend((arc.to as usize == graph.end()).then_some(walked));
        }
    }
    finished
}

/// Computes two probabilities for each (zombie, weapon) pair: that a *run* starts there, and that a
/// run continues there. A run is a series of kills with one weapon. Tries all routes and runs.
///
/// `transition` updates the weights of the hidden states when a run ends at a node.
/// `factor(pair, state)` gives the weight of starting a run at that pair in that hidden state.
pub(super) fn brute_force_marginals(
    graph: &Graph,
    temperature: f64,
    continuation: f64,
    transition: impl Fn(usize, &[f64]) -> Vec<f64>,
    factor: impl Fn(usize, usize) -> f64,
) -> Vec<[f64; 2]> {
    let (mut marginals, mut total) = (vec![[0.0; 2]; graph.choices.len()], 0.0);
    for route in every_route(graph) {
        let kills = route.choices.len();
        let goes_on = |cut: usize, kill: usize| cut >> kill & 1 == 1;
        let is_valid = |&cut: &usize| {
            (0..kills).all(|kill| !(goes_on(cut, kill) && route.changes_weapon(kill)))
        };
        for cut in (0..1 << kills).filter(is_valid) {
            let (mut node, mut weights) =
                (START, vec![libm::exp(-f64::from(route.cost) / temperature)]);
            for (kill, &choice) in route.choices.iter().enumerate() {
                if goes_on(cut, kill) {
                    weights = weights.iter().map(|weight| weight * continuation).collect();
                } else {
                    let turned = transition(node, &weights).into_iter().enumerate();
                    weights = turned
                        .map(|(state, weight)| weight * factor(choice, state))
                        .collect();
                }
                node = graph.choices.row_of(choice);
            }
            let weight: f64 = transition(node, &weights).iter().sum();
            total += weight;
            for (kill, &choice) in route.choices.iter().enumerate() {
                marginals[choice][usize::from(goes_on(cut, kill))] += weight;
            }
        }
    }
    let normalised = |pair: [f64; 2]| pair.map(|weight| weight / total);
    marginals.into_iter().map(normalised).collect()
}
