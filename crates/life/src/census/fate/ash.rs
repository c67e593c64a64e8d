//! The proof that a pattern has settled.
//!
//! We run the pattern for some generations, and record its *envelope*: every cell that was alive at
//! some time. The starting cells are divided into clusters whose envelopes are too far apart to
//! interact, so each cluster has evolved as it would alone. If each cluster also repeated in that
//! time, we only need to show that no two clusters will ever meet:
//!
//! - If neither cluster moves, their envelopes already contain all their future cells.
//! - If both have the same velocity and the run covered their common period, the run has already
//!   shown every relative position of their cells.
//! - Otherwise their [tracks](super::track) must stay apart.

use std::collections::BTreeMap;

use super::classifier::{Classifier, Placed};
use super::collision::any_may_meet;
use crate::census::identity::Ash;
use crate::census::limits::{Limit, Poller};
use crate::census::motion::{Motion, common_period};
use crate::census::shape::{Cell, Shape, clusters};

/// Clusters that will never meet, each in its first phase at generation 0.
pub(super) struct Settled(Vec<Placed>);

impl Settled {
    /// Tries to prove that `cells`, from an even generation, have settled. `envelope` lists every
    /// cell that is alive at any time in the next `watched` generations.
    pub(super) fn prove(
        classifier: &mut Classifier,
        cells: &[Cell],
        envelope: &[Cell],
        watched: u32,
        poller: &mut Poller,
    ) -> Result<Option<Self>, Limit> {
        let mut placed = Vec::new();
        for shape in clusters(cells, envelope) {
            let Some(cluster) = classifier.classify(&shape, watched, poller)? else {
                return Ok(None);
            };
            placed.push(Placed::new(cluster, shape[0], 0));
        }
        let have_shown_every_arrangement = |motions: [Motion; 2]| {
            motions[0].velocity() == motions[1].velocity()
                && common_period(motions.map(|motion| motion.period))
                    .is_some_and(|period| period <= watched)
        };
        let may_meet = any_may_meet(&placed, watched, have_shown_every_arrangement, poller)?;
        Ok((!may_meet).then_some(Self(placed)))
    }

    pub(super) fn ash(&self) -> Ash {
        let mut ash = Ash::new();
        for object in self.0.iter().flat_map(|one| &one.cluster.objects) {
            *ash.entry(object.clone()).or_default() += 1;
        }
        ash
    }

    /// Returns the motion of the whole pattern. Returns `None` if the clusters have different
    /// velocities, or if they were not equal to `cells` at the time `ago` generations earlier. The
    /// period may be longer than the simulation so far.
    pub(super) fn motion_of(&self, cells: &[Cell], ago: u32) -> Option<Motion> {
        let motions = || self.0.iter().map(|one| one.cluster.motion());
        let first = motions().next()?;
        let period = common_period(motions().map(|motion| motion.period))?;
        let displacement = first.displacement * (i32::try_from(period).ok()? / first.period as i32);
        let mut earlier: Shape = self
            .0
            .iter()
            .flat_map(|one| one.cells_before(ago))
            .collect();
        earlier.sort_unstable();
        let is_rigid = motions().all(|motion| motion.velocity() == first.velocity());
        (is_rigid && earlier == cells).then_some(Motion {
            period,
            displacement,
        })
    }

    /// Returns the first generation from which the population repeats. `earlier` lists the
    /// populations before the proof. We search it backwards for a value that breaks the cycle.
    pub(super) fn settles_at(&self, earlier: &[u32]) -> u32 {
        let mut by_period = BTreeMap::<u32, Vec<usize>>::new();
        for Placed { cluster, .. } in &self.0 {
            let period = cluster.motion().period;
            let totals = by_period
                .entry(period)
                .or_insert_with(|| vec![0; period as usize]);
            totals
                .iter_mut()
                .zip(cluster.populations())
                .for_each(|(total, cells)| *total += cells);
        }
        let is_explained = |&(back, &population): &(usize, &u32)| {
            let totals = by_period
                .values()
                .map(|totals| totals[totals.len() - 1 - back % totals.len()]);
            totals.sum::<usize>() == population as usize
        };
        let explained = earlier.iter().rev().enumerate().take_while(is_explained);
        (earlier.len() - explained.count()) as u32
    }
}
