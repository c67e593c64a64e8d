//! `rescue check --kattis` and `--testlib`.

use super::{HOSTILE, example_map, example_plan, invalid_plan, read};
use crate::support::{Run, Scratch, cli, parlor};

const SCORE: &str = "score 89: 32 steps, 5 swaps, 47 shots\n";

/// Judges `plan` on the example map, with the example plan as the judge's answer file.
fn kattis(feedback: &Scratch, flag: &str, plan: &str) -> Run {
    let (map, answer, folder) = (example_map(), example_plan(), feedback.path(""));
    cli!("rescue check --kattis @ @ @ {flag}", map, answer, folder).stdin(plan)
}

fn testlib(args: &[&str]) -> Run {
    parlor(&[&["rescue", "check", "--testlib"], args].concat())
}

/// Returns the example plan with one useless shot added at the end.
fn worse_plan() -> String {
    read(&example_plan()) + "dispara 1 cima\n"
}

#[test]
fn kattis_accepts_with_42_and_a_score() {
    let feedback = Scratch::new();
    kattis(&feedback, "case_sensitive", &read(&example_plan())).exits(42);
    assert_eq!(feedback.read("score.txt"), "89\n");
    assert_eq!(feedback.read("judgemessage.txt"), SCORE);
}

#[test]
fn kattis_rejects_with_43_and_no_score() {
    for (plan, line) in [(invalid_plan(), "line 11: "), (String::new(), "line 1: ")] {
        let feedback = Scratch::new();
        kattis(&feedback, "", &plan).exits(43);
        assert_eq!(feedback.names(), ["judgemessage.txt"]);
        assert!(feedback.read("judgemessage.txt").starts_with(line));
    }
}

#[test]
fn kattis_never_blames_the_contestant_for_the_map() {
    let (plan, feedback) = (example_plan(), Scratch::new());
    cli!("rescue check --kattis @ @ @", plan, plan, feedback.path(""))
        .refuses(&["expected the number of rows"]);
    cli!("rescue check --kattis @", example_map()).refuses(&["FEEDBACK_DIR"]);
}

#[test]
fn a_plan_worse_than_the_answer_is_rejected_only_on_request() {
    kattis(&Scratch::new(), "", &worse_plan()).exits(42);
    let feedback = Scratch::new();
    kattis(&feedback, "--no-worse", &worse_plan()).exits(43);
    let message = feedback.read("judgemessage.txt");
    assert!(message.ends_with("; the answer scores 89\n"));
    kattis(&feedback, "--no-worse", &read(&example_plan())).exits(42);
    assert_eq!(feedback.names(), ["judgemessage.txt"]);
}

#[test]
fn testlib_has_a_code_and_a_word_for_each_ending() {
    let scratch = Scratch::new();
    let (map, valid) = (&example_map(), &example_plan());
    let invalid = &scratch.write("invalid", invalid_plan());
    let (garbled, missing) = (&scratch.write("garbled", "?"), &scratch.path("missing"));
    let cases: [(&[&str], _, _); 7] = [
        (&[map, valid, garbled], 0, "ok score 89"),
        (&[map, invalid, valid], 1, "wrong answer line 11"),
        (&[map, garbled, valid], 2, "wrong output format line 1"),
        (&[map, missing, valid], 2, "wrong output format cannot read"),
        (&[garbled, valid, valid], 3, "FAIL "),
        (
            &["--no-worse", map, valid, invalid],
            3,
            "FAIL the answer is not a valid plan",
        ),
        (&[], 3, "FAIL expected the arguments"),
    ];
    for (args, code, start) in cases {
        let said = testlib(args).exits(code).stderr;
        assert!(said.starts_with(start), "{said}");
    }
}

#[test]
fn testlib_writes_its_report_as_text_or_xml() {
    let scratch = Scratch::new();
    let (map, valid, report) = (&example_map(), &example_plan(), &scratch.path("report"));
    testlib(&[map, valid, valid, report]).exits(0);
    assert_eq!(scratch.read("report"), SCORE);

    let hostile = scratch.write("hostile", format!("[ {HOSTILE}: 1 ]"));
    testlib(&[map, &hostile, valid, report, "-appes"]).exits(1);
    let expected =
        r#"<result outcome="wrong-answer">line 1: the arsenal has no `=1+1&lt;/script&gt;"#;
    assert!(scratch.read("report").contains(expected));
}

#[test]
fn kattis_gets_the_answers_score_over_the_plans_and_no_raw_score() {
    let best = cli!("rescue solve @", example_map()).answer();
    for (plan, expected) in [
        (worse_plan(), 89.0 / 90.0),
        (read(&example_plan()), 1.0),
        (best, 1.0),
    ] {
        let feedback = Scratch::new();
        kattis(&feedback, "--score-multiplier", &plan).exits(42);
        assert_eq!(
            feedback.names(),
            ["judgemessage.txt", "score_multiplier.txt"]
        );
        assert_eq!(
            feedback.read("score_multiplier.txt").trim().parse(),
            Ok(expected)
        );
    }
    let feedback = Scratch::new();
    kattis(&feedback, "--score-multiplier", &invalid_plan()).exits(43);
    assert_eq!(feedback.names(), ["judgemessage.txt"]);
}

#[test]
fn testlib_takes_a_testset_and_a_group_anywhere() {
    let (map, valid) = (&example_map(), &example_plan());
    testlib(&["--testset", "tests", "--group", "", map, valid, valid]).exits(0);
    testlib(&[map, valid, valid, "--group", "1", "--testset", "pretests"]).exits(0);
}

#[test]
fn testlib_takes_the_blame_for_bad_usage() {
    let scratch = Scratch::new();
    let map = &example_map();
    let valid = &scratch.write("plan", read(&example_plan()));
    for extra in [
        "--bogus",
        "--testset",
        "--json",
        "--kattis",
        "-apes",
        "--score-multiplier",
        valid,
    ] {
        let said = testlib(&[map, valid, valid, extra]).exits(3).stderr;
        assert!(said.starts_with("FAIL "), "{said}");
    }
    assert_eq!(read(valid), read(&example_plan()));
    testlib(&["--help"]).exits(0);
}
