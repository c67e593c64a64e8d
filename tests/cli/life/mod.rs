//! Tests of `parlor life`.

mod cases;
mod census;
mod chain;
mod collections;
mod course;
mod engines;
#[cfg(unix)]
mod grading;
mod identify;
mod in_place;
mod limits;
mod pictures;
mod populations;
mod run;
#[cfg(unix)]
mod terminal;

use crate::support::parlor;

/// The live cells after `generations`, sorted, as `life run` lists them.
#[track_caller]
fn cells_after(file: &str, generations: &str) -> Vec<[i64; 2]> {
    let listing = parlor(&["life", "run", file, "-g", generations, "--to", "life106"]).answer();
    let cell = |line: &str| {
        line.split_once(' ')
            .map(|(x, y)| [x, y].map(|number| number.parse().unwrap()))
    };
    let mut cells: Vec<_> = listing
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| cell(line).unwrap())
        .collect();
    cells.sort_unstable();
    cells
}
