//! Reads words and numbers from a line.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Diagnostic, Line, is_blank, quoted};

/// Reads one line from left to right. It skips blanks before and after each item.
///
/// Pass a returned slice to [`Line::error`] to create an error that points at that slice.
#[derive(Clone, Copy, Debug)]
pub struct Scanner<'a> {
    line: Line<'a>,
    rest: &'a str,
}

impl<'a> Line<'a> {
    /// Creates a scanner at the start of the line.
    #[inline]
    pub fn scanner(self) -> Scanner<'a> {
        Scanner {
            line: self,
            rest: self.trimmed(),
        }
    }
}

impl<'a> Scanner<'a> {
    /// The line being read.
    #[inline]
    pub fn line(&self) -> Line<'a> {
        self.line
    }

    /// What is left of the line, without blanks at either end.
    #[inline]
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Whether nothing is left.
    #[inline]
    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    /// The next character, without consuming it.
    #[inline]
    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Consumes `literal` if it comes next, ignoring ASCII case. Returns whether it did.
    #[inline]
    pub fn eat(&mut self, literal: &str) -> bool {
        let found = self
            .rest
            .get(..literal.len())
            .is_some_and(|next| next.eq_ignore_ascii_case(literal));
        if found {
            self.take(literal.len());
        }
        found
    }

    /// Reads `literal`, in either letter case.
    ///
    /// # Errors
    /// If something else comes next.
    #[inline]
    pub fn expect(&mut self, literal: &str) -> Result<(), Diagnostic> {
        if self.eat(literal) {
            Ok(())
        } else {
            Err(self.expected(&quoted(literal)))
        }
    }

    /// Reads characters for as long as `belongs` accepts them. The result may be empty.
    #[inline]
    pub fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'a str {
        self.take(
            self.rest
                .find(|character| !belongs(character))
                .unwrap_or(self.rest.len()),
        )
    }

    /// Reads up to the next blank. The word is empty at the end of the line.
    #[inline]
    pub fn word(&mut self) -> &'a str {
        self.take_while(|character| !is_blank(character))
    }

    /// Reads a decimal integer with an optional sign. `what` names it in errors, such as "a row".
    ///
    /// # Errors
    /// If no integer comes next, if it has a fraction, or if it lies outside `range`.
    #[inline]
    pub fn integer<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, Diagnostic>
    where
        T: FromStr + PartialOrd + Display,
    {
        let bytes = self.rest.as_bytes();
        let sign = usize::from(matches!(bytes.first(), Some(b'+' | b'-')));
        let digits = bytes[sign..]
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count();
        if digits == 0 {
            return Err(self.expected(what));
        }
        if let [b'.', b'0'..=b'9', ..] = bytes[sign + digits..] {
            return Err(self.expected(&format!("{what}, a whole number")));
        }
        let number = self.take(sign + digits);
        match number.parse() {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => {
                let (least, most, found) = (range.start(), range.end(), quoted(number));
                let message = format!("expected {what} from {least} to {most}, found {found}");
                Err(self.line.error(number, message))
            }
        }
    }

    /// Checks that nothing is left.
    ///
    /// # Errors
    /// If there is more text on the line.
    #[inline]
    pub fn finish(&self) -> Result<(), Diagnostic> {
        if self.is_done() {
            Ok(())
        } else {
            Err(self.expected("the end of the line"))
        }
    }

    /// Creates the error "expected `what`, found …", pointing at the next word.
    #[cold]
    pub fn expected(&self, what: &str) -> Diagnostic {
        let word = { *self }.word();
        let found = if word.is_empty() {
            "the end of the line".into()
        } else {
            quoted(word)
        };
        self.line
            .error(word, format!("expected {what}, found {found}"))
    }

    #[inline]
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start_matches(is_blank);
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lines;

    fn scan(text: &str) -> Scanner<'_> {
        Lines::new(text).next().unwrap().scanner()
    }

    #[test]
    fn blanks_and_letter_case_do_not_matter() {
        for text in ["x=-12,rule", "\u{A0}X\t= -12\u{202F},\u{200B} rule  "] {
            let mut scanner = scan(text);
            assert!(scanner.eat("x") && scanner.eat("=") && !scanner.eat("="));
            assert_eq!(scanner.integer("a width", -99..=99), Ok(-12));
            assert_eq!(scanner.expect(","), Ok(()));
            assert_eq!(scanner.word(), "rule");
            assert_eq!(scanner.finish(), Ok(()));
        }
    }

    #[test]
    fn a_bad_number_is_named_with_its_place() {
        for (text, column, expected) in [
            ("  é", 3, "a row, found `é`"),
            ("- 1", 1, "a row, found `-`"),
            ("1.5", 1, "a row, a whole number, found `1.5`"),
            (" 0", 2, "a row from 1 to 99, found `0`"),
            ("-3", 1, "a row from 1 to 99, found `-3`"),
            ("999", 1, "a row from 1 to 99, found `999`"),
        ] {
            let error = scan(text).integer("a row", 1..=99_u8).unwrap_err();
            let expected = format!("line 1, column {column}: expected {expected}");
            assert_eq!(error.to_string(), expected);
        }
    }

    #[test]
    fn the_end_of_a_line_has_a_column() {
        let mut scanner = scan("ab  ");
        assert_eq!(
            scanner.finish().unwrap_err().message(),
            "expected the end of the line, found `ab`"
        );
        scanner.word();
        let error = scanner.expect("]").unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 1, column 3: expected `]`, found the end of the line"
        );
    }
}
