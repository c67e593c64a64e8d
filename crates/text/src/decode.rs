//! Decodes the bytes of a file into text.
//!
//! If there is a byte-order mark, it gives the encoding. Otherwise the file is UTF-16 if every
//! second byte at its start is zero. If not, UTF-8 is tried, and then Latin-1. Trying UTF-8 first
//! is safe because Latin-1 text with accents is almost never valid UTF-8.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Diagnostic, Lines};

/// DOS editors end a file with Ctrl-Z.
const DOS_END_OF_FILE: char = '\u{1A}';

/// How a file's characters were stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8, which includes ASCII.
    #[default]
    Utf8,
    /// UTF-16, in either byte order.
    Utf16,
    /// Latin-1, as Windows extends it (code page 1252).
    Latin1,
}

impl Encoding {
    /// Encodes the output `text` to match an input file. `self` is the encoding of that file.
    ///
    /// The output for a Latin-1 file is Latin-1, so that names copied from the input keep their
    /// bytes. It is UTF-8 for any other file, or if Latin-1 lacks one of the characters.
    pub fn reply(self, text: &str) -> Cow<'_, [u8]> {
        if self != Self::Latin1 || text.is_ascii() {
            return Cow::Borrowed(text.as_bytes());
        }
        // The encoder of `encoding_rs` would add 145 KB to the WebAssembly, so invert the decoder.
        let bytes = Vec::from_iter(0..=u8::MAX);
        let (letters, _) = transcode(WINDOWS_1252, &bytes);
        let byte_of = |letter| Some(bytes[letters.chars().position(|known| known == letter)?]);
        let encoded: Option<Vec<u8>> = text.chars().map(byte_of).collect();
        encoded.map_or(Cow::Borrowed(text.as_bytes()), Cow::Owned)
    }
}

/// The decoded text of a file. If the file is UTF-8, this borrows its bytes and makes no copy.
#[derive(Clone, Debug)]
pub struct Text<'a> {
    content: Cow<'a, str>,
    encoding: Encoding,
}

impl<'a> Text<'a> {
    /// Decodes UTF-8, UTF-16 or Latin-1, with or without a byte-order mark.
    ///
    /// # Errors
    /// If the bytes are not text, or are invalid in the encoding that their byte-order mark gives.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        if let [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] = bytes {
            return Err(error_after(
                "",
                "expected UTF-8, UTF-16 or Latin-1, found UTF-32",
            ));
        }
        let unmarked = match bytes {
            [1..=255, 0] | [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
            [0, 1..=255] | [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
            _ if str::from_utf8(bytes).is_ok() => UTF_8,
            _ => WINDOWS_1252,
        };
        let (used, mark) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((unmarked, 0));
        let (content, is_damaged) = transcode(used, &bytes[mark..]);
        let encoding = match used {
            _ if used == UTF_8 => Encoding::Utf8,
            _ if used == WINDOWS_1252 => Encoding::Latin1,
            _ => Encoding::Utf16,
        };
        if is_damaged {
            let valid = content.split(char::REPLACEMENT_CHARACTER).next();
            let message = match encoding {
                Encoding::Utf16 => "expected a whole UTF-16 character",
                _ => "expected UTF-8, as the file's byte-order mark says",
            };
            return Err(error_after(valid.unwrap_or_default(), message));
        }
        match memchr::memchr(0, content.as_bytes()) {
            None => Ok(Self { content, encoding }),
            Some(at) => Err(error_after(
                &content[..at],
                "expected text, found binary data",
            )),
        }
    }

    /// Returns the text. Line endings are left unchanged.
    pub fn as_str(&self) -> &str {
        self.content
            .strip_suffix(DOS_END_OF_FILE)
            .unwrap_or(&self.content)
    }

    /// How the characters were stored.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The lines of the text. They may end with LF, CRLF or CR.
    pub fn lines(&self) -> Lines<'_> {
        Lines::new(self.as_str())
    }
}

