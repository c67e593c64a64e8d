//! Shared helpers that time whole processes, filter rows and print Markdown tables.

#![allow(
    dead_code,
    reason = "each benchmark is its own crate, and uses a part of this"
)]

use std::collections::BTreeSet;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fmt};

use wait4::Wait4;

/// Builds a command that runs the `parlor` binary with these arguments.
pub(crate) fn parlor(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(args);
    command
}

/// Like `parlor`, but the arguments are one string, which is split at spaces.
pub(crate) fn parlor_line(line: &str) -> Command {
    parlor(&line.split(' ').collect::<Vec<_>>())
}

/// Returns the path of a file in `../shared`. If the file is missing, warns once, or panics if `CI`
/// is set.
pub(crate) fn shared(path: &str) -> Option<PathBuf> {
    static MISSING: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

    let full = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared")
        .join(path);
    if full.exists() {
        return Some(full);
    }
    assert!(env::var_os("CI").is_none(), "../shared/{path} is missing");
    if MISSING.lock().unwrap().insert(path.to_owned()) {
        writeln!(io::stderr(), "skipped what needs ../shared/{path}")
            .expect("standard error is open");
    }
    None
}

/// Returns whether `row` contains a filter word from the command line. True if there is no filter.
pub(crate) fn is_wanted(row: &str) -> bool {
    let mut filters = env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with("--"))
        .peekable();
    filters.peek().is_none() || filters.any(|filter| row.contains(&filter))
}

/// The measurements of one process, from start to exit.
#[derive(Debug)]
pub(crate) struct Measured {
    pub(crate) wall: Duration,
    pub(crate) cpu: Duration,
    /// Peak resident memory. On Linux it is never below the benchmark process's own peak.
    pub(crate) megabytes: f64,
    pub(crate) exit_code: Option<i32>,
    pub(crate) stdout: String,
}

pub(crate) fn measure(command: &mut Command) -> Measured {
    let measured = measure_any_exit(command);
    assert_eq!(measured.exit_code, Some(0), "{command:?}");
    measured
}

/// Runs `command` `runs` times. Returns the fastest run, which other processes disturbed least.
pub(crate) fn best_of(runs: usize, command: &mut Command) -> Measured {
    (0..runs)
        .map(|_| measure(command))
        .min_by_key(|measured| measured.wall)
        .expect("at least one run")
}

pub(crate) fn measure_any_exit(command: &mut Command) -> Measured {
    let start = Instant::now();
    let mut child = command
        .stdout(Stdio::piped())
        .spawn()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut stdout = String::new();
    child
        .stdout
        .take()
        .unwrap()
        .read_to_string(&mut stdout)
        .unwrap();
    let ending = child.wait4().unwrap();
    Measured {
        wall: start.elapsed(),
        cpu: ending.rusage.utime + ending.rusage.stime,
        megabytes: ending.rusage.maxrss as f64 / 1e6,
        exit_code: ending.status.code(),
        stdout,
    }
}

/// Starts a Markdown table.
pub(crate) fn print_headings(headings: &[&str]) {
    print_line(format_args!(
        "\n| {} |\n|{}",
        headings.join(" | "),
        "---|".repeat(headings.len())
    ));
}

pub(crate) fn print_row(cells: &[&dyn fmt::Display]) {
    let cells: Vec<_> = cells.iter().map(ToString::to_string).collect();
    print_line(format_args!("| {} |", cells.join(" | ")));
}

pub(crate) fn print_line(text: impl fmt::Display) {
    writeln!(io::stdout(), "{text}").expect("standard output is open");
}

pub(crate) fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds if seconds < 0.1 => format!("{:.1} ms", seconds * 1e3),
        seconds if seconds < 1.0 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}
