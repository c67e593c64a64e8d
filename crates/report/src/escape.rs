//! Escapes users' text, so that it cannot act as code in a page, a picture, JSON or a spreadsheet.
//!
//! For a terminal, see [`parlor_text::printable`].

use std::io::{self, Write};

use parlor_text::{is_blank, printable};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// Escapes `text` for use in an element or a quoted attribute, in HTML or SVG.
pub fn markup(text: &str) -> String {
    // XML forbids most control characters, so `printable` writes them as escapes like `\u{1b}`.
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// Returns `value` as JSON. It escapes `<` and control characters, so the text is safe in a
/// `<script>` and on a terminal.
pub fn json(value: &impl Serialize) -> io::Result<String> {
    let mut json = Vec::new();
    write_json(value, &mut json)?;
    Ok(String::from_utf8(json).expect("JSON is UTF-8"))
}

/// Writes the same text as [`json`], without holding all of it in memory.
pub fn write_json(value: &impl Serialize, out: impl Write) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Inert))?)
}

struct Inert;

impl Formatter for Inert {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        let is_active =
            |&(_, character): &(usize, char)| character == '<' || character.is_control();
        while let Some((at, character)) = text.char_indices().find(is_active) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(character))?;
            text = &text[at + character.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// Escapes `text` for a CSV field, so that a spreadsheet does not run it as a formula.
pub fn formula(text: &str) -> String {
    let mut field = printable(text).into_owned();
    if field
        .trim_start_matches(is_blank)
        .starts_with(['=', '+', '-', '@'])
        && field.parse::<f64>().is_err()
    {
        field.insert(0, '\'');
    }
    field
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOSTILE: &str = "</script><img/src='x'>&\x1B\u{9B}";

    #[test]
    fn markup_has_no_tag_or_control() {
        assert_eq!(
            markup(HOSTILE),
            r"&lt;/script&gt;&lt;img/src=&#39;x&#39;&gt;&amp;\u{1b}\u{9b}"
        );
    }

    #[test]
    fn json_keeps_its_value_without_a_tag_or_control() {
        let escaped = json(&HOSTILE).unwrap();
        assert!(!escaped.contains(['<', '\x1B', '\u{9B}']));
        assert_eq!(serde_json::from_str::<String>(&escaped).unwrap(), HOSTILE);
    }

    #[test]
    fn a_csv_field_is_never_a_formula() {
        assert_eq!(formula("=1+1"), "'=1+1");
        assert_eq!(formula(" @SUM(1,2)"), "' @SUM(1,2)");
        assert_eq!(formula("-1.5"), "-1.5");
    }
}
