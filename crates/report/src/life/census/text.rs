//! Writes a census as text for the terminal.

use std::io::{self, Write};

use parlor_life::census::Census;
use parlor_text::printable;

use super::wording::{
    KINDS, argument, grouped, noun, of_kind, origin, records, rules, totals, watch_command,
    word_for,
};
use crate::table::Column::{Number, Text};
use crate::table::Table;

pub(super) fn write(census: &Census, out: &mut dyn Write) -> io::Result<()> {
    if let Some(each) = &census.findings().each {
        for (sample, remains) in each {
            let reason = remains.unsettled.map(|why| word_for(why).to_owned());
            let counts = remains
                .codes
                .iter()
                .map(|(code, count)| format!("{code}:{count}"));
            let words: Vec<_> = reason.into_iter().chain(counts).collect();
            writeln!(out, "{}\t{}", printable(sample.name()), words.join(" "))?;
        }
        writeln!(out)?;
    }
    write_tables(census, out)?;
    let mut line = |label: &str, text: String| writeln!(out, "{label:<12}{}", printable(&text));
    let soups = grouped(census.soups(), noun(census));
    line("searched", format!("{soups} under {}", rules(census)))?;
    if let Some(origin) = origin(census) {
        line("seed", origin)?;
    }
    line("found", totals(census))?;
    for (&why, tally) in &census.findings().unsettled {
        let sample = tally.samples().first();
        let example = sample.map(|sample| format!(", such as {}", argument(census, sample)));
        line(
            word_for(why),
            grouped(tally.count(), noun(census)) + &example.unwrap_or_default(),
        )?;
    }
    for (label, value, sample) in records(census) {
        line(label, format!("{value}: {}", watch_command(census, sample)))?;
    }
    Ok(())
}

fn write_tables(census: &Census, out: &mut dyn Write) -> io::Result<()> {
    let speeds = census.speeds();
    for (kind, heading) in KINDS {
        let codes = of_kind(census, kind);
        if codes.is_empty() {
            continue;
        }
        let columns = [
            Number("Count"),
            Text("Name"),
            Number("Period"),
            Text("Speed"),
            Text("Sample"),
            Text("Apgcode"),
        ];
        let rows = codes.into_iter().map(|(code, tally)| {
            [
                Some(tally.count().to_string()),
                code.name(census.rule_of(tally)).map(String::from),
                code.period().map(|period| period.to_string()),
                speeds.get(code).cloned(),
                tally
                    .samples()
                    .first()
                    .map(|sample| argument(census, sample)),
                Some(code.to_string()),
            ]
            .map(Option::unwrap_or_default)
        });
        writeln!(out, "{heading}")?;
        Table::new(columns, rows)
            .without_empty_columns()
            .write_text(out)?;
        writeln!(out)?;
    }
    Ok(())
}
