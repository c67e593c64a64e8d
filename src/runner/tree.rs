//! Copies and measures the folders that an entry has written to, and restores their permissions. We
//! never follow symbolic links in these folders.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use walkdir::WalkDir;

use super::fingerprint::Fingerprint;

/// Stops us from starting a process while another thread copies files. The new process would
/// inherit the open file, and Linux refuses to run a file that is open for writing. `copy` takes
/// the read lock, and `supervise` takes the write lock.
pub(super) static COPYING: RwLock<()> = RwLock::new(());

/// Copies the files, folders and symbolic links under `from`, with each file's modification time.
pub(super) fn copy(from: &Path, to: &Path) -> anyhow::Result<()> {
    let _copying = COPYING.read().unwrap_or_else(PoisonError::into_inner);
    for found in WalkDir::new(from) {
        let found = found?;
        let (metadata, path) = (found.metadata()?, to.join(found.path().strip_prefix(from)?));
        if metadata.is_dir() {
            fs::create_dir_all(&path)?;
        } else if metadata.is_file() {
            let mut file = File::create(&path)?;
            io::copy(&mut File::open(found.path())?, &mut file)?;
            file.set_modified(metadata.modified()?)?;
            reset_permissions(&path, is_executable(found.path(), &metadata))?;
        } else if metadata.is_symlink() {
            #[cfg(unix)]
            std::os::unix::fs::symlink(fs::read_link(found.path())?, &path)?;
        }
    }
    Ok(())
}

/// Hashes the names and the contents of everything under `folder`.
pub(super) fn fingerprint(folder: &Path) -> anyhow::Result<Fingerprint> {
    let mut parts = Vec::new();
    for found in WalkDir::new(folder).sort_by_file_name() {
        let found = found?;
        let (path, metadata) = (found.path(), found.metadata()?);
        let content = if metadata.is_file() {
            fs::read(path)?
        } else {
            Vec::new()
        };
        parts.push((
            path.strip_prefix(folder)?.to_string_lossy().into_owned(),
            Fingerprint::of_bytes(&content),
            is_executable(path, &metadata),
        ));
    }
    Ok(Fingerprint::of(&parts))
}

/// Resolves the symbolic links in all but the last part of `path`. That part need not exist.
pub(super) fn location(path: &Path) -> Option<PathBuf> {
    let path = path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

/// Returns the total size of the files under `folder`, in bytes.
pub(super) fn size(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().flatten();
    let sizes = files.filter_map(|found| Some(found.metadata().ok()?.len()));
    sizes.fold(0, u64::saturating_add)
}

/// Lets us read and delete everything under `path` again. An entry may have changed permissions.
pub(super) fn unlock(path: &Path) {
    let Ok(metadata) = path.symlink_metadata() else {
        return;
    };
    if metadata.is_dir() || metadata.is_file() {
        let _ = reset_permissions(path, metadata.is_dir() || is_executable(path, &metadata));
    }
    if metadata.is_dir() {
        for found in fs::read_dir(path).into_iter().flatten().flatten() {
            unlock(&found.path());
        }
    }
}

/// Sets the usual permissions. This drops special ones, such as set-user-ID.
#[cfg(unix)]
pub(super) fn reset_permissions(path: &Path, is_executable: bool) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let mode = if is_executable { 0o755 } else { 0o644 };
    fs::set_permissions(path, fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
pub(super) fn reset_permissions(_: &Path, _: bool) -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
pub(super) fn is_executable(_: &Path, file: &fs::Metadata) -> bool {
    use std::os::unix::fs::PermissionsExt;

    file.is_file() && file.permissions().mode() & 0o111 != 0
}

#[cfg(not(unix))]
pub(super) fn is_executable(path: &Path, _: &fs::Metadata) -> bool {
    path.extension().is_some_and(|extension| extension == "exe")
}
