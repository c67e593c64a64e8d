//! Decides which entry belongs to which row of the grade sheet. Only exact matches count.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::layout::{Layout, Person};
use crate::runner::download::{Site, Student};
use crate::runner::entry::Entry;

/// Returns the name of the entry of each person in `layout`, if exactly one entry is theirs.
///
/// An entry from the sheet's own site is matched by its id, or by the name of its group. Any other
/// entry is matched by its name, which must fit exactly one person.
pub(super) fn owners(layout: &Layout, entries: &[Entry]) -> Vec<Option<String>> {
    let (mut ids, mut names, mut groups) = (Index::new(), Index::new(), Index::new());
    for (index, person) in layout.people.iter().enumerate() {
        let Person { name, aliases, .. } = person;
        let own = key(name);
        add(&mut ids, [person.id.clone()], index);
        add(
            &mut names,
            aliases.iter().chain([name]).map(|name| key(name)),
            index,
        );
        let keys = person.groups.iter().map(|group| key(group));
        add(&mut groups, keys.filter(|group| *group != own), index);
    }
    // In a download of group submissions, Moodle puts the group's id where the student's id would
    // be. The two kinds of id can be equal by chance, so the names must confirm which kind it is.
    let with_id = |student: &Student| {
        let people = ids.get(&student.id).into_iter().flatten();
        people.map(|&index| &layout.people[index])
    };
    let students = entries.iter().flat_map(|entry| &entry.student);
    let mut from_moodle = students.filter(|one| one.site == Site::Moodle);
    let has_groups = from_moodle.clone().any(|one| {
        let name = key(&one.name);
        groups.contains_key(&name) && !with_id(one).any(|person| key(&person.name) == name)
    });
    let trusts_ids = layout.site != Some(Site::Moodle)
        || from_moodle.any(|one| with_id(one).any(|person| may_be(person, &one.name)));

    let mut claims = vec![Vec::new(); layout.people.len()];
    for entry in entries {
        let student = entry.student.as_ref();
        let name = key(student.map_or(&entry.name, |student| &student.name));
        let people = match student.filter(|student| Some(student.site) == layout.site) {
            Some(_) if has_groups => groups.get(&name),
            Some(student) => ids.get(&student.id).filter(|_| trusts_ids),
            None => names.get(&name).filter(|people| people.len() == 1),
        };
        for &person in people.into_iter().flatten() {
            claims[person].push(&entry.name);
        }
    }
    let only = |claims: Vec<&String>| (claims.len() == 1).then(|| claims[0].clone());
    claims.into_iter().map(only).collect()
}

/// Whether `name` shares a word with the name of `person`, or with their first alias, which is
/// `Participant 12` in a worksheet. One word is enough, because a download can add a group to a
/// name, and Excel can damage its accents.
fn may_be(person: &Person, name: &str) -> bool {
    let words = |text: &str| {
        let letters = key(&text.replace(|c: char| c.is_ascii_digit(), ""));
        HashSet::<_>::from_iter(letters.split_whitespace().map(str::to_owned))
    };
    let mut cells = person.aliases.iter().take(1).chain([&person.name]);
    // With anonymous marking, the sheet has the identifier in place of a name.
    person.name.ends_with(&person.id) || cells.any(|cell| !words(cell).is_disjoint(&words(name)))
}

/// The people that have each key, as indices.
type Index = HashMap<String, Vec<usize>>;

fn add(index: &mut Index, keys: impl IntoIterator<Item = String>, person: usize) {
    for key in keys.into_iter().filter(|key| !key.is_empty()) {
        let people = index.entry(key).or_default();
        people.push(person);
        people.dedup();
    }
}

/// Returns a form of `name` in which case, punctuation and the order of the words do not matter.
/// Moodle removes punctuation from file names, and Canvas writes the last name first.
fn key(name: &str) -> String {
    let name = name.nfc().collect::<String>().to_lowercase();
    let words = name.split(|c: char| c.is_whitespace() || c == '_' || c == ',');
    let mut words =
        Vec::from_iter(words.map(|word| word.replace(|c: char| c.is_ascii_punctuation(), "")));
    words.retain(|word| !word.is_empty());
    words.sort();
    words.join(" ")
}
