//! A census as JSON.

use std::collections::BTreeMap;

use parlor_life::census::{Census, Unsettled};
use serde::{Serialize, Serializer};

use super::wording::{rle, word_for};
use crate::life::identity::{counts, names};

/// What the soups of a seed left behind. A soup's id is the seed followed by its number.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CensusReport {
    seed: String,
    /// The rule, as Golly spells it.
    rule: String,
    /// How many were searched, from soup 0.
    soups: u64,
    /// Whether all the soups asked for were searched.
    complete: bool,
    /// How many there were of each object, by apgcode, commonest first.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    census: Vec<(String, u64)>,
    /// The common names of the well-known objects, by apgcode.
    names: BTreeMap<String, String>,
    /// The numbers of the first soups that left each object, by apgcode.
    samples: BTreeMap<String, Vec<u64>>,
    /// The soup that settled last, if any settled.
    longest_lived: Option<LongestLivedReport>,
    /// The soups whose population gains the same amount in every period.
    grows: UnsettledReport,
    /// The soups that outgrew the limits on size.
    explodes: UnsettledReport,
    /// The other soups that had not settled by the limit.
    undecided: UnsettledReport,
    /// If they were kept, each soup's objects in order: none for a soup that did not settle.
    each: Option<Vec<BTreeMap<String, u64>>>,
    /// With `each`: `grows`, `explodes` or `undecided` for every soup that did not settle, by its number.
    unsettled: Option<BTreeMap<String, String>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct LongestLivedReport {
    /// Its number.
    soup: u64,
    /// The first generation from which its population repeats.
    settles_at: u32,
    /// The soup as a pattern file.
    rle: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct UnsettledReport {
    count: u64,
    /// The numbers of the first of them.
    samples: Vec<u64>,
}

impl CensusReport {
    /// A census, and whether it has all the soups that were asked for.
    pub fn new(census: &Census, complete: bool) -> Self {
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
            names: names(objects.iter().map(|&(code, _)| code)),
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
