//! Tests of `parlor rescue solve`.

use std::process::Command;

use serde_json::Value;

use super::{example_map, preset, read};
use crate::support::{Scratch, cli, reference};

const WALLED_OFF: &str = "1 3\n.#.\n1 1\n1 3\n0\n[ faca: 1 ]\n";

/// Checks that `rescue check` accepts the plan in `solution`, and that the JSON fields agree.
fn check(map: &str, solution: &Value) {
    let scratch = Scratch::new();
    let plan = scratch.write("plan", solution["plan"].as_str().unwrap());
    let verdict = cli!("rescue check - @ --json", plan).stdin(map).json();
    for key in ["score", "steps", "swaps", "shots"] {
        assert_eq!(solution[key], verdict[key], "{key}");
    }
    let [bound, score] = ["lower_bound", "score"].map(|key| solution[key].as_u64().unwrap());
    assert!(bound <= score);
    assert_eq!(solution["optimal"], bound == score);
}

#[test]
fn the_statements_map_is_proven_at_41() {
    let path = example_map();
    let map = read(&path);
    let solution = cli!("rescue solve @ --json", path).json();
    check(&map, &solution);
    assert_eq!(solution["lower_bound"], 41);
    assert_eq!(solution["optimal"], true);
    assert_eq!(solution["tie_breaks_proven"], true);

    let as_an_entry = cli!("rescue solve").stdin(&map).exits(0);
    assert_eq!(solution["plan"], as_an_entry.stdout);
    assert_eq!(as_an_entry.stderr, "");
}

#[test]
fn an_unreachable_carl_is_a_no() {
    let printed = cli!("rescue solve").stdin(WALLED_OFF).exits(1);
    assert_eq!(printed.stdout, "");
    assert!(printed.stderr.contains("Carl is out of reach"));

    let printed = cli!("rescue solve --json").stdin(WALLED_OFF).exits(1);
    let solution: Value = serde_json::from_str(&printed.stdout).unwrap();
    assert_eq!(solution["plan"], Value::Null);
    assert_eq!(solution["optimal"], false);
}

#[test]
fn a_time_limit_gives_a_valid_plan_however_short() {
    let map = preset("hall");
    for seconds in ["0.000001", "0.2"] {
        let solution = cli!("rescue solve --json --time-limit @", seconds)
            .stdin(&map)
            .json();
        check(&map, &solution);
        assert_eq!(solution["optimal"], false);
    }
    cli!("rescue solve --time-limit -1").refuses(&["--time-limit", "above 0"]);
}

#[test]
fn effort_and_seed_choose_the_plan_and_threads_do_not() {
    let map = preset("corridor");
    let solve = |effort, seed, threads| {
        let run = cli!("rescue solve --json --stats --effort {effort} --seed {seed}");
        run.stdin(&map).threads(threads).json()
    };
    let (first, solution) = (solve("0", "1", 1), solve("0.002", "1", 1));
    check(&map, &solution);
    assert_eq!(solve("0.002", "1", 16), solution);
    assert_ne!(solve("0.002", "2", 1)["plan"], solution["plan"]);

    let records = solution["stats"].as_array().unwrap();
    let number = |value: &Value| value.as_u64().unwrap();
    let sum = |key| -> u64 { records.iter().map(|record| number(&record[key])).sum() };
    assert!(sum("score_gain") > 0 && sum("span") < sum("work"));
    let gain = number(&first["score"]) - number(&solution["score"]);
    assert_eq!(gain, sum("score_gain"));
    assert_eq!(solution["lower_bound"], sum("bound_gain"));

    for bad in ["-1", "NaN", "inf", "much"] {
        cli!("rescue solve --effort @", bad).refuses(&["--effort", "0 or more"]);
    }
    cli!("rescue solve --seed -1").refuses(&["--seed"]);
    cli!("rescue solve --effort 2 --time-limit 1").refuses(&["--effort", "--time-limit"]);
}

