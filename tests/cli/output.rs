//! Tests that writing output never destroys existing data. `docs/files.md` gives the rules.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{ENDLESS_TASK, PARLOR, Scratch, assert_contains, cli, example};

const TASK: &str = "1\n1 3\n0\nXXX\n";
const ANSWER: &str = "XXX\n\n";

/// Runs `script` with `sh` in the `scratch` folder. `$0` is the path of `parlor`.
fn shell(scratch: &Scratch, script: &str) -> Option<i32> {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, PARLOR])
        .current_dir(scratch.path(""));
    shell.output().unwrap().status.code()
}

#[test]
fn a_descriptor_is_written_where_the_shell_left_it() {
    for redirected in [
        "/dev/stdout >> log",
        "/dev/fd/1 >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
        "link >> log",
        "log >> log",
    ] {
        let scratch = Scratch::new();
        scratch.write("in", TASK);
        scratch.write("log", "old\n");
        symlink("/dev/stdout", scratch.path("link")).unwrap();
        let script = format!(r#""$0" life course in {redirected}"#);
        assert_eq!(shell(&scratch, &script), Some(0), "{redirected}");
        let log = scratch.read("log");
        assert_eq!(log, format!("old\n{ANSWER}"), "{redirected}");
    }
    let scratch = Scratch::new();
    scratch.write("in", TASK);
    let script = r#"{ echo a; "$0" life course in /dev/stdout; echo b; } > log"#;
    shell(&scratch, script);
    assert_eq!(scratch.read("log"), format!("a\n{ANSWER}b\n"));
}

#[test]
fn a_write_that_fails_part_way_leaves_the_old_file() {
    let scratch = Scratch::new();
    scratch.write("in", ENDLESS_TASK);
    scratch.write("out", "old");
    // `ulimit -f` limits the size of files, which simulates a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" life course in out"#;
    assert_eq!(shell(&scratch, script), Some(2));
    assert_eq!(scratch.names(), ["in", "out"]);
    assert_eq!(scratch.read("out"), "old");
}

#[test]
fn an_input_is_never_replaced_by_another_kind_of_file() {
    let map = fs::read_to_string(example("rescue/example.txt")).unwrap();
    let plan = fs::read_to_string(example("rescue/example.plan")).unwrap();
    let commands = [
        ("in", TASK, "life course x.in OUT"),
        ("in", TASK, "life course - OUT < x.in"),
        ("svg", TASK, "life chain x.svg -o OUT"),
        ("png", "x = 1, y = 1\no!", "life run x.png -o OUT"),
        ("txt", &map, "rescue rank --map x.txt --entry a=true -o OUT"),
        (
            "txt",
            &map,
            "rescue rank --map map --special x.txt --entry a=true -o OUT",
        ),
        ("html", &map, "rescue replay x.html plan -o OUT"),
        ("html", &plan, "rescue replay map x.html -o OUT"),
    ];
    for (extension, content, command) in commands {
        let scratch = Scratch::new();
        scratch.write("map", &map);
        scratch.write("plan", &plan);
        let input = scratch.write(&format!("x.{extension}"), content);
        symlink(&input, scratch.path(&format!("soft.{extension}"))).unwrap();
        fs::hard_link(&input, scratch.path(&format!("hard.{extension}"))).unwrap();
        for name in ["x", "./x", "soft", "hard"] {
            let command = command.replace("OUT", &format!("{name}.{extension}"));
            let code = shell(&scratch, &format!(r#""$0" {command} 2> said"#));
            assert_eq!(code, Some(2), "{command}");
            assert_contains(&scratch.read("said"), &["would destroy the input"]);
            assert_eq!(fs::read_to_string(&input).unwrap(), content);
        }
    }
}

#[test]
fn a_bad_destination_is_found_before_the_work_starts() {
    let scratch = Scratch::new();
    let locked = scratch.write("locked.svg", "old");
    fs::set_permissions(&locked, Permissions::from_mode(0o444)).unwrap();
    fs::create_dir(scratch.path("folder.svg")).unwrap();
    // Both paths are bad. The error must name the output, because the output is checked first.
    for command in [
        "life course missing",
        "life chain missing -o",
        "life run missing --to rle -o",
        "rescue replay missing -o",
        "darts advise 501 --sigma 20 -o",
    ] {
        for (name, cause) in [
            ("locked.svg", "read-only"),
            ("folder.svg", "it is a folder"),
            ("absent/a.svg", "No such file"),
            ("locked.svg/a.svg", "Not a directory"),
            ("absent.svg/", "expected the name of a file"),
        ] {
            cli!("{command} @", scratch.path(name)).refuses(&["cannot write", cause]);
        }
    }
    assert_eq!(scratch.names(), ["folder.svg", "locked.svg"]);
    assert_eq!(scratch.read("locked.svg"), "old");
}

#[test]
fn a_replaced_file_keeps_its_mode() {
    let scratch = Scratch::new();
    let out = scratch.write("out", "old");
    fs::set_permissions(&out, Permissions::from_mode(0o750)).unwrap();
    cli!("life course - @", out).stdin(TASK).answer();
    assert_eq!(scratch.read("out"), ANSWER);
    let mode = fs::metadata(&out).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o750);
}

/// Starts `parlor` in `scratch`, with `args` parsed by a shell. When `is_busy` returns true, sends
/// `signal`, and checks that the signal ends the program.
fn interrupt(scratch: &Scratch, args: &str, is_busy: impl Fn() -> bool, signal: Signal) {
    let mut child = Command::new("sh")
        .args(["-c", &format!(r#"ulimit -c 0; exec "$0" {args}"#), PARLOR])
        .current_dir(scratch.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !is_busy() {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::yield_now();
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
}

/// Returns the signals that must end the program on this system.
fn signals() -> Vec<Signal> {
    let mut signals = vec![Signal::INT, Signal::TERM, Signal::QUIT];
    // Skip SIGHUP if it is ignored, as under `nohup`. Also skip it on systems other than Linux,
    // where Parlor handles SIGHUP only if it has a terminal.
    let probe = Command::new("sh").args(["-c", "kill -HUP $$"]).status();
    if cfg!(target_os = "linux") && !probe.unwrap().success() {
        signals.push(Signal::HUP);
    }
    signals
}

#[test]
fn a_signal_removes_the_draft_and_leaves_the_old_file() {
    for signal in signals() {
        let scratch = Scratch::new();
        scratch.write("in", ENDLESS_TASK);
        scratch.write("out", "old");
        let is_filled = |name: &str| fs::metadata(scratch.path(name)).is_ok_and(|it| it.len() > 0);
        let is_draft = |name: &String| name.starts_with('.') && is_filled(name);
        let is_writing = || scratch.names().iter().any(is_draft);
        interrupt(&scratch, "life course in out", is_writing, signal);
        assert_eq!(scratch.names(), ["in", "out"]);
        assert_eq!(scratch.read("out"), "old");
    }
}

#[test]
fn a_signal_stops_a_contests_entries() {
    for signal in signals() {
        let scratch = Scratch::new();
        scratch.write("ranking.csv", "old");
        let map = example("rescue/example.txt");
        let entry = "slow=echo $$ > id; exec sleep 600";
        let args = format!("rescue rank --map '{map}' --entry '{entry}' -o ranking.csv");
        let is_running =
            || fs::read_to_string(scratch.path("id")).is_ok_and(|id| id.ends_with('\n'));
        interrupt(&scratch, &args, is_running, signal);
        assert_ne!(shell(&scratch, "kill -0 $(cat id)"), Some(0));
        assert_eq!(scratch.names(), ["id", "ranking.csv"]);
        assert_eq!(scratch.read("ranking.csv"), "old");
    }
}
