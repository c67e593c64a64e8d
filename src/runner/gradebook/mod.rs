//! `--gradebook`: fills in the grade sheet that a teacher has downloaded from Moodle or Canvas.
//!
//! The sheet is read and matched with the entries before any entry runs, so that a wrong file is
//! reported at once.

mod layout;
mod matching;
mod points;
mod sheet;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlor_report::escape;
use parlor_report::noun::counted;
use parlor_text::printable;

use self::layout::{Layout, Person};
use self::points::{Points, are_equal, is_unmarked};
use self::sheet::Sheet;
use super::download::Site;
use super::entry::Entry;
use super::grade::Grade;
use crate::output::Destination;
use crate::{input, message};

const FULL_MARK: f64 = 100.0;

#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Grade sheet")]
pub(crate) struct Args {
    /// Read the grade sheet IN.csv from Moodle or Canvas, fill in the marks, and write it to OUT.csv
    #[arg(long = "gradebook", value_names = ["IN.csv", "OUT.csv"], num_args = 2, action = clap::ArgAction::Set)]
    pub(super) sheets: Vec<PathBuf>,

    /// The assignment's column, if the sheet has several: its heading, its name or its number
    #[arg(long = "gradebook-column", value_name = "NAME", requires = "sheets")]
    column: Option<String>,

    /// The points that a mark of 100 is worth [default: the sheet's maximum]
    #[arg(long = "gradebook-max", value_name = "POINTS", value_parser = maximum, requires = "sheets")]
    maximum: Option<Points>,

    /// Replace the marks and the feedback that IN.csv already has
    #[arg(long = "gradebook-overwrite", requires = "sheets")]
    overwrite: bool,
}

fn maximum(text: &str) -> Result<Points, &'static str> {
    let points = Points::read(text).filter(|points| points.value > 0.0);
    points.ok_or("expected a number above 0")
}

pub(super) struct Gradebook<'a> {
    args: &'a Args,
    sheet: Sheet,
    layout: Layout,
    /// The name of the entry of each person in `layout`.
    owners: Vec<Option<String>>,
    pub(super) destination: Destination,
}

/// What was and was not filled in. It is the value of `gradebook` in the JSON.
#[derive(Debug, Default, serde::Serialize)]
pub(super) struct Summary {
    filled: usize,
    entries_without_row: Vec<String>,
    rows_without_entry: Vec<String>,
    /// The students whose row already had another mark, or is locked.
    kept: Vec<String>,
    /// The students who got the maximum, because their mark was above it.
    capped: Vec<String>,
    /// The students whose earlier mark was replaced, each with that mark.
    #[serde(skip)]
    replaced: Vec<String>,
}

impl Args {
    /// Reads the sheet, if there is one. The filled sheet may not replace any of `inputs`.
    pub(super) fn open(
        &self,
        entries: &[Entry],
        inputs: &[&Path],
    ) -> anyhow::Result<Option<Gradebook<'_>>> {
        let [source, target] = &self.sheets[..] else {
            return Ok(None);
        };
        let sheet = Sheet::read(input::open(Some(source))?)?;
        let layout = Layout::of(&sheet, self)?;
        let owners = matching::owners(&layout, entries);
        ensure!(
            owners.iter().any(Option::is_some),
            "no entry belongs to a student in {}; is it the sheet of another assignment?",
            sheet.name()
        );
        let destination = Destination::new(target, inputs)?;
        destination.format(&[("csv", ()), ("tsv", ()), ("txt", ())])?;
        Ok(Some(Gradebook {
            args: self,
            sheet,
            layout,
            owners,
            destination,
        }))
    }
}

