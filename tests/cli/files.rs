//! Tests of the file handling that all commands share. `docs/files.md` describes it.

use std::fs::File;
use std::io::Read;
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::support::{ENDLESS_TASK, PARLOR, Scratch, assert_contains, cli, example};

#[test]
fn each_reader_names_a_file_of_another_game() {
    let readers = [
        "rescue solve",
        "rescue check rescue/example.txt",
        "darts fit",
        "darts grade",
        "life course",
        "life run",
    ];
    let files = [
        ("rescue/example.txt", "a rescue map"),
        ("rescue/example.plan", "a rescue plan"),
        ("darts/throws.txt", "a list of thrown darts"),
        ("darts/chart.csv", "a checkout chart"),
        ("life/task1.in", "a Life course file"),
        ("life/gun.rle", "a Life pattern"),
    ];
    for command in readers {
        let (game, _) = command.split_once(' ').unwrap();
        for (file, kind) in files.iter().filter(|(file, _)| !file.starts_with(game)) {
            let run = cli!("{command} {file}").folder(&example("."));
            run.refuses(&[&format!("this looks like {kind}")]);
        }
    }
}

#[test]
fn the_column_is_true_in_a_line_too_long_to_show() {
    let pattern = format!("x = 600, y = 1\n{}?!", "bo".repeat(300));
    cli!("life run")
        .stdin(pattern)
        .refuses(&["<stdin>:2:601\n", "2 | …"]);
}

#[test]
fn a_missing_or_oversized_file_is_named() {
    let scratch = Scratch::new();
    let path = scratch.path("map");
    cli!("rescue solve @", path).refuses(&["cannot read", &path]);
    let file = File::create(&path).unwrap();
    file.set_len((512 << 20) + 1).unwrap();
    cli!("rescue solve @", path)
        .memory_capped()
        .refuses(&[&path, "512 MiB"]);
}

/// Starts `parlor life course` on an endless task, and waits for its first output.
fn start_endless(command: &mut Command, scratch: &Scratch) -> (Child, ChildStdout) {
    command.args(["life", "course", &scratch.write("in", ENDLESS_TASK)]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answer = child.stdout.take().unwrap();
    answer.read_exact(&mut [0; 4]).unwrap();
    (child, answer)
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let scratch = Scratch::new();
    let (child, answer) = start_endless(&mut Command::new(PARLOR), &scratch);
    drop(answer);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_is_an_error() {
    cli!("life course - /dev/full")
        .stdin(ENDLESS_TASK)
        .refuses(&["cannot write /dev/full", "No space left"]);
}

#[test]
fn completions_and_man_pages_cover_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        assert_contains(&cli!("completions {shell}").answer(), &["opponent-sigma"]);
    }
    let scratch = Scratch::new();
    cli!("man @", scratch.path("man1")).answer();
    assert_contains(&scratch.read("man1/parlor-life-run.1"), &["generations"]);
}

#[cfg(unix)]
#[test]
fn a_run_under_nohup_outlives_a_hang_up() {
    use rustix::process::{Pid, Signal, kill_process};

    let scratch = Scratch::new();
    let (mut child, mut answer) = start_endless(Command::new("nohup").arg(PARLOR), &scratch);
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    // Read 1 MiB, which is far more than the pipe and the program's own buffer can hold.
    answer.read_exact(&mut vec![0; 1 << 20]).unwrap();
    drop(answer);
    assert!(child.wait().unwrap().success());
}
