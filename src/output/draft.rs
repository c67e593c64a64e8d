//! A file written beside its destination, and renamed over it once it is whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::interrupt::RemovedOnInterrupt;

/// As many symbolic links as Linux follows before it calls them a loop.
const MAX_LINKS: usize = 40;

/// Dropping a draft removes it, and so does Ctrl-C.
pub(super) struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
    _on_interrupt: RemovedOnInterrupt,
}

impl Draft {
    pub(super) fn beside(path: &Path) -> io::Result<Self> {
        let destination = follow_links(path)?;
        let old_permissions = fs::metadata(&destination).ok().map(|old| old.permissions());
        if old_permissions
            .as_ref()
            .is_some_and(fs::Permissions::readonly)
        {
            // A rename would replace a file that its user may not write.
            File::options().write(true).open(&destination)?;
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
            destination,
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
}

/// The file that `path` leads to, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}
