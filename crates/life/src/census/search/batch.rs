//! Collects the findings of a batch of soups. A batch is the unit of work for a thread.

use rustc_hash::FxHashMap;

use super::runner::{End, Runner};
use super::start::Start;
use crate::Rule;
use crate::apgcode::Apgcode;
use crate::census::limits::{Limit, Poller};
use crate::census::tally::{Code, Findings, Measure, Record, Remains, Sample, Tally, Unsettled};

/// Catagolue's classes of unusual soups in Conway's rule: the measure, the least value that counts,
/// the code's prefix, and the unit in which the code gives the value.
const CLASSES: [(Measure, u64, &str, (u64, char)); 3] = [
    (Measure::SettlesAt, 25_000, "methuselah", (1000, 'k')),
    (Measure::DiesAt, 500, "messless", (100, 'h')),
    (Measure::FinalPopulation, 3000, "megasized", (100, 'h')),
];

pub(super) struct Batch {
    findings: Findings,
    /// Each object's number of cells, and its tally. This is faster to update than `findings.codes`.
    objects: FxHashMap<Apgcode, (u64, Tally)>,
    /// The values that a soup must exceed to set a record.
    records: FxHashMap<Measure, u64>,
}

impl Batch {
    /// Starts a batch of soups that come after those of `earlier`.
    pub(super) fn after(earlier: &Findings) -> Self {
        let records = earlier.records.iter();
        Self {
            findings: Findings::new(earlier.each.is_some()),
            objects: FxHashMap::default(),
            records: records
                .map(|(&measure, record)| (measure, record.value))
                .collect(),
        }
    }

    /// Runs a soup, and adds its findings. The error is always [`Limit::Cancelled`].
    pub(super) fn add(
        &mut self,
        sample: &Sample,
        start: &Start,
        runner: &mut Runner,
        poller: &mut Poller,
    ) -> Result<(), Limit> {
        let (mut remains, mut population) = (Remains::default(), 0);
        let end = runner.run(start, poller, |object| {
            let (cells, tally) = match self.objects.get_mut(object) {
                Some(known) => known,
                None => (self.objects.entry(object.clone()))
                    .or_insert((object.coordinates().count() as u64, Tally::default())),
            };
            tally.push(sample);
            population += *cells;
            if self.findings.each.is_some() {
                *remains.codes.entry(object.into()).or_default() += 1;
            }
        })?;
        let (by, is_exact) = match end {
            End::Settled { by, is_exact } => (by, is_exact),
            End::Unsettled(why, codes) => {
                self.add_unsettled(sample, why, codes);
                return Ok(());
            }
        };
        self.keep(sample, remains);
        self.measure(sample, Measure::FinalPopulation, population, runner.rule());
        // Finding when a soup settles is slow, so we skip it if the upper bound `by` is ordinary.
        let times = &[Measure::SettlesAt, Measure::DiesAt][..1 + usize::from(population == 0)];
        if times
            .iter()
            .any(|&time| self.is_notable(time, by.into(), runner.rule()))
        {
            let at = if is_exact {
                by
            } else {
                runner.settles_at(start, by, poller)?
            };
            for &time in times {
                self.measure(sample, time, at.into(), runner.rule());
            }
        }
        Ok(())
    }

    /// Adds a soup that did not settle. `codes` name its growth.
    pub(super) fn add_unsettled(&mut self, sample: &Sample, why: Unsettled, codes: Vec<Code>) {
        let mut remains = Remains {
            unsettled: Some(why),
            ..Remains::default()
        };
        self.findings.unsettled.entry(why).or_default().push(sample);
        for code in codes {
            *remains.codes.entry(code.clone()).or_default() += 1;
            self.findings.codes.entry(code).or_default().push(sample);
        }
        self.keep(sample, remains);
    }

    pub(super) fn finish(mut self) -> Findings {
        let objects = self.objects.into_iter();
        (self.findings.codes)
            .extend(objects.map(|(object, (_, tally))| (Code::from(&object), tally)));
        self.findings
    }

    fn keep(&mut self, sample: &Sample, remains: Remains) {
        if let Some(each) = &mut self.findings.each {
            each.insert(sample.without_pattern(), remains);
        }
    }

    fn is_record(&self, measure: Measure, value: u64) -> bool {
        self.records.get(&measure).is_none_or(|&best| value > best)
    }

    fn is_notable(&self, measure: Measure, value: u64, rule: &Rule) -> bool {
        self.is_record(measure, value) || class(measure, value, rule).is_some()
    }

    fn measure(&mut self, sample: &Sample, measure: Measure, value: u64, rule: &Rule) {
        if self.is_record(measure, value) {
            self.records.insert(measure, value);
            let sample = sample.clone();
            self.findings.offer(measure, Record { sample, value });
        }
        if let Some(class) = class(measure, value, rule) {
            self.findings.codes.entry(class).or_default().push(sample);
        }
    }
}

fn class(measure: Measure, value: u64, rule: &Rule) -> Option<Code> {
    let mut classes = CLASSES.iter();
    let (_, _, prefix, (unit, letter)) =
        classes.find(|class| class.0 == measure && class.1 <= value)?;
    (*rule == Rule::CONWAY).then(|| Code::new(&format!("{prefix}_{}{letter}", value / unit)))
}
