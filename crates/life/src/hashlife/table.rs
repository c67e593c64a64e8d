//! A hash table that stores each distinct key once and gives it an id (hash-consing).
//!
//! Entries are kept in one array, in order of creation. Squares that were created together are
//! usually needed together, and so share cache lines. [`Buckets`] finds an entry from its hash.
//!
//! A look-up in a large table has two cache misses, for the bucket and for the entry, and a branch
//! that is hard to predict. So [`Table::intern_all`] looks up many keys together. It does each step
//! for all the keys before the next step, with prefetching and without branches.

use std::hint::select_unpredictable;
use std::iter::zip;
use std::mem;
use std::ops::Index;

use super::buckets::Buckets;
use super::id::Id;
use super::key::Key;
use super::prefetch::prefetch;

/// The number of keys looked up together. It is large enough to keep the memory system busy, and
/// small enough for the prefetched data to fit in the L1 cache.
const LOOKUP_BATCH: usize = 256;

/// A rebuild of the buckets prefetches the bucket for the entry this many positions ahead.
const PREFETCH_DISTANCE: usize = 32;

/// What a table stores: a key, and whatever is remembered about it.
pub(super) trait Entry: Copy {
    type Key: Key;

    /// The entry numbered [`Id::EMPTY`], whose key is all zeros.
    const EMPTY: Self;

    fn new(key: Self::Key) -> Self;
    fn key(&self) -> &Self::Key;
}

/// A look-up in progress. `position` is the index of its key in the batch.
#[derive(Clone, Copy, Default)]
struct Lookup {
    hash: u64,
    position: u32,
    guess: Id,
}

pub(super) struct Table<E> {
    entries: Vec<E>,
    buckets: Buckets,
    /// Scratch space for `intern_all`, kept here to avoid allocating it on each call.
    lookups: Vec<Lookup>,
}

impl<E: Entry> Table<E> {
    pub(super) const BYTES_PER_ENTRY: usize = size_of::<E>() + Buckets::BYTES_PER_ENTRY;

    pub(super) fn new() -> Self {
        let mut table = Self {
            entries: vec![E::EMPTY],
            buckets: Buckets::new(),
            lookups: Vec::new(),
        };
        table.refill_buckets(1);
        table
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Returns the entries. The caller must not change their keys.
    pub(super) fn entries_mut(&mut self) -> &mut [E] {
        &mut self.entries
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, id: Id) {
        prefetch(&self.entries, id.index());
    }

    /// Returns the id of `key`, adding the key if it is new.
    pub(super) fn intern(&mut self, key: &E::Key) -> Id {
        self.reserve(1);
        self.find_or_add(key, key.hash())
    }

    /// Appends the id of each key to `ids`, adding the keys that are new.
    pub(super) fn intern_all(&mut self, keys: &[E::Key], ids: &mut Vec<Id>) {
        self.reserve(keys.len());
        let mut lookups = mem::take(&mut self.lookups);
        if lookups.len() < keys.len().min(LOOKUP_BATCH) {
            lookups.resize(keys.len().min(LOOKUP_BATCH), Lookup::default());
        }
        let start = ids.len();
        ids.resize(start + keys.len(), Id::EMPTY);
        for (keys, ids) in zip(
            keys.chunks(LOOKUP_BATCH),
            ids[start..].chunks_mut(LOOKUP_BATCH),
        ) {
            let missed = self.find_by_guessing(keys, ids, &mut lookups);
            for lookup in &lookups[..missed] {
                let position = lookup.position as usize;
                ids[position] = self.find_or_add(&keys[position], lookup.hash);
            }
        }
        self.lookups = lookups;
    }

    /// Keeps the entries for which `revise` returns true. `revise` can also change an entry. The
    /// kept entries stay in order, and get new ids counting from 0.
    pub(super) fn compact(&mut self, mut revise: impl FnMut(Id, &mut E) -> bool) {
        let mut ids = (0..).map(Id);
        self.entries
            .retain_mut(|entry| ids.next().is_some_and(|id| revise(id, entry)));
        self.entries.shrink_to_fit();
        self.refill_buckets(self.len());
    }

    /// The fast path of a look-up: tries one guess for each key, and writes it to `ids`. Empty keys
    /// are skipped. Returns how many guesses were wrong, and moves those to the front of `lookups`.
    ///
    /// The loops filter without branching: they write every item, but move the write position
    /// forward only for the items to keep.
    #[inline(never)]
    fn find_by_guessing(&self, keys: &[E::Key], ids: &mut [Id], lookups: &mut [Lookup]) -> usize {
        let mut live = 0;
        for (key, position) in zip(keys, 0..) {
            let hash = key.hash();
            self.buckets.prefetch(hash);
            lookups[live] = Lookup {
                hash,
                position,
                guess: Id::EMPTY,
            };
            live += usize::from(!key.equals(E::EMPTY.key()));
        }
        let lookups = &mut lookups[..live];
        for lookup in &mut *lookups {
            let guess = self.buckets.guess(lookup.hash);
            lookup.guess = select_unpredictable(guess.index() < self.len(), guess, Id::EMPTY);
            self.prefetch(lookup.guess);
        }
        let mut missed = 0;
        for index in 0..live {
            let lookup = lookups[index];
            ids[lookup.position as usize] = lookup.guess;
            lookups[missed] = lookup;
            missed += usize::from(
                !self[lookup.guess]
                    .key()
                    .equals(&keys[lookup.position as usize]),
            );
        }
        missed
    }

    #[inline(always)]
    fn find_or_add(&mut self, key: &E::Key, hash: u64) -> Id {
        let new = Id(self.len() as u32);
        let has_key = |id: Id| {
            self.entries
                .get(id.index())
                .is_some_and(|entry| entry.key().equals(key))
        };
        let id = self.buckets.find_or_add(hash, has_key, new);
        if id == new {
            self.entries.push(E::new(*key));
        }
        id
    }

    fn reserve(&mut self, additional: usize) {
        if self.len() + additional > self.buckets.capacity() {
            self.refill_buckets(self.len() + additional);
        }
    }

    #[cold]
    fn refill_buckets(&mut self, capacity: usize) {
        self.buckets.reset(capacity);
        for (entry, number) in zip(&self.entries, 0..) {
            if let Some(later) = self.entries.get(number as usize + PREFETCH_DISTANCE) {
                self.buckets.prefetch(later.key().hash());
            }
            self.buckets
                .find_or_add(entry.key().hash(), |_| false, Id(number));
        }
    }
}

impl<E> Index<Id> for Table<E> {
    type Output = E;

    #[inline]
    fn index(&self, id: Id) -> &E {
        &self.entries[id.index()]
    }
}
