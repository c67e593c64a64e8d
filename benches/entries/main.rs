//! Measures the time that `life grade` and `rescue rank` add to each run of an entry.
//!
//! The entry is a shell script that only prints the answer. Each command is timed with few tests
//! and with many, so that its start and the builds cancel out. The last column leaves out the
//! time that the script takes without Parlor.

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::support::{best_of, is_wanted, parlor_line, print_headings, print_row, time};

const STUDENTS: u32 = 20;
const FEW_TESTS: u32 = 1;
const MANY_TESTS: u32 = 11;
const REPEATS: usize = 3;

const ROWS: [&str; 4] = [
    "life grade --tests tests --entries life",
    "life grade --tests tests --entries life --no-sandbox",
    "rescue rank --map maps --entries rescue",
    "rescue rank --map maps --entries rescue --no-sandbox",
];

fn write_course(folder: &Path, tests: u32) {
    let write = |name: String, content: &str| {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name("")).expect("a new folder");
        fs::write(path, content).expect("a new file");
    };
    for test in 0..tests {
        write(format!("tests/{test}.in"), "1\n1 1\n0\nX\n");
        write(format!("tests/{test}.ref"), "X\n\n");
        write(
            format!("maps/{test}.txt"),
            "1 2\n..\n1 1\n1 2\n0\n[ faca: 1 ]\n",
        );
    }
    for student in 0..STUDENTS {
        let script = |body| format!("#!/bin/sh\nid={student}\n{body}\n");
        write(
            format!("life/{student}.sh"),
            &script(r#"printf 'X\n\n' > "$2""#),
        );
        write(
            format!("rescue/{student}.sh"),
            &script(r"printf '[ faca: 1 ]\ndireita\n'"),
        );
    }
}

/// Returns the time that a shell takes to run one entry.
fn script_alone() -> Duration {
    let folder = tempfile::tempdir().expect("a temporary folder");
    write_course(folder.path(), 0);
    let mut command = Command::new("/bin/sh");
    command.args(["-c", "/bin/sh life/0.sh in out"]);
    best_of(100, command.current_dir(&folder)).wall
}

fn main() {
    let script = script_alone();
    print_headings(&[
        "Command",
        "Time for each run",
        "CPU time",
        "Parlor's own time",
    ]);
    for line in ROWS.into_iter().filter(|line| is_wanted(line)) {
        let [few, many] = [FEW_TESTS, MANY_TESTS].map(|tests| {
            let folder = tempfile::tempdir().expect("a temporary folder");
            write_course(folder.path(), tests);
            let measured = best_of(REPEATS, parlor_line(line).current_dir(&folder));
            let full_marks = measured.stdout.lines().filter(|row| row.contains(" 100"));
            assert_eq!(full_marks.count(), STUDENTS as usize, "{}", measured.stdout);
            measured
        });
        let runs = STUDENTS * (MANY_TESTS - FEW_TESTS);
        let each = |many: Duration, few| many.saturating_sub(few) / runs;
        let (wall, cpu) = (each(many.wall, few.wall), each(many.cpu, few.cpu));
        let own = time(wall.saturating_sub(script));
        print_row(&[&format!("`{line}`"), &time(wall), &time(cpu), &own]);
    }
}
