//! Runs the binary, and checks how it ended.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

pub(crate) const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");

/// The memory cap (address space, in KiB). Oversized input must be refused without exceeding it.
const MEMORY_CAP: u32 = 2_000_000;

/// Prepares a run of `parlor` with `args` and an empty standard input.
pub(crate) fn parlor(args: &[&str]) -> Run {
    Run {
        args: args.iter().map(ToString::to_string).collect(),
        stdin: Vec::new(),
        variables: Vec::new(),
        is_capped: false,
        folder: ".".to_owned(),
    }
}

/// Prepares a run of `parlor`. `$line` is a format string, which is split at spaces into arguments.
/// Each `@` is then replaced by the next value, which may contain spaces.
macro_rules! cli {
    ($line:literal $(, $value:expr)*) => {
        $crate::support::parlor_line(&format!($line), &[$(&$value),*])
    };
}
pub(crate) use cli;

/// Splits `line` into arguments, and replaces each `@` with the next of `values`.
pub(crate) fn parlor_line(line: &str, values: &[&str]) -> Run {
    let mut values = values.iter();
    let words = line.split_whitespace().map(|word| match word {
        "@" => *values.next().unwrap(),
        word => word,
    });
    parlor(&words.collect::<Vec<_>>())
}

#[track_caller]
pub(crate) fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

#[must_use = "nothing runs until the ending is checked"]
pub(crate) struct Run {
    args: Vec<String>,
    stdin: Vec<u8>,
    variables: Vec<(String, String)>,
    is_capped: bool,
    folder: String,
}

pub(crate) struct Printed {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn stdin(mut self, bytes: impl AsRef<[u8]>) -> Self {
        self.stdin = bytes.as_ref().to_vec();
        self
    }

    pub(crate) fn folder(mut self, folder: &str) -> Self {
        folder.clone_into(&mut self.folder);
        self
    }

    /// Sets how many threads the shared pool has.
    pub(crate) fn threads(mut self, count: usize) -> Self {
        self.variables
            .push(("RAYON_NUM_THREADS".to_owned(), count.to_string()));
        self
    }

    /// Caps the run's memory at 2 GB. This has no effect on systems other than Linux.
    pub(crate) fn memory_capped(mut self) -> Self {
        self.is_capped = cfg!(target_os = "linux");
        self
    }

    /// Expects exit 0, and returns standard output.
    #[track_caller]
    pub(crate) fn answer(self) -> String {
        self.exits(0).stdout
    }

    /// Expects exit 0, and returns standard output as JSON.
    #[track_caller]
    pub(crate) fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.answer()).unwrap()
    }

    /// Expects exit 2, with each of `parts` in the error.
    #[track_caller]
    pub(crate) fn refuses(self, parts: &[&str]) {
        assert_contains(&self.exits(2).stderr, parts);
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Printed {
        let output = self.output();
        let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(
            output.status.code(),
            Some(code),
            "parlor {:?}\n{stdout:.2000}\n{stderr}",
            self.args
        );
        Printed { stdout, stderr }
    }

    /// Runs the command, and returns its exit status and its output as raw bytes.
    pub(crate) fn output(&self) -> Output {
        let mut command = Command::new(if self.is_capped { "sh" } else { PARLOR });
        if self.is_capped {
            command.args([
                "-c",
                &format!(r#"ulimit -v {MEMORY_CAP} && exec "$0" "$@""#),
                PARLOR,
            ]);
        }
        command
            .args(&self.args)
            .current_dir(&self.folder)
            .envs(self.variables.clone())
            .env("NO_COLOR", "1");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        thread::scope(|scope| {
            // Ignore a write error, because a command may exit without reading its input.
            scope.spawn(move || stdin.write_all(&self.stdin).ok());
            child.wait_with_output().unwrap()
        })
    }
}
