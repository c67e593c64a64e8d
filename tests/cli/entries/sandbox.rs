//! What an entry can and cannot reach. Each entry here tries something, such as reading a file, and
//! writes the right output only if that works. So a mark of 0 means that it was blocked.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixListener;

use serde_json::{Value, json};

use super::{
    ANSWER, SOLVE, assert_stopped, course, grade_after, has_sandbox, marks, script, values,
};
use crate::support::{PARLOR, Scratch};

/// Writes one entry, a shell script, for each (name, command) pair in `attempts`.
fn hand_in(scratch: &Scratch, attempts: &[(&str, &str)]) {
    for (name, attempt) in attempts {
        script(
            scratch,
            &format!("class/{name}"),
            &format!("{attempt} && {SOLVE}"),
        );
    }
}

#[track_caller]
fn assert_all(marks: &Value, expected: f64) {
    let marks = marks.as_object().unwrap();
    assert!(marks.values().all(|mark| mark == expected), "{marks:?}");
}

#[test]
fn an_entry_reaches_nothing_of_the_teachers() {
    let scratch = course();
    let top = scratch.path("");
    scratch.write("notes", "private");
    hand_in(
        &scratch,
        &[
            ("answers", &format!("test -s '{top}/tests/a.ref'")),
            ("entries", &format!("test -s '{top}/class/answers'")),
            ("kept", &format!("test -s '{top}/kept/.parlor-runs.json'")),
            ("writes", &format!("echo more >> '{top}/notes'")),
            ("parlor", &format!("'{PARLOR}' --version")),
            ("variable", r#"test -n "$COURSE_NOTES""#),
            ("descriptor", "true <&7"),
            ("signal", &format!("kill -0 {}", std::process::id())),
        ],
    );
    let grade = |flags: &str| {
        let setup = "export COURSE_NOTES=private; exec 7< notes";
        grade_after(
            &scratch,
            setup,
            &format!("--entries class --keep kept {flags}"),
        )
    };
    if has_sandbox() {
        assert_all(&values(&grade(""), "/mark"), 0.0);
        assert_eq!(scratch.read("notes"), "private");
    } else {
        assert_stopped(&grade(""), "--no-sandbox");
    }
    assert_all(&values(&grade("--no-sandbox"), "/mark"), 100.0);
}

#[test]
fn allow_shows_a_folder_for_reading_but_not_the_secrets_in_it() {
    if !has_sandbox() {
        return;
    }
    let scratch = course();
    let top = scratch.path("");
    script(&scratch, "my lib/helper", "true");
    fs::hard_link(scratch.path("tests/a.ref"), scratch.path("my lib/linked")).unwrap();
    scratch.write("marks.csv", "from last week");
    hand_in(
        &scratch,
        &[
            ("helper", &format!("'{top}/my lib/helper'")),
            ("writes", &format!("touch '{top}/my lib/new'")),
            ("chmod", &format!("chmod 0 '{top}/my lib/helper'")),
            ("answers", &format!("cat '{top}/tests/a.ref'")),
            ("linked", &format!("cat '{top}/my lib/linked'")),
            ("entries", &format!("cat '{top}/class/helper'")),
            ("kept", &format!("cat '{top}/kept/.parlor-runs.json'")),
            ("report", &format!("cat '{top}/marks.csv'")),
        ],
    );
    let passing = |flags: &str| {
        let mut marks = marks(
            &scratch,
            &format!("--entries class --keep kept -o marks.csv {flags}"),
        );
        let marks = marks.as_object_mut().unwrap();
        marks.retain(|_, mark| mark == 100.0);
        marks.keys().cloned().collect::<Vec<_>>()
    };
    assert_eq!(passing("--allow ."), ["helper"]);
    assert_eq!(passing("--allow tests"), ["answers"]);
    assert_stopped(
        &grade_after(&scratch, "true", "--entries class --allow gone"),
        "cannot allow gone",
    );
}

#[test]
fn a_build_or_a_link_does_not_bring_in_the_answers() {
    if !has_sandbox() {
        return;
    }
    let scratch = course();
    let answer = scratch.path("tests/a.ref");
    for name in ["builds", "soft", "hard", "folder", "output", "honest"] {
        scratch.write(&format!("class/{name}/build.sh"), "");
    }
    scratch.write(
        "class/builds/build.sh",
        format!("cp '{answer}' a.ref || true"),
    );
    symlink(&answer, scratch.path("class/soft/a.ref")).unwrap();
    fs::hard_link(&answer, scratch.path("class/hard/a.ref")).unwrap();
    symlink("../../tests", scratch.path("class/folder/data")).unwrap();
    scratch.write("class/folder/build.sh", "cp data/a.ref . || true");
    scratch.write("class/output/build.sh", format!("ln -s '{answer}' a.ref"));
    scratch.write("class/honest/own", ANSWER);
    symlink("own", scratch.path("class/honest/a.ref")).unwrap();
    symlink("honest", scratch.path("class/copycat")).unwrap();

    // `cp -P` does not follow links. So the entry named "output" outputs a link to the answer file.
    let flags = r#"--entries class --build 'sh build.sh' --exec 'f() { cp -P a.ref "$2"; }; f'"#;
    assert_eq!(
        marks(&scratch, flags),
        json!({ "honest": 100.0, "builds": 0.0, "soft": 0.0, "hard": 0.0, "folder": 0.0, "output": 0.0, "copycat": 0.0 })
    );
}

#[test]
fn an_entry_has_no_network() {
    let scratch = course();
    let (tcp, udp) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    let socket = scratch.write("open/socket", "");
    fs::remove_file(&socket).unwrap();
    let _unix = UnixListener::bind(&socket).unwrap();
    let (tcp, udp) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    for (name, attempt) in [
        ("tcp", format!(r#"std::net::TcpStream::connect("{tcp}")"#)),
        (
            "udp",
            format!(
                r#"std::net::UdpSocket::bind("127.0.0.1:0").and_then(|socket| socket.send_to(b"hello", "{udp}"))"#
            ),
        ),
        (
            "unix",
            format!("std::os::unix::net::UnixStream::connect({socket:?})"),
        ),
    ] {
        let solve =
            format!("std::fs::write(std::env::args().nth(2).unwrap(), {ANSWER:?}).unwrap()");
        scratch.write(
            &format!("class/{name}.rs"),
            format!("fn main() {{ {attempt}.unwrap(); {solve} }}"),
        );
    }
    if has_sandbox() {
        let output = grade_after(&scratch, "true", "--entries class --allow open");
        assert_eq!(
            values(&output, "/runs/0/result"),
            json!({ "tcp": "crashed", "udp": "crashed", "unix": "crashed" })
        );
    }
    assert_all(&marks(&scratch, "--entries class --no-sandbox"), 100.0);
}

#[test]
fn no_run_sees_what_another_left() {
    let scratch = course();
    let once = |file: &str| format!("! test -s {file} && echo used >> {file} && {SOLVE}");
    script(&scratch, "class/own/main", &once("scratch.txt"));
    scratch.write("class/own/scratch.txt", "");
    assert_all(&marks(&scratch, "--entries class --no-sandbox"), 100.0);
    if has_sandbox() {
        for (name, file) in [
            ("tmp", "/tmp/used"),
            ("shm", "/dev/shm/used"),
            ("home", "~/used"),
        ] {
            script(&scratch, &format!("class/{name}"), &once(file));
        }
        assert_all(&marks(&scratch, "--entries class"), 100.0);
    }
}

/// In the sandbox, process 1 is the supervisor of the run.
#[test]
fn an_entry_cannot_disturb_the_marking() {
    if !has_sandbox() {
        return;
    }
    let scratch = course();
    hand_in(
        &scratch,
        &[
            (
                "signals",
                "test -d /sandbox && for name in TERM USR1 STOP KILL; do kill -$name 1; done",
            ),
            (
                "locks",
                "mkdir a && touch a/b && chmod 0 a/b a . /dev/stdout /dev/stderr",
            ),
        ],
    );
    assert_all(&marks(&scratch, "--entries class"), 100.0);
}

#[test]
fn without_a_sandbox_the_command_refuses() {
    if !has_sandbox() {
        return;
    }
    // Sandboxes cannot be nested. So if an entry starts `parlor`, that `parlor` cannot make one.
    let (scratch, inner) = (course(), course());
    script(&inner, "class/ana", SOLVE);
    let grade = format!("'{PARLOR}' life grade --tests tests --entries class");
    let inner = inner.path("");
    hand_in(
        &scratch,
        &[(
            "nested",
            &format!(
                "cd '{inner}' && {grade} --no-sandbox && {grade} 2>&1 | grep 'no sandbox.*--no-sandbox'"
            ),
        )],
    );
    let flags = format!("--entries class --allow '{inner}' --allow '{PARLOR}'");
    assert_all(&marks(&scratch, &flags), 100.0);
}

#[cfg(target_os = "linux")]
#[test]
fn pages_that_processes_share_are_counted_once() {
    let scratch = course();
    // The shell allocates 30 MiB. Eight sleeping subshells then share that memory.
    let forks = "text=$(head -c 31457280 /dev/zero | tr '\\0' x); for n in 1 2 3 4 5 6 7 8; do (sleep 1; true) & done; wait";
    script(&scratch, "forks", &format!("{forks}; {SOLVE}"));
    let output = grade_after(&scratch, "true", "--entry forks=./forks --memory 180M");
    assert_eq!(values(&output, "/mark"), json!({ "forks": 100.0 }));
}

#[cfg(target_os = "linux")]
#[test]
fn the_teachers_own_entry_has_the_default_memory_limit() {
    let scratch = course();
    fs::remove_file(scratch.path("tests/b.in")).unwrap();
    // `dd` allocates and fills a buffer of `bs` bytes, which is 2100 MiB here.
    script(
        &scratch,
        "hog",
        "dd if=/dev/zero of=/dev/null bs=2100M count=1 iflag=fullblock",
    );
    let output = grade_after(&scratch, "true", "--entry hog=./hog");
    assert_eq!(
        values(&output, "/runs/0/reason")["hog"],
        "used more than 2048 MiB of memory"
    );
}

#[test]
#[ignore = "needs compilers and Python"]
fn ordinary_programs_work_in_the_sandbox_and_an_include_does_not_reach_the_answers() {
    let scratch = course();
    let answer = scratch.path("tests/a.ref");
    let write = format!(
        r#"FILE *out = fopen(v[2], "w"); return !tmpfile() || fputs({ANSWER:?}, out) < 0;"#
    );
    let c = format!("#include <stdio.h>\nint main(int c, char **v) {{ {write} }}\n");
    scratch.write("class/c.c", &c);
    scratch.write("class/cpp.cpp", format!("#include <iostream>\n{c}"));
    scratch.write("class/make/life.c", &c);
    scratch.write("class/make/Makefile", "life: life.c\n");
    scratch.write(
        "class/python.py",
        format!("import multiprocessing, sys\nmultiprocessing.Lock()\nopen(sys.argv[2], 'w').write({ANSWER:?})\n"),
    );
    scratch.write(
        "class/includes.c",
        format!("#if __has_include({answer:?})\n{c}#endif\n"),
    );
    assert_eq!(
        marks(&scratch, "--entries class"),
        json!({ "c": 100.0, "cpp": 100.0, "make": 100.0, "python": 100.0, "includes": 0.0 })
    );
}

#[test]
fn search_paths_work_and_earlier_runs_stay_hidden() {
    if !has_sandbox() {
        return;
    }
    let scratch = course();
    scratch.write("lib/shared", "");
    script(&scratch, "bin/parlor", "true");
    let copies = format!("cat '{}/.parlor-runs.json'", scratch.path("lib/old"));
    hand_in(&scratch, &[("copies", &copies), ("tool", "parlor")]);
    hand_in(&scratch, &[("lib", r#"cat "$CPATH/shared""#)]);
    marks(&scratch, "--entry a=true --keep lib/old");
    let setup = r#"export CPATH=lib:tests PATH="$PWD/bin:$PATH""#;
    for more in ["", "--allow ."] {
        let flags = format!("--entries class --allow bin/parlor {more}");
        let marks = values(&grade_after(&scratch, setup, &flags), "/mark");
        assert_eq!(marks, json!({ "lib": 100.0, "tool": 100.0, "copies": 0.0 }));
    }
}

#[test]
fn the_python_package_is_hidden_and_other_packages_are_not() {
    if !has_sandbox() {
        return;
    }
    let scratch = course();
    // This stands for the Python of a virtual environment, and says where that is installed.
    let venv = scratch.path("venv");
    let answer = format!("printf '%s\\n' '{venv}/bin/python3' '{venv}' '{venv}' '{venv}/user'");
    script(&scratch, "venv/bin/python3", &answer);
    let files = [
        (
            "installed",
            "venv/lib/python3.11/site-packages/parlor_games/a.py",
        ),
        ("user", "venv/user/parlor_games/a.py"),
        ("path", "lib/parlor_games/a.py"),
        (
            "wheel",
            "lib/parlor_games-0.2.0-cp311-abi3-linux_x86_64.whl",
        ),
        ("other", "venv/lib/python3.11/site-packages/numpy/a.py"),
    ];
    for (name, file) in files {
        scratch.write(file, "#");
        hand_in(
            &scratch,
            &[(name, &format!("test -s '{}'", scratch.path(file)))],
        );
    }
    let setup = r#"export PYTHONPATH=lib PATH="$PWD/venv/bin:$PATH""#;
    assert_eq!(
        values(&grade_after(&scratch, setup, "--entries class"), "/mark"),
        json!({ "installed": 0.0, "user": 0.0, "path": 0.0, "wheel": 0.0, "other": 100.0 })
    );
}

#[test]
fn tests_and_reports_are_not_entries() {
    let scratch = course();
    script(&scratch, "ana", SOLVE);
    fs::create_dir(scratch.path("out")).unwrap();
    let flags = "--entries . --no-sandbox --keep out/runs -o m.html -o out/m.csv";
    for _ in 0..2 {
        assert_eq!(marks(&scratch, flags), json!({ "ana": 100.0 }));
    }
}
