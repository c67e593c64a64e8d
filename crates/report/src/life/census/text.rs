//! Writes the result of a soup search as text for the terminal.

use std::io::{self, Write};

use parlor_life::census::Census;
use parlor_text::printable;

use super::wording::{argument, grouped, totals, unsettled, watch_command, word_for};
use crate::table::Column::{Number, Text};
use crate::table::Table;

pub(super) fn write(census: &Census, out: &mut dyn Write) -> io::Result<()> {
    if let Some(each) = census.each() {
        let seed = printable(census.seed());
        for (soup, end) in each.iter().enumerate() {
            let words = match end {
                Ok(ash) => ash
                    .iter()
                    .map(|(code, count)| format!("{code}:{count}"))
                    .collect(),
                Err(why) => vec![word_for(*why).to_owned()],
            };
            writeln!(out, "{seed}{soup}\t{}", words.join(" "))?;
        }
        writeln!(out)?;
    }
    let objects = census.objects();
    if !objects.is_empty() {
        let columns = [
            Number("Count"),
            Text("Name"),
            Text("Sample"),
            Text("Apgcode"),
        ];
        let rows = objects.iter().map(|(code, tally)| {
            let name = code.name(census.rule()).unwrap_or_default().to_owned();
            let sample = argument(census, tally.samples()[0]);
            [tally.count().to_string(), name, sample, code.to_string()]
        });
        Table::new(columns, rows)
            .without_empty_columns()
            .write_text(out)?;
        writeln!(out)?;
    }
    let mut line = |label: &str, text: String| writeln!(out, "{label:<12}{}", printable(&text));
    let soups = grouped(census.soups(), "soup");
    line("searched", format!("{soups} under {}", census.rule()))?;
    line("found", totals(census))?;
    for (word, tally) in unsettled(census) {
        let soups = grouped(tally.count(), "soup");
        let sample = argument(census, tally.samples()[0]);
        line(word, format!("{soups}, such as {sample}"))?;
    }
    if let Some(longest) = census.longest_lived() {
        let command = watch_command(census, longest.soup);
        line(
            "longest",
            format!("{} generations: {command}", longest.settles_at),
        )?;
    }
    Ok(())
}
