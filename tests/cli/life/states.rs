//! Patterns with more than two states, and where `life run` finds their rule files.

use std::fs;

use crate::support::{Scratch, example};

const LIT_FUSE: &str = "x = 4, y = 1, rule = Fuse\nB3A!\n";

fn fuse_rule() -> String {
    fs::read_to_string(example("life/Fuse.rule")).unwrap()
}

#[test]
fn generations_and_larger_than_life_give_bgollys_populations() {
    for (file, population) in [
        ("x = 3, y = 3, rule = 345/2/4\n.2A$2A$.B!", "13"),
        (
            "x = 3, y = 3, rule = R2,C0,M1,S5..9,B4..5,NM\nb2o$2o$bo!",
            "16",
        ),
    ] {
        assert_eq!(
            life!("run -g 3 --json").stdin(file).json()["population"],
            population
        );
    }
}

#[test]
fn marks_are_saved_but_do_not_count() {
    let scratch = Scratch::new();
    let file = scratch.write("a.rle", "x = 9, y = 1, rule = LifeHistory\n3A3.D.F!");
    let report = life!("run @ -g 1 --json -o @", file, file).json();
    assert_eq!(
        (&report["population"], &report["bounds"]["width"]),
        (&"3".into(), &"1".into())
    );
    assert!(
        scratch
            .read("a.rle")
            .ends_with("LifeHistory\n.A$BAB3.D.F$.A!\n")
    );
    life!("run @ --to cells", file).refuses(&["only two states"]);
}

#[test]
fn a_rule_file_is_looked_for_beside_the_pattern_and_then_in_each_folder() {
    let (own, other) = (Scratch::new(), Scratch::new());
    let (file, folder) = (own.write("fuse.rle", LIT_FUSE), other.path(""));
    let run = || life!("run @ -g 1 --to rle --rules @", file, folder);
    run().refuses(&[
        "fuse.rle:1:22",
        "Fuse.rule is not in",
        &folder,
        "with --rules",
    ]);

    other.write("Fuse.rule", fuse_rule());
    assert!(run().answer().ends_with("rule = Fuse\nB2A!\n"));
    let chosen = life!("run --rule Fuse:T5,5 --json --rules @", folder).stdin("o!");
    assert_eq!(chosen.json()["rule"], "Fuse:T5,5");

    own.write(
        "Fuse.rule",
        fuse_rule().replace("n_states:3", "n_states:300"),
    );
    run().refuses(&[&own.path("Fuse.rule"), "300"]);
    life!("run @ --rules @", file, file).refuses(&["needs a folder"]);
    life!("run --rule Wick")
        .stdin("o!")
        .refuses(&["Wick.rule is not in the current folder"]);
}

#[test]
fn a_rule_file_inside_a_pattern_stays_there() {
    let scratch = Scratch::new();
    let file = scratch.write("a.rle", format!("{LIT_FUSE}{}", fuse_rule()));
    for format in ["mc", "rle"] {
        life!("run @ -g 1 --to {format} -o @", file, file).answer();
    }
    assert!(
        scratch
            .read("a.rle")
            .ends_with(&format!("BA!\n{}", fuse_rule()))
    );
}
