//! Gives equal squares the same number.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::node::NodeId;

/// A full hash table grows by this factor, rounded up to a power of two. Growing fast costs little
/// memory, because each entry is only an id.
const GROWTH: usize = 3;

/// Fewer values than this are searched one by one, which is faster than making a hash table.
const FEW: usize = 16;

/// Gives each distinct value the next free id. Id 0 is the default value, the empty node.
pub(super) struct Interner<T> {
    pub(super) values: Vec<T>,
    ids: HashTable<NodeId>,
}

impl<T: Default> Default for Interner<T> {
    fn default() -> Self {
        let mut values = Vec::with_capacity(FEW / 2);
        values.push(T::default());
        Self {
            values,
            ids: HashTable::new(),
        }
    }
}

impl<T: Copy + Default + Eq + Hash> Interner<T> {
    #[inline]
    pub(super) fn intern(&mut self, value: T) -> NodeId {
        if value == T::default() {
            return NodeId::EMPTY;
        }
        if self.ids.len() == self.ids.capacity() {
            if self.ids.capacity() == 0 && self.values.len() < FEW {
                let known = self.values.iter().position(|&other| other == value);
                return known.map_or_else(|| self.add_unique(value), NodeId::new);
            }
            self.reserve((GROWTH - 1) * self.values.len());
        }
        let hash = FxBuildHasher.hash_one(value);
        if let Some(&id) = self.ids.find(hash, |id| self.values[id.index()] == value) {
            return id;
        }
        let id = self.add_unique(value);
        self.enter(hash, id);
        id
    }

    /// Adds a value that is known to be new, without updating the hash table. `intern` cannot find
    /// this value until [`Self::shrink`] forces a rebuild of the table.
    #[inline]
    pub(super) fn add_unique(&mut self, value: T) -> NodeId {
        self.values.push(value);
        NodeId::new(self.values.len() - 1)
    }

    /// Frees the hash table. It is rebuilt if another value is interned.
    pub(super) fn shrink(&mut self) {
        self.ids = HashTable::new();
        self.values.shrink_to_fit();
    }

    /// Makes room for `more` values.
    ///
    /// The table's own resizing would read `values` in random order. Rebuilding in order is faster.
    #[cold]
    pub(super) fn reserve(&mut self, more: usize) {
        self.ids = HashTable::with_capacity(self.values.len() + more);
        for index in 1..self.values.len() {
            self.enter(
                FxBuildHasher.hash_one(self.values[index]),
                NodeId::new(index),
            );
        }
    }

    #[inline]
    fn enter(&mut self, hash: u64, id: NodeId) {
        self.ids.insert_unique(hash, id, |id| {
            FxBuildHasher.hash_one(self.values[id.index()])
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_keep_their_numbers_after_shrinking() {
        let mut interner = Interner::<u32>::default();
        let ids = [7, 0, 9, 7].map(|value| interner.intern(value).index());
        assert_eq!(ids, [1, 0, 2, 1]);
        interner.shrink();
        assert_eq!([9, 8].map(|value| interner.intern(value).index()), [2, 3]);
    }
}
