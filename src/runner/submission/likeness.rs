//! Finds entries that are the same, apart from white space, comments and the names of their files.
//!
//! This is not a plagiarism detector: one renamed variable makes two programs different.

use parlor_text::Text;

use super::kind::{self, Syntax};
use super::{SourceFile, Submission};
use crate::runner::fingerprint::Fingerprint;

impl Submission {
    /// Returns a hash of the code, which is equal for duplicates. It is `None` if there is no code.
    pub(in crate::runner) fn likeness(&self) -> Option<Fingerprint> {
        // If we know none of the languages, every file except the documents counts as code.
        let has_sources = self.files.iter().any(SourceFile::is_source);
        let is_code =
            |file: &&SourceFile| file.is_source() || !has_sources && !kind::is_document(&file.path);
        let code = |file: &SourceFile| {
            let script = file.content.starts_with(b"#!").then_some(Syntax::Shell);
            match Text::decode(&file.content) {
                Ok(text) => bare(text.as_str(), kind::syntax(&file.path).or(script)).into_bytes(),
                Err(_) => file.content.clone(),
            }
        };
        let mut parts: Vec<_> = self.files.iter().filter(is_code).map(code).collect();
        parts.retain(|part| !part.is_empty());
        parts.sort();
        (!parts.is_empty()).then(|| Fingerprint::of_bytes(&parts.join(&0)))
    }
}

/// Removes the comments and the white space from `text`. Strings stay as they are.
fn bare(text: &str, syntax: Option<Syntax>) -> String {
    let text = text.replace("\r\n", "\n");
    let (mut kept, mut rest) = (String::new(), &text[..]);
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let comment = syntax.and_then(|syntax| comment_length(before, rest, syntax));
        let string = || syntax.and_then(|syntax| string_length(rest, syntax));
        let (token, after) = rest.split_at(comment.or_else(string).unwrap_or(first.len_utf8()));
        if comment.is_none() && !first.is_whitespace() {
            kept.push_str(token);
        }
        rest = after;
    }
    kept
}

/// Returns the length of the comment at the start of `rest`, which follows the text `before`.
fn comment_length(before: &str, rest: &str, syntax: Syntax) -> Option<usize> {
    let line = || Some(rest.find('\n').unwrap_or(rest.len()));
    let follows = |blanks: &[char]| before.is_empty() || before.ends_with(blanks);
    match syntax {
        Syntax::Python if rest.starts_with('#') => line(),
        // A string in triple quotes at the start of a line is documentation.
        Syntax::Python if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
            let start = before.trim_end_matches([' ', '\t']);
            string_length(rest, syntax).filter(|_| start.is_empty() || start.ends_with('\n'))
        }
        Syntax::Shell if rest.starts_with('#') && follows(&[' ', '\t', '\n', ';']) => line(),
        Syntax::Python | Syntax::Shell => None,
        _ if rest.starts_with("//") => line(),
        _ if rest.starts_with("/*") => {
            let (mut at, mut depth) = (2, 1);
            while depth > 0 && at < rest.len() {
                (at, depth) = match &rest.as_bytes()[at..] {
                    [b'*', b'/', ..] => (at + 2, depth - 1),
                    [b'/', b'*', ..] if syntax == Syntax::Rust => (at + 2, depth + 1),
                    _ => (at + 1, depth),
                };
            }
            Some(at)
        }
        _ => None,
    }
}

/// Returns the length of the string or quoted character at the start of `rest`.
fn string_length(rest: &str, syntax: Syntax) -> Option<usize> {
    let quotes = match syntax {
        Syntax::Python => &["\"\"\"", "'''", "\"", "'"][..],
        _ => &["\"", "'", "`"],
    };
    let quote = quotes.iter().find(|quote| rest.starts_with(*quote))?;
    // A single quote also starts a lifetime in Rust, and separates digits in C++.
    let is_character = rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'');
    if *quote == "'" && matches!(syntax, Syntax::C | Syntax::Rust) && !is_character {
        return None;
    }
    let (bytes, mut at) = (rest.as_bytes(), quote.len());
    while at < bytes.len() && !bytes[at..].starts_with(quote.as_bytes()) {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(bytes.len().min(at + quote.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_and_white_space_are_removed() {
        for (syntax, text, expected) in [
            (Syntax::C, "a /* \" /* é */ = 1; // it's\r\nb", "a=1;b"),
            (
                Syntax::C,
                r#"f("a // \" b", '"', ' ') /*"#,
                r#"f("a // \" b",'"',' ')"#,
            ),
            (
                Syntax::C,
                "#include <a.h>\n1'000 // x",
                "#include<a.h>1'000",
            ),
            (Syntax::Rust, "&'a /* /* */ */ b, '\\'' // 'c", "&'ab,'\\''"),
            (Syntax::JavaScript, "'a // b' // c", "'a // b'"),
            (
                Syntax::Python,
                "  '''doc'''\na = 7 // 2# x\nb = '''# y'''",
                "a=7//2b='''# y'''",
            ),
            (
                Syntax::Shell,
                "#!/bin/sh\necho $# # it's\n\"é\\",
                "echo$#\"é\\",
            ),
        ] {
            assert_eq!(bare(text, Some(syntax)), expected);
        }
    }

    #[test]
    fn file_names_and_documents_do_not_count() {
        let of = |files| Submission::of(files).likeness();
        let first = of(&[("a.c", "int a;"), ("b.c", "int b;"), ("notes.txt", "mine")]);
        assert_eq!(first, of(&[("x.c", "int  b ;"), ("y.c", "int a; //")]));
        assert_ne!(first, of(&[("a.c", "int a;"), ("b.c", "int c;")]));
        assert_eq!(of(&[("a.c", "// to do")]), None);
        assert_eq!(of(&[("report.pdf", "%PDF")]), None);
    }
}
