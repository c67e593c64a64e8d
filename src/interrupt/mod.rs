//! Signals.
//!
//! Ctrl-C, SIGTERM, SIGHUP and SIGQUIT remove any half-written file and end the program. But while a
//! command holds a [`Stop`], the first signal only asks it to finish early with the result that it
//! has. A second signal then ends the program.

mod signal;

use std::fs;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use self::signal::Signal;

/// A second signal within this time is ignored. The `timeout` command sends one signal to a program
/// and another to its process group, and those two must count as one.
const ECHO_WINDOW: Duration = Duration::from_millis(200);

static FIRST_SIGNAL: OnceLock<(Signal, Instant)> = OnceLock::new();
static STOPS_HELD: AtomicUsize = AtomicUsize::new(0);
static HALF_WRITTEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The error that a computation returns when a signal has stopped it.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

/// Tells a long computation that a signal has asked it to finish early.
#[derive(Debug)]
pub(crate) struct Stop(());

impl Stop {
    /// While the returned value exists, the first signal does not end the program.
    pub(crate) fn new() -> Self {
        STOPS_HELD.fetch_add(1, Relaxed);
        catch_signals();
        Self(())
    }

    pub(crate) fn was_interrupted(&self) -> bool {
        has_signal_come()
    }

    /// Returns `Break` if a signal has arrived. A library's progress callback returns this value.
    pub(crate) fn check(&self) -> ControlFlow<()> {
        if self.was_interrupted() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

impl Drop for Stop {
    fn drop(&mut self) {
        STOPS_HELD.fetch_sub(1, Relaxed);
    }
}

/// Whether a signal arrived while a [`Stop`] existed, so that the work should finish early.
pub(crate) fn has_signal_come() -> bool {
    FIRST_SIGNAL.get().is_some()
}

/// A file that is removed if a signal ends the program while this value exists.
#[derive(Debug)]
pub(crate) struct RemovedOnInterrupt(PathBuf);

impl RemovedOnInterrupt {
    /// Creates the file while holding the signal handler's lock, so the handler cannot miss the file.
    pub(crate) fn create<F: AsRef<Path>>(
        make: impl FnOnce() -> io::Result<F>,
    ) -> io::Result<(F, Self)> {
        catch_signals();
        let mut paths = half_written();
        let file = make()?;
        let path = file.as_ref().to_owned();
        paths.push(path.clone());
        Ok((file, Self(path)))
    }
}

impl Drop for RemovedOnInterrupt {
    fn drop(&mut self) {
        half_written().retain(|path| *path != self.0);
    }
}

fn half_written() -> MutexGuard<'static, Vec<PathBuf>> {
    HALF_WRITTEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn catch_signals() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // Ignore a failure to install the handler, because Ctrl-C then still ends the program.
        let _ = signal::listen(|signal| match FIRST_SIGNAL.get() {
            None if STOPS_HELD.load(Relaxed) > 0 => {
                FIRST_SIGNAL.get_or_init(|| (signal, Instant::now()));
            }
            Some((_, time)) if time.elapsed() < ECHO_WINDOW => {}
            _ => clean_up_and_exit(signal),
        });
    });
}

/// Removes half-written files, and ends the program by raising the first signal again.
pub(crate) fn exit() -> ! {
    clean_up_and_exit(
        FIRST_SIGNAL
            .get()
            .map_or(Signal::CTRL_C, |&(signal, _)| signal),
    )
}

fn clean_up_and_exit(signal: Signal) -> ! {
    // The lock is held until the program ends, so that no other thread can create a new file.
    let paths = half_written();
    for path in paths.iter() {
        let _ = fs::remove_file(path);
    }
    signal.exit()
}
