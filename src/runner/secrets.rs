//! What an entry must not read: the tests, the other entries, the runs, the reports and `parlor`
//! itself.

use std::collections::HashSet;
use std::env;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::store::Store;

#[derive(Debug)]
pub(super) struct Secrets {
    /// Real paths, without symbolic links.
    paths: Vec<PathBuf>,
    /// The ids of the secret files, which let us recognise a hard link to one of them.
    files: HashSet<FileId>,
}

/// A file's device and inode numbers, which all of its hard links share.
type FileId = (u64, u64);

impl Secrets {
    /// Collects the paths to hide: those of `paths` that exist, this program, and every installed
    /// `parlor` program (on `PATH`, in `/usr/bin` or in `/usr/local/bin`).
    pub(super) fn new<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Self {
        let search_path = env::var_os("PATH").unwrap_or_default();
        let folders =
            env::split_paths(&search_path).chain(["/usr/local/bin".into(), "/usr/bin".into()]);
        let programs = folders.map(|folder| folder.join("parlor"));
        let all = (paths.into_iter().map(Path::to_owned))
            .chain(programs)
            .chain(env::current_exe());
        let mut paths: Vec<_> = all.filter_map(|path| path.canonicalize().ok()).collect();
        // `-o` may name a device, such as `/dev/null`, which must not be hidden.
        paths.retain(|path| path.is_file() || path.is_dir());
        let files = paths
            .iter()
            .filter_map(|path| file_id(&path.metadata().ok()?));
        let files = files.collect();
        // Keep only the outermost secret paths. If a path inside a secret folder had its own rule,
        // that path would stay hidden even after `--allow FOLDER`.
        paths.sort();
        paths.dedup_by(|path, folder| path.starts_with(folder));
        Self { paths, files }
    }

    pub(super) fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// Whether `real`, a path without symbolic links, is a secret or lies inside one.
    pub(super) fn cover(&self, real: &Path) -> bool {
        self.paths.iter().any(|secret| real.starts_with(secret))
    }

    /// Whether `file` is a secret file, or a hard link to one.
    pub(super) fn has_file(&self, file: &Metadata) -> bool {
        file_id(file).is_some_and(|id| self.files.contains(&id))
    }

    /// Searches `folder`, which entries can read, for more paths to hide. These are the kept runs
    /// of any command, hard links to secret files, copies of `parlor`, and sockets and pipes (which
    /// could reach outside programs). If `folder` is itself a secret, only kept runs are returned.
    pub(super) fn find_in(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        let walk = WalkDir::new(folder).min_depth(1).into_iter();
        let is_in_secret = self.cover(folder);
        let shown = walk.filter_entry(move |found| is_in_secret || !self.cover(found.path()));
        let hidden = shown.flatten().filter(move |found| {
            let kind = found.file_type();
            if kind.is_dir() {
                return Store::is_at(found.path());
            }
            let is_secret = found.file_name() == "parlor"
                || found.metadata().is_ok_and(|file| self.has_file(&file));
            !is_in_secret && !kind.is_symlink() && (is_secret || !kind.is_file())
        });
        hidden.map(walkdir::DirEntry::into_path)
    }
}

#[cfg(unix)]
fn file_id(file: &Metadata) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;

    file.is_file().then(|| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn file_id(_: &Metadata) -> Option<FileId> {
    None
}
