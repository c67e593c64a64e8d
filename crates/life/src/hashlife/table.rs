//! An open-addressed table that gives each distinct key a small number.
//!
//! Entries lie in one array in the order they were made, so squares that were made together, and
//! will be wanted together, share cache lines. A second array of 32-bit slots, probed linearly,
//! leads from a hash to an entry. The bits of a slot that the entry's number does not need hold
//! more of the hash, so a probe seldom reads an entry other than the one it wants.
//!
//! ```text
//! slots    [ vacant | tag:2 | vacant | tag:0 | tag:1 | vacant | … ]
//! entries  [ 0: key, value | 1: key, value | 2: key, value ]
//! ```
//!
//! A look-up in a large table misses the cache twice, once in each array. [`Table::intern_all`]
//! takes many keys at once so that it can wait for all their misses together.

use std::hint::select_unpredictable;
use std::iter::zip;
use std::ops::Index;

use super::prefetch::prefetch;

/// The number of an entry in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(pub(super) u32);

impl Id {
    /// The first entry of every table: the square with no live cell.
    pub(super) const EMPTY: Self = Self(0);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a table stores: a key, and whatever is remembered about it.
pub(super) trait Entry: Copy {
    type Key: Copy + Eq;

    /// The entry numbered [`Id::EMPTY`].
    const EMPTY: Self;

    fn new(key: Self::Key) -> Self;
    fn key(&self) -> &Self::Key;
    fn hash(key: &Self::Key) -> u64;
}

/// Mixes two words: the halves of their 128-bit product, folded together.
#[inline]
pub(super) fn mix(first: u64, second: u64) -> u64 {
    // Any irregular constants will do; these are the fractions of the golden ratio and of √3.
    let product =
        u128::from(first ^ 0x9E37_79B9_7F4A_7C15) * u128::from(second ^ 0xBB67_AE85_84CA_A73B);
    (product >> 64) as u64 ^ product as u64
}

/// No entry's slot looks like this, because there are fewer entries than slots.
const VACANT: u32 = u32::MAX;

/// Slots that are searched together. They fill from the first.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Bucket([u32; BUCKET_SLOTS]);

const BUCKET_SLOTS: usize = 4;

/// At most half of the slots are taken, so few keys are pushed out of their home bucket.
const SLOTS_PER_ENTRY: usize = 2;

/// Look-ups in flight together: several times what a core can fetch at once.
const WINDOW: usize = 128;

pub(super) struct Table<E> {
    entries: Vec<E>,
    /// A power of two of them.
    buckets: Vec<Bucket>,
}

impl<E: Entry> Table<E> {
    /// The most memory an entry takes, which is just after the slots have doubled.
    pub(super) const BYTES_PER_ENTRY: usize =
        size_of::<E>() + 2 * SLOTS_PER_ENTRY * size_of::<u32>();

