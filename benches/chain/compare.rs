//! Compares the library with the simple search in [`plain`], on the same grids and one thread.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use parlor_life::chain::{Cell, Components, Effort, Finder};
use parlor_life::course;

use crate::support::{is_wanted, print_headings, print_line, print_row, time};
use crate::{TASK_4, grids, plain, published};

pub(crate) fn print_table() {
    print_line(format_args!(
        "\nOn one thread, compared with a plain depth-first search that gives up on a component after {} steps:",
        plain::MAX_STEPS
    ));
    print_headings(&[
        "Input",
        "Grids",
        "Time",
        "Slowest file",
        "Guesses",
        "Dead ends",
        "Plain: time",
        "Plain: steps",
        "Plain: undecided",
    ]);
    if let Some(files) = TASK_4.map(published).collect::<Option<Vec<_>>>() {
        print_comparison("published task 4", &files);
        for depth in [8, 10] {
            let deeper: Vec<_> = files
                .iter()
                .map(|file| grids::with_depth(file, depth))
                .collect();
            print_comparison(&format!("published task 4, K = {depth}"), &deeper);
        }
    }
    for (side, density, depth) in grids::SOUPS {
        let count = grids::SOUPS_OF_A_KIND;
        let files: Vec<_> = (0..count)
            .map(|seed| grids::soup(side, density, depth, seed))
            .collect();
        let percent = 100.0 * density;
        let name = format!("{count} soups, {side}×{side} at {percent:.0}%, K = {depth}");
        print_comparison(&name, &files);
    }
    print_comparison("full 100×100", &[grids::soup(100, 1.0, 0, 0)]);
    print_comparison(
        "5 soups, 100×100 at 95%",
        &[0, 1, 2, 3, 4].map(|seed| grids::soup(100, 0.95, 0, seed)),
    );
    print_comparison("snake of 100,000 cells", &[grids::snake(100_000)]);
}

#[derive(Default)]
struct Totals {
    grids: usize,
    time: Duration,
    slowest_file: Duration,
    effort: Effort,
    plain_time: Duration,
    plain_steps: usize,
    plain_undecided: usize,
}

fn print_comparison(name: &str, files: &[String]) {
    if !is_wanted(name) {
        return;
    }
    let mut totals = Totals::default();
    for file in files {
        let (finder, before) = (Finder::new(), totals.time);
        for cells in tree_of(file) {
            totals.add(&finder, &cells);
        }
        totals.slowest_file = totals.slowest_file.max(totals.time - before);
    }
    print_row(&[
        &name,
        &totals.grids,
        &time(totals.time),
        &time(totals.slowest_file),
        &totals.effort.guesses,
        &totals.effort.dead_ends,
        &time(totals.plain_time),
        &totals.plain_steps,
        &totals.plain_undecided,
    ]);
}

impl Totals {
    /// Searches one grid with the library and with the simple search. Checks that both agree.
    fn add(&mut self, finder: &Finder, cells: &[Cell]) {
        let mut effort = Effort::default();
        let start = Instant::now();
        let found = finder.longest(cells.iter().copied(), |progress| {
            effort = progress.effort;
            ControlFlow::Continue(())
        });
        self.time += start.elapsed();
        self.effort += effort;
        self.grids += 1;

        let start = Instant::now();
        let expected = plain::longest(cells, &mut self.plain_steps);
        self.plain_time += start.elapsed();
        let found = found
            .expect("the search is never stopped")
            .map(|chain| chain.cells().to_vec());
        match expected {
            Ok(expected) => assert_eq!(found, expected),
            Err(plain::GaveUp) => self.plain_undecided += 1,
        }
    }
}

/// Returns the live cells of every grid that the task 4 input `file` asks to search. It gets them
/// by running the same input as task 3, which prints those grids.
fn tree_of(file: &str) -> Vec<Vec<Cell>> {
    let exercise = course::read(file.replacen('4', "3", 1).as_bytes()).unwrap();
    let mut printed = Vec::new();
    exercise
        .answer(Components::default(), &mut printed, |_| {
            ControlFlow::Continue(())
        })
        .unwrap();
    let live_cells = |grid: &str| {
        let rows = (0..).zip(grid.lines());
        let cells = rows.flat_map(|(row, text)| {
            text.match_indices('X')
                .map(move |(column, _)| Cell::new(row, column as u32))
        });
        cells.collect()
    };
    String::from_utf8(printed)
        .unwrap()
        .split_terminator("\n\n")
        .map(live_cells)
        .collect()
}
