//! `parlor life soup`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::ensure;
use parlor_life::Rule;
use parlor_life::census::{Census, Search};
use parlor_report::escape;
use parlor_report::life::census::wording::{
    argument, grouped, totals, unsettled, watch_command, word_for,
};
use parlor_report::life::census::{CensusReport, page};
use parlor_report::life::figure::short;
use parlor_report::life::generations;
use parlor_report::table::{Column, Table};
use parlor_text::printable;

use crate::interrupt::{Seconds, Stop};
use crate::outcome::Outcome;
use crate::output::Destination;
use crate::progress::ProgressLine;
use crate::threads::Threads;
use crate::{message, output};

const DEFAULT_COUNT: u64 = 10_000;

/// More than anyone can search, and exact in any reader of JSON.
const MAX_COUNT: u64 = 1_000_000_000_000_000;

/// Search random soups, and count the objects that they leave
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life soup --seed mine --count 1e6 -o census.html
  parlor life soup --seed mine --rule B36/S23 --time-limit 60
  parlor life watch soup:mine1961

The soups are Catagolue's, of symmetry C1. Ctrl-C prints the census so far.")]
pub(crate) struct Args {
    /// Any text; a soup's id is this followed by its number, from 0
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: String,

    /// How many soups, as 1000 or 1e6 [default: 10000, or with --time-limit all there is time for]
    #[arg(short = 'n', long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    count: Option<u64>,

    /// The rule, such as B36/S23, B2-a/S12 or tlife
    #[arg(long, default_value_t, value_parser = parse_rule)]
    rule: Rule,

    /// Also list what each soup leaves
    #[arg(long)]
    each: bool,

    /// Write the census as a page, with a picture of each object; - is standard output
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,

    /// Print the census as JSON
    #[arg(long)]
    json: bool,

    /// Stop after this long, with the census so far, as Ctrl-C does
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,

    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

fn parse_count(text: &str) -> Result<u64, &'static str> {
    let count = generations::parse(text)
        .ok()
        .and_then(|count| u64::try_from(count).ok());
    count
        .filter(|&count| count <= MAX_COUNT)
        .ok_or("expected a whole number of soups up to 1e15, such as 1000 or 1e6")
}

fn parse_rule(text: &str) -> anyhow::Result<Rule> {
    ensure!(
        !text.contains(':'),
        "soups are run on the unbounded plane, so the rule takes no grid"
    );
    Ok(text.parse()?)
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    args.threads.map_or(Ok(()), Threads::install)?;
    let page = args
        .output
        .as_deref()
        .map(|path| Destination::new(path, &[]))
        .transpose()?;
    if let Some(page) = &page {
        page.format(&[("html", ()), ("htm", ())])?;
    }
    let count = args
        .count
        .or(args.time_limit.is_none().then_some(DEFAULT_COUNT));
    let stop = Stop::new(args.time_limit);
    let search = search(args, count, &stop);
    let census = search.census();
    if let Some(count) = count.filter(|&count| census.soups() < count) {
        message::warning(format_args!(
            "stopped after {} of {}",
            short(&census.soups().into()),
            grouped(count, "soup")
        ));
    }

    if let Some(page) = &page {
        page.write(|out| page::write(census, out))?;
    }
    let report = |out: &mut (dyn Write + Send)| {
        if args.json {
            let is_complete =
                count.map_or(!stop.was_interrupted(), |count| census.soups() == count);
            Ok(writeln!(
                out,
                "{}",
                escape::json(&CensusReport::new(census, is_complete))?
            )?)
        } else {
            Ok(write_text(census, out)?)
        }
    };
    if page.is_some_and(|page| page.is_standard_output()) {
        report(&mut io::stderr())?;
    } else {
        output::to_stdout(report)?;
    }
    Ok(Outcome::Answer)
}

fn search(args: &Args, count: Option<u64>, stop: &Stop) -> Search {
    let mut search = Search::new(&args.seed, args.rule.clone());

    if args.each {
        search = search.keep_each();
    }
    let (progress, start) = (ProgressLine::new(), Instant::now());
    let goal = count
        .map(|count| format!(" of {}", short(&count.into())))
        .unwrap_or_default();
    search.run(count.unwrap_or(MAX_COUNT), |census| {
        progress.update(|| {
            let rate = (census.soups() as f64 / start.elapsed().as_secs_f64()) as u64;
            let [soups, rate] = [census.soups(), rate].map(|number| short(&number.into()));
            format!("{soups}{goal} soups, {rate} a second: {}", totals(census))
        });
        stop.check()
    });
    search
}

fn write_text(census: &Census, out: &mut dyn Write) -> io::Result<()> {
    if let Some(each) = census.each() {
        for (soup, end) in each.iter().enumerate() {
            let objects = match end {
                Ok(ash) => ash
                    .iter()
                    .map(|(code, count)| format!("{code}:{count}"))
                    .collect(),
                Err(why) => vec![word_for(*why).to_owned()],
            };
            writeln!(
                out,
                "{}{soup}\t{}",
                printable(census.seed()),
                objects.join(" ")
            )?;
        }
        writeln!(out)?;
    }
    let objects = census.objects();
    if !objects.is_empty() {
        let columns = [
            Column::Number("Count"),
            Column::Text("Name"),
            Column::Text("Sample"),
            Column::Text("Apgcode"),
        ];
        let rows = objects.iter().map(|(code, tally)| {
            let name = code.name().unwrap_or_default();
            [
                tally.count().to_string(),
                name.to_owned(),
                argument(census, tally.samples()[0]),
                code.to_string(),
            ]
        });
        Table::new(columns, rows)
            .without_empty_columns()
            .write_text(out)?;
        writeln!(out)?;
    }
    let mut line = |label: &str, text: String| writeln!(out, "{label:<12}{}", printable(&text));
    line(
        "searched",
        format!(
            "{} under {}",
            grouped(census.soups(), "soup"),
            census.rule()
        ),
    )?;
    line("found", totals(census))?;
    for (word, tally) in unsettled(census) {
        line(
            word,
            format!(
                "{}, such as {}",
                grouped(tally.count(), "soup"),
                argument(census, tally.samples()[0])
            ),
        )?;
    }
    if let Some(longest) = census.longest_lived() {
        line(
            "longest",
            format!(
                "{} generations: {}",
                longest.settles_at,
                watch_command(census, longest.soup)
            ),
        )?;
    }
    Ok(())
}
