//! The files that a student handed in. We read them once and never change them; a build gets a
//! copy.

mod allowance;
mod archive;
pub(super) mod kind;
mod likeness;
mod merge;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, anyhow, ensure};
use parlor_text::quoted;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use self::allowance::Allowance;
use self::archive::Unpacked;
use super::fingerprint::Fingerprint;
use super::tree;

/// The longest file name and the longest path that every file system accepts, in bytes.
const MAX_NAME_BYTES: usize = 255;
const MAX_PATH_BYTES: usize = 900;

/// One file or folder of a student, directly in the folder or zip file that `--entries` names.
#[derive(Clone, Debug)]
pub(super) struct Upload {
    /// The name that a file gets in the entry. A folder's contents go to the top of the entry.
    pub(super) name: String,
    pub(super) origin: Origin,
    /// Whether the course site may have added a number to `name`.
    pub(super) may_be_renamed: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Origin {
    Disk(PathBuf),
    /// A zip file, and the index of each member with its path in the upload. For an upload that is
    /// one file, that path is empty.
    Zip(Arc<Mutex<ZipArchive<File>>>, Vec<(usize, String)>),
}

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
    /// Reads a student's uploads, and unpacks the archives in them. If all the files are in one
    /// subfolder, that subfolder is used as the top folder.
    ///
    /// `may_read` gets the path of an upload and a path inside it. `notes` gets a line for each
    /// file that is left out. An [`io::Error`] is a problem of this machine, and any other error is
    /// a problem of the submission.
    pub(super) fn read(
        uploads: &[Upload],
        may_read: impl Fn(&Path, &Path) -> bool,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<Self> {
        let (mut files, mut renamed, mut allowance) = (Vec::new(), Vec::new(), Allowance::FULL);
        for upload in uploads {
            let list = if upload.may_be_renamed {
                &mut renamed
            } else {
                &mut files
            };
            list.extend(upload.read(&may_read, &mut allowance, notes)?);
        }
        merge::restore_names(&mut renamed, notes);
        files.append(&mut renamed);
        let mut files = merge::unpack_archives(files, 0, &mut allowance, notes)?;
        // The sort is stable, so a file that was handed in wins against one from an archive.
        files.sort_by(|a, b| a.path.cmp(&b.path));
        files.dedup_by(|later, first| later.path == first.path);
        ensure!(!files.is_empty(), "it holds no file");
        strip_top_folder(&mut files);
        check_paths(&files)?;
        // Course sites and Windows lose the permission to execute a file.
        if !files.iter().any(|file| file.is_executable) {
            for file in &mut files {
                let is_binary = file.content.starts_with(b"\x7FELF");
                file.is_executable = file.content.starts_with(b"#!")
                    || is_binary && !kind::has_extension(&file.path, "o so");
            }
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

    /// Returns the files that are not documents, such as the student's report.
    pub(super) fn program_files(&self) -> impl Iterator<Item = &SourceFile> {
        (self.files.iter()).filter(|file| !kind::is_document(&file.path))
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

impl Upload {
    fn read(
        &self,
        may_read: impl Fn(&Path, &Path) -> bool,
        allowance: &mut Allowance,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<Vec<SourceFile>> {
        let root = match &self.origin {
            Origin::Disk(root) => root,
            Origin::Zip(zip, members) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let mut unpacked = Unpacked::new(allowance);
                for (index, path) in members {
                    let path = if path.is_empty() { &self.name } else { path };
                    let added = unpacked.add_from_zip(&mut zip, *index, path);
                    added.map_err(|error| anyhow!("cannot unpack {}: {error:#}", quoted(path)))?;
                }
                return unpacked.finish();
            }
        };
        let is_wanted = |found: &DirEntry| {
            let is_wanted = !kind::is_clutter(found.path(), Path::exists);
            if is_wanted && !may_read(root, found.path()) {
                notes.push(format!(
                    "{} is left out: it is, or links to, a file that entries may not read",
                    found.path().display()
                ));
                return false;
            }
            is_wanted
        };
        let mut files = Vec::new();
        let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
        for found in walk.into_iter().filter_entry(is_wanted) {
            let found = match found {
                // Skip broken links, such as an editor's lock file, and links that form a loop.
                Err(error) if error.path().is_some_and(Path::is_symlink) => continue,
                found => found.map_err(io::Error::from)?,
            };
            let (path, metadata) = (found.path(), found.metadata().map_err(io::Error::from)?);
            if metadata.is_file() {
                allowance.charge(metadata.len())?;
                files.push(SourceFile {
                    content: fs::read(path)
                        .with_context(|| format!("cannot read {}", path.display()))?,
                    is_executable: tree::is_executable(path, &metadata),
                    path: match found.depth() {
                        0 => self.name.clone().into(),
                        _ => path.strip_prefix(root)?.to_owned(),
                    },
                });
            }
        }
        Ok(files)
    }
}

impl SourceFile {
    fn is_source(&self) -> bool {
        kind::syntax(&self.path).is_some()
    }

    /// Whether this source file seems to be the start of a program.
    fn has_main(&self) -> bool {
        let has_function = |text: &str| {
            text.match_indices("main").any(|(at, word)| {
                !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
                    && text[at + word.len()..].trim_start().starts_with('(')
            })
        };
        self.is_source() && {
            let text = String::from_utf8_lossy(&self.content);
            self.path.ends_with("main.py") || text.contains("__main__") || has_function(&text)
        }
    }
}

/// Removes the folders that all the paths start with.
fn strip_top_folder(files: &mut [SourceFile]) {
    let mut folders = files
        .iter()
        .take(1)
        .flat_map(|file| file.path.ancestors().skip(1));
    let top = folders.find(|folder| files.iter().all(|file| file.path.starts_with(folder)));
    let depth = top.map_or(0, |top| top.iter().count());
    for file in files {
        file.path = file.path.iter().skip(depth).collect();
    }
}

/// Fails if the files could not be written to a disk. An archive can hold any names.
fn check_paths(files: &[SourceFile]) -> anyhow::Result<()> {
    let paths: HashSet<&Path> = files.iter().map(|file| &*file.path).collect();
    for SourceFile { path, .. } in files {
        let name = path.to_string_lossy();
        ensure!(
            name.len() <= MAX_PATH_BYTES
                && !name.contains('\0')
                && path.iter().all(|part| part.len() <= MAX_NAME_BYTES)
                && !path.ancestors().skip(1).any(|up| paths.contains(up)),
            "no file can have the name {}",
            quoted(&name)
        );
    }
    Ok(())
}
