//! Tests of `parlor life`.

/// Like `cli!`, for a command line that starts with `parlor life`.
macro_rules! life {
    ($line:literal $(, $value:expr)*) => {
        $crate::support::parlor_line(&format!("life {}", format!($line)), &[$(&$value),*])
    };
}

mod cases;
mod census;
mod chain;
mod collections;
mod course;
mod engines;
mod families;
#[cfg(unix)]
mod grading;
mod identify;
mod in_place;
mod limits;
mod merge;
mod pattern_lists;
mod pictures;
mod populations;
mod run;
mod saved_search;
mod states;
#[cfg(unix)]
mod terminal;

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

/// Returns the live cells after `generations`, sorted, as `life run` lists them.
#[track_caller]
fn cells_after(file: &str, generations: &str) -> Vec<[i64; 2]> {
    let listing = life!("run @ -g {generations} --to life106", file).answer();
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

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
