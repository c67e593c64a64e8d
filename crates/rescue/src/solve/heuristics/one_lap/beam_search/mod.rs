//! Beam search, which turns the prices from belief propagation into a valid plan.
//!
//! P. S. Ow and T. E. Morton, "Filtered beam search in scheduling", International Journal of
//! Production Research 26(1), 1988.
//!
//! The cheapest route at those prices usually returns to some weapon that it used earlier. So each
//! node keeps a *beam* of its few cheapest paths, each with the weapons that it has used. A weapon
//! joins the queue when it first fires, and returning to it costs the real number of swaps.
//!
//! Each extra pass through the queue makes every later kill more expensive. So extra passes are
//! useful only in the *tail*, the part of the route near Carl. There, an expensive path with few
//! passes may beat a cheap path with more. So paths are ranked by an *estimate*: the cost so far,
//! plus the future swaps that the passes will cause. Path A *dominates* path B if A has no higher
//! estimate and is no further through the queue. A path is dropped when several others dominate it.

mod beam;

use std::iter;

use self::beam::{Beam, Kill, LastKills, Path, Turn};
use crate::Score;
use crate::solve::model::graph::{Arc, Graph, START};
use crate::solve::model::itinerary::Itinerary;
use crate::solve::work::{self, Meter, Work};

/// The penalty for returning to an earlier weapon at a kill that has an entry in `Guide::prices`.
/// It is higher than the cost of any route that avoids such a return.
const EARLY_LAP: f64 = 1e7;

/// The gap between queue positions in the first pass through the queue. It leaves room to insert
/// weapons that are first fired in later passes.
const SPACING: u64 = 1 << 16;

pub(super) struct Guide<'a> {
    /// The price of changing weapon at each (zombie, weapon) pair. Missing entries mean 0.
    pub(super) prices: &'a [f64],
    /// A path is dropped when this many others are no worse in both cost and queue position.
    pub(super) width: usize,
    /// The approximate number of kills on a route.
    pub(super) kills: usize,
}

/// Returns the cheapest plan found. Once `meter` says to stop, only one path per node is extended.
pub(super) fn decode(graph: &Graph, guide: &Guide, meter: &mut Meter) -> Itinerary {
    let mut decoder = Decoder {
        graph,
        guide,
        kills: Vec::new(),
    };
    let mut beams = vec![Beam::new(guide.width); graph.nodes()];
    beams[START].push(Path {
        last: Kill {
            weapon: u32::MAX,
            ..Kill::default()
        },
        last_kills: LastKills::new(graph.weapons.len()),
        ..Path::default()
    });
    let mut finish = (f64::INFINITY, 0);
    for node in START..graph.end() {
        let mut paths = beams[node].take();
        if meter.must_stop() {
            paths.truncate(1);
        }
        for mut path in paths {
            let last = decoder.kills.len() as u32;
            decoder.kills.push(path.last);
            meter.work += work::PER_PATH + path.last_kills.set(path.last.weapon, last);
            for &arc in &graph.arcs[node] {
                let (next, cost) = (arc.to as usize, path.cost + f64::from(arc.steps));
                if next == graph.end() && cost < finish.0 {
                    finish = (cost, last);
                }
                meter.work += decoder.extend(&path, last, arc, &mut beams[next]);
            }
        }
    }
    decoder.plan(finish.1)
}

struct Decoder<'a> {
    graph: &'a Graph,
    guide: &'a Guide<'a>,
    /// The last kill of every path that was extended. Paths refer to these by index.
    kills: Vec<Kill>,
}

impl Decoder<'_> {
    /// Extends `path` along `arc`, once for each weapon that can kill the next zombie. Offers the
    /// new paths to `beam`. `before` is the index of the last kill of `path`.
    fn extend(&self, path: &Path, before: u32, arc: Arc, beam: &mut Beam) -> Work {
        let (next, per_lap) = (arc.to as usize, self.cost_per_lap(arc.to as usize));
        for (index, choice) in self.graph.choices.indexed(next) {
            let (turn, swaps) = self.turn_to(choice.weapon, path);
            let paid =
                f64::from(arc.steps + choice.shots) + f64::from(swaps) * Score::SWAP_COST as f64;
            let price = match self.guide.prices.get(index) {
                Some(_) if path.last.weapon == choice.weapon => 0.0,
                Some(_) if path.last_kills.get(choice.weapon) != 0 => EARLY_LAP,
                price => price.copied().unwrap_or(0.0),
            };
            let priced = path.priced + paid + price;
            let lap_length = path.lap_length.max(turn.position);
            let part = turn.lateness().position as f64 / lap_length as f64;
            let estimate = priced + per_lap * (f64::from(turn.lap.saturating_sub(1)) + part);
            if beam.may_admit(estimate, turn) {
                beam.push(Path {
                    cost: path.cost + paid,
                    priced,
                    estimate,
                    last: Kill {
                        choice: index as u32,
                        weapon: choice.weapon,
                        turn,
                        before,
                    },
                    lap_length,
                    last_kills: path.last_kills.clone(),
                });
            }
        }
        work::PER_EXTENSION * self.graph.choices[next].len() as Work
    }

    /// Returns where `weapon` next comes up in the queue of `path`, and the swaps that this adds.
    #[inline]
    fn turn_to(&self, weapon: u32, path: &Path) -> (Turn, u32) {
        let now = path.last.turn;
        match path.last_kills.get(weapon) {
            _ if weapon == path.last.weapon => (now, 0),
            0 => {
                let position = now.position + if now.lap == 0 { SPACING } else { 1 };
                (Turn { position, ..now }, now.lap)
            }
            kill => {
                let then = self.kills[kill].turn;
                let lap = now.lap + u32::from(then.position <= now.position);
                (Turn { lap, ..then }, lap - then.lap)
            }
        }
    }

    /// Estimates the future cost of one extra pass through the queue before `node`: one swap for
    /// each different weapon that is fired later. The formula approximates the number of these
    /// weapons as a smooth minimum of the remaining `kills` and the number of `weapons`.
    fn cost_per_lap(&self, node: usize) -> f64 {
        let kills = self.guide.kills as f64 * f64::from(1.0 - self.graph.progress[node]);
        let weapons = self.graph.weapons.len() as f64;
        Score::SWAP_COST as f64 * kills * weapons / (kills + weapons).max(1.0)
    }

    /// Builds a plan by following a path backward from its final kill, `self.kills[last]`.
    fn plan(&self, last: u32) -> Itinerary {
        let before = |&index: &u32| Some(self.kills[index as usize].before);
        let indices = iter::successors(Some(last), before).take_while(|&index| index != 0);
        let mut kills: Vec<_> = indices.map(|index| self.kills[index as usize]).collect();
        kills.reverse();
        let route: Vec<_> = kills.iter().map(|kill| kill.choice as usize).collect();
        kills.sort_by_key(|kill| kill.turn.position);
        self.graph
            .itinerary(route, kills.iter().map(|kill| kill.weapon as usize))
    }
}

#[cfg(test)]
mod tests;
