//! Measures what each part of the solver contributes, by switching it off on maps that use it.
//!
//! It counts units of work instead of measuring time, so the tables are the same on every machine.

mod maps;
#[path = "../support/mod.rs"]
mod support;
use parlor_rescue::solve::{Part, Solution, Solver};

use crate::maps::Maps;
use crate::support::{is_wanted, print_headings, print_line, print_row};

/// A group of maps on which the solver uses the same methods, and the parts to switch off there.
struct Group {
    name: &'static str,
    /// The approximate minimum `--effort` that makes the solver run every method in `parts`.
    effort: f64,
    maps: &'static [&'static str],
    parts: &'static [(Part, &'static str)],
}

const GROUPS: [Group; 8] = [
    Group {
        name: "few-weapons",
        effort: 0.14,
        maps: &["maze-1", "mixed-1", "mixed-15"],
        parts: &[
            (Part::BranchAndBound, "exact search of weapon orders"),
            (Part::Packing, "SIMD in the exact search"),
        ],
    },
    Group {
        name: "deep-tree",
        effort: 1.0,
        maps: &["maze-11", "maze-20"],
        parts: &[(Part::Tightening, "tighter bounds in the exact search")],
    },
    Group {
        name: "small-gap",
        effort: 0.35,
        maps: &["mixed-3", "mixed-5", "mixed-16"],
        parts: &[
            (Part::RouteBranching, "exact search of routes"),
            (Part::EarlyStop, "stopping early"),
        ],
    },
    Group {
        name: "many-laps",
        effort: 0.12,
        maps: &["corridor-1", "hall-1", "hall-2", "mixed-208", "mixed-319"],
        parts: &[
            (Part::Lagrangian, "lower bound from weapon penalties"),
            (Part::Annealing, "simulated annealing"),
            (Part::SoftCosts, "preferring common weapons"),
            (Part::Sparsification, "considering only promising routes"),
            (Part::OrderBp, "estimating a good first queue"),
        ],
    },
    Group {
        name: "many-starts",
        effort: 1.0,
        maps: &["mixed-313", "mixed-319", "mixed-338"],
        parts: &[
            (Part::MultiStart, "several starting plans"),
            (Part::Crossover, "crossover"),
        ],
    },
    Group {
        name: "long",
        effort: 0.12,
        maps: &["long-1", "mixed-13"],
        parts: &[(Part::Insertion, "moving many weapons at once")],
    },
    Group {
        name: "one-lap",
        effort: 0.18,
        maps: &["final-1", "final-4", "mixed-9", "mixed-11"],
        parts: &[
            (Part::OneLap, "search for plans with few swaps"),
            (Part::Pooling, "averaging the weapon penalties"),
            (Part::Polishing, "annealing the plans with few swaps"),
            (Part::Shares, "more time for successful methods"),
        ],
    },
    Group {
        name: "huge",
        effort: 0.6,
        maps: &["city-1"],
        parts: &[(Part::Rerouting, "choosing routes with weapon penalties")],
    },
];

fn main() {
    let files = Maps::new();
    for group in GROUPS.iter().filter(|group| is_wanted(group.name)) {
        let read = |&name| Some((name, files.read(name)?));
        let (names, maps): (Vec<&str>, Vec<_>) = group.maps.iter().filter_map(read).unzip();
        if maps.is_empty() {
            continue;
        }
        let solve = |solver: Solver| -> Vec<_> {
            let solver = solver.effort(group.effort);
            maps.iter().map(|map| solver.solve(map).unwrap()).collect()
        };
        print_line(format!("\n{}, at effort {}:", group.name, group.effort));
        print_headings(&[&["Switched off"], &names[..], &["Score", "Bound", "Work"]].concat());
        let whole = solve(Solver::new());
        compare("nothing", &whole, &whole);
        let reseeded = solve(Solver::new().seed(1));
        compare("nothing, with seed 1", &reseeded, &whole);
        for &(part, name) in group.parts {
            compare(name, &solve(Solver::new().without(part)), &whole);
        }
    }
}

/// Prints one table row. It shows each score, with a star if the score is proven optimal. Then it
/// shows the mean percentage change (geometric mean) in score, lower bound and work. The baseline
/// is `whole`, the results with nothing switched off.
fn compare(name: &str, solutions: &[Solution], whole: &[Solution]) {
    let score = |solution: &Solution| solution.score().total();
    let work = |solution: &Solution| solution.stats().iter().map(|stats| stats.work).sum();
    let change = |measure: fn(&Solution) -> u64| {
        let pairs = solutions.iter().zip(whole);
        let ratios = pairs.map(|(new, old)| measure(new) as f64 / measure(old) as f64);
        let mean = ratios.product::<f64>().powf(1.0 / whole.len() as f64);
        format!("{:+.1}%", 100.0 * (mean - 1.0))
    };
    let starred = |solution: &Solution| {
        let star = if solution.is_optimal() { "\\*" } else { "" };
        format!("{}{star}", score(solution))
    };
    let scores: Vec<_> = solutions.iter().map(starred).collect();
    let changes = [score, Solution::lower_bound, work].map(change);
    print_row(&[&name, &scores.join(" | "), &changes.join(" | ")]);
}
