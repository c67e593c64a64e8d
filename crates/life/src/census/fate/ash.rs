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
use crate::apgcode::Apgcode;
use crate::census::identity::Object;
use crate::census::limits::{Limit, Poller};
use crate::census::motion::{Motion, common_period};
use crate::census::shape::{Cell, Shape, clusters, corners};
use crate::pattern::Point;
use crate::sort::Sort;

/// Clusters that will never meet.
pub(in crate::census) struct Settled {
    pub(super) clusters: Vec<Placed>,
    /// The generation from which the proof holds. Each cluster is then in its first phase.
    pub(super) generation: u32,
}

impl Settled {
    /// Tries to prove that `cells`, from the even `generation`, have settled. `envelope` lists
    /// every cell that is alive at any time in the next `watched` generations.
    pub(super) fn prove(
        classifier: &mut Classifier,
        cells: &[Cell],
        generation: u32,
        envelope: &[Cell],
        watched: u32,
        poller: &mut Poller,
    ) -> Result<Option<Self>, Limit> {
        let shapes = clusters(cells, envelope);
        let Some(settled) = Self::classify(classifier, &shapes, generation, watched, poller)?
        else {
            return Ok(None);
        };
        let have_shown_every_arrangement = |motions: [Motion; 2]| {
            motions[0].velocity() == motions[1].velocity()
                && common_period(motions.map(|motion| motion.period))
                    .is_some_and(|period| period <= watched)
        };
        let (clusters, end) = (&settled.clusters, generation + watched);
        let may_meet = any_may_meet(clusters, end, have_shown_every_arrangement, poller)?;
        Ok((!may_meet).then_some(settled))
    }

    /// Divides `cells` into clusters, like [`Self::prove`]. They must repeat after `period`
    /// generations, so no proof is needed.
    pub(super) fn of_periodic(
        classifier: &mut Classifier,
        cells: &[Cell],
        generation: u32,
        envelope: &[Cell],
        period: u32,
        poller: &mut Poller,
    ) -> Result<Self, Limit> {
        let shapes = clusters(cells, envelope);
        let mut classify = |shapes| Self::classify(classifier, shapes, generation, period, poller);
        let whole = [cells.to_vec()];
        match classify(&shapes)? {
            Some(settled) => Ok(settled),
            // Two spaceships may each take the other's place, and then neither repeats alone.
            None => Ok(classify(&whole)?.expect("the whole pattern repeats")),
        }
    }

    /// Returns `None` unless each of `shapes` repeats within `longest` generations.
    fn classify(
        classifier: &mut Classifier,
        shapes: &[Shape],
        generation: u32,
        longest: u32,
        poller: &mut Poller,
    ) -> Result<Option<Self>, Limit> {
        let mut clusters = Vec::new();
        for shape in shapes {
            let Some(cluster) = classifier.classify(shape, longest, poller)? else {
                return Ok(None);
            };
            clusters.push(Placed::new(cluster, shape[0], generation));
        }
        Ok(Some(Self {
            clusters,
            generation,
        }))
    }

    /// Lists the code of each object.
    pub(in crate::census) fn codes(&self) -> impl Iterator<Item = &Apgcode> {
        self.clusters.iter().flat_map(|one| &one.cluster.objects)
    }

    /// Lists the objects at their places in `generation`, in reading order. `corner` is where the
    /// cell (0, 0) lies in the user's pattern.
    pub(super) fn objects_at(&self, generation: u32, corner: &Point) -> Vec<Object> {
        let mut objects = Vec::new();
        for cluster in &self.clusters {
            cluster.for_each_object(&mut |object| {
                let [top_left, _] = corners(&object.cells_at(generation).collect::<Shape>());
                objects.push((top_left, object.cluster.clone()));
            });
        }
        objects.order_by_key(|&(top_left, _)| top_left);
        let objects = objects.into_iter().map(|(Cell { x, y }, object)| Object {
            apgcode: object.objects[0].clone(),
            top_left: Point::new(corner.x() + x, corner.y() + y),
            motion: object.motion(),
        });
        objects.collect()
    }

    /// Returns the cells that the clusters would have in `generation`, if each were alone.
    pub(super) fn cells_at(&self, generation: u32) -> Shape {
        let clusters = self.clusters.iter();
        let mut cells: Shape = clusters.flat_map(|one| one.cells_at(generation)).collect();
        cells.sort_unstable();
        cells
    }

    /// Returns the motion of the whole pattern. Returns `None` if the clusters have different
    /// velocities, or if they were not equal to `start` in generation 0. The period may be longer
    /// than the simulation so far.
    pub(super) fn motion_of(&self, start: &[Cell]) -> Option<Motion> {
        let motions = || self.clusters.iter().map(|one| one.cluster.motion());
        let first = motions().next()?;
        let period = common_period(motions().map(|motion| motion.period))?;
        let displacement = first.displacement * (i32::try_from(period).ok()? / first.period as i32);
        let is_rigid = motions().all(|motion| motion.velocity() == first.velocity());
        (is_rigid && self.cells_at(0) == start).then_some(Motion {
            period,
            displacement,
        })
    }

    /// Returns the first generation from which the population repeats. `earlier` lists the
    /// populations before the proof. We search it backwards for a value that breaks the cycle.
    pub(super) fn settles_at(&self, earlier: &[u32]) -> u32 {
        let mut by_period = BTreeMap::<u32, Vec<usize>>::new();
        for Placed { cluster, .. } in &self.clusters {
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
