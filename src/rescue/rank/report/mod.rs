//! The ranking, as a table, CSV, a page or JSON.

mod json;

use std::io::Write;
use std::time::Duration;

use parlor_rescue::Score;
use parlor_rescue::contest::{self, Standing};

use super::entry::{Run, Sheet};
use crate::page::Page;
use crate::table::Column::{Number, Text};
use crate::table::Table;

#[derive(Clone, Copy, Debug)]
pub(super) enum Format {
    Text,
    Csv,
    Json,
    Page,
}

impl Format {
    pub(super) const BY_EXTENSION: &[(&str, Self)] = &[
        ("html", Self::Page),
        ("csv", Self::Csv),
        ("json", Self::Json),
        ("txt", Self::Text),
    ];
}

/// Every entry, best first.
pub(super) struct Report<'a> {
    lines: Vec<Line<'a>>,
}

struct Line<'a> {
    /// From 1.
    rank: usize,
    standing: Standing,
    sheet: Sheet<'a>,
}

impl<'a> Report<'a> {
    pub(super) fn new(sheets: &[Sheet<'a>]) -> Self {
        let records: Vec<_> = sheets.iter().map(Sheet::record).collect();
        let line = |(rank, standing): (usize, Standing)| Line {
            rank,
            standing,
            sheet: sheets[standing.entry].clone(),
        };
        Self {
            lines: (1..).zip(contest::rank(&records)).map(line).collect(),
        }
    }

    pub(super) fn write(&self, format: Format, out: &mut dyn Write) -> anyhow::Result<()> {
        match format {
            Format::Text => Ok(self.ranking().write_text(out)?),
            Format::Csv => Ok(self.ranking().write_csv(out)?),
            Format::Json => json::write(&self.lines, out),
            Format::Page => {
                let body = format!(
                    include_str!("page.html"),
                    ranking = self.ranking().to_html(),
                    runs = self.runs().to_html(),
                );
                Page {
                    title: "Rescue ranking",
                    style: include_str!("page.css"),
                    body: &body,
                }
                .write(out)
            }
        }
    }

    fn ranking(&self) -> Table<9> {
        let columns = [
            Number("Rank"),
            Text("Entry"),
            Number("Mark"),
            Number("Failed"),
            Number("Score"),
            Number("Steps"),
            Number("Swaps"),
            Number("Shots"),
            Number("Time"),
        ];
        let rows = self.lines.iter().map(
            |Line {
                 rank,
                 standing,
                 sheet,
             }| {
                let [score, steps, swaps, shots] = parts(standing.total.score);
                let (mark, failed) = (standing.mark.to_string(), standing.failed.to_string());
                let (name, time) = (sheet.entry.name.clone(), seconds(standing.total.time));
                [
                    rank.to_string(),
                    name,
                    mark,
                    failed,
                    score,
                    steps,
                    swaps,
                    shots,
                    time,
                ]
            },
        );
        Table::new(columns, rows)
    }

    fn runs(&self) -> Table<5> {
        let columns = [
            Text("Entry"),
            Text("Map"),
            Number("Score"),
            Number("Time"),
            Text("Result"),
        ];
        let rows = self.lines.iter().flat_map(|Line { sheet, .. }| {
            let row = |Run { map, attempt }: &Run, suffix: &str| {
                let (score, result) = match &attempt.result {
                    Ok(score) => (score.total().to_string(), "solved".to_owned()),
                    Err(failure) => ("–".to_owned(), failure.to_string()),
                };
                [
                    sheet.entry.name.clone(),
                    format!("{map}{suffix}"),
                    score,
                    seconds(attempt.time),
                    result,
                ]
            };
            let special = sheet.special.as_ref().map(|run| row(run, " (special)"));
            sheet
                .runs
                .iter()
                .map(move |run| row(run, ""))
                .chain(special)
        });
        Table::new(columns, rows)
    }
}

fn parts(score: Score) -> [String; 4] {
    [score.total(), score.steps(), score.swaps(), score.shots()].map(|part| part.to_string())
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}
