//! Unpacks a gzipped file, up to a limit.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use flate2::bufread::GzDecoder;
use parlor_text::{Diagnostic, Place};

use super::limits::MAX_UNPACKED_BYTES;

pub(super) const GZIP_MAGIC: &[u8] = b"\x1F\x8B";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

pub(super) fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Diagnostic> {
    let refusal = |message: &str| Diagnostic::new(Place::start_of_file(), message);
    if bytes.starts_with(ZIP_MAGIC) {
        return Err(refusal("expected a pattern, found a zip archive").with_help("unpack it first"));
    }
    if !bytes.starts_with(GZIP_MAGIC) {
        return Ok(bytes.into());
    }
    let mut unpacked = Vec::new();
    match unpack_members(bytes, &mut unpacked) {
        Ok(()) if unpacked.len() as u64 <= MAX_UNPACKED_BYTES => Ok(unpacked.into()),
        Ok(()) => Err(refusal(&format!(
            "this gzipped file unpacks to more than the limit of {} MiB",
            MAX_UNPACKED_BYTES >> 20
        ))),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
            Err(refusal("this gzipped file is cut off"))
        }
        Err(error) => Err(refusal(&format!("this gzipped file is damaged: {error}"))),
    }
}

/// Unpacks at most `MAX_UNPACKED_BYTES + 1` bytes. As in `gzip`, trailing zero bytes are ignored.
fn unpack_members(mut bytes: &[u8], unpacked: &mut Vec<u8>) -> io::Result<()> {
    while bytes.iter().any(|&byte| byte != 0)
        && let Some(room) = MAX_UNPACKED_BYTES.checked_sub(unpacked.len() as u64)
    {
        GzDecoder::new(&mut bytes)
            .take(room + 1)
            .read_to_end(unpacked)?;
    }
    Ok(())
}
