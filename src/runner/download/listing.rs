//! Lists the files and folders at the top of a folder or a zip file.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::Context;
use parlor_text::quoted;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::label::Label;
use crate::runner::store::Store;
use crate::runner::submission::{Origin, kind};
use crate::runner::tree;
use crate::{input, message};

/// A file or a folder at the top.
#[derive(Debug)]
pub(super) struct Item {
    pub(super) name: String,
    pub(super) is_folder: bool,
    pub(super) origin: Origin,
}

impl Item {
    fn new(name: &str, is_folder: bool, origin: Origin) -> Self {
        Self {
            // macOS stores an accent as a separate character.
            name: name.nfc().collect(),
            is_folder,
            origin,
        }
    }
}

/// Lists a folder, without kept runs and the `reserved` paths. If it holds only a folder with a
/// course site's download, lists that folder.
pub(super) fn of_folder(folder: &Path, reserved: &[PathBuf]) -> anyhow::Result<Vec<Item>> {
    let mut paths = input::list(folder, 1)?;
    let hidden = folder.read_dir()?.flatten().map(|found| found.path());
    paths.extend(hidden.filter(|path| is_student_with_dot(&file_name(path))));
    paths.retain(|path| !is_reserved(path, reserved));
    if let [only] = &paths[..]
        && only.is_dir()
        && !only.is_symlink()
        && !is_labelled(&file_name(only))
        && (input::list(only, 1)?.iter()).any(|inner| is_labelled(&file_name(inner)))
    {
        return of_folder(only, reserved);
    }
    let item = |path: PathBuf| Item::new(&file_name(&path), path.is_dir(), Origin::Disk(path));
    Ok(paths.into_iter().map(item).collect())
}

/// Lists a zip file. If everything is in one folder that is not a student's, lists that folder.
pub(super) fn of_zip(path: &Path) -> anyhow::Result<Vec<Item>> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let zip = ZipArchive::new(file)
        .with_context(|| format!("{} is not a folder or a whole zip file", path.display()))?;
    let mut members = Vec::new();
    for (index, name) in zip.file_names().enumerate() {
        let name = name?.replace('\\', "/");
        let name = name.trim_start_matches("./");
        if name.starts_with('/') || name.starts_with("../") {
            let (zip, name) = (path.display(), quoted(name));
            message::warning(format_args!("{name} is skipped: it leads out of {zip}"));
        } else if !name.is_empty() && !name.ends_with('/') {
            members.push((index, name.to_owned()));
        }
    }
    let mut groups = by_first_part(members);
    if let [(name, true)] = &Vec::from_iter(groups.keys())[..]
        && !is_labelled(name)
    {
        groups = by_first_part(groups.into_values().flatten());
    }
    let zip = Arc::new(Mutex::new(zip));
    let item = |((name, is_folder), members): ((String, bool), _)| {
        Item::new(&name, is_folder, Origin::Zip(zip.clone(), members))
    };
    let mut items: Vec<_> = groups.into_iter().map(item).collect();
    items.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(items)
}

/// A member's index in its zip file, and its path.
type Member = (usize, String);

/// Groups `members` by the first part of their paths, and removes that part. The `bool` says
/// whether it is a folder. Hidden files are left out.
fn by_first_part(
    members: impl IntoIterator<Item = Member>,
) -> BTreeMap<(String, bool), Vec<Member>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, path) in members {
        let (first, rest) = path.split_once('/').unwrap_or((&path, ""));
        let is_shown = !first.starts_with('.') || is_student_with_dot(first);
        if is_shown && !kind::is_clutter(first.as_ref(), |_| false) {
            let key = (first.to_owned(), !rest.is_empty());
            groups.entry(key).or_default().push((index, rest.into()));
        }
    }
    groups
}

/// Whether this file is a zip file in which a course site has named the students' files.
pub(super) fn is_download(path: &Path) -> bool {
    let zip = File::open(path).ok().and_then(|f| ZipArchive::new(f).ok());
    zip.is_some_and(|zip| {
        let mut names = zip.file_names().flatten();
        !zip.is_empty() && names.all(|name| name.split('/').next().is_some_and(is_labelled))
    })
}

fn is_labelled(name: &str) -> bool {
    Label::moodle(name).is_some() || Label::canvas(name).is_some()
}

/// Whether `name` only looks like a hidden file. Moodle needs a first name, so a student who has
/// none is often called `.`.
fn is_student_with_dot(name: &str) -> bool {
    name.starts_with('.') && Label::moodle(name).is_some()
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// Whether `path` holds kept runs, is in `reserved`, or is a folder with only such paths in it.
fn is_reserved(path: &Path, reserved: &[PathBuf]) -> bool {
    let place = tree::location(path).unwrap_or(path.to_owned());
    let are_reserved = |all: Vec<PathBuf>| all.iter().all(|inner| is_reserved(inner, reserved));
    let holds_one = reserved.iter().any(|inner| inner.starts_with(&place));
    Store::is_at(path)
        || reserved.contains(&place)
        || holds_one && input::list(path, 1).is_ok_and(are_reserved)
}
