//! Tests of `life watch` and of a long `life run`. They run in a pseudo-terminal, and a terminal
//! emulator reads the screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};

use super::pictures::frame_count;
use crate::support::{PARLOR, Scratch, example};

const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A script that runs the command `$1`, and prints whether the terminal's modes were restored.
const SCRIPT: &str = r#"trap : INT; before=$(stty -g); sh -c "$1" "$0" "$2"; echo "exit $?"; [ "$(stty -g)" = "$before" ] && echo restored; read -r line"#;

struct Session {
    terminal: Arc<Pty>,
    shell: Child,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Session {
    /// Runs a shell command in which `$0` is `parlor` and `$1` is a file with a glider.
    fn start(command: &str) -> Self {
        let (terminal, device) = pty_process::blocking::open().unwrap();
        terminal
            .resize(Size::new(ROWS.get(), COLUMNS.get()))
            .unwrap();
        let arguments = ["-c", SCRIPT, PARLOR, command, &example("life/glider.cells")];
        let shell = Command::new("sh").args(arguments).spawn(device).unwrap();
        let (terminal, (sender, output)) = (Arc::new(terminal), mpsc::channel());
        let reader = Arc::clone(&terminal);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = (&*reader).read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        Self {
            terminal,
            shell,
            output,
            emulator: vt100::Parser::new(ROWS, COLUMNS, 0),
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.terminal).write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn wait_until(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.emulator.screen().contents()) {
            let time_left = deadline.saturating_duration_since(Instant::now());
            let Ok(bytes) = self.output.recv_timeout(time_left) else {
                let screen = self.emulator.screen().contents();
                panic!("expected {what:?} on the screen:\n{screen}");
            };
            self.emulator.process(&bytes);
        }
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contains(text))
    }

    /// Waits until the screen shows `rows`, each with `indent` spaces before it.
    #[track_caller]
    fn sees_rows(&mut self, indent: usize, rows: &[&str]) -> &mut Self {
        let rows = rows.iter().map(|row| format!("\n{:indent$}{row}", ""));
        self.sees(&rows.collect::<String>())
    }

    #[track_caller]
    fn ends_restored(&mut self, status: u8) {
        self.sees(&format!("exit {status}\nrestored"));
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.shell.kill();
        let _ = self.shell.wait();
    }
}

#[test]
fn every_key_does_its_job_and_quitting_restores_the_terminal() {
    let mut session = Session::start(r#""$0" life watch --paused "$1""#);
    session
        .sees("paused")
        .sees("generation 0 ")
        .sees("population 5 ");
    session.sees_rows(38, &["  ██", "    ██", "██████"]);
    assert!(session.emulator.screen().alternate_screen());

    let second = ["██  ██", "  ████", "  ██"];
    session
        .press("n")
        .sees("generation 1 ")
        .sees_rows(38, &second);
    session.press("\x1B[C").sees_rows(28, &second);
    session
        .press("o")
        .sees("zoom 1:2")
        .sees_rows(34, &["▀▄█", " ▀"]);
    session.press("i").sees("zoom 1:1").sees_rows(28, &second);
    session.press("f").sees_rows(38, &second);
    session.press("nnn").sees("generation 4 ");
    session.press("r").sees("generation 0 ");

    session.press("++").sees("64/s").press("-").sees("32/s");
    session
        .press(" ")
        .sees("running")
        .wait_until("time passing", |screen| !screen.contains("generation 0 "));
    session
        .press(&"+".repeat(50))
        .sees("generation ≈")
        .sees("population 5 ");
    session
        .press(" ")
        .sees("paused")
        .press("q")
        .ends_restored(0);
}

#[test]
fn a_piped_pattern_is_shown_and_ctrl_c_quits() {
    Session::start(r#""$0" life watch < "$1""#)
        .sees("population 5 ")
        .press("\x03")
        .ends_restored(0);
}

#[test]
fn a_request_to_terminate_restores_the_terminal() {
    let mut session =
        Session::start(r#"echo "$$ is the pid"; read -r line; exec "$0" life watch "$1""#);
    let screen = session.sees("is the pid").emulator.screen().contents();
    let pid = screen.split_whitespace().next().unwrap().parse().unwrap();
    session.press("\n").sees("running");
    kill_process(Pid::from_raw(pid).unwrap(), Signal::TERM).unwrap();
    session.ends_restored(128 + 15);
}

#[test]
fn a_pipe_is_no_terminal() {
    life!("watch @", example("life/glider.cells")).refuses(&["needs a terminal"]);
}

#[test]
fn a_long_run_shows_progress_and_ctrl_c_saves_the_generation_reached() {
    let scratch = Scratch::new();
    let (file, saved) = (example("life/acorn.rle"), scratch.path("saved.rle"));
    let rule = "B2/S34:T301,299";
    let mut session = Session::start(&format!(
        r#"exec "$0" life run "{file}" --rule {rule} -g 1e15 -o "{saved}""#
    ));
    session
        .sees("of ≈1.000e15")
        .press("\x03")
        .sees("stopped at generation ")
        .ends_restored(130);

    let report = life!("run @ --json", saved).json();
    let generation = report["generation"].as_str().unwrap();
    session.sees(&format!("stopped at generation {generation},"));
    let direct = life!("run @ --rule {rule} -g {generation} --to rle", file);
    assert_eq!(scratch.read("saved.rle"), direct.answer());
}

#[test]
fn a_soup_search_shows_progress_and_ctrl_c_prints_the_census_so_far() {
    Session::start(r#"exec "$0" life soup --seed a --count 1e9"#)
        .sees("of 1,000,000,000 soups")
        .press("\x03")
        .sees("parlor life watch soup:a")
        .ends_restored(130);
}

#[test]
fn ctrl_c_keeps_the_frames_that_were_drawn() {
    let scratch = Scratch::new();
    let gif = scratch.path("glider.gif");
    let mut session = Session::start(&format!(
        r#"exec "$0" life run "$1" -g 9999 --every 1 --size 2000 -o "{gif}""#
    ));
    session
        .sees("drawing frame")
        .press("\x03")
        .ends_restored(130);
    let frames = frame_count(&std::fs::read(gif).unwrap());
    session.sees(&format!("stopped at generation {},", frames - 1));
}

#[test]
fn a_request_to_terminate_saves_the_census_and_then_ends_the_program() {
    let scratch = Scratch::new();
    let page = scratch.path("census.html");
    let mut session = Session::start(&format!(
        r#"echo "$$ is the pid"; exec "$0" life soup --seed a --count 1e9 -o "{page}" >/dev/null"#
    ));
    let screen = session.sees("soups").emulator.screen().contents();
    let pid = screen.split_whitespace().next().unwrap().parse().unwrap();
    kill_process(Pid::from_raw(pid).unwrap(), Signal::TERM).unwrap();
    session.ends_restored(128 + 15);
    assert!(scratch.read("census.html").contains("Census of"));
}
