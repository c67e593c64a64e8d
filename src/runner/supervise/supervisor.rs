//! The process that watches one command: its time, its memory and the size of what it writes.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, ensure};
use parlor_text::printable;

use super::family::{self, Family};
use super::job::{Ending, Job};
use crate::interrupt::{Interrupted, Stop};
use crate::outcome::Outcome;
use crate::output;
use crate::runner::failure::Failure;
use crate::runner::sandbox::system;
use crate::runner::tree;

/// The hidden argument that makes `parlor` a supervisor.
pub(super) const SUPERVISE: &str = "__supervise";
/// The hidden argument that makes `parlor` create namespaces, and start a supervisor inside them.
pub(super) const ISOLATE: &str = "__isolate";

pub(super) type Reply = Result<Ending, String>;

/// How often we check whether the command has ended. Measured times are exact to this interval.
/// At the start we check more often, so that a short run is not kept waiting.
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// How often we measure memory and disk use. A program can allocate tens of megabytes in between.
const MEASURE_INTERVAL: Duration = Duration::from_millis(25);
/// How long child processes may outlive the command. A runtime's helper processes need a moment to
/// end.
const CHILDREN_GRACE: Duration = Duration::from_millis(250);
/// The most bytes that a command may store in its folders. This protects the teacher's disk.
const MAX_FILE_BYTES: u64 = 2 << 30;
/// How much of the end of standard error we read to find a crashed program's last line.
const LAST_WORDS_BYTES: u64 = 160;

/// Whether this process was started with the hidden argument `SUPERVISE` or `ISOLATE`.
pub(crate) fn is_asked_for() -> bool {
    has_argument(SUPERVISE) || has_argument(ISOLATE)
}

fn has_argument(argument: &str) -> bool {
    env::args_os().skip(1).eq([argument])
}

pub(crate) fn run() -> anyhow::Result<Outcome> {
    let ending = if has_argument(ISOLATE) {
        match isolate() {
            // The supervisor has printed the reply.
            Ok(()) => return Ok(Outcome::Answer),
            Err(error) => Err(error),
        }
    } else {
        supervise()
    };
    let reply: Reply = ending.map_err(|error| format!("{error:#}"));
    output::json(&reply)?;
    Ok(Outcome::Answer)
}

fn isolate() -> anyhow::Result<()> {
    system::create_namespaces()?;
    let status = Command::new(env::current_exe()?).arg(SUPERVISE).status()?;
    ensure!(status.success(), "its supervisor ended with {status}");
    Ok(())
}

fn supervise() -> anyhow::Result<Ending> {
    let mut request = String::new();
    io::stdin().read_line(&mut request)?;
    let job: Job = serde_json::from_str(&request)?;
    let open = |path| {
        File::options()
            .create(true)
            .read(true)
            .append(true)
            .open(path)
    };
    let streams = [open(&job.stdout)?, open(&job.stderr)?];
    let stdin = job.stdin.as_ref().map(File::open).transpose()?;

    let mut shell = family::shell(&job.command);
    if let Some((view, workspace)) = &job.sandbox {
        system::enter(view, workspace)?;
        shell.env_clear();
    }
    shell
        .current_dir(&job.folder)
        .envs(&job.variables)
        .stdin(stdin.map_or_else(Stdio::null, Stdio::from))
        .stdout(streams[0].try_clone()?)
        .stderr(streams[1].try_clone()?);

    // `Stop` installs signal handlers, so we do not use it in the sandbox. There we are process 1,
    // and the command can send us a signal only if we have a handler for it.
    let stop = job.sandbox.is_none().then(Stop::new);
    // This thread ends when the main process closes our input.
    let read_input = || io::copy(&mut io::stdin(), &mut io::sink());
    let parent = system::without_signals(|| thread::spawn(read_input))?;
    let family = Family::start(&mut shell).context("cannot start the shell")?;
    Watch {
        job,
        family,
        streams,
    }
    .until_end(|| parent.is_finished() || stop.as_ref().is_some_and(Stop::was_interrupted))
}

struct Watch {
    job: Job,
    family: Family,
    /// The command's standard output and standard error.
    streams: [File; 2],
}

impl Watch {
    fn until_end(mut self, is_cancelled: impl Fn() -> bool) -> anyhow::Result<Ending> {
        let (start, limits) = (Instant::now(), self.job.limits);
        let (mut peak_bytes, mut file_bytes, mut next_measurement) = (0, 0, MEASURE_INTERVAL);
        loop {
            if is_cancelled() {
                return Err(Interrupted.into());
            }
            let (head, time) = (self.family.head_ending()?, start.elapsed());
            if head.is_some() || time >= next_measurement {
                peak_bytes = peak_bytes.max(match &head {
                    // `maxrss` is the peak that the system saw, which our samples may have missed.
                    Some(head) => head.rusage.maxrss,
                    None => self.family.resident_bytes(),
                });
                file_bytes = tree::size(&self.job.own_files);
                // Measuring slows the command down, so we spend at most a fifth of the time on it.
                next_measurement = time + MEASURE_INTERVAL.max(5 * (start.elapsed() - time));
            }
            let status = head.map(|head| head.status);
            let failure = match status {
                _ if peak_bytes > limits.memory_bytes => {
                    Some(Failure::OutOfMemory(limits.memory_bytes))
                }
                _ if self.is_flooded() => Some(Failure::Flooded(limits.output_bytes)),
                _ if file_bytes > MAX_FILE_BYTES => Some(Failure::FilledDisk(MAX_FILE_BYTES)),
                Some(status) => self.failure_at_end(status),
                None if time >= limits.time => Some(Failure::TimedOut),
                None => {
                    thread::sleep(POLL_INTERVAL.min(time / 8));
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

    /// Returns the failure, if there is one, of a command that ended without being killed by us.
    fn failure_at_end(&self, status: ExitStatus) -> Option<Failure> {
        if !status.success() {
            let (status, last_words) = (status.to_string(), last_line(&self.streams[1]));
            return Some(Failure::Crashed { status, last_words });
        }
        let end = Instant::now();
        while self.family.has_survivors() {
            if end.elapsed() >= CHILDREN_GRACE {
                return Some(Failure::LeftChildren);
            }
            thread::sleep(POLL_INTERVAL);
        }
        (self.is_flooded()).then_some(Failure::Flooded(self.job.limits.output_bytes))
    }

    fn is_flooded(&self) -> bool {
        let streams = self.streams.iter().map(File::metadata);
        let files = streams.chain(self.job.output.iter().map(fs::symlink_metadata));
        let sizes = files.flatten().map(|file| file.len());
        sizes.fold(0, u64::saturating_add) > self.job.limits.output_bytes
    }
}

fn last_line(mut file: &File) -> Option<String> {
    let start = file.metadata().ok()?.len().saturating_sub(LAST_WORDS_BYTES);
    file.seek(SeekFrom::Start(start)).ok()?;
    let mut tail = Vec::new();
    file.take(LAST_WORDS_BYTES).read_to_end(&mut tail).ok()?;
    let text = String::from_utf8_lossy(&tail);
    Some(printable(text.trim().lines().last()?).into_owned())
}
