//! Compares the soup search with lifelib's: `cargo bench --bench census [-- FILTER]`.
//!
//! The variable `LIFELIB_PEER` names a program that is not part of Parlor. Given the arguments
//! `speed N`, it runs the first N soups of the seed `k_test` in lifelib, and prints the soups per
//! CPU second.

#[path = "../support/mod.rs"]
mod support;

use std::env;
use std::process::Command;

use support::{Measured, is_wanted, measure, parlor_line, print_headings, print_line, print_row};

const SOUPS: u32 = 30_000;
const PEER_SOUPS: u32 = 5_000;

/// The two programs run alternately this many times. The best time of each is reported.
const TURNS: usize = 3;

fn main() {
    let tables: [(&str, fn()); 4] = [
        ("lifelib", beside_lifelib),
        ("threads", threads),
        ("memory", memory),
        ("rules", rules),
    ];
    for (name, table) in tables {
        if is_wanted(name) {
            table();
        }
    }
}

fn search(rule: &str, soups: u32, threads: u32) -> Measured {
    let line = format!("life soup --seed k_test --json --count {soups} --threads {threads}");
    measure(parlor_line(&line).args(["--rule", rule]))
}

fn soups_per_cpu_second(rule: &str, soups: u32) -> f64 {
    f64::from(soups) / search(rule, soups, 1).cpu.as_secs_f64()
}

/// Measures the two `sides` alternately. Prints the best speed of each, and the ratio of the two.
fn compare(headings: [&str; 3], row: &str, sides: [&dyn Fn() -> f64; 2]) {
    let [base, ours] = (0..TURNS).fold([0.0; 2], |best, _| {
        [0, 1].map(|side| sides[side]().max(best[side]))
    });
    let ratio = format!("{:.2}×", ours / base);
    print_headings(&[headings[0], headings[1], headings[2], "Ratio"]);
    print_row(&[&row, &base.round(), &ours.round(), &ratio]);
}

fn beside_lifelib() {
    let Some(peer) = env::var_os("LIFELIB_PEER") else {
        print_line("skipped the comparison with lifelib: name its program in LIFELIB_PEER");
        return;
    };
    let theirs = || {
        let printed = measure(Command::new(&peer).args(["speed", &PEER_SOUPS.to_string()])).stdout;
        let rate = printed.lines().last().unwrap_or_default().trim().parse();
        rate.expect("the peer's last line is its speed")
    };
    let ours = || soups_per_cpu_second("B3/S23", SOUPS);
    let headings = ["Soups a CPU second", "lifelib", "Parlor"];
    compare(headings, "one thread", [&theirs, &ours]);
}

fn threads() {
    let census = search("B3/S23", SOUPS, 2).stdout;
    let rate = |threads| {
        let measured = search("B3/S23", SOUPS, threads);
        assert_eq!(
            measured.stdout, census,
            "the census is the same on any number of threads"
        );
        f64::from(SOUPS) / measured.wall.as_secs_f64()
    };
    let headings = ["Soups a second", "One thread", "Two threads"];
    compare(headings, "B3/S23", [&|| rate(1), &|| rate(2)]);
}

fn memory() {
    print_headings(&["Soups", "Peak MB, on one thread"]);
    for soups in [SOUPS, 10 * SOUPS] {
        print_row(&[
            &soups,
            &format!("{:.1}", search("B3/S23", soups, 1).megabytes),
        ]);
    }
}

fn rules() {
    print_headings(&["Rule", "Soups", "Soups a CPU second"]);
    for (rule, soups) in [
        ("HighLife", 10_000),
        ("Day & Night", 10_000),
        ("tlife", 10_000),
        ("Seeds", 1_000),
    ] {
        print_row(&[&rule, &soups, &soups_per_cpu_second(rule, soups).round()]);
    }
}
