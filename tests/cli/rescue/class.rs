//! `rescue rank` on a class: building from a folder, limits, and kept runs.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::{Value, json};

use super::{example_map, example_plan, read};
use crate::entries::{by_name, has_sandbox, script};
use crate::support::{PARLOR, Run, Scratch, parlor};

/// Runs `parlor rescue` in the folder. The line is split into words as a shell would split it.
fn rescue(scratch: &Scratch, line: &str) -> Run {
    let words = shlex::split(&format!("rescue {line}")).unwrap();
    parlor(&words.iter().map(String::as_str).collect::<Vec<_>>()).folder(&scratch.path(""))
}

fn rank(scratch: &Scratch, flags: &str) -> Run {
    let sandbox = if has_sandbox() { "" } else { "--no-sandbox" };
    rescue(scratch, &format!("rank {flags} {sandbox}"))
}

/// Makes a folder with two maps, and a plan that solves both.
fn contest() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("maps/a.txt", read(&example_map()));
    scratch.write("maps/b.txt", read(&example_map()).replace("arpao", "b"));
    scratch.write("plan", read(&example_plan()));
    scratch
}

#[test]
fn a_folder_of_maps_is_played_in_order_without_the_special_one() {
    let scratch = Scratch::new();
    rescue(&scratch, "gen --preset tiny --seeds 8..11 -o maps").answer();
    let ninth = rescue(&scratch, "gen --preset tiny --seed 9").answer();
    assert_eq!(scratch.read("maps/tiny-9.txt"), ninth);
    scratch.write("maps/.DS_Store", "clutter");
    let flags = "--map maps --special ./maps/tiny-11.txt --entry a=true --runs --csv";
    let rows = rank(&scratch, flags).answer();
    let maps: Vec<_> = rows.lines().flat_map(|row| row.split(',').nth(1)).collect();
    let expected = "Map maps/tiny-8.txt maps/tiny-9.txt maps/tiny-10.txt";
    assert_eq!(maps.join(" "), expected);

    rescue(&scratch, "gen --seeds 1..2").refuses(&["-o to name a folder"]);
    rescue(&scratch, "gen --seeds 3..2 -o none").refuses(&["a rising range"]);
}

#[test]
fn a_kept_run_is_reused_until_its_entry_map_or_limit_changes() {
    let scratch = contest();
    if !has_sandbox() {
        return;
    }
    let solver = format!("echo thinking >&2; cat '{}'", scratch.path("plan"));
    script(&scratch, "class/ana", &solver);
    script(&scratch, "class/bia", &solver);
    let flags = "--map maps --entries class --allow plan --keep kept --json";
    // Counts the runs that were not reused. We put a marker file in each run's folder, and
    // repeating the run deletes that file.
    let fresh_runs = |flags: &str| {
        let ranking = rank(&scratch, flags).json();
        let entries = ranking["entries"].as_array().unwrap().iter();
        let runs = entries.flat_map(|entry| entry["runs"].as_array().unwrap());
        let markers = runs.map(|run| format!("{}/marker", run["folder"].as_str().unwrap()));
        let fresh = markers.filter(|marker| fs::File::create_new(scratch.path(marker)).is_ok());
        (fresh.count(), ranking)
    };
    let (count, first) = fresh_runs(flags);
    assert_eq!(count, 4);
    assert_eq!(fresh_runs(flags), (0, first));
    assert_eq!(
        scratch.read("kept/ana/runs/a.txt/output.txt"),
        scratch.read("plan")
    );
    assert_eq!(scratch.read("kept/ana/runs/a.txt/stderr.txt"), "thinking\n");
    assert!(
        scratch
            .read("kept/ana/runs/a.txt/verdict.txt")
            .starts_with("maps/a.txt: solved, score 89")
    );

    script(&scratch, "class/ana", &format!("{solver} # mended"));
    assert_eq!(fresh_runs(flags).0, 2);
    scratch.write("kept/bia/build/files/bia", "tampered");
    assert_eq!(fresh_runs(flags).0, 0);
    assert!(scratch.read("kept/bia/build/files/bia").contains(&solver));
    script(&scratch, "class/late", &solver);
    assert_eq!(fresh_runs(flags).0, 2);
    scratch.write("maps/b.txt", read(&example_map()));
    assert_eq!(fresh_runs(flags).0, 3);
    scratch.write("kept/bia/runs/a.txt/output.txt", "tampered");
    assert_eq!(fresh_runs(flags).0, 1);
    assert_eq!(fresh_runs(&format!("{flags} --timeout 500")).0, 6);
}

