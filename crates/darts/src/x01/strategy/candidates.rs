//! Keeps a short list of good aims for each position, and extends it when a full search finds a
//! better one. This is column generation. Compare the double oracle of McMahan, Gordon and Blum,
//! "Planning in the presence of cost functions controlled by an adversary", ICML 2003.
//!
//! For a given score and number of darts left, only a few aims are ever the best. This holds
//! whatever the opponent's score is, and wherever the turn began. These aims are the *candidates*.
//! Trying them is a hundred times quicker than searching the board. If a search of the whole board
//! finds a better aim, that aim becomes a candidate too.

use fearless_simd::Level;

use super::decision::{self, Advantage, Decision};
use super::outcomes::TurnOutcome;
use super::turn::Turn;
use crate::throw::lattice::{Aims, Node, Resolution, Row, Scratch};
use crate::x01::per_skill::PerSkill;
use crate::{DARTS_IN_A_TURN, Game, Skill};

/// Which aims are tried when a turn is evaluated: a short stored list, or the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    /// Try only the stored good aims (candidates). If a position has none, search the whole board.
    Candidates,
    /// Search the whole board while the turn has scored no points yet. For all other positions, try
    /// only the stored good aims.
    BoardAtStart,
    Board,
}

/// An aim that a search of the whole board found to be better than all the stored aims.
pub(super) struct NewCandidate {
    score: u32,
    in_hand: u32,
    node: Node,
    transition: Row,
}

/// The stored good aims for one score and number of darts left. For each aim, `transitions` holds
/// the chance of scoring each number of points.
#[derive(Clone, Debug, Default)]
struct Candidates {
    nodes: Vec<Node>,
    transitions: Vec<Row>,
}

/// All the aims of one player in one game, and for each position a short list of the good ones.
#[derive(Clone, Debug)]
pub(super) struct ActionSet {
    pub(super) game: Game,
    pub(super) skill: Skill,
    pub(super) aims: PerSkill<Aims>,
    candidates: Vec<[Candidates; DARTS_IN_A_TURN as usize]>,
    pub(super) level: Level,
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
            aims: PerSkill::new(game.rules(), skill, |skill| Aims::new(skill, resolution)),
            candidates: vec![Default::default(); highest_score as usize + 1],
            level: Level::new(),
        }
    }

    /// Changes to `game`, which differs only in having a lower starting score.
    pub(super) fn restart(&mut self, game: Game) {
        self.game = game;
        self.candidates[game.start() as usize] = Default::default();
    }

    /// Stores the aims in `found`. Returns whether any of them was not stored already.
    pub(super) fn add_candidates(&mut self, found: Vec<NewCandidate>) -> bool {
        let mut has_grown = false;
        for new in found {
            let candidates = &mut self.candidates[new.score as usize][new.in_hand as usize - 1];
            if !candidates.nodes.contains(&new.node) {
                candidates.nodes.push(new.node);
                candidates.transitions.push(new.transition);
                has_grown = true;
            }
        }
        has_grown
    }

    /// Copies the lists of good aims from `score - 1` to `score`. This is valid only if every dart
    /// simply subtracts its points from both scores: no bust, no finish and no in rule.
    pub(super) fn inherit_candidates(&mut self, score: u32) {
        self.candidates[score as usize] = self.candidates[score as usize - 1].clone();
    }

    /// Returns the best stored aim, if any, as a pair: its row of scoring chances, and its
    /// advantage.
    pub(super) fn best_candidate(&self, decision: Decision<'_>) -> Option<(&Row, Advantage)> {
        let candidates = &self.candidates[decision.score as usize][decision.in_hand as usize - 1];
        let (best, advantage) = decision.best_of(self.level, &candidates.transitions)?;
        Some((&candidates.transitions[best], advantage))
    }

    /// Returns the outcome of `turn`, which must be evaluated, if each dart takes the best aim that
    /// is stored or is in `found`.
    pub(super) fn outcome(&self, turn: &Turn<'_>, found: &[NewCandidate]) -> TurnOutcome {
        TurnOutcome::new(self.game.rules(), turn.start(), |score, darts| {
            if let Some(new) = found
                .iter()
                .find(|new| (new.score, new.in_hand) == (score, darts))
            {
                return &new.transition;
            }
            let best = self.best_candidate(turn.decision(score, darts));
            best.expect("a position's own turn gave it a candidate").0
        })
    }

    fn transition(&self, score: u32, node: Node) -> Row {
        decision::transition(self.game, score, &self.aims.on(score).lattice.chances(node))
    }
}

/// Chooses the best aim for each dart of a turn. It cannot change the [`ActionSet`], which threads
/// share. So it collects new good aims in `found`, and the caller adds them later.
pub(super) struct GreedyPolicy<'a> {
    player: &'a ActionSet,
    /// The aims that were better than all stored aims (candidates) in the last evaluation.
    pub(super) found: Vec<NewCandidate>,
    /// An aim is added to `found` only if it is better than all stored aims by this much.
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
        let node = player.aims.on(score).best(&values, &mut self.scratch);
        let transition = player.transition(score, node);
        let searched = decision
            .best_of(player.level, std::slice::from_ref(&transition))
            .unwrap_or_default()
            .1;
        if listed.is_none_or(|listed| searched.value > listed.value + self.margin) {
            self.found.push(NewCandidate {
                score,
                in_hand,
                node,
                transition,
            });
        }
        searched
    }
}
