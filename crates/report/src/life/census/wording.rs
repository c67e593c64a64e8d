//! Phrases about a census that several of its outputs use.

use parlor_life::census::{Census, Code, Kind, Measure, Record, Sample, Tally, Unsettled};
use parlor_life::format::Format;

use crate::life::figure::short;
use crate::life::pattern;
use crate::noun::counted;

/// A rule counts as explosive once this many soups have exploded, if they are one in twenty or more.
const LEAST_EXPLOSIONS: u64 = 3;
const SOUPS_PER_EXPLOSION: u64 = 20;

/// The heading for each kind of code, with the commonest kind first.
pub(super) const KINDS: [(Kind, &str); 5] = [
    (Kind::StillLife, "Still lifes"),
    (Kind::Oscillator, "Oscillators"),
    (Kind::Spaceship, "Spaceships"),
    (Kind::Growth, "Growth"),
    (Kind::Soup, "Unusual soups"),
];

/// Formats `count` with digit separators.
pub(super) fn number(count: u64) -> String {
    short(&count.into())
}

/// Formats `count` with digit separators and `noun`, such as "1 soup" or "2,000 soups".
pub(super) fn grouped(count: u64, noun: &str) -> String {
    counted(number(count), noun)
}

/// Returns the word for one of the things that were searched.
pub(super) fn noun(census: &Census) -> &'static str {
    census.symmetry().map_or("pattern", |_| "soup")
}

pub(super) fn is_explosive(census: &Census) -> bool {
    let exploded = census.findings().unsettled.get(&Unsettled::Explodes);
    let least = LEAST_EXPLOSIONS.max(census.soups() / SOUPS_PER_EXPLOSION);
    exploded.is_some_and(|tally| tally.count() >= least)
}

/// Lists the codes of one kind, commonest first.
pub(super) fn of_kind(census: &Census, kind: Kind) -> Vec<(&Code, &Tally)> {
    let mut objects = census.objects();
    objects.retain(|(code, _)| code.kind() == kind);
    objects
}

/// Returns a phrase with the total number of objects and the number of different objects.
pub(super) fn totals(census: &Census) -> String {
    let codes = census.findings().codes.iter();
    let objects = codes.filter(|(code, _)| !matches!(code.kind(), Kind::Growth | Kind::Soup));
    let total = (objects.clone().map(|(_, tally)| tally.count())).fold(0, u64::saturating_add);
    let kinds = objects.count() as u64;
    format!("{} of {}", grouped(total, "object"), grouped(kinds, "kind"))
}

pub(super) fn rules(census: &Census) -> String {
    census
        .rule()
        .map_or("several rules".to_owned(), ToString::to_string)
}

/// Says which soups were searched, such as "mine, soups 0 to 99, symmetry C1".
pub(super) fn origin(census: &Census) -> Option<String> {
    let (symmetry, soups) = (census.symmetry()?, census.soup_set());
    let ranges = grouped(soups.ranges().count() as u64, "range");
    let which = match (soups.seed(), soups.only_range()) {
        (_, Some((seed, numbers))) if numbers.is_empty() => seed.to_owned(),
        (_, Some((seed, numbers))) => {
            format!("{seed}, soups {} to {}", numbers.start, numbers.end - 1)
        }
        (Some(seed), None) => format!("{seed}, {ranges} of soups"),
        (None, None) => format!("several, {ranges} of soups"),
    };
    Some(format!("{which}, symmetry {symmetry}"))
}

pub(super) fn word_for(why: Unsettled) -> &'static str {
    match why {
        Unsettled::Grows => "grows",
        Unsettled::Explodes => "explodes",
        Unsettled::Undecided => "undecided",
    }
}

/// Lists the records, each with a label and its value in words.
pub(super) fn records(census: &Census) -> impl Iterator<Item = (&'static str, String, &Sample)> {
    let records = census.findings().records.iter();
    records.map(|(measure, Record { sample, value })| match measure {
        Measure::SettlesAt => ("longest", counted(value, "generation"), sample),
        Measure::DiesAt => (
            "diehard",
            format!("dies after {}", counted(value, "generation")),
            sample,
        ),
        Measure::FinalPopulation => (
            "largest",
            format!("leaves {}", counted(value, "cell")),
            sample,
        ),
    })
}

/// Returns a soup's id, quoted for the shell if needed, or a pattern's position in its list.
pub(super) fn argument(census: &Census, sample: &Sample) -> String {
    match census.id(sample).map(|id| id.to_string()) {
        Some(id) => shlex::try_quote(&id).map(String::from).unwrap_or(id),
        None => format!("pattern {}", sample.name()),
    }
}

/// Returns the shell command that shows a soup, or a pattern's position in its list.
pub(super) fn watch_command(census: &Census, sample: &Sample) -> String {
    let command = census.symmetry().map_or("", |_| "parlor life watch ");
    format!("{command}{}", argument(census, sample))
}

pub(super) fn rle(census: &Census, sample: &Sample) -> String {
    let pattern = census.pattern(sample);
    // A pattern from a list may be too large for RLE.
    (pattern::text(&pattern, Format::Rle).or_else(|_| pattern::text(&pattern, Format::Macrocell)))
        .unwrap_or_default()
}
