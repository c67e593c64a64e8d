//! Compares `rescue check` with an independent Python judge, on valid plans and on damaged plans.

use std::process::Command;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Scratch, cli, reference};

const MAPS: u64 = 12;
const PLANS_PER_MAP: usize = 12;

const EXTRA_LINES: &[&str] = &[
    "troca",
    "descarta",
    "cima",
    "esquerda\ndireita",
    "dispara 3 baixo",
    "dispara 0 direita",
    "pula",
    "",
];

/// Runs the Python judge. Returns the score, swaps, shots and steps of a valid plan. For an invalid
/// plan, `Err` holds the number of the bad line, if the judge gives one.
fn their_verdict(map: &str, plan: &str) -> Result<String, Option<u64>> {
    let output = Command::new("python3")
        .args([&reference("rescue/judge.py"), map, plan])
        .output()
        .unwrap();
    let [score, why] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    match why.strip_prefix("invalid: line ") {
        _ if output.status.success() => Ok(score.trim().to_owned()),
        Some(rest) => Err(rest.split(':').next().unwrap().parse().ok()),
        None => {
            assert!(why.contains("does not end on Carl"), "{why}");
            Err(None)
        }
    }
}

fn our_verdict(map: &str, plan: &str) -> Result<String, Option<u64>> {
    let output = cli!("rescue check @ @ --json", map, plan).output();
    let verdict: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    match verdict["reason"].as_str() {
        None => Ok(["score", "swaps", "shots", "steps"]
            .map(|key| verdict[key].to_string())
            .join(" ")),
        Some(reason) if reason.starts_with("the plan ends") => Err(None),
        Some(_) => Err(verdict["line"].as_u64()),
    }
}

fn damaged(plan: &str, rng: &mut ChaCha8Rng) -> String {
    let mut lines: Vec<_> = plan.lines().collect();
    let at = rng.random_range(1..lines.len());
    match rng.random_range(0..4) {
        0 => drop(lines.remove(at)),
        1 => lines.insert(at, lines[at]),
        _ => lines.insert(at, EXTRA_LINES[rng.random_range(0..EXTRA_LINES.len())]),
    }
    lines.join("\n")
}

#[test]
#[ignore = "needs Python"]
fn both_judges_give_the_same_score_or_the_same_bad_line() {
    let scratch = Scratch::new();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut accepted = 0;
    for seed in 0..MAPS {
        let map = cli!("rescue gen --preset tiny --seed {seed}").answer();
        let map = scratch.write("map", map);
        let solved = cli!("rescue solve @", map).answer();
        for _ in 0..PLANS_PER_MAP {
            let text = damaged(&solved, &mut rng);
            let plan = scratch.write("plan", &text);
            let verdict = our_verdict(&map, &plan);
            assert_eq!(verdict, their_verdict(&map, &plan), "seed {seed}:\n{text}");
            accepted += usize::from(verdict.is_ok());
        }
    }
    let plans = MAPS as usize * PLANS_PER_MAP;
    assert!(
        (plans / 10..plans * 9 / 10).contains(&accepted),
        "{accepted} of {plans} were valid"
    );
}
