//! Collects option values as text, and parses them into a `Request` (a struct of options).

use std::fmt::Display;

use parlor_text::quoted;

use super::{Name, Request, Spelling};
use crate::{Error, Message, Result};

/// Option names and values, as text. Add them all, and then call [`Self::into_request`].
#[derive(Debug)]
pub struct Arguments {
    spelling: Spelling,
    /// Each name as the user spelled it, with its value.
    given: Vec<(String, String)>,
    /// The valid option names that have been looked up so far. Any other name in `given` is
    /// unknown.
    known: Vec<Name>,
}

impl Arguments {
    /// An empty set of arguments. `spelling` is the style of the names that will be added.
    pub fn new(spelling: Spelling) -> Self {
        Self {
            spelling,
            given: Vec::new(),
            known: Vec::new(),
        }
    }

    /// Adds an option's value. A switch is `true` or `false`, and a list has commas between items.
    pub fn add(&mut self, name: String, value: String) {
        self.given.push((name, value));
    }

    /// Reads a request. An unknown option is an error, so that a misspelled one is never ignored.
    pub fn into_request<R: Request>(mut self) -> Result<R> {
        let request = R::read(&mut self)?;
        self.refuse_unknown().map(|()| request)
    }

    /// Fails if an option was given that no request has read.
    pub fn refuse_unknown(&self) -> Result<()> {
        let is_known = |given: &str| {
            self.known
                .iter()
                .any(|name| name.spell(self.spelling) == given)
        };
        let Some((unknown, _)) = self.given.iter().find(|(name, _)| !is_known(name)) else {
            return Ok(());
        };
        let mut message = Message::from(format!("unknown option {}", quoted(unknown)));
        let options = self.known.iter().filter(|name| !name.is_positional());
        for (index, &name) in options.enumerate() {
            message = message
                + if index == 0 {
                    "; expected one of "
                } else {
                    ", "
                }
                + name;
        }
        Err(Error::Refused(message))
    }

    fn get(&self, name: Name) -> Option<&str> {
        let name = name.spell(self.spelling);
        let found = self.given.iter().find(|(given, _)| *given == name);
        found.map(|(_, value)| value.as_str())
    }

    /// Whether the user gave this option. A boolean option that is `false` counts as not given.
    fn is_given(&self, name: Name) -> bool {
        self.get(name).is_some_and(|value| value != "false")
    }

    /// Returns an option's value, and records `name` as valid so that it is not refused as unknown.
    fn text(&mut self, name: Name) -> Option<&str> {
        self.known.push(name);
        self.get(name)
    }
}

/// These are called by the code that `#[derive(Request)]` writes.
#[allow(dead_code, reason = "not every game has every kind of option")]
impl Arguments {
    pub(crate) fn conflicts(&self, name: Name, other: Name) -> Result<()> {
        if self.is_given(name) && self.is_given(other) {
            return Err(Error::option(name, name + " cannot be used with " + other));
        }
        Ok(())
    }

    pub(crate) fn requires(&self, name: Name, other: Name) -> Result<()> {
        if self.is_given(name) && !self.is_given(other) {
            return Err(Error::option(other, name + " also needs " + other));
        }
        Ok(())
    }

    pub(crate) fn one<T, E: Display>(
        &mut self,
        name: Name,
        default: Option<&str>,
        parse: fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        let text = self.text(name);
        let missing = || Error::option(name, name + " is required");
        read(name, text.or(default).ok_or_else(missing)?, parse)
    }

    pub(crate) fn optional<T, E: Display>(
        &mut self,
        name: Name,
        parse: fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let text = self.text(name);
        text.map(|text| read(name, text, parse)).transpose()
    }

    pub(crate) fn list<T, E: Display>(
        &mut self,
        name: Name,
        parse: fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>> {
        let text = self.text(name).unwrap_or_default();
        let items = text.split_terminator(',');
        items.map(|item| read(name, item, parse)).collect()
    }
}

fn read<T, E: Display>(name: Name, text: &str, parse: fn(&str) -> Result<T, E>) -> Result<T> {
    parse(text).map_err(|reason| Error::invalid_value(name, text, &reason))
}
