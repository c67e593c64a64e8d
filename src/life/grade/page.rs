//! The marks as an HTML page. Each row of the table links to a section about that entry's problems.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor_report::escape;
use parlor_report::noun::counted;
use parlor_report::table::Column::{Link, Number, Text};
use parlor_report::table::Table;

use super::judge::Attempt;
use super::marks::{Marked, Marks};
use super::weight::DEFAULT_WEIGHT;
use crate::runner::report::{Links, failed_build, folded, html, preformatted};

pub(super) fn body(marks: &Marks<'_>, links: &Links) -> String {
    let (mut rows, mut sections) = (Vec::new(), String::new());
    for (number, entry) in (1..).zip(&marks.entries) {
        let [name, mark, passed, failed, time, note] = entry.row();
        let problems = failed_build(entry.program).unwrap_or_else(|| problems(entry, links));
        let mut link = String::new();
        if !problems.is_empty() {
            link = format!("#entry-{number}");
            let heading = format!("{}: {mark}", escape::markup(&name));
            sections += &format!(
                "<section id=\"entry-{number}\"><h2>{heading}</h2>\n{problems}</section>\n"
            );
        }
        rows.push([name, mark, link, passed, failed, time, note]);
    }
    let [mark, passed, failed, time] = ["Mark", "Passed", "Failed", "Time"].map(Number);
    let (name, link, note) = (Text("Entry"), Link("Details"), Text("Note"));
    let table = html(Table::new(
        [name, mark, link, passed, failed, time, note],
        rows,
    ));
    let mut runs = marks.entries.iter().flat_map(|entry| &entry.runs);
    let is_weighted = runs.any(|run| run.details.weight != DEFAULT_WEIGHT);
    let weighted = if is_weighted {
        ", where each test counts by its weight"
    } else {
        ""
    };
    format!(
        include_str!("page.html"),
        marks = table,
        weighted = weighted,
        entries = sections
    )
}

/// Lists an entry's failed or crashed runs, with one `<details>` element for each kind of problem.
fn problems(entry: &Marked<'_>, links: &Links) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for run in entry.runs.iter().filter(|run| !run.problem().is_empty()) {
        let kind = match (run.result, &run.details.cause) {
            ("wrong", Some(cause)) => format!("likely cause: {cause}"),
            ("wrong", None) => "wrong output, with no known cause".to_owned(),
            ("passed", _) => "right output, but then it crashed or left processes".to_owned(),
            ("crashed", _) => "crashed".to_owned(),
            _ => run.problem().to_owned(),
        };
        groups.entry(kind).or_default().push(test(run, links));
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, tests)| Reverse(tests.len()));
    let group = |(kind, tests): (String, Vec<String>)| {
        folded(
            &format!("{}, {kind}", counted(tests.len(), "test")),
            &tests.concat(),
        )
    };
    groups.into_iter().map(group).collect()
}

/// Returns one test's explanation, with links to the kept files.
fn test(run: &Attempt, links: &Links) -> String {
    let mut markup = preformatted(&run.explanation);
    for (name, label) in [("output.txt", "output"), ("stderr.txt", "errors")] {
        let url = links.to(run, name);
        if !url.is_empty() {
            markup += &format!("<a href=\"{url}\">{label}</a>\n");
        }
    }
    folded(&run.details.test, &markup)
}
