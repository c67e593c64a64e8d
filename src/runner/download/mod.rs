//! Finds the entries in what `--entries` names: a folder or a zip file, which may be a download
//! from Moodle or Canvas. The students' files are not read yet.

mod label;
mod listing;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlor_text::quoted;

use self::label::Label;
pub(super) use self::label::{Site, Student};
use self::listing::Item;
use super::entry::{Entry, Source};
use super::machine;
use super::submission::{Origin, Upload, kind};
use crate::{input, message};

/// The first two headings of each table that `rescue rank` and `life grade` write.
const REPORT_HEADINGS: [[&str; 2]; 4] = [
    ["Rank", "Entry"],
    ["Entry", "Map"],
    ["Entry", "Mark"],
    ["Entry", "Test"],
];

/// Returns one entry for each student that a course site has named in `place`, and one for each
/// other file or folder. Skips the `reserved` paths, which are the command's tests and outputs.
pub(super) fn entries(place: &Path, reserved: &[PathBuf]) -> anyhow::Result<Vec<Entry>> {
    let mut items = if place.is_file() {
        listing::of_zip(place)?
    } else {
        listing::of_folder(place, reserved)?
    };
    items.retain(|item| !kind::is_clutter(item.name.as_ref(), |_| false));
    let is_canvas = is_from_canvas(&items);
    let (mut labelled, mut plain) = (Vec::new(), Vec::new());
    for item in items {
        let canvas = || Label::canvas(&item.name).filter(|_| is_canvas);
        if let Some(label) = Label::moodle(&item.name).or_else(canvas) {
            labelled.push((label, item));
        } else if let Some(reason) = reason_to_skip(&item) {
            let name = quoted(&item.name);
            message::note(format_args!("{name} is not an entry: {reason}"));
        } else {
            plain.push(item);
        }
    }
    let mut entries = by_student(labelled);
    entries.extend(one_for_each(plain));
    ensure!(!entries.is_empty(), "{} holds no entry", place.display());
    Ok(entries)
}

/// Whether Canvas has named these items. Its names are easy to match by chance, as `hw_2026_1_ana.c`
/// does, so most of the items must have such a name. If all of those seem to be from one student,
/// their numbers must differ, and must be too large to be the number of an assignment.
fn is_from_canvas(items: &[Item]) -> bool {
    const MAX_ASSIGNMENT: u64 = 9;

    let labels = Vec::from_iter(items.iter().filter_map(|item| Label::canvas(&item.name)));
    let is_other = |item: &&Item| Label::canvas(&item.name).is_none();
    let others = items.iter().filter(is_other);
    let others = others.filter(|item| reason_to_skip(item).is_none());
    let users: HashSet<_> = labels.iter().map(|one| &one.student.id).collect();
    let files: HashSet<_> = labels.iter().map(|one| one.file_id).collect();
    let mut numbers = (users.iter().flat_map(|id| id.parse())).chain(files.iter().copied());
    let are_ids = files.len() > 1 && !numbers.any(|n| (1..=MAX_ASSIGNMENT).contains(&n));
    labels.len() >= others.count() && (labels.len() == 1 || users.len() > 1 || are_ids)
}

fn reason_to_skip(item: &Item) -> Option<&'static str> {
    let is_document = !item.is_folder && kind::is_document(item.name.as_ref());
    match &item.origin {
        _ if is_document => Some("it is a document"),
        Origin::Disk(path) if is_report(path) => Some("it is an earlier report"),
        Origin::Disk(path) if path.is_file() && listing::is_download(path) => {
            Some("it is a course site's download, which you can give to --entries")
        }
        _ => None,
    }
}

/// Whether `path` looks like a file that `-o` wrote, or is a folder with only such files.
fn is_report(path: &Path) -> bool {
    let is_file_report = |file: &Path| {
        let start = || machine::read_start(file, 256);
        let has_headings = |start: String| {
            (REPORT_HEADINGS.iter()).any(|words| start.split_whitespace().take(2).eq(*words))
        };
        kind::has_extension(file, "html csv json")
            || kind::has_extension(file, "txt") && file.is_file() && has_headings(start())
    };
    let are_reports = |all: Vec<PathBuf>| !all.is_empty() && all.iter().all(|f| is_file_report(f));
    match path.is_dir() {
        true => input::list(path, 1).is_ok_and(are_reports),
        false => is_file_report(path),
    }
}

fn by_student(labelled: Vec<(Label, Item)>) -> Vec<Entry> {
    let (mut students, mut indices) = (Vec::<Vec<(Label, Item)>>::new(), HashMap::new());
    for (label, item) in labelled {
        // The name counts too, because the number in `Pop_Ana_311_1_life.c` may be that of a class.
        let Student { site, id, name, .. } = &label.student;
        let key = (*site, id.clone(), name.clone());
        let index = *indices.entry(key).or_insert(students.len());
        students.resize_with(students.len().max(index + 1), Vec::new);
        students[index].push((label, item));
    }
    let entry = |mut own: Vec<(Label, Item)>| {
        own.sort_by_key(|(label, _)| label.file_id);
        let student = own[own.len() - 1].0.student.clone();
        let upload = |(label, item): (Label, Item)| {
            Some(Upload {
                name: label.file?,
                may_be_renamed: label.student.site == Site::Canvas && !item.is_folder,
                origin: item.origin,
            })
        };
        Entry {
            name: student.name.clone(),
            student: Some(student),
            source: Source::Submission(own.into_iter().filter_map(upload).collect()),
        }
    };
    students.into_iter().map(entry).collect()
}

/// Makes an entry of each item. Its name is the file's name without the extension, unless two
/// names would then be equal.
fn one_for_each(items: Vec<Item>) -> Vec<Entry> {
    let short = |item: &Item| {
        let stem = Path::new(&item.name).file_stem().unwrap_or_default();
        let stem = stem.to_string_lossy();
        let stem = stem.strip_suffix(".tar").unwrap_or(&stem);
        if item.is_folder { &item.name } else { stem }.to_owned()
    };
    let mut counts = HashMap::<_, usize>::new();
    for item in &items {
        *counts.entry(short(item)).or_default() += 1;
    }
    let entry = |item: Item| Entry {
        name: (Some(short(&item)).filter(|short| counts[short] == 1))
            .unwrap_or_else(|| item.name.clone()),
        student: None,
        source: Source::Submission(vec![Upload {
            name: item.name,
            origin: item.origin,
            may_be_renamed: false,
        }]),
    };
    items.into_iter().map(entry).collect()
}
