//! Recognises Moodle's grading worksheet, in any language.
//!
//! Its columns are in this order, and those in brackets can be missing: identifier, (name), (e-mail
//! and so on), status, (group), (marker), grade, maximum, (workflow), grade can be changed, (time of
//! submission), (online text), time of grade, (feedback). A teacher can move the columns, so their
//! English headings come first where there are any.

use super::{Layout, Person, choose, grade_items, maximum, named_feedback, owned, students};
use crate::runner::download::Site;
use crate::runner::gradebook::Args;
use crate::runner::gradebook::points::Points;
use crate::runner::gradebook::sheet::{Row, Sheet};

/// Moodle's answer to "Grade can be changed" for a locked grade, in some languages. In any other
/// language we fill in the mark, and Moodle skips it.
const NO: [&str; 9] = ["No", "Não", "Nu", "Non", "Nein", "Nee", "Nej", "Nie", "Нет"];

/// Returns the layout of `sheet`, or `None` if it is not a grading worksheet.
pub(super) fn read(sheet: &Sheet, args: &Args) -> anyhow::Result<Option<Layout>> {
    let id = sheet.find("Identifier").unwrap_or(0);
    let (word, _) = identifier(sheet.rows[1].get(id));
    let is_participant = |(_, row): &(usize, &Row)| {
        let (found, number) = identifier(row.get(id));
        found == word && !word.is_empty() && !number.is_empty()
    };
    let rows = Vec::from_iter(students(sheet).filter(is_participant));
    // The first names in a gradebook export can also be a word and a number.
    if 2 * rows.len() < sheet.rows.len() || !grade_items(sheet).is_empty() {
        return Ok(None);
    }
    let (mark, most) = match (mark_and_maximum(sheet, &rows), &args.column) {
        (Some(found), None) => found,
        (Some(found), Some(_)) if choose(sheet, &[], args)? == found.0 => found,
        (_, Some(_)) => return Ok(None),
        (None, None) => {
            let message = "expected a column for the grade, and then one with the same maximum in \
                           every row. An assignment that is graded on a scale cannot be filled in";
            return Err(sheet.error(0, message));
        }
    };
    // The headings of the times end in brackets, as in "Last modified (grade)", and their cells
    // are never empty.
    let last = sheet.width() - 1;
    let is_time = |column| sheet.heading(column).ends_with([')', '）']);
    let ends_in_feedback = sheet.find("Identifier").is_none()
        && last > mark + 2
        && !is_time(last)
        && (is_time(last - 1) || rows.iter().any(|(_, row)| row.get(last).is_empty()));
    let feedback = named_feedback(sheet).or(ends_in_feedback.then_some(last));
    // With anonymous marking there is no name, and the status is in the second column.
    let has_name = mark > 2 && sheet.find("Status") != Some(1);
    let name = (sheet.find("Full name")).unwrap_or(if has_name { 1 } else { id });
    let groups = (sheet.find("Group")).map_or(mark.saturating_sub(2).max(2)..mark, |at| at..at + 1);
    let locks =
        (sheet.find("Grade can be changed")).map_or(most + 1..last.min(most + 3), |at| at..at + 1);
    let person = |&(row, cells): &(usize, &Row)| Person {
        row,
        name: cells.get(name).to_owned(),
        id: identifier(cells.get(id)).1.to_owned(),
        aliases: owned(cells, 0..mark),
        groups: owned(cells, groups.clone()),
        is_locked: cells.values(locks.clone()).any(|cell| NO.contains(&cell)),
    };
    // Moodle's import also reads the identifier and the time of the grade, which are never formulas.
    let is_unread = |&column: &usize| column != mark && Some(column) != feedback;
    Ok(Some(Layout {
        site: Some(Site::Moodle),
        people: rows.iter().map(person).collect(),
        mark,
        feedback,
        maximum: maximum(sheet, Some(rows[0].1.get(most)), args)?,
        unread: (0..=last).filter(is_unread).collect(),
    }))
}

/// Splits Moodle's identifier, such as `Participant 12`, into its word and its number.
fn identifier(cell: &str) -> (&str, &str) {
    cell.split_at(cell.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// Finds the column for the marks, and the column that has the same number in each of `rows`.
fn mark_and_maximum(sheet: &Sheet, rows: &[(usize, &Row)]) -> Option<(usize, usize)> {
    let cells = |column| rows.iter().map(move |(_, row)| row.get(column));
    let fits = |&(mark, most): &(usize, usize)| {
        let maximum = rows[0].1.get(most);
        let is_mark = |cell: &&str| cell.is_empty() || Points::read(cell).is_some();
        Points::read(maximum).is_some()
            && cells(most).all(|cell| cell == maximum)
            && 2 * cells(mark).filter(is_mark).count() >= rows.len()
    };
    match sheet.find("Grade") {
        Some(mark) => Some((mark, sheet.find("Maximum grade").unwrap_or(mark + 1))).filter(fits),
        None => (1..sheet.width()).map(|mark| (mark, mark + 1)).rfind(fits),
    }
}
