//! Times the course's tasks and the search for longest chains.
//!
//! `cargo bench --bench chain -- WORD` runs only the rows whose names contain that word. Rows that
//! need the course's published files are skipped if those files are missing.

mod compare;
mod grids;
mod plain;
#[path = "../support/mod.rs"]
mod support;

use std::ops::RangeInclusive;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::support::{
    Measured, best_of, is_wanted, measure, measure_any_exit, parlor, print_headings, print_line,
    print_row, shared, time,
};

/// The numbers of the published test files for task 4.
const TASK_4: RangeInclusive<u32> = 16..=20;
/// The tree depth at which we know the SHA-256 digests of the answers to the published files.
const KNOWN_DEPTH: u32 = 12;
const MINUTE: Duration = Duration::from_secs(60);
/// The plain search needs a large stack, because it recurses once for each cell.
const STACK_BYTES: usize = 256 << 20;

fn main() {
    if let Some(digests) = shared("life/deep.tsv") {
        print_line("Whole runs of `parlor life course IN OUT`, on all cores:");
        print_headings(&["Input", "Time", "CPU time", "Peak memory"]);
        let scratch = TempDir::new().unwrap();
        let [input, output] =
            ["in", "out"].map(|name| scratch.path().join(name).display().to_string());
        let files = Files { input, output };
        files.time_published();
        files.time_known_depth(&fs::read_to_string(digests).unwrap());
        files.time_deepest();
    }
    let comparison = thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(compare::print_table);
    comparison.unwrap().join().unwrap();
}

fn published(number: u32) -> Option<String> {
    fs::read_to_string(shared(&format!("life/course/data{number}.in"))?).ok()
}

/// The paths that each run reads and writes.
struct Files {
    input: String,
    output: String,
}

impl Files {
    fn command(&self) -> Command {
        parlor(&["life", "course", &self.input, &self.output])
    }

    /// Runs the command on `text`, and returns what it wrote.
    fn answer(&self, text: &str) -> Vec<u8> {
        fs::write(&self.input, text).unwrap();
        measure(&mut self.command());
        fs::read(&self.output).unwrap()
    }

    fn time_published(&self) {
        print_total("the 20 published files, in all", 1..=20, |number| {
            let expected =
                fs::read(shared(&format!("life/course/data{number}.ref")).unwrap()).unwrap();
            assert!(
                self.answer(&published(number).unwrap()) == expected,
                "data{number}"
            );
            best_of(10, &mut self.command())
        });
    }

    fn time_known_depth(&self, digests: &str) {
        let name = format!("data16 to data20 with K = {KNOWN_DEPTH}, in all");
        print_total(&name, TASK_4, |number| {
            let answer = self.answer(&grids::with_depth(&published(number).unwrap(), KNOWN_DEPTH));
            assert!(grids::has_digest(digests, number, &answer), "data{number}");
            best_of(2, &mut self.command())
        });
    }

    /// Finds the greatest tree depth at which the hardest published file finishes within a minute.
    fn time_deepest(&self) {
        let name = |depth| format!("data20 with K = {depth}, the deepest within a minute");
        if !is_wanted(&name(KNOWN_DEPTH)) {
            return;
        }
        let mut deepest = None;
        for depth in KNOWN_DEPTH.. {
            let file = grids::with_depth(&published(20).unwrap(), depth);
            fs::write(&self.input, file).unwrap();
            let limit = MINUTE.as_secs().to_string();
            let run = measure_any_exit(self.command().args(["--time-limit", &limit]));
            // The next depth has twice as many grids. Stop if it would take over a minute.
            if run.exit_code != Some(0) || 2 * deepest.insert((depth, run)).1.wall > MINUTE {
                break;
            }
        }
        let (depth, run) = deepest.expect("the first depth finishes");
        print_runs(&name(depth), &[run]);
    }
}

fn print_total(name: &str, numbers: RangeInclusive<u32>, run: impl FnMut(u32) -> Measured) {
    if is_wanted(name) {
        print_runs(name, &numbers.map(run).collect::<Vec<_>>());
    }
}

fn print_runs(name: &str, runs: &[Measured]) {
    let wall = runs.iter().map(|run| run.wall).sum();
    let cpu = runs.iter().map(|run| run.cpu).sum();
    let peak = runs.iter().map(|run| run.megabytes).fold(0.0, f64::max);
    print_row(&[&name, &time(wall), &time(cpu), &format!("{peak:.0} MB")]);
}
