//! Runs the fuzzer's checks on randomly damaged copies of its seed files, with a fixed random seed.

mod readers;

use std::{fs, panic};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::project;

const CASES: usize = 2000;

/// Byte strings that are likely to expose bugs in a parser.
const FRAGMENTS: &[&[u8]] = &[
    b"\n",
    b"\r",
    b" ",
    b"0",
    b"-",
    b",",
    b":",
    b"\"",
    b"[",
    b"]",
    b"$",
    b"#",
    b"\0",
    b"\xFF",
    b"\xC2\xA0",
    b"\xE5\x89\xA3",
    b"4294967296",
    b"99999999999999999999999",
];

fn damage(bytes: &mut Vec<u8>, random: &mut ChaCha8Rng) {
    let start = random.random_range(0..=bytes.len());
    let end = bytes.len().min(start + random.random_range(0..8));
    let replacement = match random.random_range(0..5) {
        0 => Vec::new(),
        1 => bytes[start..end].repeat(2),
        2 => vec![random.random_range(b' '..=b'~')],
        3 => return bytes.truncate(start),
        _ => FRAGMENTS.choose(random).unwrap().to_vec(),
    };
    bytes.splice(start..end, replacement);
}

fn check(name: &str, reader: fn(&[u8]) -> bool) {
    let entries = fs::read_dir(project(&format!("fuzz/seeds/{name}"))).unwrap();
    let mut seeds: Vec<_> = entries
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect();
    seeds.sort();
    for seed in &seeds {
        assert!(reader(seed), "a seed is refused: {}", seed.escape_ascii());
    }
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..CASES {
        let mut bytes = seeds.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..4) {
            damage(&mut bytes, &mut random);
        }
        let ending = panic::catch_unwind(|| reader(&bytes));
        assert!(ending.is_ok(), "{}", bytes.escape_ascii());
    }
}

#[test]
fn damaged_maps_and_plans() {
    check("map", readers::map);
    check("plan", readers::plan);
}

#[test]
fn damaged_course_files_and_patterns() {
    check("course", readers::course);
    check("pattern", readers::pattern);
}

#[test]
fn damaged_rule_files_and_patterns_of_many_states() {
    check("rule", readers::rule);
    check("states", readers::pattern);
}

#[test]
fn damaged_hauls_searches_and_lists() {
    check("haul", readers::haul);
    check("search", readers::search);
    check("list", readers::list);
}

#[test]
fn damaged_outputs() {
    check("output", readers::output);
}

#[test]
fn damaged_throws_and_charts() {
    check("throws", readers::throws);
    check("legs", readers::legs);
    check("chart", readers::chart);
}

#[test]
fn damaged_rosters() {
    check("roster", readers::roster);
}
