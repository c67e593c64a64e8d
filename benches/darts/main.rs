//! Times each darts command from a cold start: `cargo bench --bench darts -- [FILTER]`.
//!
//! σ is the spread of the throws. With a small σ, there are many aims to search. With a large σ,
//! each aim can hit many areas of the board. So every command runs with several values of σ.

#[path = "../support/mod.rs"]
mod support;

use std::ops::RangeInclusive;
use std::process::Stdio;

use serde_json::Value;

const SIGMAS: [u32; 4] = [5, 15, 30, 80];

/// One benchmark: (command, number of runs, JSON key to check and show, allowed range). The key's
/// value must be in that range when σ is 15.
struct Case(&'static str, usize, &'static str, RangeInclusive<f64>);

const CASES: [Case; 10] = [
    Case("checkout 121", 10, "expected_turns", 3.0..=4.5),
    Case("checkout 169", 10, "leaves", 2.0..=168.0),
    Case("chart", 10, "170", 3.0..=3.0),
    Case("skill", 10, "match_average", 59.1..=59.5),
    Case(
        "odds --opponent-sigma 19.04 --legs 3",
        5,
        "win_probability",
        0.895..=0.9,
    ),
    Case(
        "odds --score 141 --opponent-score 100",
        5,
        "win_probability",
        0.44..=0.48,
    ),
    Case("aim", 10, "expected", 21.766..=21.767),
    Case("advise 501", 5, "expected_turns", 9.487..=9.588),
    Case(
        "advise 40 --opponent 32",
        3,
        "win_probability",
        0.636..=0.637,
    ),
    Case("advise 501 --opponent 501", 1, "win_probability", 0.5..=1.0),
];

/// Commands that are not given σ, and must work it out from an average.
const CONVERSIONS: [Case; 4] = [
    Case("checkout 121 --match-average 55", 10, "sigma", 16.3..=16.5),
    Case("skill --match-average 55", 10, "sigma", 16.3..=16.5),
    Case(
        "skill --match-average 52 --doubles 25",
        10,
        "doubles",
        0.248..=0.252,
    ),
    Case("skill --scoring-average 55", 10, "sigma", 19.0..=19.1),
];

const PROS: Case = Case("fit pros.csv --ellipse", 5, "sigma_along", 9.26..=9.3);
const LEGS: Case = Case(
    "fit ../field/throws-whole-legs.csv",
    5,
    "match_average",
    59.0..=61.0,
);

fn main() {
    support::print_headings(&["`parlor darts`", "Answer", "Time", "CPU time", "Memory"]);
    for case in &CASES {
        for sigma in SIGMAS {
            run(case, &format!("{} --sigma {sigma}", case.0), sigma == 15);
        }
    }
    for case in &CONVERSIONS {
        run(case, case.0, true);
    }
    run(&PROS, PROS.0, true);
    run(&LEGS, LEGS.0, true);
}

fn run(Case(_, runs, key, expected): &Case, command: &str, is_checked: bool) {
    if !support::is_wanted(command) {
        return;
    }
    let mut parlor = support::parlor(&["darts"]);
    for word in command.split(' ').chain(["--json"]) {
        if !word.ends_with(".csv") {
            parlor.arg(word);
        } else if let Some(path) = support::shared(&format!("darts/{word}")) {
            parlor.arg(path).stderr(Stdio::null());
        } else {
            return;
        }
    }
    let measured = support::best_of(*runs, &mut parlor);
    let json: Value = serde_json::from_str(&measured.stdout).expect("the answer is JSON");
    let (answer, shown) = match &json[key] {
        Value::Array(beds) => (beds.len() as f64, format!("{key} in {} darts", beds.len())),
        number => {
            let answer = number.as_f64().expect("the answer is a number");
            (answer, format!("{key} {}", (1e4 * answer).round() / 1e4))
        }
    };
    assert!(
        !is_checked || expected.contains(&answer),
        "{command}: {answer}"
    );
    support::print_row(&[
        &format_args!("`{command}`"),
        &shown,
        &support::time(measured.wall),
        &support::time(measured.cpu),
        &format_args!("{:.0} MB", measured.megabytes),
    ]);
}
