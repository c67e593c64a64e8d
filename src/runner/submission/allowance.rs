//! The limits on the files of one submission, including everything that its archives unpack to.

use std::io::Read;

use parlor_text::quoted;

/// This is enough even if a student includes the course's tests.
const MAX_BYTES: u64 = 256 << 20;
/// This is enough for a Cargo project that includes its dependencies.
const MAX_FILES: u32 = 100_000;

/// A reason to fail a submission, even if its program could be built.
#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("the path {} leads out of its folder", quoted(.0))]
    Escapes(String),
    #[error("the entry holds more than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the entry holds more than {MAX_FILES} files")]
    TooMany,
}

/// How many more bytes and files a submission may have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    bytes: u64,
    files: u32,
}

impl Allowance {
    pub(super) const FULL: Self = Self {
        bytes: MAX_BYTES,
        files: MAX_FILES,
    };

    pub(super) fn bytes(self) -> u64 {
        self.bytes
    }

    pub(super) fn min(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.min(other.bytes),
            files: self.files.min(other.files),
        }
    }

    /// Counts one file of `size` bytes.
    pub(super) fn charge(&mut self, size: u64) -> Result<(), Refusal> {
        self.bytes = self.bytes.checked_sub(size).ok_or(Refusal::TooLarge)?;
        self.files = self.files.checked_sub(1).ok_or(Refusal::TooMany)?;
        Ok(())
    }

    /// Reads and counts one file. Reading stops as soon as the file is known to be too large.
    pub(super) fn read(&mut self, file: &mut dyn Read) -> anyhow::Result<Vec<u8>> {
        let mut content = Vec::new();
        let read = file.take(self.bytes + 1).read_to_end(&mut content);
        self.charge(content.len() as u64)?;
        read?;
        Ok(content)
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn an_endless_file_is_cut_off_and_every_file_counts() {
        let start = Allowance { bytes: 9, files: 2 };
        let error = { start }.read(&mut io::repeat(0)).unwrap_err();
        assert!(matches!(error.downcast(), Ok(Refusal::TooLarge)));

        let mut allowance = start;
        assert_eq!(allowance.read(&mut io::repeat(1).take(9)).unwrap(), [1; 9]);
        assert!(allowance.charge(0).is_ok());
        assert!(matches!(allowance.charge(0), Err(Refusal::TooMany)));
    }
}
