//! Runs a command that may misbehave, and leaves none of its processes behind.
//!
//! Each command gets its own supervisor, which is the `parlor` program started again. A process whose
//! parent has ended is adopted by the nearest supervisor, so runs at the same time never mix up their
//! processes. The supervisor reads a [`Job`] as one line of JSON, and prints an [`Ending`] or an error.
//! It kills the command when its own input closes, which happens however the main process ends.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod family;
mod job;
pub(crate) mod supervisor;

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::PoisonError;
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, anyhow};

pub(super) use self::family::quote;
pub(super) use self::job::{Ending, Job, Limits, MAX_OUTPUT_BYTES};
use super::tree;
use crate::interrupt::Interrupted;

/// How often we check whether a supervisor has ended. The supervisor itself measures the command's time.
const POLL_INTERVAL: Duration = Duration::from_millis(3);

/// Called while a command runs, to ask whether to go on.
pub(super) type Proceed<'a> = &'a (dyn Fn() -> Result<(), Interrupted> + Sync);

/// Runs a job to its end. An error is [`Interrupted`] or a failure of this machine, never of the command.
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
    // If the supervisor has failed already, its reply says why.
    let _ = writeln!(supervisor.stdin.as_mut().expect("it is piped"), "{request}");
    while supervisor.try_wait()?.is_none() && proceed().is_ok() {
        thread::sleep(POLL_INTERVAL);
    }
    // This closes the supervisor's input first.
    let reply = supervisor.wait_with_output()?;
    proceed()?;
    serde_json::from_slice::<supervisor::Reply>(&reply.stdout)
        .ok()
        .with_context(|| format!("its supervisor ended with {}", reply.status))?
        .map_err(|error| anyhow!(error))
}
