//! Puts a student's uploads and the contents of their archives together, as one project.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};

use super::allowance::{Allowance, Refusal};
use super::kind::{self, Syntax};
use super::{SourceFile, archive, strip_top_folder};

/// Archives inside archives are unpacked down to this depth.
const MAX_DEPTH: usize = 3;
/// Any more archives at one depth stay packed. So many are test data, and not a project.
const MAX_ARCHIVES: usize = 20;

/// Replaces each archive in `files` by its contents. Adds a note for each archive that is not used.
pub(super) fn unpack_archives(
    files: Vec<SourceFile>,
    depth: usize,
    allowance: &mut Allowance,
    notes: &mut Vec<String>,
) -> anyhow::Result<Vec<SourceFile>> {
    let is_archive = |file: &SourceFile| depth < MAX_DEPTH && kind::is_archive(&file.path);
    let (mut archives, mut files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_archive);
    files.extend(archives.split_off(archives.len().min(MAX_ARCHIVES)));
    let mut program_archive = None;
    // The archive that each unpacked file came from.
    let mut origins = HashMap::new();
    for archive in archives {
        let name = archive.path.display().to_string();
        let has_program = files.iter().any(SourceFile::has_main);
        let unpacked = archive::unpack(&archive, allowance)
            .and_then(|inner| unpack_archives(inner, depth + 1, allowance, notes));
        let mut inner = match unpacked {
            Ok(inner) => inner,
            Err(error) if has_program && !error.is::<Refusal>() => {
                notes.push(format!("{name} is not used, because it cannot be unpacked"));
                continue;
            }
            // The new error has no `io::Error` in it, which would count as a fault of this machine.
            Err(error) => match error.downcast::<Refusal>() {
                Ok(refusal) => return Err(anyhow!(refusal).context(format!("in {name}"))),
                Err(error) => bail!("cannot unpack {name}: {error:#}"),
            },
        };
        let has_code = has_program || inner.iter().any(SourceFile::is_source);
        if has_code && has_sources_of(&files, &inner) {
            // The archive adds no code. It stays packed, because the program may read it.
            files.push(archive);
            continue;
        }
        let languages = main_languages(&inner);
        if !languages.is_empty() {
            let has_rival = !languages.is_disjoint(&main_languages(&files));
            if has_sources_of(&inner, &files) {
                let packed = contents(&inner);
                files.retain(|file| !packed.contains(&file.content[..]));
            } else if has_rival && let Some(other) = &program_archive {
                bail!("{other} and {name} hold different programs");
            } else if has_rival {
                notes.push(format!(
                    "{name} is not used, because a program is beside it"
                ));
                continue;
            }
            program_archive = Some(name.clone());
        }
        // The archive's own top folder is dropped, so that its Makefile is at the top of the entry.
        // But a Makefile outside the archive, or code that uses it as a library, needs that folder.
        let needs_folder = |file: &SourceFile| {
            kind::is_makefile(&file.path) || file.is_source() && languages.is_empty()
        };
        if !files.iter().any(needs_folder) {
            drop_documents_beside_project(&mut inner);
            strip_top_folder(&mut inner);
        }
        for file in &mut inner {
            file.path = archive.path.with_file_name(&file.path);
        }
        // A script needs no `main`, so two versions of one may show only in their equal paths.
        for path in other_versions(&files, &inner) {
            match origins.get(path) {
                Some(other) => bail!("{other} and {name} hold different programs"),
                None => notes.push(format!(
                    "{} in {name} is not used, because another version is beside the archive",
                    path.display()
                )),
            }
        }
        origins.extend(inner.iter().map(|file| (file.path.clone(), name.clone())));
        files.extend(inner);
    }
    Ok(files)
}

/// Returns the paths of the source files in `new` that have a different content in `old`.
fn other_versions<'a>(old: &[SourceFile], new: &'a [SourceFile]) -> Vec<&'a Path> {
    let old: HashMap<_, _> = old.iter().map(|file| (&file.path, &file.content)).collect();
    let differs = |file: &&SourceFile| {
        file.is_source() && old.get(&file.path).is_some_and(|old| **old != file.content)
    };
    new.iter().filter(differs).map(|file| &*file.path).collect()
}

/// Removes the documents, such as a report, if they are the only files outside a project's folder.
fn drop_documents_beside_project(files: &mut Vec<SourceFile>) {
    let paths = || files.iter().map(|file| &file.path);
    let build_files =
        paths().filter(|path| kind::is_makefile(path) || path.ends_with("Cargo.toml"));
    let outermost = build_files.min_by_key(|path| path.iter().count());
    let project = outermost
        .map(|path| path.with_file_name(""))
        .unwrap_or_default();
    if paths().all(|path| path.starts_with(&project) || kind::is_document(path)) {
        files.retain(|file| file.path.starts_with(&project));
    }
}

