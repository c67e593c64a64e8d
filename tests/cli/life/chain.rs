//! Tests of `parlor life chain`, and of hard inputs for the course's task 4 (longest chains).

#[path = "../../../benches/chain/grids.rs"]
mod grids;

use std::fs;

use serde_json::json;

use crate::support::{Scratch, assert_contains, example, shared};

#[test]
fn the_answer_is_task_4s_for_the_root() {
    let soup = example("life/soup.in");
    for reading in ["all", "largest"] {
        let answer = |command| life!("{command} @ --component {reading}", soup).answer();
        assert_eq!(answer("chain"), answer("course"));
    }
}

#[test]
fn json_has_the_length_and_cells_under_both_readings() {
    let fork = example("life/fork.in");
    let report = |reading| life!("chain @ --json --component {reading}", fork).json();
    assert_eq!(
        report("all"),
        json!({"length": 2, "cells": [[0, 5], [0, 6], [1, 5]]})
    );
    assert_eq!(report("largest"), json!({"length": -1, "cells": []}));
}

#[test]
fn rows_and_columns_count_from_the_bounded_grid_or_else_the_live_cells() {
    for (file, chain) in [
        ("x = 4, y = 2\n$2b2o!", "1\n(0,0) (0,1)\n"),
        ("....\n..OO\n", "1\n(0,0) (0,1)\n"),
        ("#Life 1.06\n2 1\n3 1\n", "1\n(0,0) (0,1)\n"),
        (
            "x = 4, y = 2, rule = B3/S23:P4,2\n$2b2o!",
            "1\n(1,2) (1,3)\n",
        ),
        ("1\n2 4\n0\n++++\n++XX\n", "1\n(1,2) (1,3)\n"),
    ] {
        assert_eq!(life!("chain").stdin(file).exits(0).stdout, chain, "{file}");
    }
    assert_eq!(life!("chain").stdin("x = 0, y = 0\n!").answer(), "-1\n");
}

#[test]
fn a_note_says_where_the_live_cells_begin() {
    let printed = life!("chain").stdin("#Life 1.06\n-5 -1\n-4 0\n").exits(0);
    assert_eq!(printed.stdout, "1\n(0,0) (1,1)\n");
    assert_contains(&printed.stderr, &["x = -5, y = -1"]);
}

#[test]
fn a_chain_does_not_wrap_round_a_torus() {
    let printed = life!("chain")
        .stdin("x = 4, y = 3, rule = B3/S23:T4,3\no2bo!")
        .exits(0);
    assert_eq!(printed.stdout, "0\n(0,0)\n");
    assert_contains(&printed.stderr, &["torus"]);
}

#[test]
fn the_picture_follows_the_path() {
    let (scratch, fork) = (Scratch::new(), example("life/fork.in"));
    let answer = life!("chain @ -o @", fork, scratch.path("chain.svg")).answer();
    let picture = scratch.read("chain.svg");
    for part in [
        r#"points="5,0 6,0 5,1 ""#,
        "Longest chain: 2 steps",
        "from (0,5)",
        "to (1,5)",
    ] {
        assert_contains(&picture, &[part]);
    }
    let piped = life!("chain @ -o -", fork).exits(0);
    assert_eq!((piped.stdout, piped.stderr), (picture, answer));
    life!("chain @ -o @", fork, scratch.path("chain.png")).refuses(&[".svg"]);
}

#[test]
fn a_time_limit_names_the_component_and_prints_no_guess() {
    let run = life!("chain --time-limit 1e-9");
    let printed = run.stdin(grids::soup(20, 1.0, 0, 0)).exits(3);
    assert_eq!(printed.stdout, "");
    assert_contains(
        &printed.stderr,
        &["the component of 400 cells that begins at (0,0) is undecided"],
    );
}

#[test]
fn too_many_cells_are_refused() {
    let file = format!("x = 2000, y = 1001\n{}!", "2000o$".repeat(1001));
    life!("chain")
        .stdin(file)
        .memory_capped()
        .refuses(&["more than 2000000 live cells"]);
}

#[test]
fn a_full_grid_and_a_long_snake_are_covered() {
    let length = |file| life!("chain --json").stdin(file).json()["length"].clone();
    assert_eq!(length(grids::soup(100, 1.0, 0, 0)), 9_999);
    assert_eq!(length(grids::snake(100_000)), 99_999);
}

#[test]
fn every_node_of_random_soups_is_decided() {
    for (side, density, depth) in grids::SOUPS {
        for seed in 0..grids::SOUPS_OF_A_KIND {
            let answer = life!("course")
                .stdin(grids::soup(side, density, depth, seed))
                .answer();
            assert_eq!(
                answer.lines().filter(|line| !line.starts_with('(')).count(),
                (2 << depth) - 1
            );
        }
    }
}

#[test]
#[ignore = "needs the course's files in ../shared"]
fn the_published_grids_at_depth_12_have_their_digests() {
    let digests = fs::read_to_string(shared("life/deep.tsv")).unwrap();
    for number in 16..=20 {
        let file = fs::read_to_string(shared(&format!("life/course/data{number}.in"))).unwrap();
        let answer = life!("course").stdin(grids::with_depth(&file, 12)).answer();
        assert!(
            grids::has_digest(&digests, number, answer.as_bytes()),
            "data{number}"
        );
    }
}
