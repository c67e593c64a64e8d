//! How a command ends, and the exit code that says so.

use std::process::ExitCode;

use crate::interrupt;

/// How a command ended, if its input was valid. Bad input is an `Err`, and exits 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// An answer was printed.
    Answer,
    /// The input is valid, and the answer is "no". For example, a checked plan breaks a rule.
    No,
    /// A time or memory limit was reached before there was an answer.
    LimitReached,
    /// A signal stopped the command. The program ends by raising that signal again.
    Interrupted,
    /// An exit code that another program, such as an online judge, expects.
    Protocol(u8),
}

impl Outcome {
    pub(crate) fn end(self) -> ExitCode {
        ExitCode::from(match self {
            Self::Answer => 0,
            Self::No => 1,
            Self::LimitReached => 3,
            Self::Interrupted => interrupt::exit(),
            Self::Protocol(code) => code,
        })
    }
}
