//! Recognises a grade sheet, and finds its students and its column for marks.
//!
//! Canvas does not translate the headings that we need. Moodle translates all of them, so its
//! sheets are recognised by the order of the columns and by the values in them. The layouts come
//! from `lib/gradebook_exporter.rb` in Canvas, and from `mod/assign/gradingtable.php` and
//! `grade/export/txt` in Moodle.

mod worksheet;

use std::ops::Range;

use anyhow::{bail, ensure};
use parlor_text::quoted;

use super::Args;
use super::points::{Points, is_unmarked};
use super::sheet::{Row, Sheet};
use crate::runner::download::Site;

/// The headings of a column for feedback in any sheet.
const FEEDBACK_HEADINGS: [&str; 4] = ["feedback comments", "feedback", "comment", "comments"];
/// The columns after `ID` by which Canvas's import finds a student.
const IDENTITY_HEADINGS: [&str; 4] = ["SIS User ID", "SIS Login ID", "Integration ID", "Section"];

#[derive(Debug)]
pub(super) struct Layout {
    /// The site whose ids the sheet holds. It is `None` if the sheet has no such ids.
    pub(super) site: Option<Site>,
    pub(super) people: Vec<Person>,
    pub(super) mark: usize,
    pub(super) feedback: Option<usize>,
    pub(super) maximum: Points,
    /// The columns that hold the students' own text, and that the site's import does not read.
    pub(super) unread: Vec<usize>,
}

/// The row of one student.
#[derive(Debug, Default)]
pub(super) struct Person {
    pub(super) row: usize,
    pub(super) name: String,
    pub(super) id: String,
    /// The other cells that say who this is, such as an e-mail address.
    pub(super) aliases: Vec<String>,
    /// The cells that may hold the name of the student's group.
    pub(super) groups: Vec<String>,
    pub(super) is_locked: bool,
}

impl Layout {
    /// Returns the name of `person` for a message. If others have that name too, it includes the id.
    pub(super) fn label(&self, Person { name, id, .. }: &Person) -> String {
        let mut namesakes = self.people.iter().filter(|other| other.name == *name);
        match namesakes.nth(1) {
            Some(_) if !id.is_empty() => format!("{name} ({id})"),
            _ => name.clone(),
        }
    }

    pub(super) fn of(sheet: &Sheet, args: &Args) -> anyhow::Result<Self> {
        match [0, 1, 2].map(|column| sheet.heading(column)) {
            ["Student", "ID", _] => canvas(sheet, 1, args),
            ["LastName", "FirstName", "ID"] => canvas(sheet, 2, args),
            _ => match worksheet::read(sheet, args)? {
                Some(layout) => Ok(layout),
                None => other(sheet, args),
            },
        }
    }
}

/// Reads Canvas's gradebook export. The student's name is in the columns before `id`.
fn canvas(sheet: &Sheet, id: usize, args: &Args) -> anyhow::Result<Layout> {
    let is_assignment = |&column: &usize| {
        let number = in_brackets(sheet.heading(column)).map(|(_, number)| number);
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    };
    let assignments = Vec::from_iter((id + 1..sheet.width()).filter(is_assignment));
    let mark = choose(sheet, &assignments, args)?;
    // The row "Points Possible" is the only one that has a number but no student.
    let is_possible = |row: &&Row| row.get(id).is_empty() && Points::read(row.get(mark)).is_some();
    let possible = sheet.rows.iter().find(is_possible);
    let section = (id..mark).find(|&column| sheet.heading(column) == "Section");
    ensure!(
        mark > id && !IDENTITY_HEADINGS.contains(&sheet.heading(mark)),
        "`{}` in {} says who the students are, so it cannot hold their marks",
        sheet.heading(mark),
        sheet.name()
    );
    let person = |(row, cells): (usize, &Row)| {
        (!cells.get(id).is_empty()).then(|| Person {
            row,
            name: Vec::from_iter(cells.values(0..id)).join(", "),
            id: cells.get(id).to_owned(),
            aliases: owned(cells, id..section.unwrap_or(id + 1)),
            ..Person::default()
        })
    };
    Ok(Layout {
        site: Some(Site::Canvas),
        people: students(sheet).filter_map(person).collect(),
        mark,
        feedback: named_feedback(sheet),
        maximum: maximum(sheet, possible.map(|row| row.get(mark)), args)?,
        unread: (0..id).collect(),
    })
}

/// Returns the columns of Moodle's gradebook export with headings like `Assignment: Life (Real)`.
fn grade_items(sheet: &Sheet) -> Vec<usize> {
    let is_item = |&column: &usize| {
        in_brackets(sheet.heading(column)).is_some_and(|(title, _)| title.contains(':'))
    };
    (0..sheet.width()).filter(is_item).collect()
}

