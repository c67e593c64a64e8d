//! Finds the literals in JavaScript, TypeScript or Python source, and rewrites them as JSON.
//!
//! `jsonc-parser` already accepts keys without quotes, single quotes and trailing commas. Other
//! syntax that is not JSON is replaced by JSON text of the same length, so that an offset in the
//! JSON is also an offset in the file.

use std::ops::Range;

use parlor_text::is_blank;

/// Pairs of (source text, JSON replacement), applied outside strings. The two texts of a pair have
/// the same length.
const RESPELLINGS: [(&str, &str); 7] = [
    ("(", "["),
    (")", "]"),
    ("None", "null"),
    ("True", "true"),
    ("False", "false"),
    ("undefined", "null     "),
    ("as const", "        "),
];

/// The opening and closing marks of each kind of comment. `""` means the end of the line.
const COMMENTS: [(&str, &str); 5] = [
    ("//", ""),
    ("#", ""),
    ("/*", "*/"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
];

pub(super) struct Literals {
    /// The whole text as JSON. Comments and all kinds of white space have become spaces.
    pub(super) json: String,
    /// The range of each pair of brackets, ordered by where they open. A bracket that is never
    /// closed runs to the end of the text.
    pub(super) spans: Vec<Range<usize>>,
}

impl Literals {
    pub(super) fn find(text: &str) -> Self {
        let mut json = String::with_capacity(text.len());
        let (mut spans, mut open) = (Vec::new(), Vec::new());
        while let Some(first) = text[json.len()..].chars().next() {
            let (at, rest) = (json.len(), &text[json.len()..]);
            if let Some(length) = comment_length(rest) {
                json += &" ".repeat(length);
            } else if let Some(length) = string_length(rest, first) {
                let quote = if first == '`' { '"' } else { first };
                json.push(quote);
                push_spaced(&mut json, &rest[1..length - 1]);
                json.push(quote);
            } else if let Some((_, new)) = RESPELLINGS.iter().find(|old| rest.starts_with(old.0)) {
                json += new;
            } else {
                // A quote after a backslash, as in a regular expression, does not begin a string.
                let length = if first == '\\' { 2 } else { 1 };
                push_spaced(&mut json, &rest[..rest.ceil_char_boundary(length)]);
            }
            if "{[(".contains(first) {
                open.push(spans.len());
                spans.push(at..text.len());
            } else if "}])".contains(first)
                && let Some(span) = open.pop()
            {
                spans[span].end = json.len();
            }
        }
        Self { json, spans }
    }
}

fn push_spaced(json: &mut String, text: &str) {
    for character in text.chars() {
        if is_blank(character) {
            json.extend(std::iter::repeat_n(' ', character.len_utf8()));
        } else {
            json.push(character);
        }
    }
}

fn comment_length(text: &str) -> Option<usize> {
    let (start, end) = COMMENTS.iter().find(|marks| text.starts_with(marks.0))?;
    let body = &text[start.len()..];
    let length = match *end {
        "" => body.find(['\r', '\n']),
        end => body.find(end),
    };
    Some(length.map_or(text.len(), |length| start.len() + length + end.len()))
}

/// Returns the length of the string literal at the start of `text`. Returns `None` if the quote is
/// not closed on the same line, because the character is then an apostrophe and not a quote.
fn string_length(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let body = text.strip_prefix(['"', '\'', '`'])?;
    let end = body.find(|character| {
        let ends = !is_escaped && [quote, '\r', '\n'].contains(&character);
        is_escaped = !is_escaped && character == '\\';
        ends
    })?;
    body[end..].starts_with(quote).then_some(end + 2)
}
