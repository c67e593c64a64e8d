//! Splits a graph into components, and each component into blocks that can be solved separately.
//!
//! A *cut vertex* is a vertex whose removal disconnects its component. Cut vertices divide the
//! component into *blocks* (biconnected components). A path visits a cut vertex only once, so it
//! can never return to the side that it came from. So it can visit the whole component only if the
//! blocks form a single line, without branches:
//!
//! ```text
//!   a a       c c
//!   a a 1 b 2 c c        blocks a, b and c; cut vertices 1 and 2
//!         b
//! ```
//!
//! The path then crosses each block in turn, from one cut vertex to the next.
//!
//! The blocks are found by a depth-first search without recursion. See Hopcroft and Tarjan,
//! "Algorithm 447: Efficient algorithms for graph manipulation", Communications of the ACM 16
//! (1973).

use std::ops::Range;

use super::graph::{Graph, Table, Vertex};

/// A group of connected cells that touches no other live cell.
#[derive(Debug)]
pub(super) struct Component {
    /// The component's lowest-numbered vertex.
    pub(super) first: Vertex,
    pub(super) size: usize,
    blocks: Range<usize>,
}

/// A block (biconnected component), with the vertices at which a path must enter and leave it.
#[derive(Clone, Copy, Debug)]
pub(super) struct OrientedBlock<'a> {
    pub(super) vertices: &'a [Vertex],
    pub(super) entry: Option<Vertex>,
    pub(super) exit: Option<Vertex>,
}

impl OrientedBlock<'_> {
    pub(super) fn reversed(self) -> Self {
        Self {
            entry: self.exit,
            exit: self.entry,
            ..self
        }
    }
}

#[derive(Debug)]
pub(super) struct Blocks {
    pub(super) components: Vec<Component>,
    /// For each block, the range of `members` that holds its vertices.
    blocks: Vec<Range<usize>>,
    members: Vec<Vertex>,
    membership: Table<Vertex, Membership>,
}

/// Which blocks contain one vertex.
#[derive(Clone, Copy, Debug, Default)]
struct Membership {
    count: u8,
    /// The sum of those blocks' indices. If there are two, subtracting one index gives the other.
    sum: usize,
}

/// A vertex on the current branch of the depth-first search.
struct Visit {
    vertex: Vertex,
    links_followed: usize,
    /// The lowpoint: the lowest discovery time of any neighbour of this vertex's subtree.
    low: u32,
    /// The index in `unplaced` (the vertices not yet in a block) at which this subtree starts.
    subtree: usize,
}

impl Blocks {
    pub(super) fn of(graph: &Graph) -> Self {
        let mut blocks = Self {
            components: Vec::new(),
            blocks: Vec::new(),
            members: Vec::with_capacity(2 * graph.vertex_count()),
            membership: graph.per_vertex(Membership::default()),
        };
        let mut discovered = graph.per_vertex(0);
        for first in graph.vertices() {
            if discovered[first] == 0 {
                let first_block = blocks.blocks.len();
                let size = blocks.explore(graph, first, &mut discovered);
                let range = first_block..blocks.blocks.len();
                blocks.components.push(Component {
                    first,
                    size,
                    blocks: range,
                });
            }
        }
        blocks
    }

    /// Records the blocks of the component of `root`, and returns its size.
    fn explore(
        &mut self,
        graph: &Graph,
        root: Vertex,
        discovered: &mut Table<Vertex, u32>,
    ) -> usize {
        let mut clock = 1;
        discovered[root] = clock;
        let mut unplaced = Vec::new();
        let mut ancestors = Vec::new();
        let mut visit = Visit {
            vertex: root,
            links_followed: 0,
            low: clock,
            subtree: 0,
        };
        loop {
            if let Some(link) = graph.links(visit.vertex).get(visit.links_followed) {
                visit.links_followed += 1;
                if discovered[link.to] != 0 {
                    visit.low = visit.low.min(discovered[link.to]);
                    continue;
                }
                clock += 1;
                discovered[link.to] = clock;
                ancestors.push(visit);
                visit = Visit {
                    vertex: link.to,
                    links_followed: 0,
                    low: clock,
                    subtree: unplaced.len(),
                };
                unplaced.push(link.to);
            } else if let Some(mut parent) = ancestors.pop() {
                if visit.low >= discovered[parent.vertex] {
                    self.add_block(unplaced.drain(visit.subtree..).chain([parent.vertex]));
                }
                parent.low = parent.low.min(visit.low);
                visit = parent;
            } else {
                break;
            }
        }
        if clock == 1 {
            self.add_block([root].into_iter());
        }
        clock as usize
    }

    fn add_block(&mut self, vertices: impl Iterator<Item = Vertex>) {
        let start = self.members.len();
        for vertex in vertices {
            self.members.push(vertex);
            self.membership[vertex].count += 1;
            self.membership[vertex].sum += self.blocks.len();
        }
        self.blocks.push(start..self.members.len());
    }

    /// Returns the component's blocks in order, or `None` if they do not form a single line.
    pub(super) fn block_path(&self, component: &Component) -> Option<Vec<OrientedBlock<'_>>> {
        let mut block = (component.blocks.clone()).find(|&block| self.cuts(block).count() <= 1)?;
        let mut path = Vec::new();
        let mut entry = None;
        loop {
            let mut exits = self.cuts(block).filter(|&cut| Some(cut) != entry);
            let exit = exits.next();
            if exits.next().is_some() {
                return None;
            }
            path.push(OrientedBlock {
                vertices: self.vertices(block),
                entry,
                exit,
            });
            let Some(cut) = exit else { return Some(path) };
            if self.membership[cut].count > 2 {
                return None;
            }
            block = self.membership[cut].sum - block;
            entry = exit;
        }
    }

    fn vertices(&self, block: usize) -> &[Vertex] {
        &self.members[self.blocks[block].clone()]
    }

    fn cuts(&self, block: usize) -> impl Iterator<Item = Vertex> {
        let vertices = self.vertices(block).iter().copied();
        vertices.filter(|&vertex| self.membership[vertex].count > 1)
    }
}
