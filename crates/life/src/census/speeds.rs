//! Finds the speeds of the spaceships in a census. A code gives only the period.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::fate::Classifier;
use super::identify::to_shape;
use super::limits::{Limits, Poller};
use super::tally::{Census, Code, Kind};
use crate::Rule;

/// The most work for one spaceship. A saved census may hold a code that is not a spaceship at all.
const MAX_WORK: u64 = 1 << 21;

impl Census {
    /// Runs each spaceship for one period, and returns its [speed](super::Motion::speed).
    pub fn speeds(&self) -> BTreeMap<&Code, String> {
        let (mut speeds, mut prepared) = (BTreeMap::new(), None);
        let codes = self.findings.codes.iter();
        for (code, tally) in codes.filter(|(code, _)| code.kind() == Kind::Spaceship) {
            let rule = self.rule_of(tally);
            prepared.take_if(|(known, _)| *known != rule);
            let (_, classifier) = prepared.get_or_insert_with(|| (rule, Classifier::new(rule)));
            speeds.extend(speed(code, rule, classifier).map(|speed| (code, speed)));
        }
        speeds
    }
}

fn speed(code: &Code, rule: &Rule, classifier: &mut Classifier) -> Option<String> {
    let (cells, _) = to_shape(&code.apgcode()?.cells(rule), Limits::new())?;
    cells.first()?;
    let go_on = &mut |_| ControlFlow::Continue(());
    let poller = &mut Poller::new(go_on).with_max_work(MAX_WORK);
    let cluster = classifier.classify(&cells, code.period()?, poller).ok()??;
    cluster.motion().speed()
}
