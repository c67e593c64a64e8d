//! Reads a chart that is a JSON object from score to route.
//!
//! The object is taken one member at a time, so that each keeps its line, and so that a score that
//! is given twice is graded twice.

use parlor_text::{Diagnostic, Line, Text, is_blank};
use serde_json::Value;

use super::{Chart, SEPARATORS, score};
use crate::sheet;

const ROUTE: &str = r#"a route, such as "T20 D20" or ["T20", "D20"]"#;

pub(super) fn read(text: &Text<'_>) -> Result<Chart, Diagnostic> {
    let mut reader = Reader::new(text);
    let mut chart = Chart::default();
    reader.expect(&['{'], "a JSON object from score to route")?;
    loop {
        let (key_at, key) = reader.value("a score in quotes")?;
        let key = key.as_str().map_or_else(|| key.to_string(), str::to_owned);
        let score = score(key.trim()).map_err(|(_, message)| reader.error(key_at, message))?;
        reader.expect(&[':'], "`:`")?;

        let (route_at, route) = reader.value(ROUTE)?;
        let route =
            spelled(&route).ok_or_else(|| reader.error(route_at, format!("expected {ROUTE}")))?;
        let line = reader.line(key_at).1.number();
        (chart.add(line, score, sheet::words(&route, SEPARATORS)))
            .map_err(|(_, message)| reader.error(route_at, message))?;
        if reader.expect(&[',', '}'], "`,` or `}`")? == '}' {
            break;
        }
    }
    match reader.rest() {
        "" => Ok(chart),
        _ => Err(reader.error(reader.offset, "expected the file to end after the object")),
    }
}

/// A route as a line of text would hold it. An array of arrays is several routes.
fn spelled(route: &Value) -> Option<String> {
    match route {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => number.as_u64().map(|number| number.to_string()),
        Value::Array(parts) => {
            let between = if parts.iter().any(Value::is_array) {
                " or "
            } else {
                ","
            };
            Some(
                parts
                    .iter()
                    .map(spelled)
                    .collect::<Option<Vec<_>>>()?
                    .join(between),
            )
        }
        Value::Object(members) => spelled(members.get("route")?),
        Value::Bool(_) => None,
    }
}

struct Reader<'a> {
    text: &'a Text<'a>,
    /// Each line, after the offset of its first byte.
    lines: Vec<(usize, Line<'a>)>,
    /// The text with a space for each byte of each blank, as JSON knows only a few blanks.
    json: String,
    offset: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a Text<'a>) -> Self {
        let whole = text.as_str();
        let offset_of = |line: Line<'_>| line.text().as_ptr().addr() - whole.as_ptr().addr();
        let mut json = String::with_capacity(whole.len());
        for character in whole.chars() {
            if is_blank(character) {
                json.extend(std::iter::repeat_n(' ', character.len_utf8()));
            } else {
                json.push(character);
            }
        }
        Self {
            text,
            lines: text.lines().map(|line| (offset_of(line), line)).collect(),
            json,
            offset: 0,
        }
    }

    /// Moves past blanks, and returns what is left.
    fn rest(&mut self) -> &str {
        let rest = self.json[self.offset..].trim_start();
        self.offset = self.json.len() - rest.len();
        rest
    }

    fn expect(&mut self, marks: &[char], what: &str) -> Result<char, Diagnostic> {
        match self.rest().chars().next() {
            Some(mark) if marks.contains(&mark) => {
                self.offset += mark.len_utf8();
                Ok(mark)
            }
            Some(_) => Err(self.error(self.offset, format!("expected {what}"))),
            None => Err(self.text.lines().cut_off(what)),
        }
    }

    /// The next value, after the offset where it begins.
    fn value(&mut self, what: &str) -> Result<(usize, Value), Diagnostic> {
        let mut values = serde_json::Deserializer::from_str(self.rest()).into_iter();
        let (value, length) = (values.next(), values.byte_offset());
        let start = self.offset;
        self.offset += length;
        match value {
            Some(Ok(value)) => Ok((start, value)),
            Some(Err(error)) if !error.is_eof() => {
                // With no line breaks left, the column counts bytes from the start of the value.
                let at = start + error.column().saturating_sub(1);
                Err(self.error(at, format!("expected {what}")))
            }
            _ => Err(self.text.lines().cut_off(what)),
        }
    }

    fn line(&self, offset: usize) -> (usize, Line<'a>) {
        self.lines[self.lines.partition_point(|&(start, _)| start <= offset) - 1]
    }

    fn error(&self, offset: usize, message: impl Into<String>) -> Diagnostic {
        let (start, line) = self.line(offset);
        let rest = &line.text()[line.text().floor_char_boundary(offset - start)..];
        line.error(&rest[..rest.ceil_char_boundary(1)], message)
    }
}