/// Returns the decoded text, and whether any invalid bytes were replaced.
#[cfg(not(all(feature = "js", target_family = "wasm")))]
fn transcode<'a>(
    encoding: &'static encoding_rs::Encoding,
    bytes: &'a [u8],
) -> (Cow<'a, str>, bool) {
    encoding.decode_without_bom_handling(bytes)
}

/// In WebAssembly, use JavaScript's decoder, because `encoding_rs` adds 145 KB to the download.
#[cfg(all(feature = "js", target_family = "wasm"))]
fn transcode<'a>(
    encoding: &'static encoding_rs::Encoding,
    bytes: &'a [u8],
) -> (Cow<'a, str>, bool) {
    use web_sys::{TextDecodeOptions, TextDecoder, TextDecoderOptions};

    if encoding == UTF_8 {
        let text = String::from_utf8_lossy(bytes);
        let is_damaged = matches!(text, Cow::Owned(_));
        return (text, is_damaged);
    }
    let decode = |is_strict| {
        let options = TextDecoderOptions::new();
        options.set_fatal(is_strict);
        let decoder = TextDecoder::new_with_label_and_options(encoding.name(), &options)?;
        // Without `stream`, Node 20 decodes characters such as € as control characters.
        let streaming = TextDecodeOptions::new();
        streaming.set_stream(true);
        let text = decoder.decode_with_u8_array_and_options(bytes, &streaming)?;
        decoder.decode().map(|rest| text + &rest)
    };
    match decode(true) {
        Ok(text) => (text.into(), false),
        Err(_) => (decode(false).unwrap_or_default().into(), true),
    }
}

fn error_after(decoded: &str, message: &str) -> Diagnostic {
    Diagnostic::new(Lines::new(decoded).end(), message).with_help("save the file as UTF-8 text")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = "lança: 3\n";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[track_caller]
    fn check(bytes: &[u8], encoding: Encoding) {
        let text = Text::decode(bytes).unwrap();
        assert_eq!((text.as_str(), text.encoding()), (SAMPLE, encoding));
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let marked = format!("\u{FEFF}{SAMPLE}");
        for sample in [SAMPLE, &marked, &format!("{SAMPLE}\u{1A}")] {
            check(sample.as_bytes(), Encoding::Utf8);
            check(&utf16(sample, u16::to_le_bytes), Encoding::Utf16);
            check(&utf16(sample, u16::to_be_bytes), Encoding::Utf16);
        }
        check(b"lan\xE7a: 3\n", Encoding::Latin1);
    }

    #[test]
    fn a_latin1_reply_keeps_every_byte() {
        let bytes: Vec<u8> = (b' '..=u8::MAX).collect();
        let text = Text::decode(&bytes).unwrap();
        assert_eq!(text.encoding().reply(text.as_str()), bytes);
    }

    #[test]
    fn other_replies_are_utf8() {
        assert_eq!(Encoding::Utf16.reply(SAMPLE), SAMPLE.as_bytes());
        assert_eq!(Encoding::Latin1.reply("剣"), "剣".as_bytes());
    }

    #[test]
    fn what_is_not_text_is_refused_at_its_place() {
        let check = |bytes: &[u8], (line, column), what| {
            let expected = format!("line {line}, column {column}: expected {what}");
            assert_eq!(Text::decode(bytes).unwrap_err().to_string(), expected);
        };
        check(b"ab\ncd\0e", (2, 3), "text, found binary data");
        check(b"\xFF\xFEa\0b", (1, 2), "a whole UTF-16 character");
        check(b"\xFF\xFE\0\xD8a\0", (1, 1), "a whole UTF-16 character");
        let not_utf32 = "UTF-8, UTF-16 or Latin-1, found UTF-32";
        check(b"\xFF\xFE\0\0a\0\0\0", (1, 1), not_utf32);
        let as_marked = "UTF-8, as the file's byte-order mark says";
        check(b"\xEF\xBB\xBFa\n\xE7", (2, 1), as_marked);
    }
}
