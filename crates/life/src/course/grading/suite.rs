//! Generates small random tests for the five tasks. Each is meant to catch one kind of mistake.

use std::ops::ControlFlow;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::bug::{Bug, Side};
use super::mutant::{Printout, cells, component_sizes, spelled};
use crate::Grid;
use crate::chain::Components;
use crate::course::tree::Preorder;
use crate::course::{Exercise, Task, read};

/// The most cells in a connected group in task 4, so that simple backtracking is fast enough.
const LARGEST_COMPONENT: usize = 11;

/// Fixed grids for task 4, with `/` between rows. Each gets a small random offset.
const FIGURES: [(&str, &str); 9] = [
    ("lone-cells", "++X/+++/X++"),
    ("diagonal", "++X/+X+/X++"),
    ("no-chain", "X+X/+X+/X+X"),
    ("largest-has-no-chain", "X+X+++/+X+++X/X+X++X"),
    (
        "tie-with-no-chain",
        "X+X+++++/+X++++++/X+X+++++/++++++++/+++XXXXX",
    ),
    ("tie-in-one-component", "XXX/XXX/XXX"),
    // The left group of cells contains the grid's first live cell, but no chain can start there.
    ("tie-between-components", "+X++XXX/X+X++++"),
    ("tie-first-wins", "XX+++/++++X/++++X"),
    ("backtracking", "+XX++/XXXXX/+X+++"),
];

/// A course file and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// A name that says what it tests, such as `task1-left-border`.
    pub name: String,
    /// The `.in` file.
    pub input: String,
    /// The `.ref` file.
    pub answer: String,
}

/// Generates the tests. They cover every border and corner; thin, empty and full grids; 0
/// generations; equally long chains; and components without a chain. The same seed gives the same
/// tests on every platform.
pub fn suite(seed: u64, components: Components) -> Vec<Test> {
    suite_unlike(&[], seed, components)
}

/// Generates the same kinds of tests as [`suite`], but never with the input of one of the `known`
/// tests. Another seed alone is not enough for that: an empty grid is the same for every seed.
pub fn suite_unlike(known: &[Test], seed: u64, components: Components) -> Vec<Test> {
    let mut generator = Generator {
        known,
        random: ChaCha8Rng::seed_from_u64(seed),
        components,
        tests: Vec::new(),
    };
    for task in Task::ALL {
        generator.shapes(task);
        if task != Task::Rewind {
            generator.borders(task);
        }
        match task {
            Task::Chains => generator.chains(),
            _ => generator.soups(task),
        }
    }
    generator.tests
}

/// The size and density of a random grid, and the number of generations to run it.
#[derive(Clone, Copy)]
struct Soup {
    rows: usize,
    columns: usize,
    percent_alive: u32,
    generations: u32,
}

fn soup(rows: usize, columns: usize, percent_alive: u32, generations: u32) -> Soup {
    Soup {
        rows,
        columns,
        percent_alive,
        generations,
    }
}

struct Generator<'a> {
    /// The tests whose inputs must not be repeated.
    known: &'a [Test],
    random: ChaCha8Rng,
    components: Components,
    tests: Vec<Test>,
}

