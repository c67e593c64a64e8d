//! A failure of the teacher's machine stops the command, and never becomes a mark.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::{ANSWER, SOLVE, assert_stopped, course, grade_after, has_sandbox, marks, script};

fn class_flags(more: &str) -> String {
    let sandbox = if has_sandbox() { "" } else { "--no-sandbox" };
    format!("--entries class {sandbox} {more}")
}

#[test]
fn a_missing_compiler_or_runtime_stops_the_command() {
    let scratch = course();
    scratch.write("class/ana.txt", "");
    for flags in [
        class_flags("--build 'no-such-tool ana.txt'"),
        class_flags("--build true --exec 'no-such-tool ana.txt' --keep kept"),
        "--entry 'ana=no-such-tool ana.txt' --keep kept".to_owned(),
    ] {
        assert_stopped(
            &grade_after(&scratch, "true", &flags),
            "no program `no-such-tool`",
        );
    }
    assert!(!Path::new(&scratch.path("kept/ana/runs")).exists());

    scratch.write("class/ana.c", "int main(void) { return 0; }");
    fs::remove_file(scratch.path("class/ana.txt")).unwrap();
    for (setup, reason) in [
        ("export CC=no-such-tool", "no program `no-such-tool`"),
        ("export PATH=/usr/share", "no program `cc`"),
        ("export CC=false", "the compiler does not work"),
    ] {
        assert_stopped(&grade_after(&scratch, setup, &class_flags("")), reason);
    }
}

#[test]
fn a_runtime_outside_the_sandbox_stops_the_command_until_it_is_allowed() {
    if !has_sandbox() {
        return;
    }
    let scratch = course();
    scratch.write("class/ana.txt", "");
    script(&scratch, "tools/runtime", SOLVE);
    let grade = |more: &str| {
        let flags = format!("--entries class --build true --exec runtime {more}");
        grade_after(&scratch, r#"PATH="$PWD/tools:$PATH""#, &flags)
    };
    assert_stopped(&grade(""), "tools/runtime is outside the sandbox");
    assert!(grade("--allow tools").status.success());
}

#[test]
fn an_entrys_own_mistake_is_not_blamed_on_the_machine() {
    let scratch = course();
    script(&scratch, "class/typo", "no-such-tool");
    script(
        &scratch,
        "class/lies",
        "echo 'sh: bash: not found' >&2; echo No space left on device >&2; exit 127",
    );
    assert_eq!(
        marks(&scratch, &class_flags("")),
        json!({ "typo": 0.0, "lies": 0.0 })
    );
}

#[test]
fn a_full_disk_stops_the_command_and_keeps_the_earlier_runs() {
    let scratch = course();
    script(
        &scratch,
        "ana",
        &format!(r#"head -c 30000 /dev/zero > "$2" && {SOLVE}"#),
    );
    let flags = "--entry ana=./ana --keep kept";
    assert_eq!(marks(&scratch, flags), json!({ "ana": 100.0 }));
    // A limit on the size of files makes writes fail, as a full disk does.
    let output = grade_after(&scratch, "trap '' XFSZ; ulimit -f 16", flags);
    assert_stopped(&output, "is full");
    assert_eq!(scratch.read("kept/ana/runs/a/output.txt"), ANSWER);
}

#[test]
fn a_file_that_the_teachers_command_cannot_read_stops_the_command() {
    let scratch = course();
    scratch.write("class/ana.txt", "");
    script(&scratch, "my tools/run", SOLVE);
    let grade = |flags: &str| grade_after(&scratch, "true", flags);
    assert_stopped(&grade(r#"--entry "a='$PWD/my tools/gone'""#), "no program");
    assert_stopped(&grade("--entry 'a=sh gone.sh'"), "no file gone.sh");
    for start in ["", "sh"].into_iter().filter(|_| has_sandbox()) {
        let flags = format!(r#"--entries class --build true --exec "{start} '$PWD/my tools/run'""#);
        assert_stopped(&grade(&flags), "run is outside the sandbox");
        assert_eq!(marks(&scratch, &(flags + " --allow my*"))["ana"], 100.0);
    }
    script(&scratch, "class/ana.txt", "gcc-0.9");
    assert_stopped(&grade(&class_flags("")), "no program `gcc-0.9`");
}
