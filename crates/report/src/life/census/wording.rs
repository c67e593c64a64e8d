//! The words that a census's text and its page share.

use parlor_life::Rule;
use parlor_life::census::{Census, Tally, Unsettled};
use parlor_life::format::Format;

use crate::life::figure::short;
use crate::noun::counted;

/// On the command line, this and a soup's id stand for a pattern file.
pub const SOUP_PREFIX: &str = "soup:";

/// "1 soup", or "2,000 soups".
pub fn grouped(count: u64, noun: &str) -> String {
    counted(short(&count.into()), noun)
}

/// How many objects were found, and how many different ones.
pub fn totals(census: &Census) -> String {
    let objects = census.objects();
    let total = objects.iter().map(|(_, tally)| tally.count()).sum();
    format!(
        "{} of {}",
        grouped(total, "object"),
        grouped(objects.len() as u64, "kind")
    )
}

/// What a soup does in place of settling.
pub fn word_for(why: Unsettled) -> &'static str {
    match why {
        Unsettled::Grows => "grows",
        Unsettled::Explodes => "explodes",
        _ => "undecided",
    }
}

/// The soups that did not settle, for each reason that some had.
pub fn unsettled(census: &Census) -> impl Iterator<Item = (&'static str, &Tally)> {
    let reasons = [Unsettled::Grows, Unsettled::Explodes, Unsettled::Undecided];
    reasons
        .map(|why| (word_for(why), census.unsettled(why)))
        .into_iter()
        .filter(|(_, tally)| tally.count() > 0)
}

/// A soup as an argument of a command, quoted for a shell if need be.
pub fn argument(census: &Census, soup: u64) -> String {
    quoted(format!("{SOUP_PREFIX}{}{soup}", census.seed()))
}

/// The command that shows a soup.
pub fn watch_command(census: &Census, soup: u64) -> String {
    let command = format!("parlor life watch {}", argument(census, soup));
    match census.rule() {
        rule if *rule == Rule::CONWAY => command,
        rule => format!("{command} --rule {}", quoted(rule.to_string())),
    }
}

pub(super) fn rle(census: &Census, soup: u64) -> String {
    let mut file = Vec::new();
    Format::Rle
        .write(&census.soup(soup), &mut file)
        .expect("a soup is small");
    String::from_utf8_lossy(&file).into_owned()
}

fn quoted(word: String) -> String {
    shlex::try_quote(&word).map(String::from).unwrap_or(word)
}
