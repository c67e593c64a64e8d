//! `rescue rank`, with entries written for `sh`.

use serde_json::{Value, json};

use super::{example_map, example_plan, read};
use crate::support::{PARLOR, Run, Scratch, parlor};

fn rank(maps: &[&str], entries: &[&str], flags: &[&str]) -> Run {
    let command: [&[&str]; 2] = [&["rescue", "rank", "--map"], maps];
    parlor(&[&command.concat(), &["--entry"][..], entries, flags].concat())
}

/// Returns a shell command that prints the example plan, which is valid and scores 89.
fn sample() -> String {
    format!("cat '{}'", example_plan())
}

/// Writes the example map with a weapon renamed to `name`, so that entries can tell the maps apart.
fn marked_map(scratch: &Scratch, name: &str) -> String {
    scratch.write(name, read(&example_map()).replace("arpao", name))
}

/// Returns one row for each entry, best first, with the entry's values at the JSON `pointers`.
fn columns(ranking: &Value, pointers: &str) -> Value {
    let row = |entry: &Value| {
        let value = |pointer| entry.pointer(pointer).cloned().unwrap_or_default();
        pointers.split(' ').map(value).collect::<Value>()
    };
    let entries = ranking["entries"].as_array().unwrap();
    entries.iter().map(row).collect()
}

/// Reads a process id from `id_file`, and returns whether that process still exists.
#[cfg(target_os = "linux")]
fn is_running(id_file: &str) -> bool {
    std::path::Path::new("/proc")
        .join(read(id_file).trim())
        .exists()
}

#[test]
fn a_contest_gives_the_order_and_marks_of_the_rules() {
    let scratch = Scratch::new();
    let [first, second, third, special] =
        ["first", "second", "third", "special"].map(|name| marked_map(&scratch, name));
    let sample = sample();
    let entries = [
        &format!("hanging=grep -q third && sleep 600; {sample}; echo troca"),
        "invalid=echo '[ faca: 2 ]'; echo cima",
        &format!("crashing=grep -q first || kill -KILL $$; {sample}"),
        &format!("weak={sample}"),
        &format!("brittle=grep -q special && exit 1; {sample}; echo troca"),
        &format!("parlor='{PARLOR}' rescue solve"),
    ];
    let flags = ["--special", &special, "--timeout", "3", "--json"];
    let ranking = rank(&[&first, &second, &third], &entries, &flags).json();
    assert_eq!(
        columns(
            &ranking,
            "/name /failed /score /mark /runs/2/result /special/result"
        ),
        json!([
            ["parlor", 0, 3 * 41, 110, "solved", "solved"],
            ["weak", 0, 3 * 89, 110, "solved", "solved"],
            ["brittle", 0, 3 * 91, 90, "solved", "crashed"],
            ["hanging", 1, 2 * 91, 80, "timed_out", null],
            ["crashing", 2, 89, 0, "crashed", null],
            ["invalid", 3, 0, 0, "invalid", null],
        ])
    );
}

#[test]
fn a_flood_or_a_bad_exit_fails_even_a_valid_plan() {
    let sample = sample();
    let entries: [&str; 4] = [
        &format!("exit={sample}; echo oops >&2; exit 3"),
        &format!("stdout={sample}; yes ''"),
        &format!("stderr={sample}; yes >&2"),
        &format!("chatty=echo thinking >&2; {sample}"),
    ];
    let ranking = rank(&[&example_map()], &entries, &["--json"]).json();
    assert_eq!(
        columns(&ranking, "/name /runs/0/reason"),
        json!([
            ["chatty", null],
            ["exit", "ended with exit status: 3 (oops)"],
            ["stdout", "printed more than 64 MiB"],
            ["stderr", "printed more than 64 MiB"],
        ])
    );
}

#[cfg(target_os = "linux")]
#[test]
fn children_left_running_fail_the_map_and_are_ended() {
    let scratch = Scratch::new();
    let [child, daemon] = ["child", "daemon"].map(|name| scratch.path(name));
    let sample = sample();
    let entries: [&str; 3] = [
        &format!("child={sample}; sleep 600 & echo $! > '{child}'"),
        &format!("daemon={sample}; setsid sleep 600 & echo $! > '{daemon}'"),
        &format!("tidy=(true &); {sample} & wait"),
    ];
    let ranking = rank(&[&example_map()], &entries, &["--json"]).json();
    assert_eq!(
        columns(&ranking, "/name /runs/0/result"),
        json!([
            ["tidy", "solved"],
            ["child", "left_children"],
            ["daemon", "left_children"]
        ])
    );
    assert!(!is_running(&child) && !is_running(&daemon));
}

#[test]
fn a_hostile_name_stays_text_in_every_format() {
    let scratch = Scratch::new();
    let map = scratch.write("<img src=x>\x1Bc", read(&example_map()));
    let entry = "=</script><b>\x1Bc=printf '<img src=x>\\033c' >&2; false";
    for (file, expected) in [
        ("out.txt", r"1  =</script><b>\u{1b}c"),
        ("out.csv", r"1,'=</script><b>\u{1b}c,0,1,"),
        ("out.json", r#""name":"=\u003c/script>\u003cb>\u001bc""#),
        ("out.html", r"<td>=&lt;/script&gt;&lt;b&gt;\u{1b}c</td>"),
    ] {
        let printed = rank(&[&map], &[entry], &["-o", &scratch.path(file)]).exits(0);
        let written = scratch.read(file);
        assert!(
            written.contains(expected) && !written.contains("<img"),
            "{written}"
        );
        assert!(
            ![written, printed.stdout, printed.stderr]
                .concat()
                .contains('\x1B')
        );
    }
}

#[test]
fn mistakes_are_refused_before_any_entry_runs() {
    let scratch = Scratch::new();
    let (map, entry) = (
        &example_map(),
        &format!("a=touch '{}'", scratch.path("ran")),
    );
    rank(&[map, &example_plan()], &[entry], &[]).refuses(&["example.plan:1:1"]);
    rank(&[map], &[entry], &["--special", "missing"]).refuses(&["cannot read missing"]);
    rank(&[map], &[entry, "a=true"], &[]).refuses(&["two entries are named `a`"]);
    rank(&[map], &["./a"], &[]).refuses(&["expected a name"]);
    rank(&[map], &[entry], &["-o", &scratch.path("a.pdf")]).refuses(&[".html or .csv"]);
    rank(&[map], &[entry], &["-o", &scratch.path("no/a.csv")]).refuses(&["cannot write"]);
    rank(&["m"; 1001], &[entry], &[])
        .memory_capped()
        .refuses(&["limited to 1000 maps"]);
    rank(&[map], &["a=b"; 10_001], &[])
        .memory_capped()
        .refuses(&["limited to 10000 entries"]);
    assert!(scratch.names().is_empty());
}
