//! A pattern's name, author and comments, as each format marks them.
//!
//! | Format | Name | Author | Comment |
//! |---|---|---|---|
//! | `.cells` | `!Name:` | `!Author:` | `!` |
//! | the others | `#N` | `#O` | `#C`, `#D`, or `#` with no tag that means anything |

use std::io::{self, Write};

use parlor_text::{Line, Scanner, is_blank};

use crate::pattern::Field;

/// The marks before a name, an author and a comment.
pub(super) type Marks = [&'static str; 3];

pub(super) const HASH_MARKS: Marks = ["#N ", "#O ", "#C "];
pub(super) const PLAINTEXT_MARKS: Marks = ["!Name: ", "!Author: ", "!"];

/// Returns a scanner for the text after `tag`, if `line` starts with that word. Ignores case.
pub(super) fn after_tag<'a>(line: Line<'a>, tag: &str) -> Option<Scanner<'a>> {
    let mut scanner = line.scanner();
    let is_tagged =
        scanner.eat(tag) && !line.trimmed()[tag.len()..].starts_with(char::is_alphabetic);
    is_tagged.then_some(scanner)
}

/// Returns the kind and the text of a comment line, which starts with `#` or `!`.
pub(super) fn read(line: Line<'_>) -> (Field, &str) {
    let text = line.trimmed();
    for (tag, field) in [("!Name:", Field::Name), ("!Author:", Field::Author)] {
        let mut scanner = line.scanner();
        if scanner.eat(tag) {
            return (field, scanner.rest());
        }
    }
    let Some(text) = text.strip_prefix('#') else {
        return (Field::Comment, &text[1..]);
    };
    // Remove only one blank after the tag. Further blanks may be the indentation of a drawing.
    let (tag, rest) = text.split_once(is_blank).unwrap_or((text, ""));
    match tag {
        "N" | "n" => (Field::Name, rest),
        "O" | "o" => (Field::Author, rest),
        "C" | "c" | "D" | "d" | "" => (Field::Comment, rest),
        _ => (Field::Comment, text),
    }
}

pub(super) fn write<'a>(
    mut lines: impl Iterator<Item = (Field, &'a str)>,
    marks: Marks,
    out: &mut dyn Write,
) -> io::Result<()> {
    lines.try_for_each(|(field, text)| {
        let line = [marks[field as usize], text].concat();
        writeln!(out, "{}", line.trim_end())
    })
}
