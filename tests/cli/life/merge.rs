//! `parlor life merge`, and apgsearch's hauls.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Scratch, assert_contains, reference, resave};

/// Saves the search with these `flags` to a file of `scratch`, and returns the file's path.
fn saved(scratch: &Scratch, flags: &str) -> String {
    scratch.write(flags, life!("soup --json {flags}").answer())
}

#[test]
fn a_search_that_is_split_and_merged_gives_the_bytes_of_a_plain_run() {
    let scratch = Scratch::new();
    let search = "--seed a1 --symmetry C4_1 --each";
    let [late, early, middle] = ["200 -n 100", "0 -n 120", "100 -n 100"]
        .map(|range| saved(&scratch, &format!("{search} --start {range}")));
    for output in ["--threads 1", "--json", "--haul -", "-o -"] {
        let merged = life!("merge @ @ @ @ {output}", late, early, middle, late).answer();
        assert_eq!(merged, life!("soup {search} -n 300 {output}").answer());
    }
    let with_gap = life!("merge @ @", late, early).exits(0);
    assert_contains(&with_gap.stderr, &["no file has the soups 120 to 199"]);
}

#[test]
fn seeds_that_share_soups_are_merged_and_can_be_merged_again() {
    let scratch = Scratch::new();
    let [one, eleven] =
        ["node1", "node11"].map(|seed| saved(&scratch, &format!("--seed {seed} -n 30")));
    let total = scratch.path("total.json");
    let printed = life!("merge @ @ --json --save @", one, eleven, total).exits(0);
    assert_contains(&printed.stderr, &["10 soups in common"]);
    let report: Value = serde_json::from_str(&printed.stdout).unwrap();
    assert_eq!(
        (&report["soups"], &report["seed"]),
        (&json!(50), &Value::Null)
    );
    assert_eq!(report["samples"]["xs4_33"][0], "node10");
    let again = life!("merge @ @ --json --save @", eleven, total, total).answer();
    assert_eq!(again, printed.stdout);

    life!("merge @ --save @", one, total).refuses(&["would be lost"]);
    life!("merge @ --haul -", total).refuses(&["one seed"]);
    life!("soup --save @", total).refuses(&["one seed"]);
    assert_eq!(scratch.read("total.json"), printed.stdout);
}

#[test]
fn a_haul_is_not_saved_over_the_records_of_the_same_soups() {
    let scratch = Scratch::new();
    let search = saved(&scratch, "--seed a -n 10");
    let haul = scratch.write("haul.txt", life!("merge @ --haul -", search).answer());
    life!("merge @ --save @", haul, search).refuses(&["would be lost"]);
    life!("merge @ @ --save @", haul, search, search).exits(0);
}

#[test]
fn searches_of_different_kinds_are_not_merged() {
    let scratch = Scratch::new();
    let plain = saved(&scratch, "-n 1");
    for (flags, cause) in [
        ("--rule HighLife", "rule is B36/S23"),
        ("--symmetry 8x32", "symmetry is 8x32"),
    ] {
        life!(
            "merge @ @",
            plain,
            saved(&scratch, &format!("-n 1 {flags}"))
        )
        .refuses(&[cause]);
    }
    life!("merge")
        .stdin("bo$2bo$3o!")
        .refuses(&["saved searches"]);
}

#[test]
fn the_haul_of_apgsearch_is_read_and_written_back() {
    let haul = fs::read_to_string(reference("life/census/haul.txt")).unwrap();
    let written = resave::check(
        &["life", "merge", "--haul", "-"],
        &haul,
        &[resave::BLANK_LINES],
    );
    let after_version = |haul: &str| haul.split_once("@MD5").unwrap().1.to_owned();
    assert_eq!(after_version(&written), after_version(&haul));
    let report = life!("merge --json").stdin(&haul).json();
    assert_eq!(
        (&report["soups"], &report["census"]["xs4_33"]),
        (&json!(400_000), &json!(2_699_217))
    );

    for (from, to, cause) in [
        ("xs4_33 2699217", "xs4_33 2699218", "add up to 8728528"),
        ("@ROOT k_test", "@ROOT k_rest", "MD5"),
        ("@SYMMETRY C1", "@SYMMETRY G1", "one of the symmetries"),
        ("xp2_7 2502558", "blinker 2502558", "<stdin>:12:1"),
    ] {
        life!("merge")
            .stdin(haul.replacen(from, to, 1))
            .refuses(&[cause]);
    }
    life!("merge").stdin(&haul[..999]).refuses(&["<stdin>:"]);
    life!("merge")
        .stdin(haul.repeat(2))
        .refuses(&["only one haul"]);
}
