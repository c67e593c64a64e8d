//! The command's flags, reports and output files.

use std::fs::File;
use std::io;

use flate2::read::GzDecoder;
use serde_json::json;

use super::cells_after;
use crate::support::resave::{self, BLANK_LINES, LOWER_CASE, SPACED_PUNCTUATION, UPPER_CASE};
use crate::support::{Scratch, assert_contains, example};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!\n";

#[test]
fn the_acorn_settles_at_its_known_population() {
    let report = life!("run @ -g 5206 --json", example("life/acorn.rle")).json();
    assert_eq!(report["generation"], "5206");
    assert_eq!(report["population"], "633");
}

#[test]
fn a_glider_flies_past_every_machine_integer() {
    let report = life!("run -g 2^102 --json").stdin(GLIDER).json();
    let [near, far] = [0, 2].map(|offset| ((1_u128 << 100) + offset).to_string());
    let expected = json!({
        "generation": (1_u128 << 102).to_string(),
        "population": "5",
        "bounds": { "left": near, "top": near, "right": far, "bottom": far, "width": "3", "height": "3" },
        "rule": "B3/S23",
        "complete": true,
    });
    assert_eq!(report, expected);
}

#[test]
fn a_pattern_that_dies_has_no_bounds_and_can_be_saved() {
    for format in ["rle", "cells", "life106", "mc", "course"] {
        let saved = life!("run -g 1 --to {format}").stdin("o!").answer();
        let report = life!("run --json").stdin(saved).json();
        assert_eq!(report["population"], "0", "{format}");
        assert_eq!(report["bounds"], json!(null), "{format}");
    }
}

#[test]
fn a_saved_run_goes_on_where_it_stopped() {
    let (scratch, acorn) = (Scratch::new(), example("life/acorn.rle"));

    for rule in [
        "B36/S23",
        "B3/S23:T50,30",
        "B03/S23:P21,20",
        "B013568/S01",
        "tlife:K20*+1,9",
        "B2/S34H:T0,12",
    ] {
        let whole = life!("run @ --rule {rule} -g 200 --to mc", acorn).answer();
        for name in ["half.rle", "half.MC", "half.cells", "half.rle.gz"] {
            let half = scratch.path(name);
            life!("run @ --rule {rule} -g 77 -o @", acorn, half).answer();
            let resumed = life!("run @ -g 123 --to mc", half).answer();
            assert_eq!(resumed, whole, "{rule} in {name}");
        }
    }
    let unpacked = io::read_to_string(GzDecoder::new(
        File::open(scratch.path("half.rle.gz")).unwrap(),
    ));
    assert_eq!(unpacked.unwrap(), scratch.read("half.rle"));
}

#[test]
fn a_glider_comes_round_a_torus() {
    let scratch = Scratch::new();
    let file = scratch.write("torus.rle", "x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!");
    assert_eq!(
        cells_after(&file, "96"),
        [[-1, 1], [0, -1], [0, 1], [1, 0], [1, 1]]
    );
}

