//! The process that watches one command: its clock, its memory and the size of its output.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use parlor_text::printable;

use super::family::{self, Family};
use super::job::{Ending, Job};
use crate::interrupt::{Interrupted, Stop};
use crate::outcome::Outcome;
use crate::output;
use crate::runner::failure::Failure;

/// The one argument that makes this program a supervisor. It is no part of the command line.
pub(super) const ARGUMENT: &str = "__supervise";

/// How often a command is looked at, and so how finely it is timed.
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// Memory takes longer to measure. A program fills some tens of megabytes in this time.
const MEMORY_INTERVAL: Duration = Duration::from_millis(25);
/// Helpers that end with their parent, as a language's runtime may have, need a moment to notice.
const CHILDREN_GRACE: Duration = Duration::from_millis(250);
/// Enough of standard error for one line of explanation.
const LAST_WORDS_BYTES: u64 = 160;

/// Whether this process was started as a supervisor.
pub(crate) fn is_asked_for() -> bool {
    env::args_os().skip(1).eq([ARGUMENT])
}

pub(crate) fn run() -> anyhow::Result<Outcome> {
    let mut request = String::new();
    io::stdin().read_line(&mut request)?;
    let job: Job = serde_json::from_str(&request)?;
    let stop = Stop::new();
    let parent = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    output::json(&watch(&job, || {
        parent.is_finished() || stop.was_interrupted()
    })?)?;
    Ok(Outcome::Answer)
}

fn watch(job: &Job, is_called_off: impl Fn() -> bool) -> anyhow::Result<Ending> {
    let mut family = start(job)?;
    let start = Instant::now();
    let (mut peak_bytes, mut measured_at) = (0, Duration::ZERO);
    loop {
        if is_called_off() {
            return Err(Interrupted.into());
        }
        let (head, time) = (family.head_ending()?, start.elapsed());
        if let Some(head) = &head {
            // The system's own figure catches a peak between two measurements.
            peak_bytes = head.rusage.maxrss.max(peak_bytes);
        } else if time >= measured_at + MEMORY_INTERVAL {
            (peak_bytes, measured_at) = (family.resident_bytes().max(peak_bytes), time);
        }
        let status = head.map(|head| head.status);
        let failure = match status {
            _ if peak_bytes > job.max_memory_bytes => {
                Some(Failure::OutOfMemory(job.max_memory_bytes))
            }
            _ if is_flooded(job) => Some(Failure::Flooded(job.max_output_bytes)),
            Some(status) => failure_at_end(status, &family, job),
            None if time >= job.timeout => Some(Failure::TimedOut),
            None => {
                thread::sleep(POLL_INTERVAL);
                continue;
            }
        };
        let exit_code = status.and_then(|status| status.code());
        return Ok(Ending {
            time,
            peak_bytes,
            exit_code,
            failure,
        });
    }
}

fn start(job: &Job) -> io::Result<Family> {
    let append = |path| File::options().create(true).append(true).open(path);
    let stdin = job.stdin.as_ref().map(File::open).transpose()?;
    let mut shell = family::shell(&job.command);
    shell
        .current_dir(&job.folder)
        .envs(job.variables.iter().cloned())
        .stdin(stdin.map_or_else(Stdio::null, Stdio::from))
        .stdout(append(&job.stdout)?)
        .stderr(append(&job.stderr)?);
    Family::start(&mut shell)
}

/// What is wrong with a command that has ended by itself.
fn failure_at_end(status: ExitStatus, family: &Family, job: &Job) -> Option<Failure> {
    if !status.success() {
        let (status, last_words) = (status.to_string(), last_words(&job.stderr));
        return Some(Failure::Crashed { status, last_words });
    }
    let end = Instant::now();
    while family.has_survivors() {
        if end.elapsed() >= CHILDREN_GRACE {
            return Some(Failure::LeftChildren);
        }
        thread::sleep(POLL_INTERVAL);
    }
    is_flooded(job).then_some(Failure::Flooded(job.max_output_bytes))
}

fn is_flooded(job: &Job) -> bool {
    let files = [&job.stdout, &job.stderr].into_iter().chain(&job.output);
    let sizes = files.filter_map(|path| Some(fs::metadata(path).ok()?.len()));
    sizes.fold(0, u64::saturating_add) > job.max_output_bytes
}

fn last_words(stderr: &Path) -> Option<String> {
    let mut file = File::open(stderr).ok()?;
    let start = file.metadata().ok()?.len().saturating_sub(LAST_WORDS_BYTES);
    file.seek(SeekFrom::Start(start)).ok()?;
    let mut tail = Vec::new();
    file.take(LAST_WORDS_BYTES).read_to_end(&mut tail).ok()?;
    let text = String::from_utf8_lossy(&tail);
    text.trim()
        .lines()
        .last()
        .map(|line| printable(line).into_owned())
}
