//! The errors and warnings of every operation.

use std::fmt::{self, Display};

use parlor_text::quoted;

use crate::Message;
use crate::input::FileFault;
use crate::request::{Name, Spelling};

/// The result of an operation.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an operation has no answer.
#[derive(Debug)]
pub enum Error {
    /// An option is missing, has a bad value, or cannot be used with another.
    Option {
        /// The option to correct.
        name: Name,
        /// What is wrong. The text includes the option's name.
        message: Message,
    },
    /// An input file has a fault.
    File(Box<FileFault>),
    /// The request is refused, and no single option or line of a file is the cause.
    Refused(Message),
    /// The work was stopped, or reached a time or memory limit, before there was an answer.
    LimitReached(Message),
}

impl Error {
    /// An error about the option `name`.
    pub fn option(name: Name, message: impl Into<Message>) -> Self {
        let message = message.into();
        Self::Option { name, message }
    }

    /// The error for a `value` that the option `name` cannot take.
    pub fn invalid_value(name: Name, value: &str, reason: &dyn Display) -> Self {
        let message = Message::from(format!("invalid value {} for ", quoted(value)));
        Self::option(name, message + name + format!(": {reason}"))
    }

    /// Makes a `Refused` error from a library's error, or from any text that names no option.
    pub fn refused(reason: impl Display) -> Self {
        Self::Refused(reason.to_string().into())
    }

    /// Formats the error as one line. `spelling` is the style of option names, such as
    /// `--time-limit`.
    pub fn spell(&self, spelling: Spelling) -> String {
        match self {
            Self::File(fault) => fault.to_string(),
            Self::Option { message, .. } | Self::Refused(message) | Self::LimitReached(message) => {
                message.spell(spelling)
            }
        }
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.spell(Spelling::SnakeCase))
    }
}

impl std::error::Error for Error {}

impl From<FileFault> for Error {
    fn from(fault: FileFault) -> Self {
        Self::File(Box::new(fault))
    }
}

/// Something that the user should know about an answer.
#[derive(Debug)]
pub enum Warning {
    /// A warning about a line of an input file.
    File(FileFault),
    /// A warning about the answer as a whole.
    Answer(Message),
}
