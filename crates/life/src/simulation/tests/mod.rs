//! Tests of the whole simulation, and the patterns and the runner that they share.

mod agreement;
mod all_rules;
mod choice;
mod extremes;
mod families;
mod populations;

use std::ops::ControlFlow::{Break, Continue};

use super::*;
use crate::pattern::{BoundedGrid, Cells};
use crate::plain::GLIDER;
use crate::{Edges, Grid, Rule, plain};

const R_PENTOMINO: [(i64, i64); 5] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];
const PLANE_ENGINES: [Option<Engine>; 3] = [None, Some(Engine::Tiles), Some(Engine::HashLife)];

fn on_plane(cells: impl IntoIterator<Item = (i64, i64)>) -> Pattern {
    let cells = cells.into_iter().collect();
    Pattern::new(cells, Rule::CONWAY, Topology::Unbounded).unwrap()
}

fn soup(side: usize, rule: Rule, seed: u64) -> Pattern {
    let cells = Cells::from_grid(&plain::soup(side, side, 0.5, seed), &Point::new(-9, 50));
    Pattern::new(cells, rule, Topology::Unbounded).unwrap()
}

fn on_square(cells: Cells, rule: &Rule, side: usize, edges: Edges) -> Pattern {
    let grid = BoundedGrid::new(side, side, edges).unwrap();
    Pattern::new(cells, rule.clone(), Topology::Bounded(grid)).unwrap()
}

/// Builds a square of `side` by `side` gliders, `spacing` cells apart.
fn fleet(side: i64, spacing: i64) -> Pattern {
    let places = (0..side * side).map(|index| (index % side * spacing, index / side * spacing));
    on_plane(places.flat_map(|(left, top)| GLIDER.map(|(x, y)| (left + x, top + y))))
}

pub(crate) fn cells_after(file: &str, generations: BigUint) -> Cells {
    let (end, _) = run(&file.parse().unwrap(), Options::new(), [generations]);
    end.cells().clone()
}

/// Advances by each of `counts` in turn. Returns the final pattern, and the engines used in order.
fn run<N: Into<BigUint>>(
    pattern: &Pattern,
    options: Options,
    counts: impl IntoIterator<Item = N>,
) -> (Pattern, Vec<Engine>) {
    let mut simulation = Simulation::new(pattern, options).unwrap();
    let (mut engines, mut expected) = (Vec::new(), pattern.generation().clone());
    for count in counts.into_iter().map(Into::into) {
        expected += &count;
        let note_engine = |progress: &Progress| {
            engines.push(progress.engine());
            Continue(())
        };
        simulation.advance(count, note_engine).unwrap();
    }
    assert_eq!(simulation.pattern().generation(), &expected);
    engines.dedup();
    (simulation.pattern(), engines)
}
