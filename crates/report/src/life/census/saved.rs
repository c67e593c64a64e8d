//! Reads a saved search: the JSON of a census, from this release or an earlier one.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use parlor_life::Rule;
use parlor_life::census::{
    Census, Findings, Measure, Record, Remains, Sample, Search, SoupSet, SoupSymmetry, Tally,
    Unsettled,
};
use parlor_text::Text;
use serde::Deserialize;

use super::json::{LargestSoup, LongLivedSoup, SoupNumber, SoupRange, UnsettledReport, VERSION};
use super::wording::word_for;
use crate::input::Input;
use crate::{Error, Result};

pub(super) fn read(file: &Input) -> Result<Census> {
    let name = file.name();
    let refusal = |cause| Error::refused(format!("{name} is not a saved census: {cause}"));
    let text = Text::decode(file.bytes()).map_err(|fault| file.fault(fault))?;
    match serde_json::from_str(text.as_str()) {
        Ok(Versioned {
            version: Some(version),
        }) if version > VERSION => Err(Error::refused(format!(
            "{name} was saved by a newer Parlor, in version {version} of the format; this Parlor reads version {VERSION}"
        ))),
        _ => serde_json::from_str(text.as_str())
            .map_err(anyhow::Error::from)
            .and_then(Saved::into_census)
            .map_err(refusal),
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

/// The keys of a census that cannot be computed from the others. The first release wrote no
/// `version`, `symmetry`, `ranges`, `longest_dying` or `largest`.
#[derive(Deserialize)]
struct Saved {
    version: Option<u32>,
    seed: Option<String>,
    rule: Option<String>,
    symmetry: Option<String>,
    soups: u64,
    ranges: Option<Vec<SoupRange>>,
    census: BTreeMap<String, u64>,
    samples: BTreeMap<String, Vec<SoupNumber>>,
    longest_lived: Option<LongLivedSoup>,
    longest_dying: Option<LongLivedSoup>,
    largest: Option<LargestSoup>,
    grows: UnsettledReport,
    explodes: UnsettledReport,
    undecided: UnsettledReport,
    each: Option<Vec<BTreeMap<String, u64>>>,
    unsettled: Option<BTreeMap<u64, String>>,
}

impl Saved {
    fn into_census(self) -> anyhow::Result<Census> {
        let symmetry = match (self.version, &self.symmetry) {
            (None, _) => SoupSymmetry::default(),
            (_, name) => name
                .as_ref()
                .context("it counts a list of patterns, and not soups")?
                .parse()?,
        };
        let rule: Rule = self.rule.as_ref().context("it has no rule")?.parse()?;
        Search::check_rule(&rule).map_err(anyhow::Error::msg)?;
        let soups = self.soup_set()?;
        let mut findings = Findings {
            each: self.each(&soups)?,
            ..Findings::default()
        };
        for (code, &count) in &self.census {
            let samples = self
                .samples
                .get(code)
                .with_context(|| format!("{code} has no samples"))?;
            findings
                .codes
                .insert(code.parse()?, self.tally(count, samples)?);
        }
        for (why, group) in self
            .groups()
            .into_iter()
            .filter(|(_, group)| group.count > 0)
        {
            findings
                .unsettled
                .insert(why, self.tally(group.count, &group.samples)?);
        }
        let [lived, dying] = [&self.longest_lived, &self.longest_dying]
            .map(|best| best.as_ref().map(|best| (&best.soup, best.settles_at)));
        let largest = self
            .largest
            .as_ref()
            .map(|best| (&best.soup, best.population));
        for (measure, best) in [
            (Measure::SettlesAt, lived),
            (Measure::DiesAt, dying),
            (Measure::FinalPopulation, largest),
        ] {
            if let Some((soup, value)) = best {
                let sample = self.sample(soup)?;
                findings.records.insert(measure, Record { sample, value });
            }
        }
        Ok(Census::new(rule, symmetry, soups, findings))
    }

    fn groups(&self) -> [(Unsettled, &UnsettledReport); 3] {
        [
            (Unsettled::Grows, &self.grows),
            (Unsettled::Explodes, &self.explodes),
            (Unsettled::Undecided, &self.undecided),
        ]
    }

    fn soup_set(&self) -> anyhow::Result<SoupSet> {
        let mut ranges = Vec::new();
        for SoupRange { seed, start, count } in self.ranges.iter().flatten() {
            let end = start.saturating_add(*count);
            ensure!(end <= SoupSet::END, "a soup's number is too large");
            ranges.push((seed, *start..end));
        }
        if self.version.is_none() {
            ranges.extend(self.seed.iter().map(|seed| (seed, 0..self.soups)));
        }
        let (seed, numbers) = ranges.pop().context("it does not say which soups it has")?;
        let mut soups = SoupSet::new(seed, numbers);
        for (seed, numbers) in ranges {
            soups.insert(seed, numbers);
        }
        ensure!(
            (soups.seed(), soups.count()) == (self.seed.as_deref(), self.soups),
            "its `ranges` do not agree with its `seed` and `soups`"
        );
        Ok(soups)
    }

    fn sample(&self, soup: &SoupNumber) -> anyhow::Result<Sample> {
        Ok(Sample::new(&match soup {
            SoupNumber::Name(name) => name.clone(),
            SoupNumber::Number(number) => {
                format!(
                    "{}{number}",
                    self.seed.as_ref().context("a sample has no seed")?
                )
            }
        }))
    }

    fn tally(&self, count: u64, samples: &[SoupNumber]) -> anyhow::Result<Tally> {
        let samples = samples.iter().map(|soup| self.sample(soup));
        Ok(Tally::new(count, samples.collect::<anyhow::Result<_>>()?))
    }

    fn each(&self, soups: &SoupSet) -> anyhow::Result<Option<BTreeMap<Sample, Remains>>> {
        let (Some(list), Some(reasons)) = (&self.each, &self.unsettled) else {
            return Ok(None);
        };
        ensure!(
            list.len() as u64 == self.soups,
            "`each` does not list every soup"
        );
        let mut each = BTreeMap::new();
        for (number, counts) in soups.ranges().flat_map(|(_, numbers)| numbers).zip(list) {
            let mut remains = Remains::default();
            for (code, &count) in counts {
                remains.codes.insert(code.parse()?, count);
            }
            let is_reason = |why: &Unsettled| {
                reasons
                    .get(&number)
                    .is_some_and(|word| word == word_for(*why))
            };
            remains.unsettled = self
                .groups()
                .map(|(why, _)| why)
                .into_iter()
                .find(is_reason);
            each.insert(self.sample(&SoupNumber::Number(number))?, remains);
        }
        Ok(Some(each))
    }
}
