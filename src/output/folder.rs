//! Folders of results, such as a kit or a published ranking.

use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, ensure};

use super::{Destination, make_folder};
use crate::input::{self, is_standard_stream};

/// Returns the absolute path of `path`, without symbolic links or `..`. The path need not exist.
/// Compare two such paths to find out whether one is inside the other.
pub(crate) fn real_path(path: &Path) -> anyhow::Result<PathBuf> {
    let cannot_follow = || format!("cannot follow the path {}", path.display());
    let absolute = path::absolute(path).with_context(cannot_follow)?;
    let mut real = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        if real.has_root() && real.symlink_metadata().is_ok() {
            real = real.canonicalize().with_context(cannot_follow)?;
        }
    }
    Ok(real)
}

/// Whether `folder` is missing, or holds only hidden files, such as `.git`.
pub(crate) fn is_unused(folder: &Path) -> anyhow::Result<bool> {
    ensure!(
        !is_standard_stream(folder),
        "expected the name of a folder, found `-`"
    );
    Ok(!folder.exists() || input::list(folder, 1)?.is_empty())
}

/// Replaces the file at `path` atomically. Makes its folder if that is missing.
pub(crate) fn write_file(path: &Path, content: &[u8]) -> anyhow::Result<()> {
    path.parent().map_or(Ok(()), make_folder)?;
    Destination::new(path, &[])?.write(|out| Ok(out.write_all(content)?))
}
