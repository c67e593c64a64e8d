//! Finds a pattern that was pasted inside Markdown fences or a forum's `[code]` tags.

use parlor_text::{Line, Lines};

use super::detect::{is_rle_header, looks_like_rle, signature};

/// The marks that open and close a block, in lower case.
const MARKS: [(&str, &str); 3] = [("```", "```"), ("~~~", "~~~"), ("[code]", "[/code]")];

/// The first code block of a file.
pub(super) struct CodeBlock<'a> {
    /// The file with the text outside the block made blank. Line and column numbers are unchanged.
    pub(super) text: String,
    /// How many lines of `text` come before the block.
    pub(super) lines_before: usize,
    /// A later line that starts another block or pattern.
    pub(super) second: Option<Line<'a>>,
}

impl<'a> CodeBlock<'a> {
    /// Returns `None` if there is no block, or if a pattern starts before it.
    pub(super) fn find(mut lines: Lines<'a>) -> Option<Self> {
        let starts_pattern = |line| is_rle_header(line) || signature(line).is_some();
        let first = lines.find(|&line| starts_pattern(line) || opening(line).is_some())?;
        let (start, closing) = opening(first)?;
        let content = &first.text()[start..];
        // A Markdown fence (three backticks or tildes) may be followed by the name of a language.
        let starts_below = content.trim().chars().all(char::is_alphanumeric);
        let lines_before = first.number() - usize::from(!starts_below);
        let mut text = "\n".repeat(lines_before);
        let indented = " ".repeat(first.text()[..start].chars().count()) + content;
        let on_first_line = (!starts_below).then_some(indented.as_str());
        let mut add = |row: &str| {
            let end = row.to_ascii_lowercase().find(closing);
            text.extend([&row[..end.unwrap_or(row.len())], "\n"]);
            end.is_some()
        };
        let _is_closed = on_first_line.is_some_and(&mut add) || lines.any(|line| add(line.text()));
        Some(Self {
            text,
            lines_before,
            second: lines.find(|&line| opening(line).is_some() || looks_like_rle(line.text())),
        })
    }
}

/// If `line` opens a code block, returns (the offset after the opening mark, the closing mark).
fn opening(line: Line<'_>) -> Option<(usize, &'static str)> {
    let text = line.text().to_ascii_lowercase();
    MARKS.into_iter().find_map(|(open, close)| {
        let after = &text[text.find(open)? + open.len()..];
        // A Markdown fence may have more than three backticks or tildes.
        Some((
            text.len() - after.trim_start_matches(['`', '~']).len(),
            close,
        ))
    })
}
