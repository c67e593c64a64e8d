//! Names the growth of a soup that does not settle, with the codes of apgsearch.
//!
//! A part of the soup that grows by the same amount in every period gets a [`yl` code](linear). Any
//! other growth gets a [`zz_` class](power), for the soup as a whole.

mod linear;
mod power;

use std::cmp::Reverse;

use super::fate::{Classifier, Plane};
use super::limits::{Limit, Poller, unless_too_large};
use super::shape::{Cell, clusters, corners};
use super::tally::Code;
use crate::Rule;
use crate::sort::Sort;

/// The class of a soup that outgrows the limits on size before its growth can be measured.
pub(super) const EXPLOSIVE: &str = "zz_EXPLOSIVE";

/// The class of linear growth that has no period, or too long a period.
const LINEAR: &str = "zz_LINEAR";

const REPLICATOR: &str = "zz_REPLICATOR";

/// To look for a replicator, we watch a soup for this many generations, and try this many parts.
const BRIEFLY: u32 = 16;
const MAX_PARTS_TRIED: usize = 2;

/// For `yl` codes, parts of a soup count as separate if they do not touch in this many generations.
const WATCHED_GENERATIONS: u32 = 1024;

/// The most work for finding one soup's `yl` codes, in steps of a tile.
const MAX_WORK: u64 = 1 << 22;

/// A soup that has been run until it grew steadily or reached a limit.
pub(super) struct Growing<'a> {
    /// The cells at the start and at the end of that run. Both are from even generations.
    pub(super) first: &'a [Cell],
    pub(super) last: &'a [Cell],
    /// The population in each generation of the run.
    pub(super) populations: &'a [u32],
    /// A factor for the limits on work.
    pub(super) effort: u64,
}

impl Growing<'_> {
    /// Returns the codes of the soup's growth. There are none if it does not grow, or if its growth
    /// cannot be measured within the limits. The error is always [`Limit::Cancelled`].
    pub(super) fn codes(
        &self,
        rule: &Rule,
        classifier: &mut Classifier,
        poller: &mut Poller,
    ) -> Result<Vec<Code>, Limit> {
        if linear::Growth::of(&self.populations[self.populations.len() / 2..]).is_none() {
            let class = self.class(classifier, poller)?;
            if class != Some(LINEAR) {
                return Ok(class.map(Code::new).into_iter().collect());
            }
        }
        let codes = unless_too_large(self.linear_codes(rule, classifier, poller))?;
        Ok((codes.filter(|codes| !codes.is_empty())).unwrap_or_else(|| vec![Code::new(LINEAR)]))
    }

    /// Returns the `zz_` class of the whole soup, or else that of one of its outermost parts.
    ///
    /// A replicator returns again and again to the place where it started, and may keep the objects
    /// there in chaos. The copies that lead the way are clean, and can be run alone.
    fn class(
        &self,
        classifier: &mut Classifier,
        poller: &mut Poller,
    ) -> Result<Option<&'static str>, Limit> {
        let kernel = classifier.kernel();
        let whole = power::class(self.first, kernel.clone(), self.effort, poller)?;
        if whole.is_some() {
            return Ok(whole);
        }
        let mut plane = Plane::new(self.last, false);
        for _ in 0..BRIEFLY {
            poller.poll(plane.step(classifier.rule()))?;
        }
        let mut parts = clusters(self.last, &plane.envelope());
        let [first, last] = corners(self.first);
        let distance = |cell: Cell| {
            (2 * cell.x - first.x - last.x)
                .abs()
                .max((2 * cell.y - first.y - last.y).abs())
        };
        parts.order_by_key(|part| Reverse(distance(part[0])));
        let mut tries = 0;
        for part in parts {
            if tries < MAX_PARTS_TRIED && !is_periodic(&part, BRIEFLY, classifier, poller)? {
                tries += 1;
                // One part that grows slowly says nothing about a whole that has become large.
                if power::class(&part, kernel.clone(), 1, poller)? == Some(REPLICATOR) {
                    return Ok(Some(REPLICATOR));
                }
            }
        }
        Ok(None)
    }

    /// Runs each part of the soup alone, and returns the codes of those that grow linearly.
    fn linear_codes(
        &self,
        rule: &Rule,
        classifier: &mut Classifier,
        poller: &mut Poller,
    ) -> Result<Vec<Code>, Limit> {
        let mut work = 0;
        let mut step = |plane: &mut Plane, classifier: &mut Classifier, poller: &mut Poller| {
            let tiles = plane.step(classifier.rule());
            work += tiles as u64;
            if work > MAX_WORK * self.effort {
                return Err(Limit::Work);
            }
            poller.poll(tiles)
        };
        let mut plane = Plane::new(self.last, false);
        for _ in 0..WATCHED_GENERATIONS {
            step(&mut plane, classifier, poller)?;
        }
        let mut codes = Vec::new();
        for part in clusters(self.last, &plane.envelope()) {
            if is_periodic(&part, WATCHED_GENERATIONS, classifier, poller)? {
                continue;
            }
            let (mut plane, mut populations) = (Plane::new(&part, false), Vec::new());
            for length in linear::LENGTHS {
                while populations.len() < length {
                    // apgsearch does not look at the generations in which empty space is alive.
                    let is_skipped = plane.is_odd() && rule.has_blinking_background();
                    populations.push(if is_skipped { 0 } else { plane.population() });
                    step(&mut plane, classifier, poller)?;
                }
                if let Some(growth) = linear::Growth::of(&populations[length / 4..]) {
                    codes.push(growth.code());
                    break;
                }
            }
        }
        Ok(codes)
    }
}

fn is_periodic(
    part: &[Cell],
    within: u32,
    classifier: &mut Classifier,
    poller: &mut Poller,
) -> Result<bool, Limit> {
    // Only a part that repeats can be too large to classify.
    let cluster = unless_too_large(classifier.classify(part, within, poller))?;
    Ok(cluster.is_none_or(|cluster| cluster.is_some()))
}
