//! Tests compatibility with releases 34c1748 and 7d08a49. Never change their recorded results.
//!
//! Each `.json` file here maps a command line, which is run in this folder, to a release's result.
//! `saved/` holds files that the releases wrote. `web/tests/released.js` runs their examples.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::support::{parlor, project};

fn record(name: &str) -> BTreeMap<String, Value> {
    let text = fs::read_to_string(project(&format!("tests/cli/release/{name}"))).unwrap();
    let mut record: BTreeMap<String, Value> = serde_json::from_str(&text).unwrap();
    // The programs that `rescue rank --entry` runs here are `sh` scripts, so they need Unix.
    record.retain(|line, _| cfg!(unix) || !line.contains("--entry"));
    assert!(!record.is_empty());
    record
}

fn run(line: &str) -> String {
    let words = shlex::split(line).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let run = parlor(&words).folder(&project("tests/cli/release"));
    let output = run.output();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{line}: {said}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn run_json(line: &str) -> Value {
    serde_json::from_str(&run(line)).unwrap()
}

/// Lists the keys of `released` that `today` lacks, or for which `agree(old, new)` is false.
fn breaks(released: &Value, today: &Value, agree: fn(&Value, &Value) -> bool) -> Vec<String> {
    let children: Vec<(String, _, _)> = match (released, today) {
        (Value::Object(old), Value::Object(new)) => (old.iter())
            .map(|(key, value)| (key.clone(), value, new.get(key)))
            .collect(),
        (Value::Array(old), Value::Array(new)) => (old.iter().enumerate())
            .map(|(index, value)| (index.to_string(), value, new.get(index)))
            .collect(),
        _ if agree(released, today) => return Vec::new(),
        _ => return vec![format!(" was {released}, and is {today}")],
    };
    let below = |(key, old, new): (String, _, Option<_>)| {
        let found = new.map_or(vec![" is gone".into()], |new| breaks(old, new, agree));
        found.into_iter().map(move |rest| format!("/{key}{rest}"))
    };
    children.into_iter().flat_map(below).collect()
}

/// A key that was `null` in the release may now have a value of any type.
fn same_type(released: &Value, today: &Value) -> bool {
    released.is_null() || std::mem::discriminant(released) == std::mem::discriminant(today)
}

/// Runs the command `line`. Returns its JSON report, plus a pattern's cells or a chart's routes.
fn reading(line: &str) -> Value {
    let mut report = run_json(line);
    if line.starts_with("life run") {
        let rle = run(&line.replace("--json", "--to rle"));
        let body = rle.lines().filter(|line| !line.starts_with(['#', 'x']));
        report["cells"] = body.collect::<String>().into();
    } else if let Some(rows) = report["sound"].as_array() {
        let route = |row: &Value| {
            let beds: Vec<String> = serde_json::from_value(row["route"].clone()).unwrap();
            format!("{} {}", row["score"], beds.join(" "))
        };
        report["routes"] = rows.iter().map(route).collect::<Vec<_>>().join(", ").into();
    }
    report
}

#[test]
fn every_json_key_is_still_there_with_its_type() {
    for (line, shape) in ["json.json", "json-7d08a49.json"]
        .into_iter()
        .flat_map(record)
    {
        assert_eq!(
            breaks(&shape, &run_json(&line), same_type),
            [""; 0],
            "{line}"
        );
    }
}

#[test]
fn saved_maps_plans_patterns_and_charts_read_the_same() {
    for (line, released) in ["saved.json", "saved-7d08a49.json"]
        .into_iter()
        .flat_map(record)
    {
        assert_eq!(
            breaks(&released, &reading(&line), Value::eq),
            [""; 0],
            "{line}"
        );
    }
}

#[test]
fn csv_columns_keep_their_places() {
    for (line, released) in record("csv.json") {
        let today = run(&line).replace('\n', ",");
        let released = format!("{},", released.as_str().unwrap());
        assert!(today.starts_with(&released), "{line}: {today}");
    }
}

#[test]
fn every_command_keeps_its_flags() {
    for (line, released) in record("flags.json") {
        let help = run(&line);
        for flag in released.as_str().unwrap().split(' ') {
            // Two flags were renamed after the release. The changelog tells users the new names.
            let flag = flag.replace("-average", "-scoring-average");
            let mut words = help.split([' ', ',', '\n']);
            assert!(words.any(|word| word == flag), "{line}: {flag}");
        }
    }
}

#[test]
fn a_planted_break_in_the_json_is_caught() {
    let line = "life run saved/acorn.rle -g 1 --json";
    let mut today = run_json(line);
    today["bounds"].as_object_mut().unwrap().remove("left");
    today["population"] = json!(7);
    today["new"] = json!("no break");
    assert_eq!(
        breaks(&record("json.json")[line], &today, same_type),
        ["/bounds/left is gone", r#"/population was "", and is 7"#]
    );
}

#[test]
fn a_planted_misreading_is_caught() {
    // Simulate a parser bug by reading a different file. The comparison must notice the difference.
    for (file, other, key) in [
        ("saved/acorn.mc", "saved/torus.mc", "/cells"),
        ("saved/maze.plan", "flawed.plan", "/score"),
        ("saved/chart.csv", "flawed.csv", "/routes"),
    ] {
        let mut saved = record("saved.json").into_iter();
        let (line, released) = saved.find(|(line, _)| line.contains(file)).unwrap();
        let found = breaks(&released, &reading(&line.replace(file, other)), Value::eq);
        assert!(found.iter().any(|at| at.starts_with(key)), "{found:?}");
    }
}

/// Tests the changelog's upgrade steps for a pattern on a torus under a B0 rule (birth with no
/// neighbours). Each case is a file from release 7d08a49, and its grid two generations later.
#[test]
fn a_b0_torus_goes_on_as_before_once_its_cells_are_inverted() {
    let inverted = |grid: &str| grid.replace('X', "o").replace('+', "X").replace('o', "+");
    for (rule, runs, later) in [
        (
            "B0123478/S01234678:T8,6",
            "o2bob3o$o5bo$2o2b4o$2bobo$o4b3o$2ob2ob2o!",
            "XXXXX+++\nXXXXXXX+\n+XXXX+XX\n+XXXXX++\n+XXXX+X+\nXXXXXX++\n",
        ),
        (
            "B013568/S01:T8,6",
            "2o5bo$bo2b2obo$3b2o$o2bob3o$b2o3b2o$2bo2b3o!",
            "XX+X++X+\nX+++XX++\n+++X+++X\n++XX++X+\n++X+++X+\n++XX+X+X\n",
        ),
    ] {
        let run = |file: String, flags: &[&str]| {
            parlor(&[&["life", "run"], flags].concat())
                .stdin(file)
                .answer()
        };
        let old = format!("#CXRLE Pos=-4,-3 Gen=1\nx = 8, y = 6, rule = {rule}\n{runs}\n");
        let grid = inverted(&run(old, &["--to", "course"]));
        let new = run(grid, &["--rule", rule, "--to", "rle"]).replacen('\n', " Gen=1\n", 1);
        let today = run(new, &["-g", "2", "--to", "course"]);
        assert_eq!(inverted(&today), format!("1\n6 8\n0\n{later}"), "{rule}");
    }
}
