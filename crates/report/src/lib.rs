#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "every operation returns the same `Error`, whose variants are documented"
)]

#[cfg(feature = "darts")]
pub mod darts;
mod error;
pub mod escape;
pub mod input;
#[cfg(feature = "life")]
pub mod life;
mod message;
pub mod noun;
mod observer;
pub mod page;
pub mod request;
#[cfg(feature = "rescue")]
pub mod rescue;
pub mod table;

use std::io::{self, Write};

pub use self::error::{Error, Result, Warning};
pub use self::message::Message;
pub use self::observer::{Deadline, Observer};

/// An operation's answer. It serialises to what `--json` prints and JavaScript returns.
pub trait Report: serde::Serialize {
    /// Writes the answer for people to read, as whole lines.
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()>;
}
