use std::ops::ControlFlow;

use proptest::prelude::*;

use super::*;
use crate::chain::{self, Components, Finder};
use crate::plain::{self, seeded, soup};
use crate::{Edges, Rule};

fn drawn(grid: &Grid) -> String {
    let cell = |x, y| if grid.get(x, y) { 'X' } else { '+' };
    let row = |y| (0..grid.width()).map(move |x| cell(x, y)).chain(['\n']);
    (0..grid.height()).flat_map(row).collect()
}

fn file(task: u32, grid: &Grid, generations: u32) -> String {
    format!(
        "{task}\n{} {}\n{generations}\n{}",
        grid.height(),
        grid.width(),
        drawn(grid)
    )
}

fn answer_with(components: Components, file: &str) -> String {
    let mut out = Vec::new();
    read(file.as_bytes())
        .unwrap()
        .answer(components, &mut out, |_| ControlFlow::Continue(()))
        .unwrap();
    String::from_utf8(out).unwrap()
}

fn answer(file: &str) -> String {
    answer_with(Components::default(), file)
}

fn plain_generation(grid: &Grid, generation: u32) -> Grid {
    plain::advance(grid, &Rule::CONWAY, Edges::Dead, generation.into())
}

fn plain_tree(grid: &Grid, depth: u32) -> Vec<Grid> {
    let rules = ["B2/S012345678", "B3/S23"]
        .into_iter()
        .filter(|_| depth > 0);
    let children = rules.map(|rule| plain::step(grid, &rule.parse().unwrap(), Edges::Dead));
    [grid.clone()]
        .into_iter()
        .chain(children.flat_map(|child| plain_tree(&child, depth - 1)))
        .collect()
}

fn any_grid(max_width: usize) -> impl Strategy<Value = Grid> {
    (1..=max_width, 1..8_usize, 0.1..0.7, any::<u64>())
        .prop_map(|(width, height, density, seed)| soup(width, height, density, seed))
}