#[test]
fn stats_leave_standard_output_to_the_plan() {
    let path = example_map();
    let printed = cli!("rescue solve --stats @", path).exits(0);
    assert_eq!(printed.stdout, cli!("rescue solve @", path).answer());
    assert!(printed.stderr.contains("\nbranch-and-bound "));
    let solution = cli!("rescue solve --json @", path).json();
    assert_eq!(solution.get("stats"), None);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_plan_so_far() {
    use std::process::Stdio;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    let (scratch, map) = (Scratch::new(), preset("hall"));
    let child = Command::new(crate::support::PARLOR)
        .args(["rescue", "solve", "--json", "--time-limit", "600"])
        .arg(scratch.write("map", &map))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // Wait for the SIGTERM handler. It is installed after the Ctrl-C handler, once a plan exists.
    let has_handlers = || {
        let status = read(&format!("/proc/{}/status", child.id()));
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:"));
        let mask = u128::from_str_radix(caught.unwrap().trim(), 16).unwrap();
        mask >> (Signal::TERM.as_raw() - 1) & 1 == 1
    };
    while !has_handlers() {
        std::thread::sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    check(&map, &serde_json::from_slice(&output.stdout).unwrap());
}

#[cfg(unix)]
#[test]
fn a_names_escapes_are_spelled_out_on_a_terminal_and_exact_in_a_pipe() {
    use std::io::Read;

    const NAME: &str = "a\x1Bc\u{9B}2J\u{202E}b";
    let scratch = Scratch::new();
    let map = format!("1 2\n..\n1 1\n1 2\n1\n1 2 [ {NAME}: 500 ]\n[ {NAME}: 1 ]\n");
    let args = ["rescue", "solve", &scratch.write("map", map)];
    assert_eq!(
        crate::support::parlor(&args).answer(),
        format!("[ {NAME}: 1 ]\ndispara 2 direita\ndireita\n")
    );

    let (mut terminal, device) = pty_process::blocking::open().unwrap();
    let mut child = pty_process::blocking::Command::new(crate::support::PARLOR)
        .args(args)
        .stderr(std::process::Stdio::null())
        .spawn(device)
        .unwrap();
    let mut shown = Vec::new();
    // On Linux, reading a closed pseudo-terminal gives an error instead of end of file.
    let _ = terminal.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    assert_eq!(
        String::from_utf8(shown).unwrap(),
        "[ a\\u{1b}c\\u{9b}2J\\u{202e}b: 1 ]\r\ndispara 2 direita\r\ndireita\r\n"
    );
}

fn python(script: &str, args: &[&str]) -> String {
    let output = Command::new("python3")
        .arg(reference(script))
        .args(args)
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{said}");
    String::from_utf8(output.stdout).unwrap()
}

/// Parses each row of a reference table into a map family, a seed and the remaining numbers.
fn reference_rows(table: &str) -> Vec<(String, String, Vec<u64>)> {
    let parse = |line: &str| {
        let mut cells = line.split('\t').map(str::to_owned);
        let (family, seed) = (cells.next().unwrap(), cells.next().unwrap());
        let numbers = cells.map(|cell| cell.parse().unwrap());
        (family, seed, numbers.collect())
    };
    read(&reference(table)).lines().skip(1).map(parse).collect()
}

/// Solves a reference map, and has the independent judge confirm the score, swaps, shots and steps.
fn solve_reference(family: &str, seed: &str) -> (Value, [u64; 4]) {
    let scratch = Scratch::new();
    let map = scratch.write("map", python("rescue/maps.py", &[family, seed]));
    let solution = cli!("rescue solve @ --json", map).json();
    let plan = scratch.write("plan", solution["plan"].as_str().unwrap());
    let parts = ["score", "swaps", "shots", "steps"].map(|key| solution[key].as_u64().unwrap());
    let judged = python("rescue/judge.py", &[&map, &plan]);
    let claimed = parts.map(|part| part.to_string()).join(" ");
    assert_eq!(judged.trim(), claimed, "{family} {seed}");
    (solution, parts)
}

#[test]
#[ignore = "needs Python"]
fn every_known_optimum_is_proven_with_its_tie_breaks() {
    let rows = reference_rows("rescue/optimum.tsv");
    assert_eq!(rows.len(), 66);
    for (family, seed, optimum) in rows {
        let (solution, parts) = solve_reference(&family, &seed);
        assert_eq!(parts[..], optimum, "{family} {seed}");
        assert_eq!(solution["tie_breaks_proven"], true, "{family} {seed}");
    }
}

#[test]
#[ignore = "needs Python, and takes two minutes"]
fn the_first_map_of_each_large_family_has_a_good_plan_and_a_strong_bound() {
    for (family, seed, numbers) in reference_rows("rescue/best-known.tsv") {
        let [_, best_bound, greedy, best_known] = numbers[..] else {
            panic!("{numbers:?}")
        };
        if seed == "1" {
            let (solution, [score, ..]) = solve_reference(&family, &seed);
            let bound = solution["lower_bound"].as_u64().unwrap();
            // Allow a margin, because any change in the use of random numbers changes the score.
            let thousandths = if family == "hall" { 985 } else { 1004 };
            assert!(
                score < greedy && 1000 * score <= thousandths * best_known,
                "{family}: {score}"
            );
            assert!(
                100 * bound >= 99 * best_bound && bound <= best_known,
                "{family}: {bound}"
            );
            assert_eq!(solution["optimal"], family == "maze", "{family}");
        }
    }
}
