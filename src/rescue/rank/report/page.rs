//! The ranking as a page, with a table for each map below it.

use std::io::Write;

use super::{Report, seconds};
use crate::escape;
use crate::page::Page;
use crate::rescue::rank::entry::{Run, Sheet};
use crate::table::Column::{Number, Text};
use crate::table::Table;

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> anyhow::Result<()> {
    let ordinary = (0..).map_while(|map| round(report, "", |sheet| sheet.runs.get(map)));
    let special = round(report, "Special round: ", |sheet| sheet.special.as_ref());
    let rounds: String = ordinary.chain(special).collect();
    let ranking = report.ranking().to_html();
    let page = Page {
        title: "Rescue ranking",
        style: include_str!("page.css"),
        body: &format!(
            include_str!("page.html"),
            ranking = ranking,
            rounds = rounds
        ),
    };
    page.write(out)
}

/// The heading and table of one map, if any entry ran it.
fn round<'a>(
    report: &'a Report<'a>,
    prefix: &str,
    run_of: impl Fn(&'a Sheet<'a>) -> Option<&'a Run>,
) -> Option<String> {
    let sheets = report.lines.iter().map(|line| &line.sheet);
    let runs: Vec<_> = sheets
        .filter_map(|sheet| Some((sheet.entry, run_of(sheet)?)))
        .collect();
    let map = escape::markup(&runs.first()?.1.map);
    let rows = runs.iter().map(|(entry, Run { attempt, .. })| {
        let (score, result) = match &attempt.result {
            Ok(score) => (score.total().to_string(), "solved".to_owned()),
            Err(failure) => ("–".to_owned(), failure.to_string()),
        };
        [entry.name.clone(), score, seconds(attempt.time), result]
    });
    let columns = [
        Text("Entry"),
        Number("Score"),
        Number("Time"),
        Text("Result"),
    ];
    Some(format!(
        "<h2>{prefix}{map}</h2>\n{}",
        Table::new(columns, rows).to_html()
    ))
}
