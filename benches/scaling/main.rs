//! Times reading, judging, stepping and writing, at a usual input size and at ten times that size.

mod inputs;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::process::Command;

use crate::support::{best_of, is_wanted, parlor_line, print_headings, print_row, time};

const RUNS: usize = 3;

/// Writes an input whose size is the usual size times the `usize`. Returns the command to time.
type Work = fn(&Path, usize) -> Command;

const ROWS: &[(&str, Work)] = &[
    ("rescue: write a map of 250,000 zombies", |_, scale| {
        let rows = 500 * scale;
        parlor_line(&format!(
            "rescue gen --preset final --rows {rows} -o written"
        ))
    }),
    ("rescue: read and judge 250,000 kills", |folder, scale| {
        inputs::gauntlet(folder, 250_000 * scale);
        parlor_line("rescue check map plan")
    }),
    ("darts: read and fit 200,000 throws", |folder, scale| {
        let fifty_darts = include_str!("../../examples/darts/throws.txt");
        inputs::repeated(folder, fifty_darts, 4000 * scale);
        parlor_line("darts fit input")
    }),
    ("darts: read and grade 2,000 routes", |folder, scale| {
        inputs::repeated(folder, "170,T20 T20 Bull\n101,T17 D25\n", 1000 * scale);
        parlor_line("darts grade input")
    }),
    (
        "life: course task 1, 4 million cells, 5 generations",
        |folder, scale| {
            inputs::course_soup(folder, 2000 * scale);
            parlor_line("life course input written")
        },
    ),
    ("life: read 4 million cells of RLE", |folder, scale| {
        run_soup(folder, scale, "rle", "-g 0")
    }),
    ("life: read and write them as RLE", |folder, scale| {
        run_soup(folder, scale, "rle", "-g 0 -o written.rle")
    }),
    ("life: read and write them as macrocell", |folder, scale| {
        run_soup(folder, scale, "mc", "-g 0 -o written.mc")
    }),
    ("life: step them 1,000 times, bounded", |folder, scale| {
        run_soup(folder, scale, "rle", "-g 1000")
    }),
    ("life: step them 1,000 times, unbounded", |folder, scale| {
        run_soup(folder, scale, "cells", "-g 1000")
    }),
];

/// Saves a soup in `format`, and returns the command that runs it with `flags`.
fn run_soup(folder: &Path, scale: usize, format: &str, flags: &str) -> Command {
    inputs::course_soup(folder, 2000 * scale);
    let mut convert = parlor_line(&format!("life run input -g 0 -o converted --to {format}"));
    let output = convert.current_dir(folder).output().expect("it runs");
    assert!(output.status.success(), "{output:?}");
    parlor_line(&format!("life run converted --threads 1 {flags}"))
}

fn main() {
    print_headings(&[
        "Work at the usual size",
        "Time",
        "Memory",
        "Time at 10×",
        "Memory at 10×",
    ]);
    for (name, work) in ROWS.iter().filter(|(name, _)| is_wanted(name)) {
        let [usual, tenfold] = [1, 10].map(|scale| {
            let folder = tempfile::tempdir().expect("a temporary folder");
            best_of(RUNS, work(folder.path(), scale).current_dir(&folder))
        });
        print_row(&[
            name,
            &time(usual.wall),
            &format!("{:.0} MB", usual.megabytes),
            &format!("{:.1}×", tenfold.wall.div_duration_f64(usual.wall)),
            &format!("{:.1}×", tenfold.megabytes / usual.megabytes),
        ]);
    }
}
