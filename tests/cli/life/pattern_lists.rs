//! `parlor life soup --patterns`.

use std::io::Write;
use std::process::{Command, Stdio};

use parlor_life::Rule;
use parlor_life::census::{SoupId, SoupSymmetry};
use parlor_life::format::Format;
use serde_json::{Value, json};

use super::gzipped;
use crate::support::{PARLOR, assert_contains, resave};

#[test]
fn a_list_of_soups_has_the_census_of_their_search() {
    let mut list = Vec::new();
    for number in 0..600 {
        let id = SoupId::new(&format!("a{number}"), SoupSymmetry::default(), Rule::CONWAY);
        Format::Rle.write(&id.pattern(), &mut list).unwrap();
    }
    let searched = life!("soup --seed a --count 600 --each --json").json();
    for (list, threads) in [(gzipped(&list), 1), (list, 3)] {
        let listed = life!("soup --patterns - --each --json --threads {threads}")
            .stdin(list)
            .json();
        for key in [
            "soups",
            "census",
            "samples",
            "each",
            "longest_lived",
            "largest",
            "complete",
        ] {
            assert_eq!(listed[key], searched[key], "{key}");
        }
    }
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let list = "#CCafé\nx = 3, y = 3\nbo$2bo$\n3o!\n5, B36/S23, 1, 1, 4, 3o$o$bo!\nxs4_33\n";
    let args = ["life", "soup", "--json", "--patterns", "-"];
    let report: Value = serde_json::from_str(&resave::check(&args, list, &[])).unwrap();
    assert_eq!(report["census"], json!({"xq4_153": 2, "xs4_33": 1}));
    assert_eq!(report["rule"], Value::Null);
    let in_one_rule = life!("soup --patterns - --rule B/S --count 2 --json")
        .stdin(list)
        .json();
    assert_eq!(
        (&in_one_rule["soups"], &in_one_rule["census"]),
        (&json!(2), &json!({}))
    );
}

#[test]
fn a_fault_is_reported_at_its_line_with_the_census_before_it() {
    let list = "3o!\n".repeat(20_000) + "x = 2, y = 2\n2o$2z!\n3o!\n";
    life!("soup --patterns -")
        .stdin(list)
        .refuses(&["<stdin>:20002:5", "20,000 patterns"]);
    for (list, cause) in [
        ("", "has no patterns"),
        ("Dear diary", "the start of a pattern"),
        ("3o!\nx = 3, y = 3\nbo$2b", "the file ends here"),
        ("x = 3, y = 1, rule = B3/S23:T9,9\n3o!", "on the grid"),
    ] {
        life!("soup --patterns -").stdin(list).refuses(&[cause]);
    }
    life!("soup --patterns - --seed a").refuses(&["--seed chooses soups"]);
}

#[test]
fn a_pipe_that_stays_open_does_not_hold_back_the_results() {
    let mut command = Command::new(PARLOR);
    command.args(["life", "soup", "--patterns", "-", "--time-limit", "1"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(b"3o!\n2o$").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_contains(
        &String::from_utf8(output.stdout).unwrap(),
        &["1 pattern under", "blinker"],
    );
}
