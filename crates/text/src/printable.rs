//! Users' text, made safe to show.

use std::borrow::Cow;

/// The most characters of a word that a message repeats.
const QUOTED_LENGTH: usize = 40;

/// Spells out the characters that would steer a terminal, or reorder the text around them.
///
/// ```
/// assert_eq!(parlor_text::printable("red\x1B[31m"), r"red\u{1b}[31m");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return text.into();
    }
    let mut spelled = String::with_capacity(text.len());
    for character in text.chars() {
        if steers(character) {
            spelled.extend(character.escape_default());
        } else {
            spelled.push(character);
        }
    }
    spelled.into()
}

fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// A word as a message quotes it: printable, between backticks, and shortened if it is long.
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