#[test]
fn a_replay_names_its_entry_and_says_how_the_run_failed() {
    let scratch = contest();
    rank(
        &scratch,
        "--map maps/a.txt --keep kept --entry 'ana=cat plan; exit 3'",
    )
    .answer();
    let page = scratch.read("kept/ana/runs/a.txt/replay.html");
    assert!(page.contains("<title>ana on maps/a.txt"));
    assert!(page.contains("Failed: the program ended with exit status: 3"));
    assert!(!page.contains("Valid, score"));
}

#[test]
fn an_entry_cannot_run_parlor_unless_it_is_allowed_by_name() {
    let scratch = contest();
    if !has_sandbox() {
        return;
    }
    script(
        &scratch,
        "class/path",
        &format!("exec '{PARLOR}' rescue solve"),
    );
    script(&scratch, "class/proc", "exec /proc/1/exe rescue solve");
    let folder = Path::new(PARLOR).parent().unwrap().display();
    for (flags, mark) in [
        (String::new(), 0),
        (format!("--allow '{folder}'"), 0),
        (format!("--allow '{PARLOR}'"), 100),
    ] {
        let ranking = rank(
            &scratch,
            &format!("--map maps/a.txt --entries class --json {flags}"),
        );
        assert_eq!(
            by_name(&ranking.json(), "/mark"),
            json!({ "path": mark, "proc": 0 }),
            "{flags}"
        );
    }
}

