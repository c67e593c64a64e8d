//! `life check`, `life gen` and `life grade`.

use std::fs;

use serde_json::{Value, json};

use crate::entries::{by_name, has_sandbox};
use crate::support::{PARLOR, Run, Scratch, example, parlor, project, shared};

const BLINKER: &str = "1\n3 3\n1\n+++\nXXX\n+++\n";
const ANSWER: &str = "+++\nXXX\n+++\n\n+X+\n+X+\n+X+\n\n";

#[test]
fn check_passes_only_the_very_bytes() {
    let scratch = Scratch::new();
    let check = ["life", "check", &scratch.write("in", BLINKER)];
    assert_eq!(parlor(&check).stdin(ANSWER).answer(), "right\n");
    assert_eq!(
        parlor(&[&check[..], &["--json"]].concat())
            .stdin(ANSWER)
            .json(),
        json!({ "right": true, "line": null, "difference": null, "excerpt": null, "cause": null })
    );
    for length in [0, 1, 12, 13, ANSWER.len() - 1] {
        let said = parlor(&check).stdin(&ANSWER[..length]).exits(1).stdout;
        assert!(
            said.contains("generation") && said.contains("likely cause"),
            "{said}"
        );
    }
    let said = parlor(&check)
        .stdin([0xFF, 0, 0x1B].repeat(100_000))
        .exits(1)
        .stdout;
    assert!(said.lines().count() <= 60 && said.len() < 2000 && !said.contains('\x1B'));
}

#[test]
fn check_refuses_a_bad_course_file_or_a_missing_output() {
    parlor(&["life", "check", &example("life/gun.rle")]).refuses(&["gun.rle:1:1"]);
    parlor(&["life", "check", &example("life/task1.in"), "missing"])
        .refuses(&["cannot read missing"]);
    parlor(&["life", "check", "-", "-"]).refuses(&["cannot both"]);
}

#[test]
fn gen_follows_its_seed_and_the_component_rule() {
    let scratch = Scratch::new();
    for (folder, flags) in [
        ("a", "--seed=1"),
        ("b", "--seed=2"),
        ("largest", "--component=largest"),
    ] {
        parlor(&["life", "gen", flags, "-o", &scratch.path(folder)]).answer();
    }
    assert_ne!(
        scratch.read("a/task1-soup.in"),
        scratch.read("b/task1-soup.in")
    );
    assert!(
        scratch
            .read("a/task4-largest-has-no-chain.ref")
            .starts_with("1\n")
    );
    assert_eq!(
        scratch.read("largest/task4-largest-has-no-chain.ref"),
        "-1\n"
    );
}

