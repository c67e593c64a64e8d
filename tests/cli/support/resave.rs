//! Tests that a file gives the same result with other encodings, line endings and white space.

use super::parlor;

/// A name, and a function that converts a text to another encoding or layout.
#[derive(Clone, Copy)]
pub(crate) struct Way(pub(crate) &'static str, pub(crate) fn(&str) -> Vec<u8>);

/// Changes of encoding and layout that must not affect the meaning of any file format.
pub(crate) const ANY_FILE: &[Way] = &[
    Way("CRLF", |text| text.replace('\n', "\r\n").into()),
    Way("CR", |text| text.replace('\n', "\r").into()),
    Way("byte-order mark", |text| format!("\u{FEFF}{text}").into()),
    Way("UTF-16LE", |text| {
        utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes)
    }),
    Way("UTF-16BE", |text| {
        utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)
    }),
    Way("UTF-16 without a mark", |text| {
        utf16(text, u16::to_le_bytes)
    }),
    Way("Latin-1", |text| {
        latin1(&text.replace(' ', "\u{A0}").replace('\n', "\u{A0}\n"))
    }),
    Way("tabs", |text| text.replace(' ', "\t").into()),
    Way("non-breaking spaces", |text| {
        text.replace(' ', "\u{A0}").into()
    }),
    Way("doubled spaces", |text| text.replace(' ', "  ").into()),
    Way("indentation", |text| {
        each_line(text, |line| format!(" \t{line}"))
    }),
    Way("trailing spaces", |text| {
        each_line(text, |line| format!("{line} \t"))
    }),
    Way("blank lines about the text", |text| {
        format!("\n \n{text}\n\n").into()
    }),
    Way("no final newline", |text| text.trim_end().into()),
];

pub(crate) const BLANK_LINES: Way = Way("blank lines", |text| text.replace('\n', "\n\n").into());
pub(crate) const UPPER_CASE: Way = Way("upper case", |text| text.to_uppercase().into());
pub(crate) const LOWER_CASE: Way = Way("lower case", |text| text.to_lowercase().into());
pub(crate) const SPACED_PUNCTUATION: Way = Way("spaces about punctuation", |text| {
    [",", ":", "=", ";"]
        .iter()
        .fold(text.to_owned(), |text, mark| {
            text.replace(mark, &format!(" {mark} "))
        })
        .into()
});

/// Checks that `parlor ARGS` prints the same for `sample` and for each variant of it, made by
/// [`ANY_FILE`] and `more`. Returns that output, so that the caller can check it too.
#[track_caller]
pub(crate) fn check(args: &[&str], sample: &str, more: &[Way]) -> String {
    let clean = parlor(args).stdin(sample).answer();
    for Way(name, save) in ANY_FILE.iter().chain(more) {
        let output = parlor(args).stdin(save(sample)).output();
        assert!(
            output.status.success(),
            "{name}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        assert_eq!(String::from_utf8_lossy(&output.stdout), clean, "{name}");
    }
    clean
}

pub(crate) fn latin1(text: &str) -> Vec<u8> {
    text.chars()
        .map(|character| u8::try_from(character).unwrap())
        .collect()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn each_line(text: &str, change: fn(&str) -> String) -> Vec<u8> {
    text.lines()
        .map(|line| change(line) + "\n")
        .collect::<String>()
        .into()
}
