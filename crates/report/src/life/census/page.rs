//! Writes a census as an HTML page, with a picture of each object.

use std::io::Write;

use parlor_life::census::{Census, Code, Sample, Tally};
use parlor_life::pattern::Cells;

use super::wording::{
    KINDS, argument, grouped, noun, number, of_kind, origin, records, rle, rules, totals,
    watch_command, word_for,
};
use crate::escape::markup;
use crate::page::Page;

const STYLE: &str = include_str!("page.css");

/// A picture is at least this many cells wide, so that all small objects have the same scale.
const SMALLEST_FRAME: u64 = 10;

/// A pattern with more cells than this gets no picture.
const MOST_CELLS_DRAWN: u32 = 1 << 14;

pub(super) fn write(census: &Census, out: &mut dyn Write) -> anyhow::Result<()> {
    let title = format!("Census of {}", grouped(census.soups(), noun(census)));
    let seed = origin(census).map(|origin| format!(" Seed: {}.", markup(&origin)));
    let mut body = format!(
        "<main>\n<h1>{title}</h1>\n<p>{} under {}.{}</p>\n",
        totals(census),
        markup(&rules(census)),
        seed.unwrap_or_default(),
    );
    let speeds = census.speeds();
    for (kind, heading) in KINDS.into_iter().rev() {
        let card = |(code, tally)| code_card(census, code, tally, speeds.get(code));
        body += &section(heading, of_kind(census, kind).into_iter().map(card));
    }
    let records =
        records(census).map(|(label, value, sample)| soup_card(census, label, &value, sample));
    let unsettled = census
        .findings()
        .unsettled
        .iter()
        .filter_map(|(&why, tally)| {
            let count = grouped(tally.count(), noun(census));
            Some(soup_card(
                census,
                word_for(why),
                &count,
                tally.samples().first()?,
            ))
        });
    body += &section("Records and other soups", records.chain(unsettled));
    body += "</main>\n";
    Page {
        title: &title,
        style: STYLE,
        body: &body,
    }
    .write(out)
}

fn section(heading: &str, cards: impl Iterator<Item = String>) -> String {
    let id = heading.to_ascii_lowercase().replace(' ', "-");
    match cards.collect::<String>() {
        cards if cards.is_empty() => cards,
        cards => {
            format!("<section id=\"{id}\">\n<h2>{heading}</h2>\n<ul>\n{cards}</ul>\n</section>\n")
        }
    }
}

/// Shows an object's own cells. A code without cells is shown by the first soup that made it.
fn code_card(census: &Census, code: &Code, tally: &Tally, speed: Option<&String>) -> String {
    let (name, first) = (code.name(census.rule_of(tally)), tally.samples().first());
    let soup_cells = || first.map(|first| census.pattern(first).cells().clone());
    let cells = code
        .apgcode()
        .map(|code| code.cells(census.rule_of(tally)))
        .or_else(soup_cells);
    let period = code.period().map(|period| format!("period {period}"));
    let motion: Vec<_> = period.into_iter().chain(speed.cloned()).collect();
    format!(
        "<li>{}<b>{}</b>{}{}<code>{code}</code>{}</li>\n",
        picture(&cells.unwrap_or_default(), name.unwrap_or(code.as_str())),
        number(tally.count()),
        name.map(|name| format!("<h3>{}</h3>", markup(name)))
            .unwrap_or_default(),
        motion.join(", "),
        first
            .map(|first| details(census, first))
            .unwrap_or_default(),
    )
}

fn soup_card(census: &Census, heading: &str, detail: &str, sample: &Sample) -> String {
    let picture = picture(census.pattern(sample).cells(), &argument(census, sample));
    format!(
        "<li>{picture}<h3>{heading}</h3>{detail}{}</li>\n",
        details(census, sample)
    )
}

fn details(census: &Census, sample: &Sample) -> String {
    let rle: Vec<_> = rle(census, sample).lines().map(markup).collect();
    let seed = census.soup_set().seed().unwrap_or_default();
    let number = sample.name().strip_prefix(seed).unwrap_or(sample.name());
    let command = census
        .symmetry()
        .map(|_| markup(&watch_command(census, sample)));
    format!(
        "<details><summary>{} {}</summary>{}<pre>{}</pre></details>",
        noun(census),
        markup(number),
        command
            .map(|command| format!("<pre>{command}</pre>"))
            .unwrap_or_default(),
        rle.join("\n"),
    )
}

/// Draws the cells in the middle of a square.
fn picture(cells: &Cells, label: &str) -> String {
    let Some(bounds) = cells
        .bounds()
        .filter(|_| cells.population() <= MOST_CELLS_DRAWN.into())
    else {
        return String::new();
    };
    let [width, height] =
        [bounds.width(), bounds.height()].map(|length| u64::try_from(length).unwrap_or_default());
    let corner = bounds.top_left();
    let side = width.max(height).saturating_add(2).max(SMALLEST_FRAME);
    let [left, top] = [width, height].map(|length| (length as f64 - side as f64) / 2.0);
    let path: String = cells
        .iter()
        .map(|cell| {
            format!(
                "M{} {}h.9v.9h-.9z",
                cell.x() - corner.x(),
                cell.y() - corner.y()
            )
        })
        .collect();
    format!(
        r#"<svg viewBox="{left} {top} {side} {side}" role="img" aria-label="{}"><path d="{path}"/></svg>"#,
        markup(label)
    )
}
