//! The JSON of a census. It is also the form in which a search is saved, and `saved` reads it back.

use std::collections::BTreeMap;

use parlor_life::census::{Census, Code, Kind, Measure, Sample, Tally, Unsettled};
use serde::{Deserialize, Serialize, Serializer};

use super::wording::{is_explosive, rle, word_for};
use crate::life::map_of;

/// The version of the saved form. A census without one was saved by the first release.
pub(super) const VERSION: u32 = 1;

/// The objects found by running random patterns (soups). A soup's name is `seed`, then its number.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct CensusReport {
    /// The version of this format.
    version: u32,
    /// Null for a list of patterns, and after a merge of several seeds.
    seed: Option<String>,
    /// The rule, as Golly writes it. Null for a list of patterns that have several rules.
    rule: Option<String>,
    /// The symmetry of the soups, as Catagolue names it. Null for a list of patterns.
    symmetry: Option<String>,
    /// How many different soups, or how many patterns, were searched.
    soups: u64,
    /// Which soups were searched. There are several ranges only after a merge.
    ranges: Option<Vec<SoupRange>>,
    /// Whether the search finished all the soups that were requested.
    complete: bool,
    /// Whether so many soups explode that the search is slow and its counts are partial.
    explosive: bool,
    /// The count of each object, kind of growth and class of soups, by code. Commonest first.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    census: Vec<(String, u64)>,
    /// The common names of the well-known codes.
    names: BTreeMap<String, String>,
    /// What each code stands for.
    details: BTreeMap<String, CodeDetails>,
    /// For each code, the first ten soups that produced it.
    samples: BTreeMap<String, Vec<SoupNumber>>,
    /// The soup that took the most generations to become periodic or to die, if any soup did.
    longest_lived: Option<LongLivedSoup>,
    /// Of the soups that died, the one that lived longest.
    longest_dying: Option<LongLivedSoup>,
    /// The soup that left the most cells.
    largest: Option<LargestSoup>,
    /// The soups whose population keeps growing. `census` has the codes of their growth.
    grows: UnsettledReport,
    /// The soups that became larger than the limits on size.
    explodes: UnsettledReport,
    /// The other soups that had not settled when a limit was reached.
    undecided: UnsettledReport,
    /// With the option `each`: the count of each code in each soup, in the order of the soups.
    each: Option<Vec<BTreeMap<String, u64>>>,
    /// With the option `each`: maps the number of each soup that did not settle to the reason,
    /// which is `grows`, `explodes` or `undecided`.
    unsettled: Option<BTreeMap<String, String>>,
}

/// The soups of `seed` with the `count` numbers from `start`.
#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct SoupRange {
    pub(super) seed: String,
    pub(super) start: u64,
    pub(super) count: u64,
}

/// A soup's number, or a pattern's position in its list, from 0. After a merge of several seeds,
/// it is the soup's whole name.
#[derive(Debug, Deserialize, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) enum SoupNumber {
    Number(u64),
    Name(String),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct CodeDetails {
    /// `soup` is a class of whole soups, such as `methuselah_25k`.
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#""still_life" | "oscillator" | "spaceship" | "growth" | "soup""#)
    )]
    kind: &'static str,
    period: Option<u32>,
    /// A spaceship's speed, such as `c/4 diagonal`.
    speed: Option<String>,
    /// The first sample as a pattern: a soup's id, or the RLE of a pattern from a list.
    example: Option<String>,
}

#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct LongLivedSoup {
    pub(super) soup: SoupNumber,
    /// The first generation from which the soup's population is periodic.
    pub(super) settles_at: u64,
    /// The soup as a pattern file.
    rle: String,
}

#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct LargestSoup {
    pub(super) soup: SoupNumber,
    /// The cells in all the objects that the soup leaves.
    pub(super) population: u64,
    /// The soup as a pattern file.
    rle: String,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct UnsettledReport {
    pub(super) count: u64,
    /// The first ten soups in this group.
    pub(super) samples: Vec<SoupNumber>,
    /// The first of them as a pattern: a soup's id, or the RLE of a pattern from a list.
    example: Option<String>,
}

