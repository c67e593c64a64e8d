//! Tests of `rescue check` without the flags for online judges.

use serde_json::json;

use super::{HOSTILE, example_map, example_plan, invalid_plan, read};
use crate::support::{Run, assert_contains, parlor};

fn check(flags: &[&str], plan: &str) -> Run {
    parlor(&[&["rescue", "check", &example_map()], flags].concat()).stdin(plan)
}

#[test]
fn the_sample_plan_scores_89() {
    assert_eq!(
        check(&[&example_plan()], "").answer(),
        "valid, score 89: 32 steps, 5 swaps, 47 shots\n"
    );
    assert_eq!(
        check(&["--json"], &read(&example_plan())).json(),
        json!({
            "valid": true, "score": 89, "steps": 32, "swaps": 5, "shots": 47,
            "line": null, "column": null, "reason": null,
        })
    );
}

#[test]
fn a_broken_rule_is_a_no_with_its_line() {
    let reason = "Rick walks into a live zombie at row 2, column 5, which has 100 energy left";
    let printed = check(&[], &invalid_plan()).exits(1);
    assert_eq!(
        printed.stdout,
        format!("invalid, line 11: {reason}\n<stdin>:11:1: direita\n")
    );

    let printed = check(&["--json"], &invalid_plan()).exits(1);
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&printed.stdout).unwrap(),
        json!({
            "valid": false, "score": null, "steps": null, "swaps": null, "shots": null,
            "line": 11, "column": 1, "reason": reason,
        })
    );
}

#[test]
fn a_malformed_plan_is_bad_input_and_still_has_a_verdict_in_json() {
    let plan = "[ faca: 2 ]\ndispara muito cima\n";
    check(&[], plan).refuses(&[
        "<stdin>:2:9",
        "dispara muito cima",
        "expected a number of shots",
    ]);
    let json = check(&["--json"], plan).exits(2).stdout;
    assert!(json.starts_with(r#"{"valid":false,"#));
}

#[test]
fn mistakes_in_the_arguments_are_named() {
    parlor(&["rescue", "check", &example_plan(), &example_map()])
        .refuses(&["looks like a rescue plan"]);
    check(&[&example_map()], "").refuses(&["looks like a rescue map"]);
    check(&[&example_plan(), "extra"], "").refuses(&["extra follows them"]);
    check(&["missing.plan"], "").refuses(&["cannot read missing.plan"]);
    parlor(&["rescue", "check", "-", "-"]).refuses(&["cannot both come from standard input"]);
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let printed = check(&[], &format!("[ {HOSTILE}: 1 ]")).exits(1).stdout;
    assert_contains(&printed, &[r"<img/src=x>\u{1b}c"]);
    assert!(!printed.contains('\x1B'), "{printed}");
}
