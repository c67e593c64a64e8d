//! Times the course's tasks and the search for longest chains.
//!
//! `cargo bench --bench chain -- WORD` runs only the rows whose names hold that word. The rows
//! about the course's published files are left out where those are not to hand.

mod compare;
mod grids;
mod plain;
#[path = "../support/mod.rs"]
mod support;

use std::ops::RangeInclusive;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::support::{
    Measured, best_of, is_wanted, measure, measure_any_exit, parlor, print_headings, print_line,
    print_row, shared, time,
};

/// The numbers of the published files that set task 4.
const TASK_4: RangeInclusive<u32> = 16..=20;
/// The depth at which their answers' digests are known.
const KNOWN_DEPTH: u32 = 12;
const MINUTE: Duration = Duration::from_secs(60);
/// The plain search recurses once for each cell.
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
    /// Runs the command on `text`, and returns what it wrote.
    fn answer(&self, text: &str) -> Vec<u8> {
        fs::write(&self.input, text).unwrap();
        measure(&mut parlor(&["life", "course", &self.input, &self.output]));
        fs::read(&self.output).unwrap()
    }

    /// Times the run whose answer was last asked for.
    fn time_again(&self, runs: usize) -> Measured {
        best_of(
            runs,
            &mut parlor(&["life", "course", &self.input, &self.output]),
        )
    }

    fn time_published(&self) {
        print_total("the 20 published files, in all", 1..=20, |number| {
            let expected =
                fs::read(shared(&format!("life/course/data{number}.ref")).unwrap()).unwrap();
            assert!(
                self.answer(&published(number).unwrap()) == expected,
                "data{number}"
            );
            self.time_again(10)
        });
    }

    fn time_known_depth(&self, digests: &str) {
        print_total(
            &format!("data16 to data20 with K = {KNOWN_DEPTH}, in all"),
            TASK_4,
            |number| {
                let answer =
                    self.answer(&grids::with_depth(&published(number).unwrap(), KNOWN_DEPTH));
                assert!(grids::has_digest(digests, number, &answer), "data{number}");
                self.time_again(2)
            },
        );
    }

    /// Deepens the hardest published file until it no longer finishes in a minute.
    fn time_deepest(&self) {
        let name = |depth| format!("data20 with K = {depth}, the deepest within a minute");
        if !is_wanted(&name(KNOWN_DEPTH)) {
            return;
        }
        let mut deepest = None;
        for depth in KNOWN_DEPTH.. {
            fs::write(
                &self.input,
                grids::with_depth(&published(20).unwrap(), depth),
            )
            .unwrap();
            let limit = MINUTE.as_secs().to_string();
            let run = measure_any_exit(&mut parlor(&[
                "life",
                "course",
                &self.input,
                &self.output,
                "--time-limit",
                &limit,
            ]));
            // One more level doubles the number of nodes, and their components only grow.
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
