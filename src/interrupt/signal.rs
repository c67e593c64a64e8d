//! Receives signals, and ends the program by a signal.

use std::ffi::c_int;
use std::{io, process};

/// The exit code that a shell reports after Ctrl-C ends a program.
const CTRL_C_EXIT_CODE: i32 = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Signal(c_int);

impl Signal {
    /// SIGINT, which is signal number 2 on every system.
    pub(super) const CTRL_C: Self = Self(2);

    /// Raises this signal with its default handler, which ends the program. A shell then also stops
    /// the script that ran the program. On systems without signals, exits with code 130.
    pub(super) fn exit(self) -> ! {
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
        process::exit(CTRL_C_EXIT_CODE)
    }
}

/// Calls `handler` for each signal, on a thread of its own.
#[cfg(unix)]
pub(super) fn listen(handler: fn(Signal)) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // `nohup` makes the program ignore SIGHUP. Installing a handler would undo that.
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let wanted = [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up);
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let listen = move || signals.forever().map(Signal).for_each(handler);
    std::thread::Builder::new().spawn(listen).map(drop)
}

#[cfg(not(unix))]
pub(super) fn listen(handler: fn(Signal)) -> io::Result<()> {
    ctrlc::set_handler(move || handler(Signal::CTRL_C)).map_err(io::Error::other)
}

/// Whether the program was started with `signal` ignored. Only Linux tells us this without `unsafe`
/// code. On other systems, we assume that a program without a terminal runs under `nohup`.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => !io::stderr().is_terminal(),
    }
}
