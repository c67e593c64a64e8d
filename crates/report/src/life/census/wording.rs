//! Phrases about a soup search that both the text output and the HTML page use.

use parlor_life::Rule;
use parlor_life::census::{Census, SoupId, Tally, Unsettled};
use parlor_life::format::Format;

use crate::life::figure::short;
use crate::life::pattern;
use crate::noun::counted;

/// Formats `count` with digit separators and `noun`, such as "1 soup" or "2,000 soups".
pub(super) fn grouped(count: u64, noun: &str) -> String {
    counted(short(&count.into()), noun)
}

/// Returns a phrase with the total number of objects and the number of different objects.
pub(super) fn totals(census: &Census) -> String {
    let objects = census.objects();
    let total = objects.iter().map(|(_, tally)| tally.count()).sum();
    format!(
        "{} of {}",
        grouped(total, "object"),
        grouped(objects.len() as u64, "kind")
    )
}

pub(super) fn word_for(why: Unsettled) -> &'static str {
    match why {
        Unsettled::Grows => "grows",
        Unsettled::Explodes => "explodes",
        _ => "undecided",
    }
}

/// The soups that did not settle, grouped by the reason. Empty groups are left out.
pub(super) fn unsettled(census: &Census) -> impl Iterator<Item = (&'static str, &Tally)> {
    let reasons = [Unsettled::Grows, Unsettled::Explodes, Unsettled::Undecided];
    reasons
        .map(|why| (word_for(why), census.unsettled(why)))
        .into_iter()
        .filter(|(_, tally)| tally.count() > 0)
}

/// Returns the `soup:ID` argument that names a soup, quoted for the shell if needed.
pub(super) fn argument(census: &Census, soup: u64) -> String {
    quoted(format!("{}{}{soup}", SoupId::PREFIX, census.seed()))
}

/// Returns the shell command that shows the soup with the number `soup`.
pub(super) fn watch_command(census: &Census, soup: u64) -> String {
    let command = format!("parlor life watch {}", argument(census, soup));
    match census.rule() {
        rule if *rule == Rule::CONWAY => command,
        rule => format!("{command} --rule {}", quoted(rule.to_string())),
    }
}

pub(super) fn rle(census: &Census, soup: u64) -> String {
    pattern::text(&census.soup(soup), Format::Rle).expect("RLE can hold any soup")
}

fn quoted(word: String) -> String {
    shlex::try_quote(&word).map(String::from).unwrap_or(word)
}
