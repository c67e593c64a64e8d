//! The ranking as an HTML page, followed by one table for each map.

use parlor_report::escape;
use parlor_report::table::Column::{Link, Number, Text};
use parlor_report::table::Table;

use super::judge::{Attempt, REPLAY};
use super::ranking::{Ranked, Ranking, Results};
use super::tables::{self, DASH};
use crate::runner::report::{Links, TableFormat, failed_build, html, seconds};

pub(super) fn body(ranking: &Ranking<'_>, links: &Links) -> String {
    let all: Vec<_> = ranking.entries.iter().map(|entry| entry.results).collect();
    let ordinary = (0..).map_while(|map| round(&all, links, "", |one| one.runs.get(map)));
    let special = round(&all, links, "Special round: ", |one| one.special.as_ref());
    let bonuses: String = ranking.entries.iter().filter_map(bonus).collect();
    let builds: String = all
        .iter()
        .filter_map(|one| failed_build(one.program))
        .collect();
    let hidden_if_empty = |items: &str| if items.is_empty() { " hidden" } else { "" };
    format!(
        include_str!("page.html"),
        ranking = html(tables::entries(ranking, TableFormat::Text)),
        bonuses = bonuses,
        bonuses_hidden = hidden_if_empty(&bonuses),
        builds = builds,
        builds_hidden = hidden_if_empty(&builds),
        rounds = ordinary.chain(special).collect::<String>(),
    )
}

/// Returns a list item that says how the special round changed an entry's mark, if it did.
fn bonus(entry: &Ranked<'_>) -> Option<String> {
    let change = match entry.bonus? {
        0 => return None,
        gain @ 1.. => format!("gains {gain} as one of the best three"),
        loss => format!("loses {} for failing it", -loss),
    };
    let (name, mark) = (escape::markup(&entry.results.program.name), entry.mark);
    Some(format!(
        "<li><b>{name}</b> {change}, which makes {mark}.</li>\n"
    ))
}

/// Returns the heading and the table for one map, if any entry ran on it. `pick` finds an entry's
/// run on that map.
fn round<'a>(
    all: &[&'a Results<'a>],
    links: &Links,
    prefix: &str,
    pick: impl Fn(&'a Results<'a>) -> Option<&'a Attempt>,
) -> Option<String> {
    let map = escape::markup(&all.iter().find_map(|one| pick(one))?.details.map);
    let rows = all.iter().filter_map(|one| {
        let run = pick(one)?;
        let result = one.program.note().or(run.reason.as_deref());
        Some([
            one.program.name.clone(),
            tables::score_or(run, DASH),
            links.to(run, REPLAY),
            result.unwrap_or("solved").to_owned(),
            seconds(run.time.as_secs_f64()),
            links.to(run, "output.txt"),
            links.to(run, "stderr.txt"),
        ])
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
    let table = html(Table::new(columns, rows));
    Some(format!("<h2>{prefix}{map}</h2>\n{table}"))
}
