//! Times each darts command from a cold start: `cargo bench --bench darts -- [FILTER]`.
//!
//! A small σ has many aims to search, and a large one has many beds in reach of each, so every
//! command runs at both ends of the range and in the middle.

#[path = "../support/mod.rs"]
mod support;

use std::ops::RangeInclusive;

use serde_json::Value;

const SIGMAS: [u32; 4] = [5, 15, 30, 80];

struct Case {
    command: &'static str,
    runs: usize,
    /// The key of the JSON that is checked and shown.
    key: &'static str,
    /// Where the answer must lie at σ 15, by the reference values where there are any.
    at_15: RangeInclusive<f64>,
}

const CASES: [Case; 6] = [
    Case {
        command: "checkout 121",
        runs: 10,
        key: "chance",
        at_15: 0.0..=1.0,
    },
    Case {
        command: "checkout 169",
        runs: 5,
        key: "leaves",
        at_15: 2.0..=168.0,
    },
    Case {
        command: "aim",
        runs: 10,
        key: "expected",
        at_15: 21.766..=21.767,
    },
    Case {
        command: "advise 501",
        runs: 5,
        key: "expected_turns",
        at_15: 9.487..=9.588,
    },
    Case {
        command: "advise 40 --opponent 32",
        runs: 3,
        key: "win_probability",
        at_15: 0.636..=0.637,
    },
    Case {
        command: "advise 501 --opponent 501",
        runs: 1,
        key: "win_probability",
        at_15: 0.5..=1.0,
    },
];

fn main() {
    support::print_headings(&["`parlor darts`", "Answer", "Time", "CPU time", "Memory"]);
    for case in &CASES {
        for sigma in SIGMAS {
            let command = format!("{} --sigma {sigma}", case.command);
            if support::is_wanted(&command) {
                run(case, sigma, &command);
            }
        }
    }
}

fn run(case: &Case, sigma: u32, command: &str) {
    let args: Vec<_> = ["darts"]
        .into_iter()
        .chain(command.split(' '))
        .chain(["--json"])
        .collect();
    let measured = support::best_of(case.runs, &mut support::parlor(&args));
    let json: Value = serde_json::from_str(&measured.stdout).expect("the answer is JSON");
    let answer = json[case.key].as_f64().expect("the answer is a number");
    assert!(
        sigma != 15 || case.at_15.contains(&answer),
        "{command}: {answer}"
    );
    support::print_row(&[
        &format_args!("`{command}`"),
        &format_args!("{} {}", case.key, (1e4 * answer).round() / 1e4),
        &support::time(measured.wall),
        &support::time(measured.cpu),
        &format_args!("{:.0} MB", measured.megabytes),
    ]);
}
