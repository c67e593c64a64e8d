//! Runs a command that may misbehave, and leaves nothing of it behind.
//!
//! Its three streams are nameless temporary files, not pipes. So it can neither block us by not
//! reading, nor keep us waiting by handing its output to a child, and no thread has to drain it:
//! one loop watches the clock, the files' sizes and the process.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod family;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use parlor_text::printable;

use self::family::Family;
use super::attempt::Failure;

/// What an entry may print on both streams together. A plan for nine million cells is under 1 MiB.
pub(super) const MAX_OUTPUT_BYTES: u64 = 64 << 20;

/// How often a command is looked at, and so how finely it is timed.
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// Helpers that end with their parent, as a language's runtime may have, need a moment to notice.
const CHILDREN_GRACE: Duration = Duration::from_millis(250);

/// Enough of standard error for one line of explanation.
const LAST_WORDS_BYTES: u64 = 160;

/// How a command ended.
pub(super) struct Ending {
    pub(super) time: Duration,
    /// What it printed, if it behaved.
    pub(super) output: Result<Vec<u8>, Failure>,
}

/// The user has asked to stop.
#[derive(Debug)]
pub(super) struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Runs a shell command on `input`. An error is our own trouble, or [`Interrupted`] by `proceed`.
pub(super) fn supervise(
    command: &str,
    input: &[u8],
    timeout: Duration,
    mut proceed: impl FnMut() -> ControlFlow<()>,
) -> anyhow::Result<Ending> {
    let streams = Streams::new(input)?;
    let mut shell = family::shell(command);
    shell.stdin(streams.stdin.try_clone()?);
    shell
        .stdout(streams.stdout.try_clone()?)
        .stderr(streams.stderr.try_clone()?);
    let mut family = Family::start(&mut shell)?;

    let start = Instant::now();
    loop {
        if proceed().is_break() {
            return Err(Interrupted.into());
        }
        let (status, time) = (family.head_status()?, start.elapsed());
        let output = match status {
            _ if streams.is_flooded()? => Err(Failure::Flooded),
            Some(status) => collect(status, &family, &streams)?,
            None if time >= timeout => Err(Failure::TimedOut),
            None => {
                thread::sleep(POLL_INTERVAL);
                continue;
            }
        };
        return Ok(Ending { time, output });
    }
}

/// The output of a command that has ended by itself.
fn collect(
    status: ExitStatus,
    family: &Family,
    streams: &Streams,
) -> io::Result<Result<Vec<u8>, Failure>> {
    if !status.success() {
        return Ok(Err(Failure::Crashed(status, streams.last_words()?)));
    }
    let end = Instant::now();
    while family.has_survivors() {
        if end.elapsed() >= CHILDREN_GRACE {
            return Ok(Err(Failure::LeftChildren));
        }
        thread::sleep(POLL_INTERVAL);
    }
    if streams.is_flooded()? {
        return Ok(Err(Failure::Flooded));
    }
    tail(&streams.stdout, MAX_OUTPUT_BYTES).map(Ok)
}

struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

impl Streams {
    fn new(input: &[u8]) -> io::Result<Self> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        Ok(Self {
            stdin,
            stdout: tempfile::tempfile()?,
            stderr: tempfile::tempfile()?,
        })
    }

    fn is_flooded(&self) -> io::Result<bool> {
        let (stdout, stderr) = (self.stdout.metadata()?.len(), self.stderr.metadata()?.len());
        Ok(stdout.saturating_add(stderr) > MAX_OUTPUT_BYTES)
    }

    fn last_words(&self) -> io::Result<Option<String>> {
        let bytes = tail(&self.stderr, LAST_WORDS_BYTES)?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(text
            .trim()
            .lines()
            .last()
            .map(|line| printable(line).into_owned()))
    }
}

/// The last `length` bytes of a file, or all of a shorter one.
fn tail(mut file: &File, length: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(length),
    ))?;
    let mut bytes = Vec::new();
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
