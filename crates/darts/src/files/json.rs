//! Reads JSON and JSON Lines, and remembers where each value stands in the file.

use std::fmt::Display;
use std::str::FromStr;

use jsonc_parser::ast::Value;
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::sheet::whole_number;
use super::source::Issue;
use crate::Error;

/// A JSON value, and the text that it was parsed from.
#[derive(Clone, Copy)]
pub(super) struct Node<'a, 'v> {
    source: &'a str,
    value: &'v Value<'a>,
}

/// Returns whether `text` begins with a JSON object, or with a list of objects.
pub(super) fn has_objects(text: &str) -> bool {
    let is_opening = |mark: char| mark == '[' || mark.is_whitespace();
    text.trim_start_matches(is_opening).starts_with('{')
}

/// Calls `visit` with the one value in `text`, or with the value on each of its lines.
pub(super) fn for_each<'a>(
    text: &'a str,
    mut visit: impl FnMut(Node<'a, '_>) -> Result<(), Issue<'a>>,
) -> Result<(), Issue<'a>> {
    let lines = (text.split(['\r', '\n'])).filter(|line| !line.trim().is_empty());
    let mut first_lines = lines.clone();
    let first = first_lines.next().filter(|_| first_lines.next().is_some());
    let sources = match first.map(parse) {
        Some(Ok(_)) => lines.collect(),
        _ => vec![text],
    };
    for source in sources {
        if let Some(value) = &parse(source)? {
            visit(Node { source, value })?;
        }
    }
    Ok(())
}

fn parse(source: &str) -> Result<Option<Value<'_>>, Issue<'_>> {
    let parsed = parse_to_ast(source, &CollectOptions::default(), &ParseOptions::default());
    parsed.map(|parsed| parsed.value).map_err(|error| {
        let cause = error.kind().to_string().to_lowercase();
        let message = format!("this JSON is damaged or cut short: {cause}");
        Issue::new(part(source, error.range()), message)
    })
}

/// Returns the part of `source` that the parser means by `range`.
pub(super) fn part(source: &str, Range { start, end }: Range) -> &str {
    &source[source.floor_char_boundary(start)..source.ceil_char_boundary(end)]
}

impl<'a, 'v> Node<'a, 'v> {
    /// Returns this value as it is written in the file.
    pub(super) fn text(self) -> &'a str {
        part(self.source, self.value.range())
    }

    /// Returns the member `name` of an object. A member that is `null` counts as missing.
    pub(super) fn get(self, name: &str) -> Option<Self> {
        let value = &self.value.as_object()?.get(name)?.value;
        (value.as_null_keyword().is_none()).then_some(Self { value, ..self })
    }

    /// Returns the member with the first of the `names` that an object has.
    pub(super) fn first_of(self, names: &[&str]) -> Option<Self> {
        names.iter().find_map(|name| self.get(name))
    }

    pub(super) fn is_list(self) -> bool {
        self.value.as_array().is_some()
    }

    /// Returns the items of a list. Any other value has no items.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        let items = self.value.as_array().into_iter();
        (items.flat_map(|list| &list.elements)).map(move |value| Self { value, ..self })
    }

    /// Returns the content of a string, or the digits of a number.
    pub(super) fn scalar(self) -> Option<&'v str> {
        scalar(self.value)
    }

    pub(super) fn whole_number(self) -> Result<u32, Issue<'a>> {
        (self.scalar().and_then(whole_number))
            .ok_or_else(|| Issue::expected("a whole number", self.text()))
    }

    /// Parses a string or a number, such as the name of a rule.
    pub(super) fn parse<T: FromStr<Err = Error>>(self) -> Result<T, Issue<'a>> {
        let text = self.scalar().unwrap_or(self.text());
        text.parse().map_err(|error| self.issue(error))
    }

    /// Returns whether an object has the member `name` with the value `true`.
    pub(super) fn has_flag(self, name: &str) -> bool {
        self.get(name).is_some_and(|flag| flag.text() == "true")
    }

    /// Returns an error that points at this value.
    pub(super) fn issue(self, message: impl Display) -> Issue<'a> {
        Issue::new(self.text(), message.to_string())
    }
}

/// Returns the content of a string, or the digits of a number.
pub(super) fn scalar<'v>(value: &'v Value<'_>) -> Option<&'v str> {
    match value {
        Value::StringLit(text) => Some(&text.value),
        Value::NumberLit(number) => Some(number.value),
        _ => None,
    }
}
