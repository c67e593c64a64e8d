//! Tests of `--engine`, `--threads` and `--memory`, and of HashLife's benchmark patterns.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::example;

const HASHLIFE_PATTERNS: &str = "/usr/share/golly/Patterns/HashLife";

/// Returns a random square in the `.cells` format. Each cell is alive with probability 1/2.
fn soup(side: usize) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(6);
    let mut cell = || if random.random() { 'O' } else { '.' };
    let rows = (0..side).map(|_| (0..side).map(|_| cell()).chain(['\n']).collect::<String>());
    rows.collect()
}

/// Runs `pattern` with `flags`, and returns the result in the macrocell format.
fn result(pattern: &str, flags: &str) -> String {
    life!("run --to mc {flags}").stdin(pattern).answer()
}

#[test]
fn no_engine_and_no_number_of_threads_changes_a_byte() {
    let soup = soup(120);
    for (rule, engines) in [
        ("B3/S23", ["tiles", "hashlife"]),
        ("B36/S125", ["tiles", "hashlife"]),
        ("B3/S23:T150,131", ["tiles", "dense"]),
        ("B013568/S01:P150,131", ["tiles", "dense"]),
        ("B36/S23:P150,131", ["tiles", "dense"]),
    ] {
        let flags = format!("-g 1234 --rule {rule}");
        let expected = result(&soup, &flags);
        for engine in engines {
            for threads in [1, 3] {
                let flags = format!("{flags} --engine {engine} --threads {threads}");
                assert_eq!(result(&soup, &flags), expected, "{flags}");
            }
        }
    }
}

#[test]
fn hashlife_gives_the_same_bytes_in_little_memory() {
    let soup = soup(200);
    let run = |memory| {
        result(
            &soup,
            &format!("-g 1e9 --engine hashlife --memory {memory}"),
        )
    };
    assert_eq!(run("2M"), run("1G"));
}

#[test]
fn a_huge_count_on_a_torus_ends_once_it_cycles() {
    let population_and_bounds = |generations| {
        let glider = example("life/glider.cells");
        let report = life!("run @ --rule B3/S23:T30,50 -g {generations} --json", glider).json();
        (report["population"].clone(), report["bounds"].clone())
    };
    // The glider returns to its start every 600 generations, and 10^100 mod 600 = 400.
    assert_eq!(population_and_bounds("1e100"), population_and_bounds("400"));
    assert_ne!(population_and_bounds("1e100"), population_and_bounds("0"));
}

#[test]
fn an_engine_that_cannot_run_the_pattern_is_refused() {
    let glider = example("life/glider.cells");
    for (engine, rule, cause) in [
        ("dense", "B3/S23", "needs a bounded grid"),
        ("hashlife", "B3/S23:T20,20", "needs the unbounded plane"),
        ("tiles", "B3/S23:K20*,20", "twisted"),
    ] {
        life!("run @ -g 1 --engine {engine} --rule {rule}", glider).refuses(&[engine, cause]);
    }
}

#[test]
fn a_vast_pattern_is_refused_by_tiles_and_run_without_them() {
    // A macrocell file with 2^52 blocks (2 by 2 still lifes), 16 cells apart.
    let mut blocks = "[M2]\n**$**$\n4 1 0 0 0\n".to_owned();
    for level in 5..=30 {
        let below = level - 3;
        blocks += &format!("{level} {below} {below} {below} {below}\n");
    }
    let run = |engine| {
        life!("run -g 1e6 --json --engine {engine}")
            .stdin(&blocks)
            .memory_capped()
    };
    assert!(run("tiles").exits(3).stderr.contains("--memory"));
    assert_eq!(run("auto").json()["population"], (1_u64 << 54).to_string());
}

/// The expected populations come from `bgolly`, Golly's command-line program.
#[test]
#[ignore = "needs Golly's patterns"]
fn the_benchmark_patterns_reach_their_populations_with_and_without_collections() {
    for (name, generations, population) in [
        ("metapixel-galaxy.mc.gz", "2^20", "6835194"),
        ("demonoid-c512-hashlife-friendly.mc.gz", "2^20", "106639"),
        ("hexadecimal.mc.gz", "2^20", "3118134"),
        ("metacatacryst.mc", "2^32", "96610819553"),
        ("gotts-dots.mc", "2^32", "6745158487"),
    ] {
        let file = format!("{HASHLIFE_PATTERNS}/{name}");
        for memory in ["1G", "80M"] {
            let report = life!("run @ -g {generations} --memory {memory} --json", file).json();
            assert_eq!(report["population"], population, "{name} in {memory}");
        }
    }
}
