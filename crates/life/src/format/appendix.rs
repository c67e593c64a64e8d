//! A rule file at the end of a pattern file.
//!
//! In RLE it follows the `!` as it is, which newer versions of Golly read too. In other formats each
//! of its lines is a comment that starts with `#@`, so that other programs still open the pattern.

use std::io::{self, Write};
use std::sync::OnceLock;

use parlor_text::{Diagnostic, Text, is_blank};

use super::kind::Format;
use crate::Rule;

const KEYWORD: &str = "@RULE";
const MARK: &str = "#@ ";
const PLAINTEXT_MARK: &str = "!#@ ";

pub(super) struct Appendix {
    /// The name on the `@RULE` line.
    pub(super) name: String,
    /// The rule file, after a blank line for each line of the pattern. So line numbers do not change.
    text: String,
    /// Whether the text came with a pattern, and is not a file of its own.
    is_in_pattern: bool,
    rule: OnceLock<Result<Rule, Diagnostic>>,
}

impl Appendix {
    /// If `file` has a line that starts with `@RULE`, returns the text before that line, and the rest.
    pub(super) fn split(file: &str) -> Option<(&str, Self)> {
        let (before, mark) = memchr::memchr_iter(b'@', file.as_bytes()).find_map(|at| {
            let before = file[at..].starts_with(KEYWORD).then(|| &file[..at])?;
            ["", MARK, PLAINTEXT_MARK].into_iter().find_map(|mark| {
                let is_indent = |blank| is_blank(blank) && !matches!(blank, '\n' | '\r');
                let before = before.strip_suffix(mark)?.trim_end_matches(is_indent);
                (before.is_empty() || before.ends_with(['\n', '\r'])).then_some((before, mark))
            })
        })?;
        let [pattern, rest] =
            [before, &file[before.len()..]].map(|part| Text::decode(part.as_bytes()).ok());
        let (mut text, rest) = ("\n".repeat(pattern?.lines().count()), rest?);
        for line in rest.lines() {
            let unmarked = line
                .trimmed()
                .strip_prefix(mark)
                .filter(|_| !mark.is_empty());
            let is_only_mark = line.trimmed() == mark.trim_end();
            text.extend([
                unmarked.unwrap_or(if is_only_mark { "" } else { line.text() }),
                "\n",
            ]);
        }
        text.replace_range(text.trim_end().len().., "\n");
        let appendix = Self {
            name: text
                .split_whitespace()
                .nth(1)
                .unwrap_or_default()
                .to_owned(),
            text,
            is_in_pattern: false,
            rule: OnceLock::new(),
        };
        Some((before, appendix))
    }

    /// Marks this as part of the pattern file that is being read, so its errors are about that file.
    pub(super) fn in_pattern(self) -> Self {
        Self {
            is_in_pattern: true,
            ..self
        }
    }

    pub(super) fn rule(&self) -> Result<Rule, Diagnostic> {
        let read = || {
            Rule::from_file(self.text.as_bytes()).map_err(|error| match self.is_in_pattern {
                true => error,
                false => error.in_file(&format!("{}.rule", self.name)),
            })
        };
        self.rule.get_or_init(read).clone()
    }
}

/// Writes the rule file `text` after a pattern in `format`.
pub(super) fn write(text: &str, format: Format, out: &mut dyn Write) -> io::Result<()> {
    let mark = match format {
        Format::Rle => "",
        Format::Macrocell | Format::MCell | Format::Life106 => MARK,
        Format::Plaintext => PLAINTEXT_MARK,
        Format::Course => return Ok(()),
    };
    let text = text.replace("\r\n", "\n");
    let mut lines = text.trim_end().split(['\n', '\r']);
    lines.try_for_each(|line| writeln!(out, "{}", [mark, line].concat().trim_end()))
}
