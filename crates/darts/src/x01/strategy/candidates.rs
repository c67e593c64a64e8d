//! Keeps a short list of good aims for each position, and extends it when a full search finds a
//! better one. This is column generation. Compare the double oracle of McMahan, Gordon and Blum,
//! "Planning in the presence of cost functions controlled by an adversary", ICML 2003.
//!
//! For a given score and number of darts in hand, only a few aims are ever the best, whatever a
//! bust would cost and whatever the opponent has left. Those few are the *candidates*. Trying them
//! is a hundred times quicker than searching the board. Whenever a search of the whole board beats
//! them, the aim that it found becomes a candidate too.

use fearless_simd::Level;

use super::decision::{self, Advantage, Decision};
use super::turn::Turn;
use crate::throw::lattice::{Aims, Node, Resolution, Row, Scratch};
use crate::{DARTS_IN_A_TURN, Game, Skill};

/// Which aims a turn tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    /// Only the candidates. A position that has none searches the whole board.
    Candidates,
    /// The whole board for positions that are still on the turn's starting score, and the
    /// candidates for all others.
    BoardAtStart,
    Board,
}

/// An aim that beat the candidates.
pub(super) struct NewCandidate {
    score: u32,
    in_hand: u32,
    node: Node,
}

/// The aims for one score and number of darts in hand, and the transition of each.
#[derive(Clone, Debug, Default)]
struct Candidates {
    nodes: Vec<Node>,
    transitions: Vec<Row>,
}

/// The aims that one player may take in one game, and the candidates among them.
#[derive(Clone, Debug)]
pub(super) struct ActionSet {
    pub(super) game: Game,
    pub(super) skill: Skill,
    pub(super) aims: Aims,
    candidates: Vec<[Candidates; DARTS_IN_A_TURN as usize]>,
    level: Level,
}

impl ActionSet {
    pub(super) fn new(
        game: Game,
        skill: Skill,
        highest_score: u32,
        resolution: Resolution,
    ) -> Self {
        Self {
            game,
            skill,
            aims: Aims::new(skill, resolution),
            candidates: vec![Default::default(); highest_score as usize + 1],
            level: Level::new(),
        }
    }

    pub(super) fn add_candidates(&mut self, found: Vec<NewCandidate>) {
        for new in found {
            let transition = self.transition(new.score, new.node);
            let candidates = &mut self.candidates[new.score as usize][new.in_hand as usize - 1];
            if !candidates.nodes.contains(&new.node) {
                candidates.nodes.push(new.node);
                candidates.transitions.push(transition);
            }
        }
    }

    /// Copies the candidates of `score - 1` to `score`. This is valid only if no dart can bust,
    /// finish or open from either score.
    pub(super) fn inherit_candidates(&mut self, score: u32) {
        self.candidates[score as usize] = self.candidates[score as usize - 1].clone();
    }

    /// The transition and the advantage of the best candidate, if there is any.
    pub(super) fn best_candidate(&self, decision: Decision<'_>) -> Option<(&Row, Advantage)> {
        let candidates = &self.candidates[decision.score as usize][decision.in_hand as usize - 1];
        let (best, advantage) = decision.best_of(self.level, &candidates.transitions)?;
        Some((&candidates.transitions[best], advantage))
    }

    fn transition(&self, score: u32, node: Node) -> Row {
        decision::transition(self.game, score, &self.aims.lattice.chances(node))
    }
}

/// Chooses the best aim for each dart of a turn. It only reads the [`ActionSet`], which threads
/// share, so it collects new candidates in `found` for the caller to add later.
pub(super) struct GreedyPolicy<'a> {
    player: &'a ActionSet,
    /// The aims that beat the candidates in the last evaluation.
    pub(super) found: Vec<NewCandidate>,
    /// How much better than the candidates an aim must be, to become a new one.
    margin: f32,
    scratch: Scratch,
}

impl<'a> GreedyPolicy<'a> {
    pub(super) fn new(player: &'a ActionSet, margin: f32) -> Self {
        Self {
            player,
            found: Vec::new(),
            margin,
            scratch: Scratch::default(),
        }
    }

    pub(super) fn evaluate(
        &mut self,
        turn: &mut Turn<'_>,
        stay_value: f64,
        scope: Scope,
    ) -> Advantage {
        self.found.clear();
        let start = turn.start();
        turn.evaluate(stay_value, |decision| {
            let is_searched = match scope {
                Scope::Candidates => false,
                Scope::BoardAtStart => decision.score == start,
                Scope::Board => true,
            };
            self.choose(decision, is_searched)
        })
    }

    fn choose(&mut self, decision: Decision<'_>, is_searched: bool) -> Advantage {
        let (player, Decision { score, in_hand, .. }) = (self.player, decision);
        let listed = player.best_candidate(decision).map(|best| best.1);
        if let (false, Some(listed)) = (is_searched, listed) {
            return listed;
        }
        let values = decision.successor_values(player.game);
        let node = player.aims.best(&values, &mut self.scratch);
        let transition = [player.transition(score, node)];
        let searched = decision
            .best_of(player.level, &transition)
            .unwrap_or_default()
            .1;
        if listed.is_none_or(|listed| searched.value > listed.value + self.margin) {
            self.found.push(NewCandidate {
                score,
                in_hand,
                node,
            });
        }
        searched
    }
}
