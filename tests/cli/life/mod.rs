//! Tests of `parlor life`.

/// A run of `parlor life`. The line is a format string that is split at its spaces. Each `@` in it
/// is then replaced by the next value, which may contain spaces, as a path may.
macro_rules! life {
    ($line:literal $(, $value:expr)*) => {
        $crate::life::command(&format!($line), &[$(&$value),*])
    };
}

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

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::support::{Run, parlor};

fn command(line: &str, values: &[&str]) -> Run {
    let mut values = values.iter();
    let words = ["life"].into_iter().chain(line.split_whitespace());
    let words = words.map(|word| {
        if word == "@" {
            values.next().unwrap()
        } else {
            word
        }
    });
    parlor(&words.collect::<Vec<_>>())
}

/// The live cells after `generations`, sorted, as `life run` lists them.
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

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
