//! Decides which of this machine's files a command in the sandbox can read.

use std::collections::BTreeMap;
use std::io;
use std::path::{self, Component, Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::runner::fingerprint::Fingerprint;
use crate::runner::tree;

/// Rules that show a path to the sandboxed command, or hide it. A rule for a folder also covers its
/// contents. If several rules cover a file, the rule with the longest path applies.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::runner) struct View {
    /// Real paths, without symbolic links. `true` means shown.
    rules: BTreeMap<PathBuf, bool>,
    /// Symbolic links to create in the sandbox, such as `/bin`, and their targets (`/usr/bin`).
    pub(super) links: BTreeMap<PathBuf, PathBuf>,
}

impl View {
    /// Makes `path` readable in the sandbox. Returns the path with its symbolic links resolved.
    pub(super) fn show(&mut self, path: &Path) -> io::Result<PathBuf> {
        let (name, real) = (path::absolute(path)?, path.canonicalize()?);
        // Search paths hold real folders, so a link to a program must also be in its real folder.
        let link = tree::location(path).filter(|link| *link != real);
        self.links.extend(link.map(|link| (link, real.clone())));
        if name != real && !name.components().any(|part| part == Component::ParentDir) {
            self.links.insert(name, real.clone());
        }
        self.rules.insert(real.clone(), true);
        Ok(real)
    }

    pub(super) fn hide(&mut self, path: &Path) {
        if let Ok(real) = path.canonicalize() {
            self.rules.insert(real, false);
        }
    }

    pub(in crate::runner) fn shows(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.shows_real(&real))
    }

    /// Whether the sandbox shows `folder`, or a file or link directly inside it.
    pub(super) fn shows_part_of(&self, folder: &Path) -> bool {
        let mut paths = self.rules.keys().chain(self.links.keys());
        self.shows(folder) || paths.any(|path| path.parent() == Some(folder) && self.shows(path))
    }

    fn shows_real(&self, real: &Path) -> bool {
        let rule = real.ancestors().find_map(|path| self.rules.get(path));
        rule == Some(&true)
    }

    /// Returns the paths that need a mount: each visible path inside a hidden folder (`true`), and
    /// each hidden path inside a visible folder (`false`). A folder comes before its contents.
    pub(super) fn boundaries(&self) -> impl Iterator<Item = (&Path, bool)> {
        let rules = self.rules.iter().map(|(path, &shown)| (&**path, shown));
        rules.filter(|&(path, shown)| shown != path.parent().is_some_and(|up| self.shows_real(up)))
    }

    /// Returns the hidden paths that lie in a shown folder.
    pub(super) fn hidden_paths(&self) -> impl Iterator<Item = &Path> {
        (self.boundaries()).filter_map(|(path, shown)| (!shown).then_some(path))
    }

    /// Returns a fingerprint that changes when any shown file is added, removed or changed. It
    /// reads only the files' sizes and times, as `make` and Git do.
    pub(in crate::runner) fn fingerprint(&self) -> Fingerprint {
        let tops: Vec<_> = self.boundaries().filter(|&(_, shown)| shown).collect();
        let files_under = |&(top, _): &(&Path, bool)| {
            // We skip `__pycache__`. Python rewrites it often, and it depends only on the sources.
            let walk = WalkDir::new(top).sort_by_file_name().into_iter();
            let shown = walk.filter_entry(|found| {
                self.rules.get(found.path()) != Some(&false) && found.file_name() != "__pycache__"
            });
            let files = shown.flatten().filter(|found| !found.file_type().is_dir());
            let mut list = Vec::new();
            for file in files {
                list.extend(file.path().as_os_str().as_encoded_bytes());
                let stamp = file.metadata().map(|file| super::system::stamp(&file));
                list.extend(
                    stamp
                        .unwrap_or_default()
                        .map(i64::to_le_bytes)
                        .as_flattened(),
                );
            }
            Fingerprint::of_bytes(&list)
        };
        Fingerprint::of(&tops.par_iter().map(files_under).collect::<Vec<_>>())
    }
}
