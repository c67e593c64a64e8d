//! Keeps two runs from saving to the same file at the same time.

use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use tempfile::TempPath;

use crate::interrupt::RemovedOnInterrupt;

/// A lock on a file. Saving replaces that file, so the lock is held on a hidden file beside it.
///
/// The system releases the lock when the program ends. A hidden file that a kill leaves is harmless.
pub(crate) struct Lock {
    // The fields are dropped in this order, so the hidden file is removed while it is still locked.
    _path: TempPath,
    _on_interrupt: RemovedOnInterrupt,
    _file: File,
}

impl Lock {
    /// Locks `target`. Fails at once if another run has locked it.
    pub(super) fn beside(target: &Path) -> io::Result<Self> {
        let name = target.file_name().unwrap_or_default();
        let name = OsString::from_iter([".".as_ref(), name, ".lock".as_ref()]);
        let path = target.with_file_name(name);
        let file = File::options().append(true).create(true).open(&path)?;
        // Any other error means that the file system has no locks. Saving must still work there.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other(
                "another run of Parlor is saving to it; stop that run, or choose another file name",
            ));
        }
        let (path, on_interrupt) = RemovedOnInterrupt::create(|| TempPath::try_from_path(path))?;
        Ok(Self {
            _path: path,
            _on_interrupt: on_interrupt,
            _file: file,
        })
    }
}