/// Returns the syntax of each file that starts a program.
fn main_languages(files: &[SourceFile]) -> HashSet<Syntax> {
    let mains = files.iter().filter(|file| file.has_main());
    mains.filter_map(|file| kind::syntax(&file.path)).collect()
}

fn contents(files: &[SourceFile]) -> HashSet<&[u8]> {
    files.iter().map(|file| &file.content[..]).collect()
}

/// Whether `files` has a copy of every source file of `others`.
fn has_sources_of(files: &[SourceFile], others: &[SourceFile]) -> bool {
    let known = contents(files);
    (others.iter()).all(|other| !other.is_source() || known.contains(&other.content[..]))
}

/// Undoes Canvas's renaming of `uploads`, which are in the order of their upload.
///
/// If a student uploads `life.h` again, Canvas calls it `life-1.h`, and `#include "life.h"` no
/// longer works. But a student can also choose names such as `part-1.c` and `part-2.c`.
pub(super) fn restore_names(uploads: &mut Vec<SourceFile>, notes: &mut Vec<String>) {
    let is_mentioned = |path: &Path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mentions = |file: &SourceFile| {
            (file.is_source() || kind::is_makefile(&first_name(&file.path)))
                && String::from_utf8_lossy(&file.content).contains(&*stem)
        };
        uploads.iter().any(mentions)
    };
    let restored = |file: &SourceFile| {
        let name = first_name(&file.path);
        let versions = Vec::from_iter(uploads.iter().filter(|one| first_name(&one.path) == name));
        let are_versions = versions.len() == 1
            || kind::is_archive(&name)
            || kind::is_makefile(&name)
            || versions.iter().any(|one| one.path == name)
            || versions.iter().all(|one| one.has_main());
        (are_versions && !is_mentioned(&file.path)).then_some(name)
    };
    let names: Vec<_> = uploads.iter().map(restored).collect();
    for (mut file, name) in mem::take(uploads).into_iter().zip(names).rev() {
        let path = name.unwrap_or_else(|| file.path.clone());
        if uploads.iter().any(|later| later.path == path) {
            let old = file.path.display();
            notes.push(format!("{old} is not used, because it was uploaded again"));
        } else {
            file.path = path;
            uploads.push(file);
        }
    }
}

/// Removes the number, or the UUID, that Canvas puts before the extensions of a repeated name.
fn first_name(path: &Path) -> PathBuf {
    const UUID_LENGTH: usize = 36;

    let name = path.to_string_lossy();
    let without_suffix = |end: usize| {
        let (stem, extensions) = name.split_at(end);
        let uuid = (stem.len().checked_sub(UUID_LENGTH)).and_then(|at| stem.split_at_checked(at));
        let uuid = uuid.filter(|(_, id)| id.chars().all(|c| c == '-' || c.is_ascii_hexdigit()));
        let start = uuid.map_or(stem.trim_end_matches(|c: char| c.is_ascii_digit()), |u| u.0);
        let first = start.strip_suffix('-').filter(|_| start != stem)?;
        (!first.is_empty()).then(|| format!("{first}{extensions}"))
    };
    let ends = name.match_indices('.').map(|(at, _)| at);
    let first = ends.chain([name.len()]).rev().find_map(without_suffix);
    first.map_or(path.to_owned(), PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::super::Submission;
    use super::*;

    #[track_caller]
    fn check(uploads: &[(&str, &str)], expected: &str) {
        let mut files = Submission::of(uploads).files;
        restore_names(&mut files, &mut Vec::new());
        let show = |file: &SourceFile| {
            let content = String::from_utf8_lossy(&file.content);
            format!("{}:{content}", file.path.display())
        };
        assert_eq!(
            Vec::from_iter(files.iter().rev().map(show)).join(" "),
            expected
        );
    }

    #[test]
    fn canvas_suffixes_are_removed_and_a_students_own_numbers_stay() {
        check(&[("life-2.h", ""), ("Makefile-1", "")], "life.h: Makefile:");
        check(
            &[("a.b-1.tar.gz", "old"), ("a.b-2.tar.gz", "new")],
            "a.b.tar.gz:new",
        );
        check(&[("a-0f8fad5b-d9cb-469f-a165-70867728950e.c", "")], "a.c:");
        check(&[("a.c", "old"), ("a-1.c", "new")], "a.c:new");
        check(&[("a-1.c", "main()"), ("a-2.c", "main(2)")], "a.c:main(2)");
        check(&[("a-1.c", "main()"), ("a-2.c", "")], "a-1.c:main() a-2.c:");
        check(
            &[("hw-1.c", ""), ("Makefile-3", "hw-1.o")],
            "hw-1.c: Makefile:hw-1.o",
        );
    }
}