impl Generator<'_> {
    fn shapes(&mut self, task: Task) {
        self.add_random(task, "k0", soup(4, 6, 40, 0), &[]);
        self.add_random(task, "empty", soup(3, 5, 0, 2), &[]);
        self.add_random(task, "one-cell", soup(1, 1, 100, 2), &[]);
        let bugs = if task == Task::Rewind {
            [Bug::NoRewind]
        } else {
            [Bug::Wraps]
        };
        self.add_random(task, "one-row", soup(1, 14, 60, 2), &bugs);
        self.add_random(task, "one-column", soup(14, 1, 60, 2), &bugs);
    }

    fn borders(&mut self, task: Task) {
        let soup = if task == Task::Chains {
            soup(5, 6, 20, 1)
        } else {
            soup(5, 7, 40, 2)
        };
        let name = |side: Side| format!("{side:?}").to_ascii_lowercase();
        for side in Side::ALL {
            let bugs = [Bug::IgnoresSide(side), Bug::Wraps, Bug::FrozenBorder];
            self.add_random(task, &format!("{}-border", name(side)), soup, &bugs);
        }
        for sides @ [row, column] in Side::CORNERS {
            let corner = format!("{}-{}-corner", name(row), name(column));
            self.add_random(task, &corner, soup, &[Bug::IgnoresCorner(sides)]);
        }
    }

    fn soups(&mut self, task: Task) {
        // Some bugs show only when a cell has 5 or more live neighbours. They get a dense grid.
        let is_crowded = |bug: &Bug| {
            matches!(
                bug,
                Bug::WrongFate {
                    neighbours: 5..,
                    ..
                }
            )
        };
        let (crowded, mut common): (Vec<_>, _) = Bug::all(task).into_iter().partition(is_crowded);
        common.retain(|bug| !matches!(bug, Bug::SkipsQuiet | Bug::IgnoresCorner(_)));
        self.add_random(task, "full", soup(4, 5, 100, 3), &[]);
        self.add_random(task, "soup", soup(12, 17, 35, 3), &common);
        self.add_random(task, "crowd", soup(16, 13, 75, 2), &crowded);
        self.add_random(task, "wide", soup(3, 140, 45, 2), &[]);
        self.add_random(task, "tall", soup(140, 3, 45, 2), &[]);
        let generations = if task == Task::Tree { 6 } else { 120 };
        self.add_random(task, "long", soup(20, 24, 35, generations), &[]);
    }

    fn chains(&mut self) {
        let tree = [
            Bug::SwappedChildren,
            Bug::RightFromLeft,
            Bug::BreadthFirst,
            Bug::InPlace,
            Bug::RuleBKills,
            Bug::RowsJoined,
        ];
        self.add_random(Task::Chains, "tree", soup(5, 7, 12, 2), &tree);
        self.add_random(Task::Chains, "wide", soup(2, 140, 12, 1), &[]);
        self.add_random(Task::Chains, "tall", soup(140, 2, 12, 1), &[]);
        for (name, figure) in FIGURES {
            let corner = [(); 2].map(|()| self.random.random_range(0..3_u32) as usize);
            self.add_figure(name, figure, corner);
        }
        // This catches programs that compare paths as text, where "10" comes before "9".
        self.add_figure("two-digits", "+++XX/XX+++", [9, 6]);
    }

    fn add_figure(&mut self, name: &str, figure: &str, [top, left]: [usize; 2]) {
        let rows: Vec<_> = figure.split('/').collect();
        let mut height = top + rows.len() + 1;
        loop {
            let mut grid = blank(height, left + rows[0].len());
            for (y, row) in rows.iter().enumerate() {
                row.match_indices('X')
                    .for_each(|(x, _)| grid.set(left + x, top + y, true));
            }
            let (_, test) = self.test(Task::Chains, name, &grid, 0);
            if !self.is_known(&test) {
                return self.tests.push(test);
            }
            height += self.random.random_range(1..=9_u32) as usize;
        }
    }

    fn is_known(&self, test: &Test) -> bool {
        self.known.iter().any(|known| known.input == test.input)
    }

    /// Adds a test with a random grid on which each of `bugs` causes a wrong answer. In task 4, the
    /// grid's connected groups of cells must also be small.
    fn add_random(&mut self, task: Task, name: &str, mut soup: Soup, bugs: &[Bug]) {
        let mut grid = blank(soup.rows, soup.columns);
        loop {
            for (x, y) in cells(&grid) {
                grid.set(x, y, self.random.random_ratio(soup.percent_alive, 100));
            }
            if task == Task::Chains && !has_only_small_components(&grid, soup.generations) {
                continue;
            }
            let (exercise, test) = self.test(task, name, &grid, soup.generations);
            if self.is_known(&test) {
                // An empty or full grid is the same every time, so the test must change otherwise.
                if matches!(soup.percent_alive, 0 | 100) {
                    soup.generations += self.random.random_range(1..=3);
                }
                continue;
            }
            let right = test.answer.as_bytes();
            if bugs.iter().all(|&bug| {
                Printout::of(&exercise, self.components, Some(bug), right).is_wrong(right)
            }) {
                return self.tests.push(test);
            }
        }
    }

    fn test(&self, task: Task, name: &str, first: &Grid, generations: u32) -> (Exercise, Test) {
        let (height, width) = (first.height(), first.width());
        let file =
            |task: Task, rows: &str| format!("{task}\n{height} {width}\n{generations}\n{rows}");
        let rows = spelled(first);
        let input = if task == Task::Rewind {
            let (_, grids) = self.solve(&file(Task::Generations, &rows));
            let last = &grids[grids.len() - rows.len() - 1..grids.len() - 1];
            file(task, last) + &self.solve(&file(Task::Changes, &rows)).1
        } else {
            file(task, &rows)
        };
        let (exercise, answer) = self.solve(&input);
        let test = Test {
            name: format!("task{task}-{name}"),
            input,
            answer,
        };
        (exercise, test)
    }

    fn solve(&self, input: &str) -> (Exercise, String) {
        let exercise = read(input.as_bytes()).expect("a test is a course file");
        let mut answer = Vec::new();
        exercise
            .answer(self.components, &mut answer, |_| ControlFlow::Continue(()))
            .expect("a test is small, and nothing stops it");
        let answer = String::from_utf8(answer).expect("an answer is ASCII");
        (exercise, answer)
    }
}

fn blank(rows: usize, columns: usize) -> Grid {
    Grid::new(columns, rows).expect("a test is small")
}

fn has_only_small_components(root: &Grid, depth: u32) -> bool {
    let mut tree = Preorder::new(root, depth);
    while let Some((_, grid)) = tree.visit() {
        if component_sizes(grid, grid.live_cells()).any(|size| size > LARGEST_COMPONENT) {
            return false;
        }
    }
    true
}
