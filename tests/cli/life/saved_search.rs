//! `parlor life soup --save`.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::support::{PARLOR, Scratch, project};

#[test]
fn a_search_that_is_killed_again_and_again_ends_with_the_bytes_of_a_plain_run() {
    let scratch = Scratch::new();
    let file = scratch.path("search.json");
    let search = "soup --seed a --symmetry D2_x --rule B38/S23 --start 5 --json";
    let saved_soups = || {
        let text = fs::read_to_string(&file).ok()?;
        serde_json::from_str::<Value>(&text).expect("it is whole")["soups"].as_u64()
    };
    for delay in [0, 3, 40] {
        let before = saved_soups().unwrap_or(0);
        let mut command = Command::new(PARLOR);
        command
            .arg("life")
            .args(search.split(' '))
            .args(["--count", "1e9", "--save", &file]);
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        while saved_soups().unwrap_or(0) == before {
            assert!(child.try_wait().unwrap().is_none(), "the search has failed");
            thread::sleep(Duration::from_millis(10));
        }
        thread::sleep(Duration::from_millis(delay));
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    let count = saved_soups().unwrap() + 100;
    let plain = life!("{search} --count {count}").answer();
    assert_eq!(
        life!("{search} --count {count} --save @", file).answer(),
        plain
    );
    assert_eq!(scratch.read("search.json"), plain);
}

#[test]
fn only_one_run_at_a_time_saves_to_a_file() {
    let scratch = Scratch::new();
    let file = scratch.path("search.json");
    let mut command = Command::new(PARLOR);
    command.args(["life", "soup", "--time-limit", "60", "--threads", "1"]);
    command.args(["--save", &file]).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    while !fs::exists(&file).unwrap() {
        assert!(child.try_wait().unwrap().is_none(), "the search has failed");
        thread::sleep(Duration::from_millis(10));
    }
    life!("soup --count 1 --save @", file).refuses(&["another run"]);
    life!("merge @ --save @", file, file).refuses(&["another run"]);
    life!("merge @", file).exits(0);
    child.kill().and_then(|()| child.wait()).unwrap();
    life!("soup --count 1 --save @", file).exits(0);
    assert!(!fs::exists(scratch.path(".search.json.lock")).unwrap());
}

#[test]
fn a_saved_search_keeps_its_random_seed_and_its_list_of_soups() {
    let scratch = Scratch::new();
    let run = |count: u32| {
        life!(
            "soup --count {count} --each --save @",
            scratch.path("a.json")
        )
        .answer()
    };
    run(20);
    let saved: Value = serde_json::from_str(&scratch.read("a.json")).unwrap();
    assert_eq!(saved["version"], 1);
    let seed = saved["seed"].as_str().unwrap();
    let plain = life!("soup --count 50 --each --seed {seed}").answer();
    assert_eq!([run(50), run(50)], [plain.as_str(); 2]);
}

#[test]
fn a_file_that_holds_something_else_is_refused_and_kept() {
    let scratch = Scratch::new();
    let saved = life!("soup --seed a --count 9 --json").answer();
    let (newer, cut_off) = (
        saved.replace("\"version\":1", "\"version\":2"),
        &saved[..99],
    );
    for (content, flags, cause) in [
        (&saved[..], "--seed b", "its --seed is a, and not b"),
        (&saved, "--rule HighLife", "--rule is B3/S23"),
        (&saved, "--symmetry C2_1", "--symmetry is C1"),
        (&saved, "--start 9", "--start is 0"),
        (&saved, "--each", "--each"),
        (&newer, "--seed a", "newer Parlor"),
        (cut_off, "--seed a", "not a saved census"),
        ("Dear diary", "--seed a", "not a saved census"),
    ] {
        life!("soup {flags} --save @", scratch.write("file", content)).refuses(&[cause]);
        assert_eq!(scratch.read("file"), content);
    }
    life!(
        "soup --save @ --haul @",
        scratch.path("new"),
        scratch.path("new")
    )
    .refuses(&["of their own"]);
}

#[test]
fn a_census_from_the_first_release_goes_on() {
    let scratch = Scratch::new();
    let released = fs::read(project("tests/cli/release/saved/7d08a49/census.json")).unwrap();
    let file = scratch.write("old.json", &released);
    let released: Value = serde_json::from_slice(&released).unwrap();
    let opened = life!("merge @ --json", file).json();
    for key in [
        "seed",
        "rule",
        "soups",
        "census",
        "samples",
        "longest_lived",
        "each",
    ] {
        assert_eq!(opened[key], released[key], "{key}");
    }
    let resumed = life!("soup --count 20 --json --save @", file).json();
    let plain = life!("soup --seed old --rule HighLife --count 20 --each --json").json();
    for key in ["census", "longest_lived", "each"] {
        assert_eq!(resumed[key], plain[key], "{key}");
    }
}