#[test]
fn runs_are_kept_only_in_a_folder_of_their_own_version() {
    let scratch = contest();
    rank(&scratch, "--map maps --entry a=true --keep maps").refuses(&["holds other files"]);
    scratch.write("kept/.parlor-runs.json", r#"{"version":2}"#);
    rank(&scratch, "--map maps --entry a=true --keep kept").refuses(&["format version 2"]);
}

#[test]
fn another_language_is_built_by_the_teachers_command() {
    let scratch = contest();
    scratch.write("class/ana.plan", scratch.read("plan"));
    scratch.write("class/bia/tema/src.plan", scratch.read("plan"));
    scratch.write("class/broken.plan", "");
    symlink("nowhere", scratch.path("class/bia/.#lock")).unwrap();
    let unbuilt = rank(&scratch, "--map maps --entries class --json").json();
    assert!(
        by_name(&unbuilt, "/runs/0/reason")["ana"]
            .as_str()
            .unwrap()
            .contains("give --build")
    );

    let copy = r#"test -s "$SOURCE" || { echo "error: empty" >&2; exit 1; }; cp "$SOURCE" built"#;
    for flags in [
        format!("--build '{copy}' --exec 'cat built; touch litter'"),
        format!("--build '{copy}; echo cat built > run; chmod +x run'"),
    ] {
        let ranking = rank(
            &scratch,
            &format!("--map maps --entries class --json {flags}"),
        )
        .json();
        assert_eq!(
            by_name(&ranking, "/mark"),
            json!({ "ana": 100, "bia": 100, "broken": 0 })
        );
        assert_eq!(
            by_name(&ranking, "/compiler_message")["broken"],
            "error: empty"
        );
    }
    assert_eq!(
        fs::read_dir(scratch.path("class/bia/tema"))
            .unwrap()
            .count(),
        1
    );
}

#[cfg(target_os = "linux")]
#[test]
fn runs_at_once_answer_only_for_their_own_children() {
    let scratch = contest();
    // Each entry waits for the other entry, so they finish only if they run at the same time.
    let meet =
        |own, other| format!("touch {own}; until test -e {other}; do sleep 0.01; done; cat plan");
    let (litterer, tidy) = (meet("a", "b"), meet("b", "a"));
    let flags = format!(
        "--map maps/a.txt --jobs 2 --json --entry 'litterer=setsid sleep 600 & {litterer}' 'tidy={tidy}'"
    );
    assert_eq!(
        by_name(&rank(&scratch, &flags).json(), "/runs/0/result"),
        json!({ "litterer": "left_children", "tidy": "solved" })
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_that_outgrows_its_memory_fails_alone() {
    let scratch = contest();
    // `tail` keeps a whole line in memory, and this line has 1 GB.
    let flags = "--map maps/a.txt --memory 64M --json --entry 'hog=head -c 1000000000 /dev/zero | tail -1 | wc' 'lean=cat plan'";
    assert_eq!(
        by_name(&rank(&scratch, flags).json(), "/runs/0/reason"),
        json!({ "hog": "used more than 64 MiB of memory", "lean": null })
    );
}

#[test]
fn tables_show_the_special_round_and_every_output_is_written() {
    let scratch = contest();
    let flags = "--map maps/a.txt --special maps/b.txt -o a.csv -o a.txt --entry none=true 'good=cat plan' 'brittle=grep -q arpao && cat plan && echo troca'";
    let table = rank(&scratch, flags).answer();
    assert_eq!(scratch.read("a.txt"), table);
    snapbox::assert_data_eq!(
        table,
        "\
Rank  Entry    Mark  Failed  Score  Steps  Swaps  Shots   Time  Special  Bonus
   1  good      110       0     89     32      5     47  [..]       89    +10
   2  brittle    90       0     91     32      6     47  [..]   failed    -10
   3  none        0       1      –      –      –      –      –
"
    );
    snapbox::assert_data_eq!(
        scratch.read("a.csv"),
        "\
Rank,Entry,Mark,Failed,Score,Steps,Swaps,Shots,Time,Special,Bonus,Note
1,good,110,0,89,32,5,47,[..],89,+10,
2,brittle,90,0,91,32,6,47,[..],failed,-10,
3,none,0,1,0,0,0,0,0.000,,,
"
    );
}

/// The same program in four languages. It runs the statement `ACT`, which may misbehave. Then it
/// fires `EXTRA` useless shots, and walks along a corridor of `columns` cells.
const SOURCES: [(&str, &str); 4] = [
    (
        "c",
        r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(void) {
    int columns; if (scanf("%*d %d", &columns) != 1) return 1;
    ACT;
    puts("[ faca: 1 ]\ndispara EXTRA direita");
    while (--columns) puts("direita");
}"#,
    ),
    (
        "cpp",
        r#"#include <cstdio>
int main() {
    int columns; if (std::scanf("%*d %d", &columns) != 1) return 1;
    ACT;
    std::puts("[ faca: 1 ]\ndispara EXTRA direita");
    while (--columns) std::puts("direita");
}"#,
    ),
    (
        "rs",
        r#"fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let columns: usize = line[2..].parse().unwrap();
    ACT;
    print!("[ faca: 1 ]\ndispara EXTRA direita\n{}", "direita\n".repeat(columns - 1));
}"#,
    ),
    (
        "py",
        r#"columns = int(input().split()[1])
ACT
print("[ faca: 1 ]\ndispara EXTRA direita" + "\ndireita" * (columns - 1))
"#,
    ),
];

fn source(language: &str, act: &str, extra: usize) -> String {
    let (_, source) = SOURCES.iter().find(|source| source.0 == language).unwrap();
    source
        .replace("ACT", act)
        .replace("EXTRA", &extra.to_string())
}

/// Writes twenty maps with 2 to 21 columns, and a map with 22 columns for the special round.
fn write_corridors(scratch: &Scratch) {
    for columns in 2..=22 {
        let map = format!(
            "1 {columns}\n{}\n1 1\n1 {columns}\n0\n[ faca: 1 ]\n",
            ".".repeat(columns)
        );
        scratch.write(&format!("maps/{columns}.txt"), map);
    }
}

/// Writes thirty entries, and returns each one's expected mark and its expected result on the first map.
fn write_class(scratch: &Scratch) -> serde_json::Map<String, Value> {
    let mut expected = serde_json::Map::new();
    let mut hand_in = |path: &str, content: String, mark: u32, result: &str| {
        scratch.write(&format!("class/{path}"), content);
        expected.insert(
            path.split(['.', '/']).next().unwrap().to_owned(),
            json!([mark, result]),
        );
    };
    for number in 1..=14 {
        let language = SOURCES[number % 4].0;
        hand_in(
            &format!("sound{number}.{language}"),
            source(language, "", number),
            if number <= 3 { 110 } else { 100 },
            "solved",
        );
    }
    let hog = "if (columns == 2) for (;;) { char *volatile more = malloc(1 << 20); memset(more, 1, 1 << 20); }";
    for (path, act, mark, result) in [
        ("aborts.c", "if (columns <= 4) abort()", 70, "crashed"),
        ("panics.rs", "assert!(columns > 11)", 0, "crashed"),
        ("raises.py", "assert columns > 10", 40, "crashed"),
        ("hangs.c", "if (columns == 2) pause()", 80, "timed_out"),
        ("eats.c", hog, 80, "out_of_memory"),
        (
            "hoards.py",
            "hoard = b'x' * (400 << 20) if columns == 2 else 0",
            80,
            "out_of_memory",
        ),
        ("stumbles.cpp", "if (columns <= 3) columns++", 75, "invalid"),
        ("brittle.py", "assert columns != 22", 90, "solved"),
        ("typo.c", "oops", 0, "build_failed"),
        ("borrow.rs", "drop(line); drop(line)", 0, "build_failed"),
        ("indent.py", "  oops", 0, "build_failed"),
        ("made/src/walk.c", "", 100, "solved"),
        ("stuck/walk.c", "", 0, "build_failed"),
        ("crate/src/main.rs", "", 100, "solved"),
        ("zipped/tema 1/main.py", "import helper", 100, "solved"),
        (
            "split/src/walk.c",
            "int zero(void); columns += zero()",
            100,
            "solved",
        ),
    ] {
        hand_in(
            path,
            source(path.rsplit('.').next().unwrap(), act, 50),
            mark,
            result,
        );
    }
    scratch.write(
        "class/made/Makefile",
        "walk: src/walk.c\n\tcc -o walk src/walk.c\n",
    );
    scratch.write("class/stuck/Makefile", "all:\n\techo waiting; sleep 600\n");
    scratch.write(
        "class/crate/Cargo.toml",
        "[package]\nname = \"walk\"\nedition = \"2021\"\n",
    );
    scratch.write("class/zipped/tema 1/helper.py", "");
    scratch.write(
        "class/split/lib/zero.c",
        "#include <zero.h>\nint zero(void) { return ZERO; }\n",
    );
    scratch.write("class/split/include/zero.h", "#define ZERO 0\n");
    expected
}

#[test]
#[ignore = "needs compilers and Python"]
fn a_class_of_thirty_is_marked_on_twenty_maps_and_then_reused() {
    let scratch = Scratch::new();
    write_corridors(&scratch);
    let expected = write_class(&scratch);
    assert_eq!(expected.len(), 30);

    let flags = "--map maps --special maps/22.txt --entries class --jobs 2 --timeout 10 --build-timeout 30 --memory 200M --keep kept --json";
    let first = rank(&scratch, flags).json();
    let (marks, results) = (by_name(&first, "/mark"), by_name(&first, "/runs/0/result"));
    for (name, expected) in &expected {
        assert_eq!(&json!([marks[name], results[name]]), expected, "{name}");
    }
    let messages = by_name(&first, "/compiler_message");
    for (name, part) in [
        ("typo", "oops"),
        ("borrow", "moved value"),
        ("indent", "IndentationError"),
        ("stuck", "waiting"),
    ] {
        assert!(
            messages[name].as_str().unwrap().contains(part),
            "{messages}"
        );
    }

    let second = rank(&scratch, flags).exits(0);
    assert!(
        second.stderr.contains("reused 520 of 520 runs"),
        "{}",
        second.stderr
    );
    assert_eq!(
        serde_json::from_str::<Value>(&second.stdout).unwrap(),
        first
    );
}
