//! Makes text from a user's file safe to print.

use std::borrow::Cow;

/// [`quoted`] shortens a word to this many characters.
const QUOTED_LENGTH: usize = 40;

/// Escapes the characters that could control a terminal or reorder the text around them.
///
/// ```
/// assert_eq!(parlor_text::printable("red\x1B[31m"), r"red\u{1b}[31m");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(needs_escape) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if needs_escape(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped.into()
}

fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Formats a word for a message: escaped, between backticks, and shortened if it is long.
///
/// ```
/// assert_eq!(parlor_text::quoted("T21"), "`T21`");
/// ```
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(QUOTED_LENGTH) {
        Some((cut, _)) => format!("`{}…`", printable(&word[..cut])),
        None => format!("`{}`", printable(word)),
    }
}
