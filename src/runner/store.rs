//! The folder where builds and runs are saved. It is the `--keep` folder, or else a temporary one.
//!
//! ```text
//! .parlor-runs.json     the format's version
//! ana/build/            record.json, log.txt, and the built files in files/
//! ana/runs/a.txt/       record.json, output.txt, stderr.txt, verdict.txt, …
//! ```
//!
//! `record.json` is written last. So a build or run that was interrupted has none, and is done
//! again.

use std::collections::HashSet;
use std::fs::{self, File};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use crate::output::Destination;

const VERSION: u32 = 1;
/// Parlor 0.1 wrote records of version 1, and had no sandbox. We never reuse those builds and runs.
/// Before we repeat one, we move its old files to this folder.
const ARCHIVE: &str = ".version-1";
const RECORD_VERSION: u32 = 2;
const MANIFEST: &str = ".parlor-runs.json";
const RECORD: &str = "record.json";
/// The most characters in a folder name. A name may have 255 bytes, and a character takes up to 4.
const LONGEST_NAME: usize = 60;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

#[derive(Debug)]
pub(super) struct Store {
    root: PathBuf,
    /// Keeps a second command from using the same `--keep` folder.
    _lock: File,
}

impl Store {
    pub(super) fn open(root: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(root)?;
        let manifest = root.join(MANIFEST);
        if !Self::is_at(root) {
            // We delete outdated runs, so the folder must not hold anything else.
            ensure!(
                fs::read_dir(root)?.next().is_none(),
                "it holds other files; name a new or empty folder"
            );
            write_json(&manifest, &Manifest { version: VERSION })?;
        }
        let lock = File::open(&manifest)?;
        ensure!(
            !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)),
            "another contest is using it"
        );
        let Manifest { version } =
            serde_json::from_reader(&lock).with_context(|| format!("{MANIFEST} is damaged"))?;
        ensure!(
            version == VERSION,
            "it has format version {version}, and this Parlor knows only {VERSION}"
        );
        Ok(Self {
            root: root.to_owned(),
            _lock: lock,
        })
    }

    /// Whether this folder holds kept runs.
    pub(super) fn is_at(folder: &Path) -> bool {
        folder.join(MANIFEST).exists()
    }

    pub(super) fn slot(&self, path: &Path) -> Slot {
        Slot {
            folder: self.root.join(path),
            archive: self.root.join(ARCHIVE).join(path),
        }
    }
}

/// The folder of one build or run.
#[derive(Debug)]
pub(super) struct Slot {
    pub(super) folder: PathBuf,
    /// A folder that Parlor 0.1 wrote is moved to this path instead of being deleted.
    archive: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    /// Records of version 1 do not have this field.
    version: Option<u32>,
    /// A hash of the inputs of the build or run. If it is `None`, the result is never reused.
    fingerprint: Option<Fingerprint>,
    result: T,
}

impl Slot {
    fn record<T: DeserializeOwned>(&self) -> Option<Record<T>> {
        serde_json::from_slice(&fs::read(self.folder.join(RECORD)).ok()?).ok()
    }

    /// Returns the result saved in this folder, if it was saved with the same `fingerprint`.
    pub(super) fn recall<T: DeserializeOwned>(
        &self,
        fingerprint: Option<&Fingerprint>,
    ) -> Option<T> {
        let record = self.record()?;
        (record.version == Some(RECORD_VERSION) && record.fingerprint? == *fingerprint?)
            .then_some(record.result)
    }

    pub(super) fn remember(
        &self,
        fingerprint: Option<Fingerprint>,
        result: &impl Serialize,
    ) -> anyhow::Result<()> {
        let version = Some(RECORD_VERSION);
        write_json(
            &self.folder.join(RECORD),
            &Record {
                version,
                fingerprint,
                result,
            },
        )
    }

    pub(super) fn remove(&self) -> anyhow::Result<()> {
        let is_old = (self.record::<IgnoredAny>()).is_some_and(|record| record.version.is_none());
        let removed = if is_old && !self.archive.exists() {
            fs::create_dir_all(self.archive.parent().unwrap_or(&self.archive))
                .and_then(|()| fs::rename(&self.folder, &self.archive))
        } else if self.folder.exists() {
            fs::remove_dir_all(&self.folder)
        } else {
            Ok(())
        };
        removed.with_context(|| format!("cannot remove {}", self.folder.display()))
    }

    pub(super) fn clear(&self) -> anyhow::Result<()> {
        self.remove()?;
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot make {}", self.folder.display()))
    }
}

fn write_json(path: &Path, value: &impl Serialize) -> anyhow::Result<()> {
    Destination::new(path, &[])?
        .write(|out| Ok(writeln!(out, "{}", serde_json::to_string(value)?)?))
}

/// Creates folder names that are valid on every system. No two names are equal, even if letter case
/// is ignored.
#[derive(Default)]
pub(super) struct FolderNames(HashSet<String>);

impl FolderNames {
    pub(super) fn claim(&mut self, name: &str) -> String {
        let safe = |(index, letter): (usize, char)| match letter {
            '.' | '-' if index > 0 => letter,
            _ if letter.is_alphanumeric() => letter,
            _ => '_',
        };
        let letters = name.chars().take(LONGEST_NAME);
        let base: String = letters.enumerate().map(safe).collect();
        let numbered = (2..).map(|number| format!("{base}-{number}"));
        let mut candidates = iter::once(base.clone()).chain(numbered);
        let is_free = |name: &String| self.0.insert(name.to_lowercase());
        candidates.find(is_free).expect("numbers do not run out")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folder_names_are_safe_and_distinct() {
        let mut names = FolderNames::default();
        assert_eq!(
            ["ana", "Ana", "../up", "..", "Ștefan Pop", "ana"].map(|name| names.claim(name)),
            ["ana", "Ana-2", "_._up", "_.", "Ștefan_Pop", "ana-3"]
        );
    }
}