impl CensusReport {
    pub(super) fn new(census: &Census, complete: bool) -> Self {
        let (findings, soups) = (census.findings(), census.soup_set());
        let if_soups = census.symmetry();
        let record = |measure| {
            let record = findings.records.get(&measure)?;
            Some((
                number(census, &record.sample),
                record.value,
                rle(census, &record.sample),
            ))
        };
        let long_lived = |(soup, settles_at, rle)| LongLivedSoup {
            soup,
            settles_at,
            rle,
        };
        let unsettled = |why| {
            let report = |tally: &Tally| UnsettledReport {
                count: tally.count(),
                samples: numbers(census, tally),
                example: example(census, tally),
            };
            findings.unsettled.get(&why).map(report).unwrap_or_default()
        };
        let range = |(seed, numbers): (&str, std::ops::Range<u64>)| SoupRange {
            seed: seed.to_owned(),
            start: numbers.start,
            count: numbers.end - numbers.start,
        };
        let speeds = census.speeds();
        Self {
            version: VERSION,
            seed: if_soups.and(soups.seed()).map(String::from),
            rule: census.rule().map(ToString::to_string),
            symmetry: census.symmetry().map(|symmetry| symmetry.to_string()),
            soups: census.soups(),
            ranges: if_soups.map(|_| soups.ranges().map(range).collect()),
            complete,
            explosive: is_explosive(census),
            census: (census.objects().into_iter())
                .map(|(code, tally)| (code.to_string(), tally.count()))
                .collect(),
            names: by_code(census, |code, tally| {
                code.name(census.rule_of(tally)).map(String::from)
            }),
            details: by_code(census, |code, tally| {
                Some(CodeDetails::new(census, code, tally, speeds.get(code)))
            }),
            samples: by_code(census, |_, tally| Some(numbers(census, tally))),
            longest_lived: record(Measure::SettlesAt).map(long_lived),
            longest_dying: record(Measure::DiesAt).map(long_lived),
            largest: record(Measure::FinalPopulation).map(|(soup, population, rle)| LargestSoup {
                soup,
                population,
                rle,
            }),
            grows: unsettled(Unsettled::Grows),
            explodes: unsettled(Unsettled::Explodes),
            undecided: unsettled(Unsettled::Undecided),
            each: findings.each.as_ref().map(|each| {
                let entry = |(code, &count): (&Code, _)| (code.to_string(), count);
                (each.values())
                    .map(|remains| map_of(remains.codes.iter().map(entry)))
                    .collect()
            }),
            unsettled: findings.each.as_ref().map(|each| {
                let entries = each.iter().filter_map(|(sample, remains)| {
                    let word = word_for(remains.unsettled?).to_owned();
                    Some((sample.number_in(soups.seed()?)?.to_string(), word))
                });
                map_of(entries)
            }),
        }
    }
}

impl CodeDetails {
    fn new(census: &Census, code: &Code, tally: &Tally, speed: Option<&String>) -> Self {
        Self {
            kind: match code.kind() {
                Kind::StillLife => "still_life",
                Kind::Oscillator => "oscillator",
                Kind::Spaceship => "spaceship",
                Kind::Growth => "growth",
                Kind::Soup => "soup",
            },
            period: code.period(),
            speed: speed.cloned(),
            example: example(census, tally),
        }
    }
}

fn by_code<T>(census: &Census, value: impl Fn(&Code, &Tally) -> Option<T>) -> BTreeMap<String, T> {
    let codes = census.findings().codes.iter();
    map_of(codes.filter_map(|(code, tally)| Some((code.to_string(), value(code, tally)?))))
}

fn example(census: &Census, tally: &Tally) -> Option<String> {
    let sample = tally.samples().first()?;
    Some(
        census
            .id(sample)
            .map_or_else(|| rle(census, sample), |id| id.to_string()),
    )
}

fn number(census: &Census, sample: &Sample) -> SoupNumber {
    let number = census
        .soup_set()
        .seed()
        .and_then(|seed| sample.number_in(seed));
    number.map_or_else(
        || SoupNumber::Name(sample.name().to_owned()),
        SoupNumber::Number,
    )
}

fn numbers(census: &Census, tally: &Tally) -> Vec<SoupNumber> {
    tally
        .samples()
        .iter()
        .map(|sample| number(census, sample))
        .collect()
}

fn as_map<S: Serializer>(pairs: &[(String, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(code, count)| (code, count)))
}
