//! Tests whether any two of many clusters may meet, without comparing every pair.
//!
//! The clusters are grouped by their motion. Relative to one group, every cluster of another group
//! moves in the same direction. A cluster's *lane* is the strip that it covers as it moves. Two
//! clusters can meet only if their lanes overlap, and neither has already passed the other:
//!
//! ```text
//! across   |   a ─────────────►       b is in the lane of a, but behind it
//!          | b        c               c is in the lane of a, and ahead of it
//!          |       d                  d is in another lane
//!          └───────────── along
//! ```
//!
//! A sweep line moves across the lanes, and keeps the clusters that it touches sorted by their
//! position along the lanes. So `n` clusters in two groups take `O(n log n)` time.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use super::classifier::Placed;
use super::track::Track;
use crate::census::limits::{Limit, Poller};
use crate::census::motion::Motion;
use crate::sort::Sort;

/// Gets the indexes of two clusters that may meet, and says whether to look for more.
type OnMeeting<'a> = &'a mut dyn FnMut([usize; 2]) -> ControlFlow<()>;

/// The tracks of the clusters that have one motion, each with its cluster's index.
type Group = Vec<(Track, usize)>;

/// Returns whether any two clusters can meet at `generation` or later. Skips stationary pairs.
///
/// Pairs whose motions satisfy `are_known_apart` are not tested.
pub(super) fn any_may_meet(
    clusters: &[Placed],
    generation: u32,
    are_known_apart: impl Fn([Motion; 2]) -> bool,
    poller: &mut Poller,
) -> Result<bool, Limit> {
    let stop = &mut |_| ControlFlow::Break(());
    Ok(for_each_meeting(clusters, generation, &are_known_apart, stop, poller)?.is_break())
}

/// Returns the clusters that can meet another at `generation` or later. Skips stationary pairs.
pub(super) fn those_that_may_meet<'a>(
    clusters: &'a [Placed],
    generation: u32,
    poller: &mut Poller,
) -> Result<Vec<&'a Placed>, Limit> {
    let mut may_meet = vec![false; clusters.len()];
    let note = &mut |[one, other]: [usize; 2]| {
        (may_meet[one], may_meet[other]) = (true, true);
        ControlFlow::Continue(())
    };
    _ = for_each_meeting(clusters, generation, &|_| false, note, poller)?;
    let found = clusters.iter().zip(may_meet).filter(|&(_, may)| may);
    Ok(found.map(|(cluster, _)| cluster).collect())
}

fn for_each_meeting(
    clusters: &[Placed],
    generation: u32,
    are_known_apart: &dyn Fn([Motion; 2]) -> bool,
    on_meeting: OnMeeting,
    poller: &mut Poller,
) -> Result<ControlFlow<()>, Limit> {
    let mut groups = BTreeMap::<_, (Motion, Group)>::new();
    for (index, Placed { cluster, track, .. }) in clusters.iter().enumerate() {
        let motion = cluster.motion();
        let key = (motion.is_spaceship()).then_some((motion.period, motion.displacement));
        let (_, tracks) = groups.entry(key).or_insert((motion, Vec::new()));
        tracks.push((*track, index));
    }
    let groups: Vec<_> = groups.into_values().collect();
    for (index, (motion, tracks)) in groups.iter().enumerate() {
        for (other_motion, others) in &groups[..=index] {
            if !motion.is_spaceship() || are_known_apart([*motion, *other_motion]) {
                continue;
            }
            let sides = if motion == other_motion { 1 } else { 2 };
            if sweep(&[tracks, others][..sides], generation, on_meeting, poller)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// Finds the tracks (moving boxes) that can meet. With two `groups`, it tests pairs across the
/// groups. With one, it tests pairs within it.
fn sweep(
    groups: &[&Group],
    generation: u32,
    on_meeting: OnMeeting,
    poller: &mut Poller,
) -> Result<ControlFlow<()>, Limit> {
    let heading = (groups[0][0].0).heading_relative_to(&groups[groups.len() - 1][0].0);
    let [x, y] = heading.unwrap_or([1.0, 0.0]);

    // Each track has two events: the sweep line reaches the track's path, and later leaves it.
    let (mut events, mut longest) = (Vec::new(), [0, 0]);
    for (side, tracks) in groups.iter().enumerate() {
        for (index, (track, _)) in tracks.iter().enumerate() {
            let [enters, leaves] = track.shadow([-y, x], generation);
            let [start, end] = track.shadow([x, y], generation);
            let is_moving = side == 0 && heading.is_some();
            let along = [
                start.floor(),
                if is_moving { f64::INFINITY } else { end.ceil() },
            ];
            let [start, end] = along.map(|position| position as i64);
            longest[side] = longest[side].max(end.saturating_sub(start));
            events.push((enters, side, (start, index), Some(end)));
            events.push((leaves, side, (start, index), None));
        }
    }
    events.order_by(|one, other| one.0.total_cmp(&other.0));

    let mut touching = [BTreeSet::new(), BTreeSet::new()];
    for (_, side, (start, index), entering_end) in events {
        poller.poll(1)?;
        let Some(end) = entering_end else {
            touching[side].remove(&(start, index));
            continue;
        };
        let other_side = groups.len() - 1 - side;
        let candidates = (start.saturating_sub(longest[other_side]), 0)..=(end, usize::MAX);
        for &(_, other) in touching[other_side].range(candidates) {
            poller.poll(1)?;
            let (one, other) = (&groups[side][index], &groups[other_side][other]);
            if one.0.may_meet(&other.0, generation) && on_meeting([one.1, other.1]).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        touching[side].insert((start, index));
    }
    Ok(ControlFlow::Continue(()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::census::fate::Classifier;
    use crate::census::shape::Cell;
    use crate::census::tests::shape_of;
    use crate::pattern::Pattern;
    use crate::{Rule, plain};

    /// A block, a pentadecathlon, three gliders and two lightweight spaceships.
    const OBJECTS: [&str; 7] = [
        "2o$2o!",
        "2bo4bo$2ob4ob2o$2bo4bo!",
        "bo$2bo$3o!",
        "bo$o$3o!",
        "3o$o$bo!",
        "bo2bo$o$o3bo$4o!",
        "b3o$o2bo$3bo$3bo$obo!",
    ];

    proptest! {
        #![proptest_config(plain::seeded(600))]

        #[test]
        fn the_sweep_agrees_with_comparing_every_pair(
            objects in prop::collection::vec((0..OBJECTS.len(), -40..40, -40..40), 2..6),
            generation in 0..50_u32,
        ) {
            let go_on = &mut |_| ControlFlow::Continue(());
            let poller = &mut Poller::new(go_on);
            let mut classifier = Classifier::new(&Rule::CONWAY);
            let placed: Vec<_> = objects.into_iter().map(|(kind, x, y)| {
                let shape = shape_of(&OBJECTS[kind].parse::<Pattern>().unwrap().cells().to_vec());
                Placed::new(classifier.classify(&shape, 16, poller).unwrap().unwrap(), Cell::new(x, y), 0)
            }).collect();
            let expected = placed.iter().enumerate().any(|(index, one)| {
                one.cluster.motion().is_spaceship()
                    && placed.iter().enumerate().any(|(at, other)| at != index && one.track.may_meet(&other.track, generation))
            });
            prop_assert_eq!(any_may_meet(&placed, generation, |_| false, poller), Ok(expected));
        }
    }
}
