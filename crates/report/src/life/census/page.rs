//! Writes the result of a soup search as an HTML page, with a picture of each object.

use std::io::Write;

use parlor_life::census::{Apgcode, Census, Tally};
use parlor_life::pattern::Cells;

use super::wording::{argument, grouped, rle, totals, unsettled, watch_command};
use crate::escape::markup;
use crate::life::figure::short;
use crate::page::Page;

const STYLE: &str = include_str!("page.css");

/// For each kind of object: the prefix of its code (apgcode), and its heading. Rarest kind first.
const KINDS: [(&str, &str); 3] = [
    ("xq", "Spaceships"),
    ("xp", "Oscillators"),
    ("xs", "Still lifes"),
];

/// A picture is at least this many cells wide, so that all small objects have the same scale.
const SMALLEST_FRAME: u64 = 10;

pub(super) fn write(census: &Census, out: &mut dyn Write) -> anyhow::Result<()> {
    let title = format!("Census of {}", grouped(census.soups(), "soup"));
    let mut body = format!(
        "<main>\n<h1>{title}</h1>\n<p>Seed <code>{}</code> under <code>{}</code>: {}.</p>\n",
        markup(census.seed()),
        markup(&census.rule().to_string()),
        totals(census),
    );
    let objects = census.objects();
    for (prefix, heading) in KINDS {
        let of_kind = objects
            .iter()
            .filter(|(code, _)| code.as_str().starts_with(prefix));
        body += &section(
            prefix,
            heading,
            of_kind.map(|(code, tally)| object_card(census, code, tally)),
        );
    }
    let longest = census.longest_lived().map(|longest| {
        let detail = format!(
            "settles at generation {}",
            short(&longest.settles_at.into())
        );
        soup_card(census, "longest-lived", &detail, longest.soup)
    });
    let others = unsettled(census).map(|(word, tally)| {
        soup_card(
            census,
            word,
            &grouped(tally.count(), "soup"),
            tally.samples()[0],
        )
    });
    body += &section("soups", "Notable soups", longest.into_iter().chain(others));
    body += "</main>\n";
    Page {
        title: &title,
        style: STYLE,
        body: &body,
    }
    .write(out)
}

fn section(id: &str, heading: &str, cards: impl Iterator<Item = String>) -> String {
    match cards.collect::<String>() {
        cards if cards.is_empty() => cards,
        cards => {
            format!("<section id=\"{id}\">\n<h2>{heading}</h2>\n<ul>\n{cards}</ul>\n</section>\n")
        }
    }
}

fn object_card(census: &Census, code: &Apgcode, tally: &Tally) -> String {
    let name = code.name(census.rule());
    let heading = name.map(|name| format!("<h3>{}</h3>", markup(name)));
    format!(
        "<li>{}<b>{}</b>{}<code>{code}</code>{}</li>\n",
        picture(&code.cells(), name.unwrap_or(code.as_str())),
        short(&tally.count().into()),
        heading.unwrap_or_default(),
        sample(census, tally.samples()[0]),
    )
}

fn soup_card(census: &Census, heading: &str, detail: &str, soup: u64) -> String {
    let picture = picture(census.soup(soup).cells(), &argument(census, soup));
    format!(
        "<li>{picture}<h3>{heading}</h3>{detail}{}</li>\n",
        sample(census, soup)
    )
}

fn sample(census: &Census, soup: u64) -> String {
    let rle: Vec<_> = rle(census, soup).lines().map(markup).collect();
    format!(
        "<details><summary>soup {soup}</summary><pre>{}</pre><pre>{}</pre></details>",
        markup(&watch_command(census, soup)),
        rle.join("\n"),
    )
}

/// Draws the cells in the middle of a square. Their coordinates must not be negative.
fn picture(cells: &Cells, label: &str) -> String {
    let last = cells.bounds().unwrap_or_default();
    let [width, height] = [last.bottom_right().x(), last.bottom_right().y()]
        .map(|at| u64::try_from(at).unwrap_or_default() + 1);
    let side = (width.max(height) + 2).max(SMALLEST_FRAME);
    let [left, top] = [width, height].map(|length| (length as f64 - side as f64) / 2.0);
    let path: String = cells
        .iter()
        .map(|cell| format!("M{} {}h.9v.9h-.9z", cell.x(), cell.y()))
        .collect();
    format!(
        r#"<svg viewBox="{left} {top} {side} {side}" role="img" aria-label="{}"><path d="{path}"/></svg>"#,
        markup(label)
    )
}