    pub(super) fn new() -> Self {
        let mut table = Self {
            entries: vec![E::EMPTY],
            buckets: Vec::new(),
        };
        table.rebuild_buckets(1);
        table
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The entries, whose keys must not be changed.
    pub(super) fn entries_mut(&mut self) -> &mut [E] {
        &mut self.entries
    }

    /// Says that an entry will soon be read.
    #[inline(always)]
    pub(super) fn prefetch(&self, id: Id) {
        prefetch(&self.entries, id.index());
    }

    /// The number of `key`, which is added if it is new.
    pub(super) fn intern(&mut self, key: E::Key) -> Id {
        self.reserve(1);
        self.find_or_add(&key, E::hash(&key))
    }

    /// Appends the number of each key to `ids`, adding the keys that are new.
    pub(super) fn intern_all(&mut self, keys: &[E::Key], ids: &mut Vec<Id>) {
        self.reserve(keys.len());
        let start = ids.len();
        ids.resize(start + keys.len(), Id::EMPTY);
        for (keys, ids) in zip(keys.chunks(WINDOW), ids[start..].chunks_mut(WINDOW)) {
            for key in keys {
                prefetch(&self.buckets, self.home(E::hash(key)));
            }
            for (key, id) in zip(keys, &mut *ids) {
                *id = self.guess(E::hash(key));
                self.prefetch(*id);
            }
            for (key, id) in zip(keys, ids) {
                if self[*id].key() != key {
                    *id = self.find_or_add(key, E::hash(key));
                }
            }
        }
    }

    /// Replaces each entry by what `revise` makes of it, and drops those that it refuses. The
    /// rest keep their order and are numbered afresh.
    pub(super) fn compact(&mut self, mut revise: impl FnMut(Id, &mut E) -> bool) {
        let mut ids = (0..).map(Id);
        self.entries
            .retain_mut(|entry| ids.next().is_some_and(|id| revise(id, entry)));
        self.entries.shrink_to_fit();
        self.rebuild_buckets(self.len());
    }

    /// The entry that nearly always has this hash if any has, found without a branch: taking the
    /// right tag off a slot leaves the smallest number in the bucket.
    #[inline(always)]
    fn guess(&self, hash: u64) -> Id {
        let [first, second, third, fourth] = self.buckets[self.home(hash)].0;
        let tag = self.tag(hash);
        let least = (first ^ tag)
            .min(second ^ tag)
            .min((third ^ tag).min(fourth ^ tag));
        select_unpredictable((least as usize) < self.len(), Id(least), Id::EMPTY)
    }

    #[inline(always)]
    fn find_or_add(&mut self, key: &E::Key, hash: u64) -> Id {
        let tag = self.tag(hash);
        let mut position = self.home(hash);
        loop {
            let bucket = &mut self.buckets[position];
            for slot in bucket.0 {
                let id = Id(slot ^ tag);
                if self
                    .entries
                    .get(id.index())
                    .is_some_and(|entry| entry.key() == key)
                {
                    return id;
                }
            }
            let id = Id(self.entries.len() as u32);
            if bucket.try_push(tag | id.0) {
                self.entries.push(E::new(*key));
                return id;
            }
            position = self.after(position);
        }
    }

    fn reserve(&mut self, additional: usize) {
        let capacity = self.len() + additional;
        if capacity * SLOTS_PER_ENTRY > self.buckets.len() * BUCKET_SLOTS {
            self.rebuild_buckets(capacity);
        }
    }

    #[cold]
    fn rebuild_buckets(&mut self, capacity: usize) {
        let count = (capacity * SLOTS_PER_ENTRY)
            .div_ceil(BUCKET_SLOTS)
            .next_power_of_two();
        self.buckets.clear();
        self.buckets.shrink_to(count);
        self.buckets.resize(count, Bucket([VACANT; BUCKET_SLOTS]));
        for (id, entry) in zip(0.., &self.entries) {
            if let Some(later) = self.entries.get(id as usize + 32) {
                prefetch(&self.buckets, self.home(E::hash(later.key())));
            }
            let hash = E::hash(entry.key());
            let (mut position, slot) = (self.home(hash), self.tag(hash) | id);
            while !self.buckets[position].try_push(slot) {
                position = self.after(position);
            }
        }
    }

    /// The bucket where the search for a hash starts.
    fn home(&self, hash: u64) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    fn after(&self, position: usize) -> usize {
        (position + 1) & (self.buckets.len() - 1)
    }

    /// More of the hash, in the bits of a slot that no entry's number reaches.
    fn tag(&self, hash: u64) -> u32 {
        let number_bits = (self.buckets.len() * BUCKET_SLOTS - 1) as u32;
        (hash >> 32) as u32 & !number_bits
    }
}

impl Bucket {
    #[inline(always)]
    fn try_push(&mut self, slot: u32) -> bool {
        let taken = self.0.iter().filter(|&&slot| slot != VACANT).count();
        self.0.get_mut(taken).map(|vacant| *vacant = slot).is_some()
    }
}

impl<E> Index<Id> for Table<E> {
    type Output = E;

    fn index(&self, id: Id) -> &E {
        &self.entries[id.index()]
    }
}
