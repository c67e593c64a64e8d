//! Multi-valued decision diagrams: decision trees in which equal subtrees are stored once.
//!
//! Bryant, "Graph-based algorithms for Boolean function manipulation", IEEE Transactions on
//! Computers 35 (1986).
//!
//! Each level reads one cell of the neighbourhood, and a node has a child for each state of that
//! cell. The children on the last level are next states. No level is skipped.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// The columns to the right and the rows down, from a cell to its neighbour.
pub(super) type Offset = (i64, i64);

/// A node's number, or a state below the last level.
pub(super) type Node = u32;

/// On any level, the diagram that gives no state for any neighbourhood.
pub(super) const UNDEFINED: Node = Node::MAX;

/// The most 4-byte words that a [`Builder`] stores: 256 MiB.
const MAX_WORDS: usize = 1 << 26;

/// The words that a node or a cached result needs in a hash table.
const WORDS_PER_ENTRY: usize = 8;

/// The most work that a [`Builder`] does, measured in children: a few seconds.
const MAX_WORK: usize = 1 << 29;

/// The cost of looking up a node, measured in children.
const WORK_PER_NODE: usize = 24;

pub(super) struct Diagram {
    pub(super) states: usize,
    /// The cell that each level reads, starting with the root's.
    pub(super) inputs: &'static [Offset],
    /// The children of all nodes, in the order of the nodes' numbers.
    pub(super) children: Vec<Node>,
    pub(super) root: Node,
}

impl Diagram {
    pub(super) fn children(&self, node: Node) -> &[Node] {
        &self.children[node as usize * self.states..][..self.states]
    }
}

/// A diagram needs more than [`MAX_WORDS`] or [`MAX_WORK`].
pub(super) struct TooLarge;

/// Builds and combines diagrams that may be [`UNDEFINED`] for some neighbourhoods.
pub(super) struct Builder {
    diagram: Diagram,
    nodes: HashTable<Node>,
    /// The results of [`Self::overlay`].
    overlays: FxHashMap<(u8, Node, Node), Node>,
    words: usize,
    work: usize,
}

impl Builder {
    pub(super) fn new(states: usize, inputs: &'static [Offset]) -> Self {
        Self {
            diagram: Diagram {
                states,
                inputs,
                children: Vec::new(),
                root: UNDEFINED,
            },
            nodes: HashTable::new(),
            overlays: FxHashMap::default(),
            words: 0,
            work: 0,
        }
    }

    pub(super) fn states(&self) -> usize {
        self.diagram.states
    }

    pub(super) fn levels(&self) -> usize {
        self.diagram.inputs.len()
    }

    pub(super) fn finish(self, root: Node) -> Diagram {
        Diagram {
            root,
            ..self.diagram
        }
    }

    /// Finds or creates the node that has these children.
    pub(super) fn node(&mut self, children: &[Node]) -> Result<Node, TooLarge> {
        self.work += children.len() + WORK_PER_NODE;
        if self.work > MAX_WORK {
            return Err(TooLarge);
        }
        let Self { diagram, nodes, .. } = self;
        let hash = FxBuildHasher.hash_one(children);
        if let Some(&node) = nodes.find(hash, |&node| diagram.children(node) == children) {
            return Ok(node);
        }
        let node = nodes.len() as Node;
        diagram.children.extend_from_slice(children);
        nodes.insert_unique(hash, node, |&node| {
            FxBuildHasher.hash_one(diagram.children(node))
        });
        self.reserve(children.len() + WORDS_PER_ENTRY)?;
        Ok(node)
    }

    /// Counts `words` more words of memory against the limit.
    pub(super) fn reserve(&mut self, words: usize) -> Result<(), TooLarge> {
        self.words += words;
        (self.words <= MAX_WORDS).then_some(()).ok_or(TooLarge)
    }

    /// Returns the node that leads to `child` for `states`, and is undefined for other states.
    pub(super) fn branch(&mut self, states: &[u8], child: Node) -> Result<Node, TooLarge> {
        let mut children = vec![UNDEFINED; self.states()];
        for &state in states {
            children[usize::from(state)] = child;
        }
        self.node(&children)
    }

    /// Returns the diagram that follows `first` wherever it is defined, and `second` elsewhere. Both
    /// have `levels` levels.
    pub(super) fn overlay(
        &mut self,
        levels: usize,
        first: Node,
        second: Node,
    ) -> Result<Node, TooLarge> {
        if first == UNDEFINED {
            return Ok(second);
        }
        if levels == 0 || second == UNDEFINED || first == second {
            return Ok(first);
        }
        let key = (levels as u8, first, second);
        if let Some(&node) = self.overlays.get(&key) {
            self.work += WORK_PER_NODE / 4;
            return Ok(node);
        }
        let mut children = self.diagram.children(first).to_vec();
        for (state, child) in children.iter_mut().enumerate() {
            *child = self.overlay(levels - 1, *child, self.diagram.children(second)[state])?;
        }
        let node = self.node(&children)?;
        self.overlays.insert(key, node);
        self.reserve(WORDS_PER_ENTRY)?;
        Ok(node)
    }

    /// Overlays many diagrams, with the earlier ones on top. Combining halves keeps most of the
    /// intermediate diagrams small.
    pub(super) fn overlay_all(&mut self, levels: usize, nodes: &[Node]) -> Result<Node, TooLarge> {
        if nodes.len() <= 1 {
            return Ok(nodes.first().copied().unwrap_or(UNDEFINED));
        }
        let (first, second) = nodes.split_at(nodes.len() / 2);
        let first = self.overlay_all(levels, first)?;
        let second = self.overlay_all(levels, second)?;
        self.overlay(levels, first, second)
    }
}