#[test]
fn grade_finds_tests_at_any_depth_and_explains_each_failure() {
    let scratch = Scratch::new();
    for name in ["a.in", "deep/er/a.in", "alone.in"] {
        scratch.write(&format!("tests/{name}"), BLINKER);
    }
    scratch.write("tests/a.ref", ANSWER);
    scratch.write("tests/deep/er/a.ref", ANSWER);
    scratch.write("tests/input/b.in", BLINKER.replacen("\n1\n", "\n0\n", 1));
    scratch.write("tests/ref/b.ref", &ANSWER[..13]);
    // This entry is correct, except that it adds an empty line when there are 0 generations to run.
    let right = format!(
        r#"g() {{ '{PARLOR}' life course "$@"; if grep -qx 0 "$1"; then echo >> "$2"; fi; }}; g"#
    );
    let entries = [
        format!("right={right}"),
        format!(r#"rude=f() {{ {right} "$@"; exit 1; }}; f"#),
        r#"piped=f() { mkfifo "$2"; }; f"#.to_owned(),
    ];
    let [right, rude, piped] = &entries;
    let grade = life!(
        "grade --tests tests --json -o runs.csv --runs --entry silent=true crashing=false @ @ @",
        right,
        rude,
        piped
    );
    let printed = grade.folder(&scratch.path("")).exits(0);
    assert!(printed.stderr.contains("alone.in has no .ref file"));

    let marks: Value = serde_json::from_str(&printed.stdout).unwrap();
    for (name, mark, first) in [
        ("right", 66.67, "passed"),
        ("rude", 66.67, "passed"),
        ("silent", 0.0, "no_output"),
        ("piped", 0.0, "no_output"),
        ("crashing", 0.0, "crashed"),
    ] {
        assert_eq!(by_name(&marks, "/mark")[name], mark, "{name}");
        assert_eq!(by_name(&marks, "/runs/0/result")[name], first, "{name}");
    }
    let best = &marks["entries"][0];
    assert_eq!(
        [&best["name"], &best["passed"], &best["failed"]],
        [&json!("right"), &json!(2), &json!(1)]
    );
    assert_eq!(best["runs"][2]["cause"], "there is an extra empty line");
    let rows = scratch.read("runs.csv");
    assert!(
        rows.starts_with("Entry,Test,Result,Time,MiB,Reason\nright,a,passed,"),
        "{rows}"
    );
    assert_eq!(rows.lines().count(), 1 + 5 * 3);
}

/// Runs `life grade` on one entry, which runs Parlor's own solution and then the command `after`.
fn grade_model(scratch: &Scratch, after: &str, flags: &[&str]) -> Run {
    let entry = format!(r#"model=f() {{ '{PARLOR}' life course "$@"; {after}; }}; f"#);
    let args = ["life", "grade", "--tests", "tests", "--entry", &entry];
    parlor(&[&args, flags].concat()).folder(&scratch.path(""))
}

#[test]
fn a_wrong_ref_is_the_fault_of_the_test() {
    let scratch = Scratch::new();
    for task in ["1", "2", "3"] {
        let question = scratch.write("tests/t.in", BLINKER.replacen('1', task, 1));
        let right = parlor(&["life", "course", &question]).answer();
        let changed = right.replacen("+X+", "+++", 1).replacen(" 0 ", " 2 ", 1);
        for wrong in [&changed, &right[..right.len() / 2], &right.repeat(2), ""] {
            scratch.write("tests/t.ref", wrong);
            grade_model(&scratch, "true", &[]).refuses(&["tests/t.ref is wrong at line"]);
        }
        for resaved in [
            &right.replace('\n', "\r\n"),
            &format!("\u{feff}{right}"),
            right.trim_end(),
        ] {
            scratch.write("tests/t.ref", resaved);
            for after in ["true", r#"cp tests/t.ref "$2""#] {
                let marks = grade_model(&scratch, after, &["--json"]).json();
                assert_eq!(marks["entries"][0]["mark"], 100.0, "{resaved:?}");
            }
        }
    }
}

#[test]
fn a_ref_is_the_nearest_one_and_serves_one_test() {
    let scratch = Scratch::new();
    for week in ["1", "2"] {
        scratch.write(&format!("tests/{week}/in/t.in"), BLINKER);
        scratch.write(&format!("tests/{week}/ref/t.ref"), ANSWER);
    }
    let marks = grade_model(&scratch, "true", &["--json"]).json();
    assert_eq!(marks["entries"][0]["passed"], 2);
    scratch.write("tests/2/backup/t.in", BLINKER);
    grade_model(&scratch, "true", &[]).refuses(&["2/backup/t.in", "2/in/t.in"]);
    scratch.write("tests/1/old/t.ref", ANSWER);
    grade_model(&scratch, "true", &[]).refuses(&["1/old/t.ref", "1/ref/t.ref"]);
}

#[test]
fn a_crash_after_the_right_output_passes_and_is_shown_everywhere() {
    let scratch = Scratch::new();
    scratch.write("tests/t.in", BLINKER);
    scratch.write("tests/t.ref", ANSWER);
    let grade = |flags: &[&str]| grade_model(&scratch, "kill -ABRT $$", flags);
    let marks = grade(&["--json", "-o", "a.txt", "-o", "a.csv", "-o", "a.html"]).json();
    let run = &marks["entries"][0]["runs"][0];
    assert_eq!(run["result"], "passed");
    assert!(run["warning"].as_str().unwrap().contains("SIGABRT"));
    for file in ["a.txt", "a.csv", "a.html"] {
        assert!(scratch.read(file).contains("crashed"), "{file}");
    }
    assert!(scratch.read("a.html").contains("SIGABRT"));
    assert!(grade(&["--runs", "--csv"]).answer().contains("SIGABRT"));
}

#[test]
fn the_page_links_each_entry_to_its_failures_and_groups_them_by_cause() {
    let scratch = Scratch::new();
    for name in ["a", "b"] {
        scratch.write(&format!("tests/{name}.in"), BLINKER);
        scratch.write(&format!("tests/{name}.ref"), ANSWER);
    }
    grade_model(&scratch, r#"echo >> "$2""#, &["-o", "a.html"]).answer();
    let page = scratch.read("a.html");
    assert!(page.contains(r##"href="#entry-1""##) && page.contains(r#"id="entry-1"><h2>model"#));
    assert!(page.contains("2 tests, likely cause: there is an extra empty line"));
}

#[test]
fn grade_needs_tests_that_it_can_read() {
    let scratch = Scratch::new();
    let grade = || life!("grade --entry a=true --tests @", scratch.path(""));
    grade().refuses(&["holds no NAME.in"]);
    scratch.write("a.in", "7\n");
    scratch.write("a.ref", "");
    grade().refuses(&["a.in:1:1"]);
}

#[test]
#[ignore = "needs compilers"]
fn each_planted_bug_fails_the_generated_tests_and_is_named() {
    let bugs = [
        ("WRAPS", "the borders wrap around"),
        ("IN_PLACE", "updated in place"),
        ("COLUMN_0", "neighbours in column 0 are ignored"),
        ("LAST_ROW", "neighbours in the last row are ignored"),
        ("COUNTS_ITSELF", "counts itself"),
        (
            "SURVIVES_4",
            "a live cell with 4 live neighbours should die",
        ),
        ("SWAPPED_CHILDREN", "the children are swapped"),
        ("B_KILLS", "rule B kills live cells"),
        ("NO_EMPTY_LINE", "empty line after each grid is missing"),
        ("SKIPS_QUIET", "a generation with no change is left out"),
        ("FIRST_PATH", "valid, but not the smallest"),
        ("LARGEST_ONLY", "--component largest"),
        ("LENGTH_IN_CELLS", "the length is the number of cells"),
        ("LAST_TIE", "valid, but not the smallest"),
        ("SKIPS_FIRST", "generation 0 is missing"),
        ("NO_FLUSH", "cut off"),
    ];
    let scratch = Scratch::new();
    let source = fs::read_to_string(project("tests/cli/programs/life.c")).unwrap();
    for bug in bugs.map(|(bug, _)| bug).into_iter().chain(["NONE"]) {
        scratch.write(
            &format!("class/{bug}.c"),
            format!("#define BUG {bug}\n{source}"),
        );
    }
    life!("gen --seed 18 -o @", scratch.path("tests")).answer();
    let sandbox = if has_sandbox() { "" } else { "--no-sandbox" };
    let grade = life!("grade --tests tests --entries class --jobs 2 --json {sandbox}");
    let marks = grade.folder(&scratch.path("")).json();

    assert_eq!(by_name(&marks, "/mark")["NONE"], 100.0);
    let runs = by_name(&marks, "/runs");
    for (bug, cause) in bugs {
        let runs = runs[bug].as_array().unwrap();
        let failures: Vec<_> = runs.iter().filter(|run| run["result"] == "wrong").collect();
        let named = failures.iter().filter(|run| {
            run["cause"]
                .as_str()
                .is_some_and(|found| found.contains(cause))
        });
        assert!(2 * named.count() > failures.len(), "{bug}: {failures:#?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_tests_are_passed_by_their_own_answers() {
    let entry = format!("parlor='{PARLOR}' life course");
    let marks = life!(
        "grade --tests @ --entry @ --json",
        shared("life/course"),
        entry
    )
    .json();
    let entry = &marks["entries"][0];
    assert_eq!([&entry["passed"], &entry["failed"]], [25, 0]);
}
