//! Splits text into words. A ring and its number, such as `treble 20`, stay together as one word.

use std::iter;

use parlor_text::is_blank;

use crate::board::spelling::is_ring_word;
use crate::files::source::offset;

/// The characters that separate words in every file, in addition to white space.
const SEPARATORS: &str = ",;:|()[]\"“”";

/// The characters that are trimmed from both ends of a word: single quotes and Markdown's marks.
const TRIMMED: [char; 5] = ['\'', '‘', '’', '`', '*'];

/// The error values of spreadsheets, such as `#N/A`. Their `#` does not begin a comment.
const CELL_ERRORS: [&str; 6] = ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!"];

/// Removes the comment from a line or a cell. A comment begins at a `#` that is outside quotes.
pub(crate) fn uncommented(text: &str) -> &str {
    if !text.as_bytes().contains(&b'#') {
        return text;
    }
    let mut is_quoted = false;
    let comment = text.match_indices(['"', '#']).find(|&(at, mark)| {
        is_quoted ^= mark == "\"";
        let is_error = |error: &&str| text[at + 1..].starts_with(error);
        mark == "#" && !is_quoted && !CELL_ERRORS.iter().any(is_error)
    });
    comment.map_or(text, |(at, _)| &text[..at])
}

pub(crate) fn words<'a>(text: &'a str, separators: &'static str) -> impl Iterator<Item = &'a str> {
    let divides = move |character: char| {
        !character.is_ascii_alphanumeric()
            && (is_blank(character)
                || SEPARATORS.contains(character)
                || separators.contains(character))
    };
    let offset = |word: &str| offset(text, word);
    let mut pieces = text
        .split(divides)
        .map(|piece| piece.trim_end_matches('.').trim_matches(TRIMMED))
        .filter(|piece| !piece.is_empty())
        .peekable();
    iter::from_fn(move || {
        let word = pieces.next()?;
        let is_joined = |next: &&str| {
            let between = &text[offset(word) + word.len()..offset(next)];
            (is_ring_word(word) || next.eq_ignore_ascii_case("eye"))
                && (between.chars().all(is_blank) || between == "-" || between == "/")
        };
        Some(match pieces.next_if(is_joined) {
            Some(next) => &text[offset(word)..offset(next) + next.len()],
            None => word,
        })
    })
}

/// Reads a whole number, which a spreadsheet may have written with `.0` at the end. A number that
/// is too large gives `u32::MAX`.
pub(crate) fn whole_number(word: &str) -> Option<u32> {
    let (digits, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_whole = !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && fraction.bytes().all(|byte| byte == b'0');
    is_whole.then(|| digits.parse().unwrap_or(u32::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_stays_with_its_number() {
        let found: Vec<_> = words("\"Treble 20\"; 'd16',T,5 bull's eye. .5", "").collect();
        assert_eq!(found, ["Treble 20", "d16", "T", "5", "bull's eye", ".5"]);
    }

    #[test]
    fn only_whole_numbers_are_read() {
        let numbers = ["20", "20.00", "20.5", "-2", "", "99999999999"].map(whole_number);
        assert_eq!(
            numbers,
            [Some(20), Some(20), None, None, None, Some(u32::MAX)]
        );
    }
}
