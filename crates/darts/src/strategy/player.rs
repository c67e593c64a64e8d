//! Chooses the aim for one dart, from a shortlist or from the whole board.
//!
//! Nearly every aim is dominated: for a given score and darts in hand, only a few are ever the
//! best, whatever a bust would cost and whatever the opponent has left. Those few are kept on a
//! shortlist, which is a hundred times quicker to try than the board. Whenever a search of the
//! whole board beats a shortlist, the aim that it found is added.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::Row;
use super::lattice::Node;
use super::search::Aims;
use super::survey::Scratch;
use crate::landing::PerLanding;
use crate::{DARTS_IN_A_TURN, Effect, Game, Sigma};

/// How a position compares with ending the turn on the score that it began on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outlook {
    /// How much more it is worth.
    pub(super) gain: f32,
    /// The chance that the turn ends on another score.
    pub(super) moves: f32,
}

/// A dart about to be thrown.
#[derive(Clone, Copy)]
pub(super) struct Dart<'a> {
    pub(super) score: u32,
    pub(super) in_hand: u32,
    /// The two halves of the [`Outlook`] after it, by the points that it takes off the score.
    pub(super) gains: &'a [f32],
    pub(super) moves: &'a [f32],
}

impl Dart<'_> {
    /// What each landing gains. A bust gains nothing.
    pub(super) fn gain_by_landing(self, game: Game) -> PerLanding {
        PerLanding::from_fn(|landing| {
            points_off(game.throw(self.score, landing), self.score)
                .map_or(0.0, |points| self.gains[points].into())
        })
    }
}

fn points_off(effect: Effect, score: u32) -> Option<usize> {
    match effect {
        Effect::Finishes => Some(score as usize),
        Effect::Busts => None,
        Effect::Leaves(left) => Some((score - left) as usize),
    }
}

/// Which aims are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// The shortlist, unless it is empty.
    Shortlist,
    /// The whole board from the score that the turn began on, and otherwise the shortlist.
    BoardAtStart,
    Board,
}

/// An aim that beat a shortlist.
pub(super) struct Find {
    score: u32,
    in_hand: u32,
    node: Node,
}

/// The aims for one score and number of darts in hand.
#[derive(Clone, Debug, Default)]
struct Shortlist {
    nodes: Vec<Node>,
    /// For each aim, the chance of taking each number of points off, with the rules applied.
    by_points: Vec<Row>,
}

/// One player's aims in one game.
#[derive(Clone, Debug)]
pub(super) struct Player {
    pub(super) game: Game,
    pub(super) sigma: Sigma,
    pub(super) aims: Aims,
    shortlists: Vec<[Shortlist; DARTS_IN_A_TURN as usize]>,
    level: Level,
}

impl Player {
    pub(super) fn new(game: Game, sigma: Sigma, highest_score: u32) -> Self {
        Self {
            game,
            sigma,
            aims: Aims::new(sigma),
            shortlists: vec![Default::default(); highest_score as usize + 1],
            level: Level::new(),
        }
    }

    pub(super) fn learn(&mut self, finds: Vec<Find>) {
        for Find {
            score,
            in_hand,
            node,
        } in finds
        {
            let by_points = self.by_points(score, node);
            let shortlist = &mut self.shortlists[score as usize][in_hand as usize - 1];
            if !shortlist.nodes.contains(&node) {
                shortlist.nodes.push(node);
                shortlist.by_points.push(by_points);
            }
        }
    }

    fn by_points(&self, score: u32, node: Node) -> Row {
        let mut row = Row::ZERO;
        for (landing, chance) in self.aims.lattice.chances(node).iter() {
            if let Some(points) = points_off(self.game.throw(score, landing), score) {
                row.0[points] += chance as f32;
            }
        }
        row
    }

    fn best_of(&self, aims: &[Row], dart: Dart<'_>) -> Option<Outlook> {
        dispatch!(self.level, simd => best_of(simd, aims, dart))
    }
}

#[inline(always)]
fn best_of<S: Simd>(simd: S, aims: &[Row], dart: Dart<'_>) -> Option<Outlook> {
    let (mut best, mut best_gain) = (aims.first()?, f32::NEG_INFINITY);
    for aim in aims {
        let gain = aim.mean_of(simd, dart.gains);
        if gain > best_gain {
            (best, best_gain) = (aim, gain);
        }
    }
    Some(Outlook {
        gain: best_gain,
        moves: best.mean_of(simd, dart.moves),
    })
}

/// Chooses aims for a player who may be shared among threads, and keeps what it finds for later.
pub(super) struct Chooser<'a> {
    pub(super) player: &'a Player,
    pub(super) finds: Vec<Find>,
    /// How much more than the shortlist an aim must gain to be a find.
    margin: f32,
    scratch: Scratch,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(player: &'a Player, margin: f32) -> Self {
        Self {
            player,
            finds: Vec::new(),
            margin,
            scratch: Scratch::default(),
        }
    }

    pub(super) fn choose(&mut self, dart: Dart<'_>, effort: Effort) -> Outlook {
        let Dart { score, in_hand, .. } = dart;
        let player = self.player;
        let shortlist = &player.shortlists[score as usize][in_hand as usize - 1];
        let listed = player.best_of(&shortlist.by_points, dart);
        if let (Effort::Shortlist, Some(listed)) = (effort, listed) {
            return listed;
        }
        let node = player
            .aims
            .best(&dart.gain_by_landing(player.game), &mut self.scratch);
        let found = player
            .best_of(&[player.by_points(score, node)], dart)
            .unwrap_or_default();
        if listed.is_none_or(|listed| found.gain > listed.gain + self.margin) {
            self.finds.push(Find {
                score,
                in_hand,
                node,
            });
        }
        found
    }
}
