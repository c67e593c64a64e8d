//! Atomic writes: a temporary file is written next to its destination, and then renamed to it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf, is_separator};

use tempfile::NamedTempFile;

use crate::interrupt::RemovedOnInterrupt;

/// A temporary output file. It is removed when this value is dropped, or a signal ends the program.
pub(super) struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
    _on_interrupt: RemovedOnInterrupt,
}

impl Draft {
    /// Creates a temporary file next to `destination`. `destination` must not be a symbolic link,
    /// because renaming would replace the link itself.
    pub(super) fn beside(destination: &Path) -> io::Result<Self> {
        let spelling = destination.to_string_lossy();
        if destination.file_name().is_none() || spelling.ends_with(is_separator) {
            return Err(io::Error::other("expected the name of a file"));
        }
        let old_permissions = fs::metadata(destination).ok().map(|old| old.permissions());
        if let Some(permissions) = &old_permissions {
            // A rename can replace a read-only file, so we check the permissions ourselves. Opening
            // the file is not a sufficient check, because root can open any file.
            if permissions.readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            File::options().write(true).open(destination)?;
        }
        let folder = destination.parent().unwrap_or(Path::new("."));
        let (file, _on_interrupt) = RemovedOnInterrupt::create(|| {
            tempfile::Builder::new()
                .prefix(".parlor-")
                .make_in(folder, |path| File::create_new(path))
        })?;
        if let Some(permissions) = old_permissions {
            file.as_file().set_permissions(permissions)?;
        }
        Ok(Self {
            file,
            destination: destination.to_owned(),
            _on_interrupt,
        })
    }

    pub(super) fn file(&self) -> &File {
        self.file.as_file()
    }

    pub(super) fn publish(self) -> io::Result<()> {
        self.file.persist(&self.destination)?;
        Ok(())
    }

    /// Publishes the file so that a power cut leaves either the old content or the new.
    pub(super) fn publish_durably(self) -> io::Result<()> {
        self.file().sync_all()?;
        let folder = self.file.path().with_file_name(".");
        self.publish()?;
        // This stores the new name sooner. Some systems cannot do it, and the old file is still whole.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
