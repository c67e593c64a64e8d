use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use super::{arguments, darts, json};
use crate::support::PARLOR;

#[test]
fn count_prints_one_number() {
    for (args, expected) in [
        ("6", "11"),
        ("", "42336"),
        ("--below 100", "38182"),
        ("--out master", "82656"),
        ("--below 100 --out straight", "111988"),
        ("501 --darts 9 --ordered --in double", "574"),
        ("50 --darts 1 --fat-bull", "1"),
        ("169", "0"),
        ("0", "0"),
        ("9999", "0"),
    ] {
        assert_eq!(darts(&format!("count {args}")).answer().trim(), expected);
    }
}

#[test]
fn a_count_that_javascript_would_round_is_a_string() {
    assert_eq!(json("count 6"), json!({"count": 11}));
    let expected = (0..10).map(|darts| 21 * 62u64.pow(darts)).sum::<u64>();
    assert_eq!(
        json("count --darts 10 --ordered")["count"],
        expected.to_string()
    );
}

#[test]
fn list_prints_the_eleven_checkouts_of_6() {
    assert_eq!(
        darts("list 6").answer().replace('\n', ", "),
        "D3, D1 D2, S2 D2, D2 D1, S4 D1, S1 S1 D2, S1 T1 D1, S1 S3 D1, D1 D1 D1, D1 S2 D1, S2 S2 D1, "
    );
    assert_eq!(json("list 3"), json!({"routes": [["S1", "D1"]]}));
    assert_eq!(json("list 169"), json!({"routes": []}));
}

#[test]
fn an_endless_list_is_streamed_and_ends_quietly_with_its_reader() {
    let mut child = Command::new(PARLOR)
        .args(arguments("list 501 --darts 40 --ordered"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap().split(' ').count(), 9);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