/// Stops the work after `parts` generations or nodes. Returns the output so far, and the error.
fn stopped_after(parts: u64, file: &str) -> (String, String) {
    let mut out = Vec::new();
    let stop = |progress: &Progress| {
        if progress.done < parts {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let error = read(file.as_bytes())
        .unwrap()
        .answer(Components::default(), &mut out, stop)
        .unwrap_err();
    (String::from_utf8(out).unwrap(), error.to_string())
}

#[test]
fn a_generation_without_changes_is_its_number_alone() {
    assert_eq!(answer("2\n1 2\n3\n+X\n"), "1 0 1\n2\n3\n");
}

#[test]
fn a_stop_names_the_first_part_that_is_missing() {
    let ended = |output: &str, error: &str| (output.to_owned(), error.to_owned());
    assert_eq!(
        stopped_after(1, "2\n1 1\n9\nX"),
        ended("1 0 0\n", "stopped before generation 2")
    );
    assert_eq!(
        stopped_after(0, "4\n1 1\n9\nX"),
        ended("", "stopped before node 1 (the root)")
    );
    assert_eq!(
        stopped_after(3, "3\n1 1\n2\nX"),
        ended("X\n\nX\n\nX\n\n", "stopped before node 4 (rules B, Conway)")
    );
}

#[test]
fn a_deep_node_is_named_by_runs_of_rules() {
    assert_eq!(
        stopped_after(4, "3\n1 1\n3\nX").1,
        "stopped before node 5 (rules B ×2, Conway)"
    );
}

#[test]
fn a_grid_alone_may_come_from_a_tree_of_any_depth() {
    let pattern = crate::format::read(b"4\n1 3\n200\nx + X\n").unwrap();
    assert_eq!(drawn(&pattern.to_grid().unwrap()), "X+X\n");
}

#[test]
fn changed_cells_may_have_brackets_and_commas() {
    for changes in [
        "1 (0,1) (1,0)",
        "1(0, 1), (1, 0)",
        "1: [0 1]; [1 0]",
        "1 0,1 1,0",
    ] {
        assert_eq!(answer(&format!("5 2 2 1\n{changes}\n++\n++\n")), "+X\nX+\n");
    }
    for changes in ["1 (0,1", "1 (0,1]", "1 (0) (1)", "1 (0,1,1,0)", "1,0,1"] {
        assert!(
            super::read(format!("5 2 2 1\n++\n++\n{changes}").as_bytes()).is_err(),
            "{changes}"
        );
    }
}

#[test]
fn the_header_may_break_anywhere_and_the_changes_may_come_first() {
    for file in [
        "5\n1 2\n2\nX+\n1 0 1\n2 0 0\n",
        "5 1 2 2\nX+\n1 0 1\n2 0 0\n",
        "5\n1\n2 2\n1 0 1\n2 0 0\nX+\n",
    ] {
        assert_eq!(answer(file), "+X\n", "{file}");
    }
}

#[test]
fn faults_are_named_and_placed() {
    for (file, expected) in [
        (
            "",
            "line 1, column 1: expected a task, but the file is empty",
        ),
        (
            "6",
            "line 1, column 1: expected a task from 1 to 5, found `6`",
        ),
        (
            "1\n3",
            "line 2, column 2: expected the number of columns, but the file ends here",
        ),
        ("X+X", "line 1, column 1: expected a task, found `X+X`"),
        (
            "1\n0 3",
            "line 2, column 1: expected the number of rows from 1 to",
        ),
        (
            "1\n1 1\nX",
            "line 3, column 1: expected the number of generations, found `X`",
        ),
        (
            "1\n1 1\n-1\nX",
            "line 3, column 1: expected the number of generations from 0 to",
        ),
        (
            "1\n1 3\n0\n+O+",
            "line 4, column 2: expected `X` for a live cell or `+` for a dead one",
        ),
        (
            "1\n1 3\n0\n++",
            "line 4, column 3: expected a row of length 3, found one of length 2",
        ),
        (
            "1\n1 3\n0\n+++XX",
            "line 4, column 4: expected a row of length 3, found one of length 5",
        ),
        (
            "1\n2 1\n0\nX\n",
            "line 4, column 2: expected row 2 of 2, but the file ends here",
        ),
        (
            "1\n1 1\n0\nX\n+",
            "line 5, column 1: expected the grid to end after row 1",
        ),
        (
            "2\n1 1\n1\nX\n1 0 0",
            "line 5, column 1: expected the end of the file, found `1`",
        ),
        (
            "5\n1 1\n1\nX\n+\n1",
            "line 5, column 1: expected the grid to end after row 1",
        ),
        (
            "5\n1 1\n2\nX\n1",
            "line 5, column 2: expected the changes of generation 2 of 2",
        ),
        (
            "5\n1 1\n2\nX\n2\n1",
            "line 5, column 1: expected `1`, the number of the next generation",
        ),
        (
            "5\n1 1\n1\nX\n1\n2",
            "line 6, column 1: expected the end of the file, found `2`",
        ),
        (
            "5\n1 2\n1\nXX\n1 0",
            "line 5, column 4: expected a column, found the end of the line",
        ),
        (
            "5\n1 2\n1\nXX\n1 0 2",
            "line 5, column 5: expected a column from 0 to 1, found `2`",
        ),
        (
            "5\n1 2\n1\nXX\n1 0 1 0 0 0 1",
            "line 5, column 11: expected each cell at most once",
        ),
    ] {
        let error = read(file.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{file:?} gave: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn task_1_prints_the_plain_generations(grid in any_grid(140), last in 0..6_u32) {
        let expected: String = (0..=last).map(|generation| drawn(&plain_generation(&grid, generation)) + "\n").collect();
        prop_assert_eq!(answer(&file(1, &grid, last)), expected);
    }

    #[test]
    fn task_5_undoes_task_2(grid in any_grid(140), last in 0..12_u32) {
        let changes = answer(&file(2, &grid, last));
        prop_assert_eq!(answer(&(file(5, &plain_generation(&grid, last), last) + &changes)), drawn(&grid));
    }

    #[test]
    fn task_3_prints_the_plain_tree(grid in any_grid(140), depth in 0..5_u32) {
        let expected: String = plain_tree(&grid, depth).iter().map(|node| drawn(node) + "\n").collect();
        prop_assert_eq!(answer(&file(3, &grid, depth)), expected);
    }

    #[test]
    fn task_4_prints_each_nodes_chain_on_any_number_of_threads(
        grid in any_grid(12),
        depth in 0..6_u32,
        threads in 1..5_usize,
        reading in prop_oneof![Just(Components::All), Just(Components::Largest)],
    ) {
        let report = |node: &Grid| {
            let found = Finder::new().components(reading).longest(chain::live_cells(node), |_| ControlFlow::Continue(()));
            chain::report(found.unwrap().as_ref())
        };
        let expected: String = plain_tree(&grid, depth).iter().map(report).collect();
        prop_assert_eq!(plain::on_threads(threads, || answer_with(reading, &file(4, &grid, depth))), expected);
    }
}
