//! Runs the solver on each family of maps, at the default effort and with a limit of one second.
//! With `--plot`, draws the manual's picture of the score and the lower bound over time.
//!
//! The independent judge in `tests/reference` confirms each score. If Python is not installed,
//! `rescue check` confirms it instead.

mod maps;
mod plot;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::{env, fs};

use maps::{Maps, python};
use serde_json::Value;
use support::{Measured, is_wanted, measure, parlor, print_headings, print_row, time};

/// Each family of maps, and the number of seeds to run.
const FAMILIES: [(&str, u32); 7] = [
    ("tiny", 1),
    ("small", 1),
    ("maze", 3),
    ("corridor", 3),
    ("hall", 3),
    ("final", 3),
    ("city", 1),
];

fn main() {
    let maps = Maps::new();
    if env::args().any(|arg| arg == "--plot") {
        return plot::run(&maps);
    }
    let headings = [
        "Map",
        "Score",
        "Bound",
        "Gap",
        "CPU time",
        "Work / span",
        "Memory",
    ];
    print_table("default", &headings, &maps, at_default_effort);
    print_table("hurried", &["Map", "Score", "Time"], &maps, in_one_second);
}

/// Prints a row for each map. A command-line filter such as `default/hall-2` selects rows.
fn print_table(table: &str, headings: &[&str], maps: &Maps, row: fn(&str, &Path)) {
    let seeds = |(family, count)| (1..=count).map(move |seed| format!("{family}-{seed}"));
    let names = FAMILIES.into_iter().flat_map(seeds);
    let wanted = names.filter(|name| is_wanted(&format!("{table}/{name}")));
    for (index, name) in wanted.enumerate() {
        if index == 0 {
            print_headings(headings);
        }
        row(&name, &maps.path(&name).expect("each family is a preset"));
    }
}

fn at_default_effort(name: &str, map: &Path) {
    let (solution, measured) = solve(map, &["--stats"]);
    let [score, bound] = ["score", "lower_bound"].map(|key| solution[key].as_u64().unwrap());
    let gap = match score - bound {
        0 => "optimal".to_owned(),
        gap => format!("{:.1}%", 100.0 * gap as f64 / bound as f64),
    };
    let stats = solution["stats"].as_array().unwrap();
    let sum = |key| -> f64 { stats.iter().map(|stats| stats[key].as_f64().unwrap()).sum() };
    print_row(&[
        &name,
        &score,
        &bound,
        &gap,
        &time(measured.cpu),
        &format!("{:.1}", sum("work") / sum("span")),
        &format!("{:.0} MB", measured.megabytes),
    ]);
}

fn in_one_second(name: &str, map: &Path) {
    let (solution, measured) = solve(map, &["--time-limit", "1"]);
    print_row(&[&name, &solution["score"], &time(measured.wall)]);
}

/// Solves a map with the `parlor` command, and checks the score with a judge.
fn solve(map: &Path, flags: &[&str]) -> (Value, Measured) {
    let measured = measure(parlor(&["rescue", "solve", "--json"]).args(flags).arg(map));
    let solution: Value = serde_json::from_str(&measured.stdout).unwrap();
    let plan = map.with_extension("plan");
    fs::write(&plan, solution["plan"].as_str().unwrap()).unwrap();
    let mut judge = python("judge.py", &[]).unwrap_or_else(|| parlor(&["rescue", "check"]));
    let verdict = measure(judge.arg(map).arg(plan)).stdout;
    let first_number = verdict.split([' ', ':']).find_map(|word| word.parse().ok());
    assert_eq!(first_number, solution["score"].as_u64(), "{verdict}");
    (solution, measured)
}
