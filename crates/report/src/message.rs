//! Messages that contain option names. A name is written as `--time-limit` on the command line, and
//! as `timeLimit` in JavaScript.

use std::fmt::{self, Display};
use std::ops::Add;

use crate::request::{Name, Spelling};

/// Text and names of options, joined with `+`: `Name("loops") + " needs " + Name("layout")`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Option(Name),
}

impl Message {
    /// The message as text, with option names written in the given `spelling`.
    pub fn spell(&self, spelling: Spelling) -> String {
        let spell = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Option(name) => name.spell(spelling),
        };
        self.0.iter().map(spell).collect()
    }
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.spell(Spelling::SnakeCase))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Name> for Message {
    fn from(name: Name) -> Self {
        Self(vec![Part::Option(name)])
    }
}

impl<T: Into<Self>> Add<T> for Message {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.append(&mut more.into().0);
        self
    }
}

impl Add<&str> for Name {
    type Output = Message;

    fn add(self, more: &str) -> Message {
        Message::from(self) + more
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_front_end_spells_names_in_its_own_way() {
        let message = Name("turn_start") + " is below " + Name("SCORE");
        assert_eq!(message.spell(Spelling::Flag), "--turn-start is below SCORE");
        assert_eq!(
            message.spell(Spelling::CamelCase),
            "turnStart is below score"
        );
        assert_eq!(message.to_string(), "turn_start is below score");
    }
}
