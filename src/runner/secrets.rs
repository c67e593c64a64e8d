//! What an entry must not read: the tests, the other entries, the runs, the reports and `parlor`
//! itself, as a program or as a Python package.

use std::collections::HashSet;
use std::env;
use std::ffi::OsStr;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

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
    /// of any command, hard links to secret files, copies of `parlor` and its Python package, and
    /// sockets and pipes (which could reach outside programs). If `folder` is itself a secret, only kept runs are returned.
    pub(super) fn find_in(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        let walk = WalkDir::new(folder).min_depth(1).into_iter();
        let is_in_secret = self.cover(folder);
        let shown = walk.filter_entry(move |found| is_in_secret || !self.cover(found.path()));
        let hidden = shown.flatten().filter(move |found| {
            let kind = found.file_type();
            if kind.is_dir() {
                return Store::is_at(found.path()) || !is_in_secret && is_python_package(found);
            }
            let is_secret = found.file_name() == "parlor"
                || is_python_package(found)
                || found.metadata().is_ok_and(|file| self.has_file(&file));
            !is_in_secret && !kind.is_symlink() && (is_secret || !kind.is_file())
        });
        hidden.map(DirEntry::into_path)
    }
}

/// Finds Parlor's Python package, which holds the solvers, in every Python installation and virtual
/// environment under `folder`. Reading all the system's folders would be slow, so this looks only
/// for `lib/python*/*-packages`.
pub(super) fn python_packages_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    /// This reaches `/opt/conda/envs/NAME/lib/python3.11/site-packages/parlor_games`.
    const MAX_DEPTH: usize = 8;
    let may_lead_to_it = |found: &DirEntry| {
        let mut names = found.path().iter().rev().map(OsStr::to_string_lossy);
        let (name, parent) = (
            names.next().unwrap_or_default(),
            names.next().unwrap_or_default(),
        );
        let is_lib = |name: &str| ["lib", "lib32", "lib64"].contains(&name);
        let is_python = |name: &str| name.starts_with("python") || name.starts_with("pypy");
        match names.next() {
            _ if parent.ends_with("-packages") => is_python_package(found),
            _ if is_lib(&parent) => is_python(&name),
            Some(lib) if is_lib(&lib) && is_python(&parent) => name.ends_with("-packages"),
            _ => !["doc", "include", "node_modules", "share", "src"].contains(&&*name),
        }
    };
    let walk = WalkDir::new(folder).max_depth(MAX_DEPTH).into_iter();
    let found = walk.filter_entry(move |found| found.depth() == 0 || may_lead_to_it(found));
    found
        .flatten()
        .filter(is_python_package)
        .map(DirEntry::into_path)
}

/// Whether `found` is the package's folder, or an archive of it such as a wheel.
fn is_python_package(found: &DirEntry) -> bool {
    let name = found.file_name().to_string_lossy();
    name == "parlor_games" || name.starts_with("parlor_games-") && !found.file_type().is_dir()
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
