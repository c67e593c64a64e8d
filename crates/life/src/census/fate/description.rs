//! Describes a periodic pattern: its code, the objects that it consists of, and its statistics.

use super::ash::Settled;
use super::classifier::Classifier;
use super::cycle::Cycle;
use super::plane::Plane;
use super::{canonical, measurement};
use crate::apgcode::Apgcode;
use crate::census::identity::Identity;
use crate::census::limits::{Limit, Poller, unless_too_large};
use crate::census::motion::Motion;
use crate::census::shape::{Cell, Shape};
use crate::pattern::Point;

/// A period can be known without running through it: from HashLife, or as the common period of
/// separate oscillators. We then run through it only if `period * tiles` is at most this.
const MAX_EXTRA_WORK: u64 = 1 << 21;

pub(in crate::census) struct Description<'a> {
    classifier: &'a mut Classifier,
    motion: Motion,
    /// The pattern's cells in an even generation, which is its start or the generation after that.
    cells: Shape,
    /// The generation of `cells`, counted from the pattern's start.
    generation: u32,
    tile_count: usize,
}

impl<'a> Description<'a> {
    pub(in crate::census) fn new(
        classifier: &'a mut Classifier,
        start: &[Cell],
        is_odd: bool,
        motion: Motion,
    ) -> Self {
        let mut plane = Plane::new(start, is_odd);
        Self {
            cells: plane.cells_when_even(classifier.rule()),
            generation: is_odd.into(),
            tile_count: plane.tile_count(),
            classifier,
            motion,
        }
    }

    /// Builds the answer. `clusters` are the pattern's clusters, if they are known. `simulated` is
    /// the number of generations that were run one at a time to find the period. `corner` is where
    /// the cell (0, 0) lies in the user's pattern.
    pub(in crate::census) fn identity(
        mut self,
        mut clusters: Option<Settled>,
        simulated: u32,
        corner: &Point,
        poller: &mut Poller,
    ) -> Result<Identity, Limit> {
        let (motion, mut statistics) = (self.motion, None);
        let is_affordable = motion.period <= simulated
            || u64::from(motion.period) * self.tile_count as u64 <= MAX_EXTRA_WORK;
        if is_affordable {
            let dynamics = &mut self.classifier.dynamics;
            let measured = measurement::measure(dynamics, &self.cells, motion, poller);
            if let Some((measured, envelope)) = unless_too_large(measured)? {
                statistics = Some(Box::new(measured));
                if clusters.is_none() {
                    clusters = unless_too_large(self.clusters(&envelope, poller))?;
                }
            }
        }
        let objects = clusters.map(|clusters| clusters.objects_at(0, corner));
        let apgcode = match objects.as_deref() {
            Some([only]) => Some(only.apgcode.clone()),
            _ => unless_too_large(self.apgcode(poller))?,
        };
        Ok(Identity::Periodic {
            motion,
            apgcode,
            objects,
            statistics,
        })
    }

    fn clusters(&mut self, envelope: &[Cell], poller: &mut Poller) -> Result<Settled, Limit> {
        let (cells, generation, period) = (&self.cells, self.generation, self.motion.period);
        Settled::of_periodic(self.classifier, cells, generation, envelope, period, poller)
    }

    fn apgcode(&mut self, poller: &mut Poller) -> Result<Apgcode, Limit> {
        let dynamics = &mut self.classifier.dynamics;
        let cycle = Cycle::record(dynamics, &self.cells, self.motion, poller)?;
        Ok(canonical::apgcode(dynamics, &cycle, poller)?.0)
    }
}
