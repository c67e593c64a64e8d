//! The ranking as a page, with a table for each map below it.

use parlor_report::escape;
use parlor_report::table::Column::{Link, Number, Text};
use parlor_report::table::Table;

use super::tables::{self, DASH};
use crate::rescue::rank::attempt::{Attempt, REPLAY};
use crate::rescue::rank::ranking::{Line, Ranking, Sheet};
use crate::runner::Verdict;
use crate::runner::report::{Links, TableFormat, failed_builds, seconds};

pub(super) fn body(ranking: &Ranking<'_>, links: &Links) -> String {
    let ordinary =
        (0..).map_while(|map| round(ranking, links, "", |sheet| sheet.attempts.get(map)));
    let special = round(ranking, links, "Special round: ", |sheet| {
        sheet.special.as_ref()
    });
    format!(
        include_str!("page.html"),
        ranking = tables::entries(ranking, TableFormat::Text)
            .without_empty_columns()
            .to_html(),
        special = special_round(ranking),
        builds = failed_builds(ranking.lines.iter().map(|line| line.sheet.program)),
        rounds = ordinary.chain(special).collect::<String>(),
    )
}

/// What the special round did to the marks, if any entry ran it.
fn special_round(ranking: &Ranking<'_>) -> String {
    let effect = |line: &Line<'_>| {
        let cause = match line.bonus()? {
            0 => return None,
            gain @ 1.. => format!("gains {gain} as one of the best three"),
            loss => format!("loses {} for failing it", -loss),
        };
        let (name, mark) = (
            escape::markup(line.sheet.program.name()),
            line.standing.mark,
        );
        Some(format!(
            "<li><b>{name}</b> {cause}, which makes {mark}.</li>\n"
        ))
    };
    match ranking.lines.iter().filter_map(effect).collect::<String>() {
        items if items.is_empty() => items,
        items => format!(include_str!("special.html"), items = items),
    }
}

/// The heading and table of one map, if any entry ran it.
fn round<'a>(
    ranking: &'a Ranking<'a>,
    links: &Links,
    prefix: &str,
    attempt_of: impl Fn(&'a Sheet<'a>) -> Option<&'a Attempt>,
) -> Option<String> {
    let sheets = ranking.lines.iter().map(|line| &line.sheet);
    let attempts: Vec<_> = sheets
        .filter_map(|sheet| Some((sheet.program, attempt_of(sheet)?)))
        .collect();
    let map = escape::markup(&attempts.first()?.1.map);
    let rows = attempts.iter().map(|(program, attempt)| {
        let link = |name| links.to(attempt.folder.as_deref(), name);
        let result = program
            .failure()
            .map_or(attempt.fault(), |_| Some("did not build"));
        [
            program.name().to_owned(),
            attempt
                .score()
                .map_or(DASH.into(), |score| score.total().to_string()),
            link(REPLAY),
            result.unwrap_or("solved").to_owned(),
            seconds(attempt.time),
            link("output.txt"),
            link("stderr.txt"),
        ]
    });
    let columns = [
        Text("Entry"),
        Number("Score"),
        Link("Replay"),
        Text("Result"),
        Number("Time"),
        Link("Output"),
        Link("Errors"),
    ];
    Some(format!(
        "<h2>{prefix}{map}</h2>\n{}",
        Table::new(columns, rows).without_empty_columns().to_html()
    ))
}