/// Reads Moodle's gradebook export, or a sheet that the teacher has made. These have no maximum,
/// and no id that is also in the download.
fn other(sheet: &Sheet, args: &Args) -> anyhow::Result<Layout> {
    let title = |column: usize| in_brackets(sheet.heading(column)).map(|(title, _)| title);
    // An item has a column for each way to show its grade, and then one for feedback.
    let mut items = grade_items(sheet);
    items.dedup_by_key(|column| title(*column));
    if items.is_empty() && args.column.is_none() {
        let message = "expected Moodle's grading worksheet, or a gradebook export of Moodle or \
                       Canvas. For any other sheet, give --gradebook-column and --gradebook-max";
        return Err(sheet.error(0, message));
    }
    let mark = choose(sheet, &items, args)?;
    let is_feedback = |&column: &usize| {
        title(column).is_some_and(|found| Some(found) == title(mark))
            && sheet.column(column).any(str::is_empty)
    };
    let identity = items.first().map_or(mark, |&first| first.min(mark));
    let has_two_names = !items.is_empty() || sheet.heading(0).to_lowercase().starts_with("first");
    let names = if has_two_names { 2 } else { 1 };
    let person = |(row, cells): (usize, &Row)| Person {
        row,
        name: Vec::from_iter(cells.values(0..names)).join(" "),
        aliases: owned(cells, names..identity),
        ..Person::default()
    };
    let feedback = (mark + 1..sheet.width()).rfind(is_feedback);
    Ok(Layout {
        site: None,
        people: students(sheet).map(person).collect(),
        mark,
        feedback: feedback.or(named_feedback(sheet)),
        maximum: maximum(sheet, None, args)?,
        unread: (0..names.min(identity)).collect(),
    })
}

/// Returns the column that `--gradebook-column` names, or else the only one of `assignments`.
fn choose(sheet: &Sheet, assignments: &[usize], args: &Args) -> anyhow::Result<usize> {
    let Some(wanted) = args.column.as_deref().map(str::trim) else {
        return only(sheet, assignments, assignments, "one assignment");
    };
    let is_named = |&column: &usize| {
        let heading = sheet.heading(column);
        let parts = in_brackets(heading).filter(|_| assignments.contains(&column));
        let short = parts.map(|(title, number)| {
            let name = title.split_once(':').map_or(title, |(_, name)| name.trim());
            [title, name, number]
        });
        let mut names = short.into_iter().flatten().chain([heading]);
        names.any(|name| name.to_lowercase() == wanted.to_lowercase())
    };
    let all = Vec::from_iter(0..sheet.width());
    let named = Vec::from_iter((0..sheet.width()).filter(is_named));
    let choices = if assignments.is_empty() {
        &all
    } else {
        assignments
    };
    only(
        sheet,
        &named,
        choices,
        &format!("one column named {}", quoted(wanted)),
    )
}

fn only(sheet: &Sheet, found: &[usize], choices: &[usize], what: &str) -> anyhow::Result<usize> {
    if let [column] = found {
        return Ok(*column);
    }
    let mut message = format!("expected {what}, found {}", found.len());
    let headings = choices.iter().map(|&at| format!("`{}`", sheet.heading(at)));
    if !choices.is_empty() {
        let headings = Vec::from_iter(headings).join(", ");
        message += &format!("; give --gradebook-column one of {headings}");
    }
    bail!("{}: {message}", sheet.name())
}

/// Returns the value of `--gradebook-max`, or else the maximum in the sheet's `cell`.
fn maximum(sheet: &Sheet, cell: Option<&str>, args: &Args) -> anyhow::Result<Points> {
    let own = cell.and_then(Points::read).filter(|own| own.value > 0.0);
    let Some(maximum) = args.maximum.or(own) else {
        bail!(
            "{} does not say how many points the assignment is worth; give --gradebook-max",
            sheet.name()
        );
    };
    ensure!(
        own.is_none_or(|own| own.value >= maximum.value),
        "--gradebook-max is above the maximum in {}",
        sheet.name()
    );
    Ok(own.map_or(maximum, |own| own.with_value(maximum.value)))
}

fn named_feedback(sheet: &Sheet) -> Option<usize> {
    FEEDBACK_HEADINGS.iter().find_map(|name| sheet.find(name))
}

/// Splits a heading such as `Life (123)` into `Life` and `123`.
fn in_brackets(heading: &str) -> Option<(&str, &str)> {
    let (title, rest) = heading.strip_suffix(')')?.rsplit_once('(')?;
    Some((title.trim_end(), rest))
}

fn students(sheet: &Sheet) -> impl Iterator<Item = (usize, &Row)> {
    sheet.rows.iter().enumerate().skip(1)
}

fn owned(row: &Row, columns: Range<usize>) -> Vec<String> {
    let values = row.values(columns).filter(|value| !is_unmarked(value));
    values.map(str::to_owned).collect()
}
