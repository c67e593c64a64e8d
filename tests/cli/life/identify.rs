//! Tests of `parlor life identify`, and of passing an apgcode (a pattern's code) instead of a file.

use std::fs;

use serde_json::{Value, json};

use super::cells_after;
use crate::support::{Scratch, example, reference};

fn identity(pattern: &str) -> Value {
    life!("identify @ --json", pattern).json()
}

#[test]
fn keys_that_do_not_apply_are_null() {
    assert_eq!(
        identity(&example("life/glider.cells")),
        json!({
            "kind": "spaceship", "period": 4, "displacement": [1, 1], "speed": "c/4 diagonal",
            "direction": "south-east", "apgcode": "xq4_153", "name": "glider", "settles_at": null,
            "lifespan": null, "ash": {"xq4_153": 1}, "names": {"xq4_153": "glider"},
            "objects": [{
                "apgcode": "xq4_153", "left": "0", "top": "0", "period": 4, "displacement": [1, 1],
                "direction": "south-east",
            }],
            "heat": 4.0, "volatility": null, "strict_volatility": null, "mod": 2, "symmetry": "C1",
            "min_population": 5, "max_population": 5, "bounding_box": [3, 3],
            "min_rule": "B3aijn/S2ae3jnr", "max_rule": "B2ikn34-r5-n678/S0234-k5678",
            "gain": null, "proven": null, "generation": null, "limit": null, "rule": "B3/S23",
        })
    );
}

#[test]
fn the_acorn_settles_into_its_known_ash() {
    let acorn = identity(&example("life/acorn.rle"));
    assert_eq!(acorn["kind"], "settles");
    assert_eq!(acorn["settles_at"], 5206);
    assert_eq!(
        acorn["ash"],
        json!({
            "xp2_7": 41, "xq4_153": 13, "xs4_33": 34, "xs5_253": 8, "xs6_25a4": 2,
            "xs6_356": 3, "xs6_696": 30, "xs7_2596": 5, "xs8_6996": 2, "xs8_69ic": 1,
        })
    );
}

#[test]
fn a_periodic_pattern_lists_its_objects_at_their_places_in_the_file() {
    let file = "#CXRLE Pos=-10,20 Gen=1\n2o4b2o$2o4b2o3$9bo$9bo$9bo!";
    let answer = life!("identify").stdin(file).answer();
    assert!(answer.contains("block: (-10, 20) (-4, 20)\n"), "{answer}");
    assert!(answer.contains("blinker: (-1, 24)\n"), "{answer}");
}

#[test]
fn a_wrong_period_exits_1() {
    assert_eq!(
        life!("identify xq4_153 --period 4e9 --json").json()["period"],
        4
    );
    let printed = life!("identify xq4_153 --period 7").exits(1);
    assert!(
        printed
            .stdout
            .contains("does not repeat after 7 generations")
    );
    life!("identify xq4_153 --period 0").refuses(&["at least 1"]);
    life!("identify xq4_153 --period 4 -g 9").refuses(&["--period", "--generations"]);
}

#[test]
fn a_limit_exits_3_and_says_how_far_it_came() {
    let printed = life!("identify @ -g 1e3 --json", example("life/acorn.rle")).exits(3);
    let report: Value = serde_json::from_str(&printed.stdout).unwrap();
    assert_eq!(
        [&report["kind"], &report["generation"], &report["limit"]],
        [&json!("undecided"), &json!(1000), &json!("generations")]
    );

    let late = life!("identify soup:0 --rule Seeds -g 1e8 --time-limit 0.1");
    assert!(late.exits(3).stdout.contains("where it was stopped"));
    life!("identify xs4_33 -g 1e9").refuses(&["at most 100,000,000"]);
}

#[test]
fn an_apgcode_stands_for_a_file_unless_a_file_has_its_name() {
    assert_eq!(cells_after("xp2_7", "1"), [[-1, 1], [0, 1], [1, 1]]);
    assert_eq!(life!("chain xs4_33 --json").json()["length"], 3);
    assert_eq!(
        life!("identify --json").stdin("xs6_696\r\n").json()["name"],
        "beehive"
    );
    assert_eq!(identity("xs4_33/b36s23")["rule"], "B36/S23");

    let scratch = Scratch::new();
    scratch.write("xs4_33", "3o!");
    let in_folder = life!("identify xs4_33 --json").folder(&scratch.path(""));
    assert_eq!(in_folder.json()["name"], "blinker");
}

#[test]
fn a_faulty_apgcode_is_explained() {
    life!("run xs4_3!3").refuses(&["<apgcode>:1:6"]);
    life!("run ov_s300").refuses(&["do not hold their object's cells"]);
    life!("run xs4_33.rle").refuses(&["cannot read xs4_33.rle"]);
    assert!(life!("run xs6_69").exits(0).stderr.contains("has 4 cells"));
}

#[test]
fn every_reference_object_gets_its_code_period_and_displacement() {
    let table = fs::read_to_string(reference("life/census/objects.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let code = row.split('\t').next().unwrap();
        // Advance one generation, so that the pattern is not in the phase that the apgcode encodes.
        let later = life!("run @ -g 1 --to rle", code).answer();
        let found = life!("identify --json").stdin(later).json();
        let [x, y] = [0, 1].map(|axis| found["displacement"][axis].as_i64().unwrap().abs());
        let code = found["apgcode"].as_str().unwrap();
        assert_eq!(
            format!("{code}\t{}\t{}\t{}", found["period"], x.max(y), x.min(y)),
            row
        );
    }
}
