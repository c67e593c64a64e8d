//! The solver on each family of maps: its score, bound, time and memory.
//!
//! With the reference data beside the checkout, the maps are the reference ones, each plan goes
//! before the independent judge, and the best known scores are shown. Without it, they are
//! `rescue gen`'s, and `rescue check` judges.

#[path = "../support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use support::{Measured, is_wanted, measure, parlor, print_headings, print_row, shared, time};

/// Each family, and how many of its seeds are run.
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
    let folder = tempfile::tempdir().unwrap();
    print_headings(&[
        "Map",
        "Score",
        "Bound",
        "Gap",
        "Time",
        "Memory",
        "Best known",
        "Best known bound",
        "Score in 1 s",
    ]);
    for (family, seeds) in FAMILIES {
        for seed in (1..=seeds).filter(|seed| is_wanted(&format!("{family}-{seed}"))) {
            run(family, &seed.to_string(), folder.path());
        }
    }
}

fn run(family: &str, seed: &str, folder: &Path) {
    let map = generate(family, seed, folder);
    let (solution, measured) = solve(&map, &[]);
    let (hurried, hurried_measured) = solve(&map, &["--time-limit", "1"]);
    let [score, bound] = ["score", "lower_bound"].map(|key| solution[key].as_u64().unwrap());
    let gap = match score - bound {
        0 => "optimal".to_owned(),
        gap => format!("{:.1}%", 100.0 * gap as f64 / bound as f64),
    };
    let [best_known, best_bound] = best_known(family, seed).unwrap_or_default();
    print_row(&[
        &format!("{family}-{seed}"),
        &score,
        &bound,
        &gap,
        &time(measured.wall),
        &format!("{:.0} MB", measured.megabytes),
        &best_known,
        &best_bound,
        &format!("{} ({})", hurried["score"], time(hurried_measured.wall)),
    ]);
}

/// The map goes straight to its file, or this process's memory would count as the solver's.
fn generate(family: &str, seed: &str, folder: &Path) -> PathBuf {
    let mut command = python("rescue/maps.py", &[family, seed])
        .unwrap_or_else(|| parlor(&["rescue", "gen", "--preset", family, "--seed", seed]));
    let path = folder.join("map.txt");
    assert!(
        command
            .stdout(File::create(&path).unwrap())
            .status()
            .unwrap()
            .success()
    );
    path
}

/// Solves a map, and has the score confirmed.
fn solve(map: &Path, flags: &[&str]) -> (Value, Measured) {
    let measured = measure(parlor(&["rescue", "solve", "--json"]).args(flags).arg(map));
    let solution: Value = serde_json::from_str(&measured.stdout).unwrap();
    let plan = map.with_extension("plan");
    fs::write(&plan, solution["plan"].as_str().unwrap()).unwrap();
    let mut judge = python("rescue/judge.py", &[]).unwrap_or_else(|| parlor(&["rescue", "check"]));
    let verdict = measure(judge.arg(map).arg(plan)).stdout;
    let first_number = verdict.split([' ', ':']).find_map(|word| word.parse().ok());
    assert_eq!(first_number, solution["score"].as_u64(), "{verdict}");
    (solution, measured)
}

fn python(script: &str, args: &[&str]) -> Option<Command> {
    let mut command = Command::new("python3");
    command.arg(shared(script)?).args(args);
    Some(command)
}

/// The best score and the best bound in the reference data.
fn best_known(family: &str, seed: &str) -> Option<[String; 2]> {
    let row = |table| {
        let text = fs::read_to_string(shared(table)?).unwrap();
        let row = text
            .lines()
            .find(|line| line.starts_with(&format!("{family}\t{seed}\t")))?;
        Some(row.split('\t').map(str::to_owned).collect::<Vec<_>>())
    };
    match row("rescue/optimum.tsv") {
        Some(cells) => Some([cells[2].clone(), cells[2].clone()]),
        None => row("rescue/best-known.tsv").map(|cells| [cells[5].clone(), cells[3].clone()]),
    }
}
