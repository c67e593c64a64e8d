//! Tests of `parlor darts`.

mod advice;
mod counting;
mod files;
mod limits;
mod odds;
mod pictures;
mod reference;
mod routes;
mod skill;

use serde_json::Value;

use crate::support::{Run, parlor};

/// Runs `parlor darts`. `args` is split at spaces.
fn darts(args: &str) -> Run {
    parlor(&arguments(args))
}

fn arguments(args: &str) -> Vec<&str> {
    ["darts"]
        .into_iter()
        .chain(args.split_whitespace())
        .collect()
}

#[track_caller]
fn json(args: &str) -> Value {
    darts(&format!("{args} --json")).json()
}

#[track_caller]
fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, tolerance: f64) {
    assert!(
        (number(found) - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}
