//! The lists that hold the nodes of a quadtree.

use super::leaf::{LEAF_LEVEL, Leaf};
use super::node::{NodeId, Quadrants};

#[derive(Clone)]
pub(super) struct Tree {
    /// For each leaf, the cells whose state is not 0.
    pub(super) leaves: Vec<Leaf>,
    /// The number of planes in each leaf's [stack](super::stack).
    pub(super) plane_count: usize,
    /// The stacks of all leaves, one after another. It is empty if `plane_count` is 1, because
    /// `leaves` is then the only plane.
    pub(super) planes: Vec<Leaf>,
    pub(super) branches: Vec<Vec<Quadrants>>,
    /// The number of cells that have been set since the lists were built.
    pub(super) edits: usize,
}

impl Tree {
    pub(super) fn branch_index(level: u32) -> usize {
        (level - LEAF_LEVEL - 1) as usize
    }

    /// Returns the stacks of all leaves, one after another.
    pub(super) fn stacks(&self) -> &[Leaf] {
        match self.plane_count {
            1 => &self.leaves,
            _ => &self.planes,
        }
    }

    /// Adds empty planes to each stack, until it can hold `state`.
    pub(super) fn make_room_for(&mut self, state: u8) {
        let needed = state.max(1).ilog2() as usize + 1;
        if needed > self.plane_count {
            let mut planes = vec![Leaf::default(); needed * self.leaves.len()];
            let stacks = self.stacks().chunks_exact(self.plane_count);
            for (new, old) in planes.chunks_exact_mut(needed).zip(stacks) {
                new[..old.len()].copy_from_slice(old);
            }
            (self.planes, self.plane_count) = (planes, needed);
        }
    }

    /// Stores `stack` in the place of the leaf `reused`, or else as a new leaf.
    pub(super) fn put_leaf(&mut self, stack: &[Leaf], reused: Option<NodeId>) -> NodeId {
        let node = put(&mut self.leaves, Leaf::union(stack), reused);
        if self.plane_count > 1 && !node.is_empty() {
            let count = self.plane_count;
            self.planes
                .resize(count * self.leaves.len(), Leaf::default());
            self.planes[count * node.index()..][..count].copy_from_slice(&stack[..count]);
        }
        node
    }

    /// Stores `quadrants` in the place of the node `reused`, or else as a new node of `level`.
    pub(super) fn put_branch(
        &mut self,
        level: u32,
        quadrants: Quadrants,
        reused: Option<NodeId>,
    ) -> NodeId {
        let index = Self::branch_index(level);
        if index == self.branches.len() {
            self.branches.push(vec![Quadrants::default()]);
        }
        put(&mut self.branches[index], quadrants, reused)
    }
}

fn put<T: Default + Eq>(list: &mut Vec<T>, value: T, reused: Option<NodeId>) -> NodeId {
    if value == T::default() {
        return NodeId::EMPTY;
    }
    if let Some(node) = reused {
        list[node.index()] = value;
        return node;
    }
    list.push(value);
    NodeId::new(list.len() - 1)
}
