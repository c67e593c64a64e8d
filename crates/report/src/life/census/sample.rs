//! A census's samples, each of which stands for a pattern file.

use parlor_life::census::soup;
use parlor_life::format::{Format, Reader};

use super::wording::SOUP_PREFIX;

/// The RLE of a sample such as `soup:k_test7`, for `reader` to read. `None` if `name` is not one.
pub fn sample_file(name: &str, reader: &Reader) -> Option<Vec<u8>> {
    let id = name.strip_prefix(SOUP_PREFIX)?;
    // The cells depend on the rule, which the reader gives to an empty pattern too.
    let empty = reader.read(b"!").ok()?.into_pattern();
    let pattern = soup(id, empty.rule());
    let mut file = Vec::new();
    Format::Rle
        .write(&pattern, &mut file)
        .expect("a soup is small enough for RLE");
    Some(file)
}
