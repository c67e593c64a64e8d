//! Tests of `rescue rank --publish`.

use std::fs;

use serde_json::{Value, json};

use super::{HOSTILE, example_map, example_plan, read};
use crate::support::{Run, Scratch, assert_contains, parlor};

/// A history as version 1 stores it. Every later release must read this text.
const VERSION_1: &str = r#"{"version": 1, "rounds": [{"date": "2027-03-01", "entries": [
  {"rank": 1, "name": "gone", "solved_all": true,
   "sums": {"score": 41, "steps": 32, "swaps": 0, "shots": 9, "milliseconds": 1250}},
  {"rank": 2, "name": "ana", "solved_all": false, "sums": null}]}]}"#;

/// Prepares a contest in `folder` that publishes to `site`. The entry `ana` prints a valid plan.
fn rank(folder: &Scratch, more: &[&str]) -> Run {
    let (map, ana) = (example_map(), format!("ana=cat '{}'", example_plan()));
    let start = [
        "rescue",
        "rank",
        "--map",
        &map,
        "--publish",
        "site",
        "--entry",
        &ana,
    ];
    parlor(&[&start, more].concat()).folder(&folder.path(""))
}

fn rounds(folder: &Scratch) -> Vec<Value> {
    let history: Value = serde_json::from_str(&folder.read("site/rounds.json")).unwrap();
    history["rounds"].as_array().unwrap().clone()
}

#[test]
fn only_the_contests_own_table_is_published() {
    let folder = Scratch::new();
    let other = read(&example_map()).replace("arpao", "other");
    folder.write("second.txt", &other);
    folder.write("secret.txt", other.replace("4 28", "4 27"));
    let partial = format!("partial=grep -q arpao && cat '{}'", example_plan());
    let hostile = format!(
        "{}=echo leaked; echo leaked >&2",
        HOSTILE.replace("c=", r"c\=")
    );
    let flags = [
        "--map",
        "second.txt",
        "--special",
        "secret.txt",
        "--keep",
        "runs",
    ];
    rank(&folder, &[&[&*partial, &hostile], &flags[..]].concat()).answer();

    let mut entries = rounds(&folder)[0]["entries"].take();
    for sums in (0..2).map(|place| format!("/{place}/sums/milliseconds")) {
        assert!(entries.pointer_mut(&sums).unwrap().take().is_u64());
    }
    let sums = |maps: u64| json!({"score": 89 * maps, "steps": 32 * maps, "swaps": 5 * maps, "shots": 47 * maps, "milliseconds": null});
    let expected = json!([
        {"rank": 1, "name": "ana", "solved_all": true, "sums": sums(2)},
        {"rank": 2, "name": "partial", "solved_all": false, "sums": sums(1)},
        {"rank": 3, "name": HOSTILE, "solved_all": false, "sums": null},
    ]);
    assert_eq!(entries, expected);
    assert_contains(
        &folder.read("site/index.html"),
        &["<td>178</td>", "<td>*89</td>"],
    );
    for file in fs::read_dir(folder.path("site")).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap().to_lowercase();
        for word in [
            "mark", "bonus", "special", "secret", "leaked", "dispara", "\x1B",
        ] {
            assert!(!text.contains(word), "{word} in {path:?}");
        }
        assert!(path.ends_with("rounds.json") || !text.contains("<img"));
    }
}

#[test]
fn a_course_sites_ids_tell_students_apart_and_are_not_published() {
    let folder = Scratch::new();
    for file in [
        "moodle/Ana Pop_70001_assignsubmission_file/notes.txt",
        "moodle/Ana Pop_70002_assignsubmission_file_/notes.txt",
        "moodle/Participant_70003_assignsubmission_file_notes.txt",
        "canvas/popbia_LATE_70004_70005_notes.txt",
        "canvas/_70006_70007_notes.txt",
    ] {
        folder.write(file, "not a program");
    }
    let flags = ["--no-sandbox", "--entries", "moodle", "--entries", "canvas"];
    rank(&folder, &flags).answer();
    let history = folder.read("site/rounds.json");
    assert_contains(&history, &["\"Ana Pop\"", "\"Ana Pop #2\"", "\"popbia\""]);
    assert!(
        !history.contains("7000") && !history.contains("\"\""),
        "{history}"
    );

    let first = folder.path("moodle/Ana Pop_70001_assignsubmission_file");
    fs::remove_dir_all(first).unwrap();
    rank(&folder, &flags).answer();
    let latest = rounds(&folder)[1].to_string();
    assert!(latest.contains("\"Ana Pop #2\"") && !latest.contains("\"Ana Pop\""));
}

#[test]
fn rounds_add_up_to_each_entrys_history() {
    let folder = Scratch::new();
    folder.write("site/rounds.json", VERSION_1);
    folder.write("site/CNAME", "kept");
    folder.write("site/round-1.html", "left by a killed run");
    rank(&folder, &["--date", "2027-03-03"]).answer();
    rank(&folder, &["late=true", "--date", "2027-03-03"]).answer();
    rank(&folder, &["--date", "2027-03-02"]).answer();
    let dates = rounds(&folder)
        .into_iter()
        .map(|round| round["date"].clone());
    assert!(dates.eq(["2027-03-01", "2027-03-02", "2027-03-03", "2027-03-03"]));
    assert_contains(
        &folder.read("site/index.html"),
        &["<h2>Round 4, 2027-03-03", ">late<"],
    );
    assert_contains(
        &folder.read("site/round-1.html"),
        &[">gone<", "<td>1.250</td>"],
    );
    let ana = folder.read("site/entry-2.html");
    assert_contains(&ana, &["<h1>ana</h1>", "round-1.html", "round-4.html"]);
    assert_eq!(ana.matches("<td>89</td>").count(), 3);
    assert_eq!(folder.read("site/CNAME"), "kept");

    // Deleting rounds from the history also removes their pages, and those of their entries.
    folder.write("site/rounds.json", VERSION_1);
    rank(&folder, &[]).answer();
    for page in ["round-3.html", "round-4.html", "entry-3.html"] {
        assert!(!fs::exists(folder.path(&format!("site/{page}"))).unwrap());
    }
}

#[test]
fn a_folder_that_is_not_safe_is_refused_before_any_entry_runs() {
    for (file, text, flags, reason) in [
        ("site/index.html", "my page", "", "holds other files"),
        (
            "site/rounds.json",
            r#"{"version": 2}"#,
            "",
            "it has version 2",
        ),
        ("site/rounds.json", &VERSION_1[..80], "", "EOF"),
        (
            "site/rounds.json",
            VERSION_1,
            "-o site/marks.html",
            "everyone could read it",
        ),
        (
            "site/rounds.json",
            VERSION_1,
            "--keep new/../site/runs",
            "everyone could read it",
        ),
        (
            "site/.class/a.c",
            "",
            "--entries site/.class",
            "everyone could read it",
        ),
        (
            "site/.map",
            &read(&example_map()),
            "--special site/.map",
            "everyone could read it",
        ),
        (
            "site/rounds.json",
            VERSION_1,
            "--date 01-03-27",
            "expected a date",
        ),
    ] {
        let folder = Scratch::new();
        folder.write(file, text);
        let more = ["spy=touch ran"]
            .into_iter()
            .chain(flags.split_whitespace());
        rank(&folder, &Vec::from_iter(more)).refuses(&[reason]);
        assert_eq!(
            (folder.names(), &*folder.read(file)),
            (vec!["site".to_owned()], text)
        );
    }
}
