//! Writes and reads the JSON of a census: the counts of the objects found in random patterns.

use std::collections::BTreeMap;

use anyhow::ensure;
use parlor_life::census::{Census, LongestLived, Tally, Unsettled};
use serde::{Deserialize, Serialize, Serializer};

use super::MAX_COUNT;
use super::wording::{rle, word_for};
use crate::life::identity::{counts, names};

/// The objects found by running random patterns (soups). A soup's id is `seed`, then its number.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct CensusReport {
    seed: String,
    /// The rule, as Golly writes it.
    rule: String,
    /// How many soups were searched, starting from soup 0.
    soups: u64,
    /// Whether the search finished all the soups that were requested.
    complete: bool,
    /// The count of each object, most common first. The key is the object's code (apgcode).
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    census: Vec<(String, u64)>,
    /// The common names of the well-known objects, by apgcode.
    names: BTreeMap<String, String>,
    /// For each object's apgcode, the numbers of the first soups that produced that object.
    samples: BTreeMap<String, Vec<u64>>,
    /// The soup that took the most generations to become periodic, if any soup did.
    longest_lived: Option<LongestLivedReport>,
    /// The soups whose population grows by the same number of cells in every period.
    grows: UnsettledReport,
    /// The soups that became larger than the limits on size.
    explodes: UnsettledReport,
    /// The other soups that had not settled when a limit was reached.
    undecided: UnsettledReport,
    /// With the option `each`: the object counts of each soup. Empty if the soup did not settle.
    each: Option<Vec<BTreeMap<String, u64>>>,
    /// With the option `each`: maps the number of each soup that did not settle to the reason,
    /// which is `grows`, `explodes` or `undecided`.
    unsettled: Option<BTreeMap<String, String>>,
}

#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct LongestLivedReport {
    /// The soup's number.
    soup: u64,
    /// The first generation from which the soup's population is periodic.
    settles_at: u32,
    /// The soup as a pattern file.
    rle: String,
}

#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct UnsettledReport {
    count: u64,
    /// The numbers of the first three soups in this group.
    samples: Vec<u64>,
}

impl CensusReport {
    pub(super) fn new(census: &Census, complete: bool) -> Self {
        let objects = census.objects();
        let unsettled = |why| {
            let tally = census.unsettled(why);
            UnsettledReport {
                count: tally.count(),
                samples: tally.samples().to_vec(),
            }
        };
        Self {
            seed: census.seed().to_owned(),
            rule: census.rule().to_string(),
            soups: census.soups(),
            complete,
            census: objects
                .iter()
                .map(|(code, tally)| (code.to_string(), tally.count()))
                .collect(),
            names: names(objects.iter().map(|&(code, _)| code), census.rule()),
            samples: objects
                .iter()
                .map(|(code, tally)| (code.to_string(), tally.samples().to_vec()))
                .collect(),
            longest_lived: census.longest_lived().map(|longest| LongestLivedReport {
                soup: longest.soup,
                settles_at: longest.settles_at,
                rle: rle(census, longest.soup),
            }),
            grows: unsettled(Unsettled::Grows),
            explodes: unsettled(Unsettled::Explodes),
            undecided: unsettled(Unsettled::Undecided),
            each: census.each().map(|each| {
                each.iter()
                    .map(|end| end.as_ref().map(counts).unwrap_or_default())
                    .collect()
            }),
            unsettled: census.each().map(|each| {
                let ends = each.iter().enumerate();
                ends.filter_map(|(soup, end)| {
                    Some((soup.to_string(), word_for(*end.as_ref().err()?).to_owned()))
                })
                .collect()
            }),
        }
    }
}

fn as_map<S: Serializer>(pairs: &[(String, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(code, count)| (code, count)))
}

/// The keys of a [`CensusReport`] that are needed to continue its search.
#[derive(Deserialize)]
struct Saved {
    seed: String,
    rule: String,
    soups: u64,
    census: BTreeMap<String, u64>,
    samples: BTreeMap<String, Vec<u64>>,
    longest_lived: Option<LongestLivedReport>,
    grows: UnsettledReport,
    explodes: UnsettledReport,
    undecided: UnsettledReport,
}

pub(super) fn read(json: &[u8]) -> anyhow::Result<Census> {
    let mut saved: Saved = serde_json::from_slice(json)?;
    ensure!(saved.soups <= MAX_COUNT, "it has too many soups");
    let mut objects = Vec::new();
    for (code, count) in saved.census {
        let samples = saved.samples.remove(&code).unwrap_or_default();
        ensure!(!samples.is_empty(), "an object has no sample");
        objects.push((code.parse()?, Tally::new(count, &samples)));
    }
    let mut unsettled = Vec::new();
    for (why, UnsettledReport { count, samples }) in [
        (Unsettled::Grows, saved.grows),
        (Unsettled::Explodes, saved.explodes),
        (Unsettled::Undecided, saved.undecided),
    ] {
        ensure!(
            count == 0 || !samples.is_empty(),
            "a group of soups has no sample"
        );
        unsettled.push((why, Tally::new(count, &samples)));
    }
    let longest = saved.longest_lived.map(|longest| LongestLived {
        soup: longest.soup,
        settles_at: longest.settles_at,
    });
    let (seed, rule) = (&saved.seed, saved.rule.parse()?);
    Ok(Census::restore(
        seed,
        rule,
        saved.soups,
        objects,
        unsettled,
        longest,
    ))
}
