//! The files that an operation is given, and the faults that it finds in them.

mod kind;

use std::fmt::{self, Display};

#[cfg(feature = "life")]
use parlor_life::format::RuleFiles;
use parlor_text::{Diagnostic, printable};

pub use self::kind::Kind;
use crate::request::{Name, Spelling};
use crate::{Message, Observer, Result, Warning};

/// The bytes of one input file, and the name that messages use for it.
#[derive(Debug)]
pub struct Input {
    name: String,
    bytes: Vec<u8>,
    #[cfg(feature = "life")]
    pub(crate) rule_files: RuleFiles,
}

impl Input {
    /// `name` is a path, or a word in angle brackets such as `<stdin>` if there is no path.
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: name.to_owned(),
            bytes,
            #[cfg(feature = "life")]
            rule_files: RuleFiles::default(),
        }
    }

    /// Sets where to find the rule files that a Life pattern in this input may name.
    #[cfg(feature = "life")]
    #[must_use]
    pub fn with_rule_files(self, rule_files: RuleFiles) -> Self {
        Self { rule_files, ..self }
    }

    /// The input's name. It is not escaped, so it may contain control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The last part of the input's path, if it has a path.
    pub fn file_name(&self) -> Option<&str> {
        let last = self.name.rsplit(std::path::is_separator).next();
        last.filter(|name| !name.starts_with('<'))
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Parses the bytes with `reader`. If they look like another kind of file, the error says so.
    pub fn parse<'a, T>(
        &'a self,
        expected: Kind,
        reader: impl FnOnce(&'a [u8]) -> Result<T, Diagnostic>,
    ) -> Result<T> {
        reader(&self.bytes).map_err(|diagnostic| self.refusal(expected, diagnostic).into())
    }

    /// Like `fault`, but adds a hint if this input does not look like the `expected` kind of file.
    pub fn refusal(&self, expected: Kind, diagnostic: Diagnostic) -> FileFault {
        let mut fault = self.fault(diagnostic);
        if let Some((hint, found)) = expected.hint(&self.bytes) {
            (fault.help, fault.looks_like) = (Some(hint.into()), found);
        }
        fault
    }

    /// Adds this input's name to `diagnostic`. The result can be used as an error or as a warning.
    pub fn fault(&self, diagnostic: Diagnostic) -> FileFault {
        FileFault {
            file: printable(diagnostic.file().unwrap_or(&self.name)).into_owned(),
            help: match diagnostic.option() {
                Some((start, option)) => Some(Message::from(start) + Name(option)),
                None => diagnostic.help().map(Message::from),
            },
            looks_like: None,
            diagnostic,
        }
    }

    /// Sends a parser's `warnings` about this input to `observer`.
    pub fn warn<'a>(
        &self,
        warnings: impl IntoIterator<Item = &'a Diagnostic>,
        observer: &mut impl Observer,
    ) {
        for warning in warnings {
            observer.warn(Warning::File(self.fault(warning.clone())));
        }
    }
}

/// A diagnostic, with the name of the file that it is about.
#[derive(Debug)]
pub struct FileFault {
    /// The file's name, safe to print.
    pub file: String,
    /// Where in the file the fault is, and what is wrong.
    pub diagnostic: Diagnostic,
    /// Advice on fixing the fault. It is copied from `diagnostic`, and an operation may extend it.
    pub help: Option<Message>,
    /// The kind of file that this seems to be, if it is not the expected one.
    pub looks_like: Option<Kind>,
}

impl FileFault {
    /// The help text. `spelling` chooses between `--time-limit` and `timeLimit` for option names.
    pub fn help(&self, spelling: Spelling) -> Option<String> {
        self.help.as_ref().map(|help| help.spell(spelling))
    }
}

impl Display for FileFault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.diagnostic.file() {
            // The diagnostic already names its file.
            Some(_) => self.diagnostic.fmt(formatter),
            None => write!(formatter, "{}: {}", self.file, self.diagnostic),
        }
    }
}
