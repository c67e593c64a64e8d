//! What `rescue rank` and `life grade` share: the sandbox, kept runs and failures of the machine.

mod building;
mod download;
mod gradebook;
mod kept;
mod machine;
mod sandbox;
mod sixty;

use std::fs::{self, Permissions};
use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{PARLOR, Run, Scratch, parlor};

const ANSWER: &str = "X\n\n+\n\n";
/// A line of shell script that writes the right output.
const SOLVE: &str = r#"printf 'X\n\n+\n\n' > "$2""#;

/// Whether this system allows the sandbox. If not, the tests that need it return early.
pub(crate) fn has_sandbox() -> bool {
    static HAS_SANDBOX: LazyLock<bool> = LazyLock::new(|| {
        let scratch = course();
        script(&scratch, "class/ana", SOLVE);
        let output = grade_after(&scratch, "true", "--entries class");
        let error = String::from_utf8_lossy(&output.stderr);
        // Skip the sandbox tests only for these errors. Any other error is a bug.
        let reasons = [
            "only on Linux",
            "create user namespaces",
            "Operation not permitted",
            "Permission denied",
        ];
        let is_refused = error.contains("there is no sandbox")
            && reasons.iter().any(|reason| error.contains(reason));
        assert!(output.status.success() || is_refused, "{error}");
        output.status.success()
    });
    *HAS_SANDBOX
}

pub(crate) fn script(scratch: &Scratch, name: &str, body: &str) {
    let path = scratch.write(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
}

/// Returns a JSON object that maps each entry's name to its value at the JSON `pointer`.
pub(crate) fn by_name(marks: &Value, pointer: &str) -> Value {
    let entries = marks["entries"].as_array().unwrap().iter();
    let pair = |entry: &Value| {
        let value = entry.pointer(pointer).cloned().unwrap_or_default();
        (entry["name"].as_str().unwrap().to_owned(), value)
    };
    entries.map(pair).collect()
}

/// Makes a folder with two Life tests, `tests/a` and `tests/b`, that have the same answer.
fn course() -> Scratch {
    let scratch = Scratch::new();
    for name in ["a", "b"] {
        scratch.write(&format!("tests/{name}.in"), "1\n1 1\n1\nX\n");
        scratch.write(&format!("tests/{name}.ref"), ANSWER);
    }
    scratch
}

/// Returns a script that passes both tests of `course`. Scripts with different `id`s differ in more
/// than a comment.
fn solution(id: impl std::fmt::Display) -> String {
    format!("#!/bin/sh\n: {id}\n{SOLVE}\n")
}

fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        let options = SimpleFileOptions::default();
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Prepares `life grade` in the folder, in the sandbox if there is one. `flags` is split as a shell
/// would split it.
fn grade(scratch: &Scratch, flags: &str) -> Run {
    let sandbox = if has_sandbox() { "" } else { "--no-sandbox" };
    let words = shlex::split(&format!("life grade --tests tests {flags} {sandbox}")).unwrap();
    parlor(&Vec::from_iter(words.iter().map(String::as_str))).folder(&scratch.path(""))
}

/// Runs `life grade --json` in the folder, from a shell that first runs `setup`.
fn grade_after(scratch: &Scratch, setup: &str, flags: &str) -> Output {
    let line = format!("{setup}; exec '{PARLOR}' life grade --tests tests --json {flags}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line]).current_dir(scratch.path(""));
    shell.output().unwrap()
}

/// Checks that the command succeeded, and returns each entry's value at the JSON `pointer`.
#[track_caller]
fn values(output: &Output, pointer: &str) -> Value {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    by_name(&serde_json::from_slice(&output.stdout).unwrap(), pointer)
}

#[track_caller]
fn marks(scratch: &Scratch, flags: &str) -> Value {
    values(&grade_after(scratch, "true", flags), "/mark")
}

#[track_caller]
fn assert_stopped(output: &Output, reason: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && error.contains(reason),
        "{error}"
    );
    assert!(output.stdout.is_empty());
}
