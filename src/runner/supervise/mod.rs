//! Runs a command that may misbehave, and leaves none of its processes behind.
//!
//! Each command is watched by a supervisor, which is a second `parlor` process. The supervisor
//! adopts the command's orphaned processes. With one supervisor for each command, we know which run
//! an orphan came from. The supervisor reads a [`Job`] as one line of JSON, and prints an
//! [`Ending`] or an error. If the main process ends, the supervisor's input closes, and the
//! supervisor kills the command.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod family;
mod job;
pub(crate) mod supervisor;

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::PoisonError;
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, anyhow};

pub(super) use self::family::quote;
pub(super) use self::job::{Ending, Job, Limits, MAX_OUTPUT_BYTES};
use super::tree;
use crate::interrupt::Interrupted;

/// How often we check for Ctrl-C while we wait for a supervisor.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// A function that we call often while a command runs. It returns an error after Ctrl-C.
pub(super) type Proceed<'a> = &'a (dyn Fn() -> Result<(), Interrupted> + Sync);

/// Runs a job and waits for it. If the command fails, that is reported in the [`Ending`]. An error
/// means that the user interrupted us, or that this machine failed.
pub(super) fn supervise(job: &Job, proceed: Proceed<'_>) -> anyhow::Result<Ending> {
    let request = serde_json::to_string(job)?;
    let mut command = Command::new(env::current_exe()?);
    command
        .arg(match job.sandbox {
            Some(_) => supervisor::ISOLATE,
            None => supervisor::SUPERVISE,
        })
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut supervisor = {
        let _no_copying = tree::COPYING
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        family::detach(&mut command).spawn()?
    };
    // Ignore a write error. It means that the supervisor has failed, and its reply will say why.
    let _ = writeln!(supervisor.stdin.as_mut().expect("it is piped"), "{request}");
    // The reader drops `sender` when the supervisor ends, which wakes us at once.
    let (sender, ended) = mpsc::channel::<()>();
    let mut output = supervisor.stdout.take().expect("it is piped");
    let reader = thread::spawn(move || {
        let (_sender, mut reply) = (sender, Vec::new());
        output.read_to_end(&mut reply).map(|_| reply)
    });
    while ended.recv_timeout(POLL_INTERVAL) == Err(Timeout) && proceed().is_ok() {}
    // `wait` closes the supervisor's input, which tells it to stop the command.
    let status = supervisor.wait()?;
    let reply = reader.join().expect("reading does not panic")?;
    proceed()?;
    serde_json::from_slice::<supervisor::Reply>(&reply)
        .ok()
        .with_context(|| format!("its supervisor ended with {status}"))?
        .map_err(|error| anyhow!(error))
}
