//! Visits the binary tree of tasks 3 and 4 in preorder, storing only one grid for each level.
//!
//! A left child applies rule B (B2/S012345678) to its parent, and a right child applies Conway's
//! rule. A node is identified by its left and right turns from the root. The next node in preorder
//! adds a left turn. After a leaf, the next node instead replaces the last left turn by a right.

use std::fmt;

use crate::kernel::Stepper;
use crate::{Grid, Rule};

/// A node of the tree in tasks 3 and 4.
///
/// It is shown as its number and the rules that lead to it: `node 5 (rules B ×2, Conway)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    number: u64,
    depth: u32,
    /// One bit for each level: 0 for a left turn, 1 for a right one. The last turn is bit 0.
    turns: u32,
}

impl Node {
    const ROOT: Self = Self {
        number: 1,
        depth: 0,
        turns: 0,
    };

    /// Returns the node's position in preorder. The root is number 1.
    pub fn number(self) -> u64 {
        self.number
    }

    fn next(self, tree_depth: u32) -> Option<Self> {
        let number = self.number + 1;
        if self.depth < tree_depth {
            return Some(Self {
                number,
                depth: self.depth + 1,
                turns: self.turns << 1,
            });
        }
        let right_turns = self.turns.trailing_ones();
        let turns = self.turns >> right_turns | 1;
        (right_turns < self.depth).then(|| Self {
            number,
            depth: self.depth - right_turns,
            turns,
        })
    }
}

impl fmt::Display for Node {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |level: u32| ["B", "Conway"][(self.turns >> level & 1) as usize];
        let rules: Vec<_> = (0..self.depth).rev().map(name).collect();
        let runs = rules.chunk_by(PartialEq::eq).map(|run| match run.len() {
            1 => run[0].to_owned(),
            times => format!("{} ×{times}", run[0]),
        });
        let names = runs.collect::<Vec<_>>().join(", ");
        match self.depth {
            0 => write!(formatter, "node {} (the root)", self.number),
            1 => write!(formatter, "node {} (rule {names})", self.number),
            _ => write!(formatter, "node {} (rules {names})", self.number),
        }
    }
}

/// The course's rule B (B2/S012345678): a cell with two live neighbours is born, and none dies.
const RULE_B: Rule = Rule::life_like(1 << 2, 0x1FF);

pub(super) struct Preorder {
    depth: u32,
    upcoming: Option<Node>,
    /// The grid last visited at each level.
    levels: Vec<Grid>,
    /// The steppers for rule B (left) and Conway's rule (right).
    steppers: [Stepper; 2],
}

impl Preorder {
    pub(super) fn new(root: &Grid, depth: u32) -> Self {
        Self {
            depth,
            upcoming: Some(Node::ROOT),
            levels: vec![root.clone(); depth as usize + 1],
            steppers: [RULE_B, Rule::CONWAY].map(|rule| Stepper::new(&rule)),
        }
    }

    pub(super) fn node_count(&self) -> u64 {
        (2 << self.depth) - 1
    }

    /// Returns (the parent's grid, whether `node` is a right child). `node` must be the node that
    /// was visited last.
    pub(super) fn parent(&self, node: Node) -> Option<(&Grid, bool)> {
        let level = node.depth.checked_sub(1)?;
        Some((&self.levels[level as usize], node.turns & 1 == 1))
    }

    /// Returns the node that [`visit`](Self::visit) gives next.
    pub(super) fn upcoming(&self) -> Option<Node> {
        self.upcoming
    }

    pub(super) fn visit(&mut self) -> Option<(Node, &Grid)> {
        let node = self.upcoming?;
        self.upcoming = node.next(self.depth);
        let level = node.depth as usize;
        if let [.., parent, grid] = &mut self.levels[..=level] {
            self.steppers[node.turns as usize & 1].step(parent, grid);
        }
        Some((node, &self.levels[level]))
    }
}
