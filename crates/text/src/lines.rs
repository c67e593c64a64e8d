//! Splits text into numbered lines.

use crate::{Diagnostic, Place};

/// Whether a character counts as a blank: any white space, including non-breaking spaces, or an
/// invisible character left by copying text or joining files (such as a byte-order mark).
#[inline]
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

/// One line of a file, without its ending.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// The line's number, from 1.
    #[inline]
    pub fn number(self) -> usize {
        self.number
    }

    /// The whole line.
    #[inline]
    pub fn text(self) -> &'a str {
        self.text
    }

    /// The line without the blanks at either end.
    #[inline]
    pub fn trimmed(self) -> &'a str {
        self.text.trim_matches(is_blank)
    }

    /// Whether the line holds nothing but blanks.
    #[inline]
    pub fn is_blank(self) -> bool {
        self.text.chars().all(is_blank)
    }

    /// Splits the line at byte `at`, into two lines with the same number.
    #[inline]
    pub fn split_at(self, at: usize) -> (Self, Self) {
        let (first, second) = self.text.split_at(at);
        (
            Self {
                text: first,
                ..self
            },
            Self {
                text: second,
                ..self
            },
        )
    }

    /// Returns the location of `part`, which should be a slice of this line. If it is not, returns
    /// the location of the whole line.
    ///
    /// This counts the characters before `part`, which is slow, so call it only to report an error.
    pub fn place(self, part: &str) -> Place {
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        match self.text.split_at_checked(start) {
            Some((before, rest)) if rest.is_char_boundary(part.len()) => {
                Place::new(self.number, before, part, &rest[part.len()..])
            }
            _ => Place::new(self.number, "", self.text, ""),
        }
    }

    /// Creates an error that points at `part`, which is a slice of this line's text.
    #[cold]
    pub fn error(self, part: &str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.place(part), message)
    }
}

/// The lines of a [`Text`](crate::Text), blank ones included.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    whole: &'a str,
    rest: &'a str,
    taken: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            whole: text,
            rest: text,
            taken: 0,
        }
    }

    /// The next line that is not blank.
    #[inline]
    pub fn next_filled(&mut self) -> Option<Line<'a>> {
        self.find(|line| !line.is_blank())
    }

    /// The next line that is not blank. `what` describes the expected content, for the error.
    ///
    /// # Errors
    /// If the file ends first.
    #[inline]
    pub fn expect(&mut self, what: &str) -> Result<Line<'a>, Diagnostic> {
        self.next_filled().ok_or_else(|| self.cut_off(what))
    }

    /// Creates the error for a file that ends too early. `what` describes the missing content.
    #[cold]
    pub fn cut_off(&self, what: &str) -> Diagnostic {
        let filled = self.whole.trim_end_matches(is_blank);
        let cause = if filled.is_empty() {
            "the file is empty"
        } else {
            "the file ends here"
        };
        Diagnostic::new(
            Lines::new(filled).end(),
            format!("expected {what}, but {cause}"),
        )
    }

    /// The number of bytes not yet read. Use it to check a size in a header before allocating.
    pub fn remaining_bytes(&self) -> usize {
        self.rest.len()
    }

    pub(crate) fn end(self) -> Place {
        let ends_a_line = self.whole.ends_with(['\n', '\r']);
        match self.last() {
            Some(line) if ends_a_line => Place::new(line.number + 1, "", "", ""),
            Some(line) => Place::new(line.number, line.text, "", ""),
            None => Place::new(1, "", "", ""),
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let length = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes());
        let (text, ending) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        let ending_length = match ending.as_bytes() {
            // CR CR LF appears when a CRLF file is converted to Windows line endings again.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            [_, ..] => 1,
            [] => 0,
        };
        self.rest = &ending[ending_length..];
        self.taken += 1;
        Some(Line {
            number: self.taken,
            text,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_gives_the_same_lines() {
        for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
            for last in ["", ending] {
                let text = format!("a{ending}{ending}b {last}");
                let lines: Vec<_> = Lines::new(&text)
                    .map(|line| (line.number(), line.text()))
                    .collect();
                assert_eq!(lines, [(1, "a"), (2, ""), (3, "b ")], "{text:?}");
            }
        }
    }

    #[test]
    fn a_missing_line_is_reported_after_the_last_filled_one() {
        let mut lines = Lines::new("\u{A0}\t\nab\n\n");
        assert_eq!(lines.expect("a row").unwrap().number(), 2);
        let error = lines.expect("a row").unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 2, column 3: expected a row, but the file ends here"
        );

        let error = Lines::new(" \n").expect("a row").unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 1, column 1: expected a row, but the file is empty"
        );
    }

    #[test]
    fn columns_count_characters() {
        let line = Lines::new("çã x").next().unwrap();
        assert_eq!(line.place(&line.text()[5..]).column(), 4);
        assert_eq!(line.place(&String::from("elsewhere")).column(), 1);
    }
}
