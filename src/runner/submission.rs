//! The files that a student handed in. We read them once and never change them; a build gets a
//! copy.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::{DirEntry, WalkDir};

use super::fingerprint::Fingerprint;
use super::tree;

/// The size limit of a submission. It is enough even if a student includes the course's tests.
const MAX_BYTES: u64 = 256 << 20;

#[derive(Debug)]
pub(super) struct Submission {
    /// In the order of their paths.
    pub(super) files: Vec<SourceFile>,
}

#[derive(Debug)]
pub(super) struct SourceFile {
    /// Relative to the top folder of the submission.
    pub(super) path: PathBuf,
    pub(super) content: Vec<u8>,
    pub(super) is_executable: bool,
}

impl Submission {
    /// Reads a file or a folder. If all the files are in one subfolder, as after unpacking an
    /// archive, that subfolder is used as the top folder.
    ///
    /// A file for which `may_read` is false is not read, and is added to `left_out`. An
    /// [`io::Error`] is a problem of this machine, and any other error is a problem of the
    /// submission.
    pub(super) fn read(
        root: &Path,
        may_read: impl Fn(&Path) -> bool,
        left_out: &mut Vec<PathBuf>,
    ) -> anyhow::Result<Self> {
        let (mut files, mut bytes) = (Vec::new(), 0);
        let is_wanted = |found: &DirEntry| {
            let is_wanted = !is_clutter(found);
            if is_wanted && !may_read(found.path()) {
                left_out.push(found.path().to_owned());
                return false;
            }
            is_wanted
        };
        let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
        for found in walk.into_iter().filter_entry(is_wanted) {
            let found = match found {
                // Skip broken links, such as an editor's lock file, and links that form a loop.
                Err(error) if error.path().is_some_and(Path::is_symlink) => continue,
                found => found.map_err(io::Error::from)?,
            };
            let metadata = found.metadata().map_err(io::Error::from)?;
            if metadata.is_file() {
                bytes += metadata.len();
                ensure!(
                    bytes <= MAX_BYTES,
                    "it holds more than {} MiB",
                    MAX_BYTES >> 20
                );
                files.push(SourceFile {
                    content: fs::read(found.path())
                        .with_context(|| format!("cannot read {}", found.path().display()))?,
                    is_executable: tree::is_executable(found.path(), &metadata),
                    path: found.into_path(),
                });
            }
        }
        ensure!(!files.is_empty(), "it holds no file");
        let mut folders = files[0].path.ancestors().skip(1);
        let top = folders.find(|folder| files.iter().all(|file| file.path.starts_with(folder)));
        let top = top.unwrap_or(Path::new("")).to_owned();
        for file in &mut files {
            file.path = file.path.strip_prefix(&top)?.to_owned();
        }
        Ok(Self { files })
    }

    /// Makes a submission from (path, content) pairs of text files.
    pub(super) fn of(files: &[(&str, &str)]) -> Self {
        let file = |&(path, content): &(&str, &str)| SourceFile {
            path: path.into(),
            content: content.into(),
            is_executable: false,
        };
        Self {
            files: files.iter().map(file).collect(),
        }
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let part = |file: &SourceFile| {
            let name = file.path.to_string_lossy().into_owned();
            (
                name,
                Fingerprint::of_bytes(&file.content),
                file.is_executable,
            )
        };
        Fingerprint::of(&self.files.iter().map(part).collect::<Vec<_>>())
    }

    pub(super) fn copy_to(&self, folder: &Path) -> io::Result<()> {
        for file in &self.files {
            let path = folder.join(&file.path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, &file.content)?;
            tree::reset_permissions(&path, file.is_executable)?;
        }
        Ok(())
    }
}

/// Whether a tool left this file or folder among the sources. We skip Git's and macOS's files, and
/// caches such as Cargo's `target`.
fn is_clutter(found: &DirEntry) -> bool {
    let name = found.file_name().to_string_lossy();
    [".git", ".DS_Store", "__MACOSX", "__pycache__"].contains(&&*name)
        || name.starts_with("._")
        || found.path().join("CACHEDIR.TAG").exists()
}