impl Gradebook<'_> {
    /// Puts the `grades` into the sheet in memory.
    pub(super) fn fill(&mut self, grades: &[Grade<'_>]) -> Summary {
        let (sheet, layout) = (&mut self.sheet, &self.layout);
        let by_name: HashMap<_, _> = grades.iter().map(|one| (&one.program.name, one)).collect();
        let mut summary = Summary::default();
        for (person, owner) in layout.people.iter().zip(&self.owners) {
            let (row, name) = (&person.row, &layout.label(person));
            let Some(grade) = owner.as_ref().map(|owner| by_name[owner]) else {
                summary.rows_without_entry.push(name.clone());
                continue;
            };
            // Canvas takes extra points. Moodle skips a grade above the maximum, with no message.
            let is_capped = grade.mark > FULL_MARK && layout.site != Some(Site::Canvas);
            let points = (layout.maximum).share(if is_capped { FULL_MARK } else { grade.mark });
            let old = sheet.rows[*row].get(layout.mark);
            let differs = !is_unmarked(old) && !are_equal(old, &points);
            // Canvas writes EX for an excused student, and N/A if the assignment is not theirs.
            let is_locked = person.is_locked || ["EX", "N/A"].contains(&old);
            if is_locked || differs && !self.args.overwrite {
                summary.kept.push(name.clone());
                continue;
            }
            summary.filled += 1;
            summary.replaced.extend(differs.then(|| was(name, old)));
            summary.capped.extend(is_capped.then(|| name.clone()));
            sheet.set(*row, layout.mark, &points);
            if let Some(column) = layout.feedback
                && (self.args.overwrite || sheet.rows[*row].get(column).is_empty())
            {
                // Moodle shows the feedback as HTML.
                let text = escape::formula(&grade.feedback).replace('<', "&lt;");
                sheet.set(*row, column, &sheet.encodable(&text));
            }
        }
        let matched: HashSet<_> = self.owners.iter().flatten().collect();
        let names = grades.iter().map(|grade| &grade.program.name);
        summary.entries_without_row =
            (names.filter(|name| !matched.contains(name)).cloned()).collect();
        self.defuse_formulas();
        summary
    }

    /// Puts `'` before each name that a spreadsheet would run as a formula. Only the columns that
    /// the site's import does not read are changed.
    fn defuse_formulas(&mut self) {
        for Person { row, .. } in &self.layout.people {
            for &column in &self.layout.unread {
                let cell = self.sheet.rows[*row].get(column);
                // Canvas protects a name by writing it as `="NAME"`, but does not escape its quotes.
                let inner = cell.strip_prefix("=\"").and_then(|c| c.strip_suffix('"'));
                let is_text = cell == "-" || inner.is_some_and(|inner| !inner.contains('"'));
                if !is_text && escape::formula(cell) != printable(cell) {
                    self.sheet.set(*row, column, &format!("'{cell}"));
                }
            }
        }
    }

    /// Writes the filled sheet, and lists the students that need the teacher's attention.
    pub(super) fn write(&self, summary: &Summary) -> anyhow::Result<()> {
        let (source, target) = (self.sheet.name(), self.args.sheets[1].display());
        let outdated = self.outdated_marks().unwrap_or_default();
        (self.destination).write(|out| Ok(out.write_all(&self.sheet.to_bytes())?))?;
        for (names, what) in [
            (
                &summary.entries_without_row,
                format!("entries that match no single row of {source}"),
            ),
            (
                &summary.rows_without_entry,
                format!("students in {source} that match no single entry"),
            ),
            (
                &summary.kept,
                "rows that are locked, or that keep their earlier mark because there is no \
                 --gradebook-overwrite"
                    .to_owned(),
            ),
            (
                &summary.capped,
                "marks above 100 that get only the maximum".to_owned(),
            ),
            (
                &summary.replaced,
                format!("marks from {source} that were replaced"),
            ),
            (
                &outdated,
                format!("marks in the earlier {target} that were replaced"),
            ),
        ] {
            if !names.is_empty() {
                message::warning(format_args!("{what}: {}", names.join("; ")));
            }
        }
        let (filled, total) = (summary.filled, counted(self.layout.people.len(), "student"));
        let heading = self.sheet.heading(self.layout.mark);
        message::note(format_args!(
            "filled in `{heading}` for {filled} of {total} in {target}"
        ));
        Ok(())
    }

    /// Lists the marks in an existing output file that differ from the new ones. The teacher may
    /// have typed them there.
    fn outdated_marks(&self) -> Option<Vec<String>> {
        let target = Some(&self.args.sheets[1]).filter(|target| target.is_file())?;
        let sheet = Sheet::read(input::open(Some(target)).ok()?).ok()?;
        let layout = Layout::of(&sheet, self.args).ok()?;
        let key = |person: &Person| match &*person.id {
            "" => format!(
                "{} {:?}",
                person.name.trim_start_matches('\''),
                person.aliases
            ),
            id => id.to_owned(),
        };
        let new_mark = |person: &Person| self.sheet.rows[person.row].get(self.layout.mark);
        let people = self.layout.people.iter();
        let new: HashMap<_, _> = people.map(|one| (key(one), new_mark(one))).collect();
        let changed = layout.people.iter().filter_map(|person| {
            let old = sheet.rows[person.row].get(layout.mark);
            let is_same = |new: &&str| *new == old || are_equal(old, new);
            let stays = is_unmarked(old) || new.get(&key(person)).is_some_and(is_same);
            (!stays).then(|| was(&layout.label(person), old))
        });
        Some(changed.collect())
    }
}

fn was(name: &str, mark: &str) -> String {
    format!("{name} (was {mark})")
}