#[test]
fn standard_output_holds_the_file_and_nothing_else() {
    let printed = life!("run -g 4 -o - --json").stdin(GLIDER).exits(0);
    assert_eq!(
        printed.stdout,
        "#CXRLE Pos=1,1 Gen=4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    );
    assert!(
        printed.stderr.starts_with(r#"{"generation":"4""#),
        "{}",
        printed.stderr
    );
}

#[test]
fn a_dropped_rule_is_warned_of() {
    let warns = |rule, format| {
        let printed = life!("run --rule {rule} --to {format}")
            .stdin(GLIDER)
            .exits(0);
        printed.stderr.contains("does not keep the rule")
    };
    assert!(warns("B36/S23", "course") && warns("B3/S23:T9,9", "course"));
    assert!(!warns("B36/S23", "cells") && !warns("B3/S23:P9,9", "life106"));
    assert!(
        !warns("B3/S23", "course") && !warns("B3/S23:P9,9", "course") && !warns("B2:T9,9", "mc")
    );
}

#[test]
fn a_macrocell_that_golly_cannot_open_is_warned_of() {
    let run = life!("run --rule B013568/S01 --to mc").stdin(GLIDER);
    assert_contains(&run.exits(0).stderr, &["save the pattern as RLE"]);
}

#[test]
fn a_refused_run_leaves_the_old_file() {
    let scratch = Scratch::new();
    let old = scratch.write("old.rle", "old");
    life!("run @ -g 2^40 -o @", example("life/gun.rle"), old)
        .refuses(&["too large for RLE", "macrocell"]);
    life!("run -o @", old)
        .stdin("3o$2z!")
        .refuses(&["<stdin>:1:5", "`z`"]);
    life!("run -o @", scratch.path("new.jpg")).refuses(&["cannot tell the format", "--to"]);
    life!("run --rule B45/S34L").refuses(&["a triangular rule"]);
    assert_eq!(
        (scratch.names(), scratch.read("old.rle")),
        (vec!["old.rle".to_owned()], "old".to_owned())
    );
}

#[test]
fn a_run_out_of_memory_has_no_answer() {
    let printed = life!("run -g 10 --engine tiles --memory 1M --to rle")
        .stdin("3o999$".repeat(5000) + "!")
        .exits(3);
    assert_eq!(printed.stdout, "");
    assert_contains(&printed.stderr, &["--memory"]);
}

#[test]
fn another_games_file_is_named() {
    let map = "1 3\n...\n1 1\n1 3\n0\n[ faca: 2 ]\n";
    life!("run").stdin(map).refuses(&["a rescue map"]);
}

#[test]
fn a_time_limit_saves_the_generation_reached() {
    let run = |flags: &str| {
        life!("run --rule B34/S34:T301,299 --to rle {flags}")
            .stdin("x = 9, y = 3\n5ob3o$2ob4obo$ob7o!")
    };
    let printed = run("-g 1e15 --time-limit 0.2").exits(0);
    let (_, rest) = printed.stderr.split_once("stopped at generation ").unwrap();
    let (generation, _) = rest.split_once(',').unwrap();
    assert_eq!(printed.stdout, run(&format!("-g {generation}")).answer());
}

#[test]
fn every_format_is_read_however_it_was_saved() {
    let any_case = [BLANK_LINES, SPACED_PUNCTUATION, LOWER_CASE, UPPER_CASE];
    let samples: [(&str, &[_]); 6] = [
        (
            "#CXRLE Pos=0,0\n#C Café\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
            &any_case[..3],
        ),
        ("!Name: Glider\n.O\n..O\nOOO\n", &any_case[1..]),
        ("#Life 1.05\n#R 23/3\n#P 0 0\n.*\n..*\n***\n", &any_case),
        ("#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n", &any_case),
        (
            "[M2]\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
            &any_case,
        ),
        ("1\n3 3\n0\n+X+\n++X\nXXX\n", &any_case),
    ];
    for (sample, ways) in samples {
        assert_eq!(
            resave::check(&["life", "run", "--to", "course"], sample, ways),
            "1\n3 3\n0\n+X+\n++X\nXXX\n"
        );
    }
}

#[test]
fn what_is_saved_can_be_cropped_and_oriented() {
    let saved = life!("run -g 4 --crop -5,-5,20,8 --orient rot90 --to life106").stdin(GLIDER);
    assert_eq!(saved.answer(), "#Life 1.06\n2 -3\n1 -2\n");
    let torus = life!("run --rule B3/S23:T8,5 --orient swap_xy --to rle").stdin(GLIDER);
    assert_contains(&torus.answer(), &["B3/S23:T5,8"]);
    for (flags, reason) in [
        ("--orient rot90", "need -o or --to"),
        ("--crop 0,0,0,5 --to rle", "at least 1"),
        ("--orient rot90 --to rle --rule B3/S23:K8*,5", "twisted"),
    ] {
        life!("run {flags}").stdin(GLIDER).refuses(&[reason]);
    }
}
