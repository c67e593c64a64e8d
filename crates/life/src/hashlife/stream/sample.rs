//! Predicts whether StreamLife would help, from a sample of the nodes that HashLife made lately.
//!
//! HashLife's work is proportional to the nodes that it makes. StreamLife never makes a node that
//! holds only two-way traffic on separate lanes, so the share of such nodes is what it can save.

use std::iter::zip;
use std::ops::ControlFlow::{Break, Continue};

use super::lanes::{self, Lanes};
use super::{Stop, StreamJump};
use crate::hashlife::HashLife;
use crate::hashlife::id::Id;
use crate::hashlife::squares::BASE_LEVEL;

/// The number of nodes in a sample.
const SAMPLE: usize = 64;

/// An estimate of how many times slower StreamLife is than HashLife on a node whose spaceships all
/// fly one way. StreamLife checks their direction, and then leaves the node to HashLife.
const ONE_WAY_COST: f32 = 1.6;

/// The same estimate for any other node that StreamLife must make.
const OTHER_COST: f32 = 2.6;

impl HashLife {
    /// Returns whether StreamLife would have saved much of the recent work. Returns false if it
    /// takes more than `allowance` look-ups to find out.
    pub(crate) fn suits_streams(&mut self, allowance: u64) -> bool {
        if !self.can_stream() {
            return false;
        }
        let levels = BASE_LEVEL..=self.store.top_level();
        let newer_half = |level| {
            let count = self.store.count(level) as u32;
            (count / 2..count).map(move |index| (level, Id(index)))
        };
        let total: usize = levels.clone().map(|level| newer_half(level).len()).sum();
        let interval = total.div_ceil(SAMPLE);
        let nodes = levels.clone().flat_map(newer_half).skip(interval / 2);
        let sample: Vec<_> = nodes.step_by(interval).collect();

        let mut check = |work| {
            if work > allowance {
                Break(())
            } else {
                Continue(())
            }
        };
        let mut jump = StreamJump::new(self, *levels.end(), &mut check);
        let is_faster = jump.is_faster(&sample);
        self.work += jump.end();
        is_faster.unwrap_or(false)
    }
}

impl StreamJump<'_> {
    /// `sample` holds the level and id of each node.
    fn is_faster(&mut self, sample: &[(u32, Id)]) -> Result<bool, Stop> {
        let mut cost = 0.0;
        for &(level, node) in sample {
            if self.motion(level, node)?.drifts() {
                cost += ONE_WAY_COST;
            } else if !self.avoids(level, node)? {
                cost += OTHER_COST;
            }
            if cost >= sample.len() as f32 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn avoids(&mut self, level: u32, node: Id) -> Result<bool, Stop> {
        let Some(axis) = self.motion(level, node)?.two_way_axis() else {
            return Ok(false);
        };
        let [forwards, backwards] = self.lanes_each_way(level, node, axis)?;
        Ok(lanes::are_apart(forwards, backwards))
    }

    /// Returns the lanes of the spaceships that fly forwards, and of those that fly backwards.
    fn lanes_each_way(&mut self, level: u32, node: Id, axis: u8) -> Result<[Lanes; 2], Stop> {
        if node == Id::EMPTY {
            return Ok([0; 2]);
        }
        self.spend(1)?;
        if level == BASE_LEVEL {
            let lanes = self.lanes(level, node, axis)?;
            return Ok(match self.motion(level, node)?.ways(axis) {
                [true, false] => [lanes, 0],
                [false, true] => [0, lanes],
                _ => [0; 2],
            });
        }
        let mut each_way = [0; 2];
        for (quadrant, offset) in zip(self.quadrants(level, node), lanes::offsets(level, axis)) {
            let parts = self.lanes_each_way(level - 1, quadrant, axis)?;
            for (lanes, part) in zip(&mut each_way, parts) {
                *lanes |= part.rotate_left(offset);
            }
        }
        Ok(each_way)
    }
}
