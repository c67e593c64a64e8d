//! The index of a hash table: finds the id of an entry from its hash, by open addressing.
//!
//! A slot has 32 bits. The low bits hold an entry's id. The remaining bits hold a *tag*: some bits
//! of the entry's hash. Comparing tags rejects most wrong entries without reading them. Slots are
//! grouped in buckets of four. When a bucket is full, the next bucket is used.
//!
//! ```text
//! [ tag:2  vacant  vacant  vacant ] [ tag:0  tag:3  tag:1  vacant ] …
//! ```

use super::id::Id;
use super::prefetch::prefetch;

/// An unused slot. No used slot has this value, because an id never has all of its bits set.
const VACANT: u32 = u32::MAX;

const BUCKET_SLOTS: usize = 4;

/// At most half of the slots are used, so that few buckets become full.
const SLOTS_PER_ENTRY: usize = 2;

/// Four slots, which are filled in order. The alignment keeps them in one cache line.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Bucket([u32; BUCKET_SLOTS]);

/// The buckets. Their number is always a power of two.
pub(super) struct Buckets(Vec<Bucket>);

impl Buckets {
    /// The bytes per entry in the worst case, just after the number of buckets has doubled.
    pub(super) const BYTES_PER_ENTRY: usize = 2 * SLOTS_PER_ENTRY * size_of::<u32>();

    pub(super) fn new() -> Self {
        Self(vec![Bucket([VACANT; BUCKET_SLOTS])])
    }

    /// Returns how many entries fit in total before the buckets must grow.
    #[inline]
    pub(super) fn capacity(&self) -> usize {
        self.0.len() * BUCKET_SLOTS / SLOTS_PER_ENTRY
    }

    /// Empties every slot, and makes room for at least `capacity` entries.
    pub(super) fn reset(&mut self, capacity: usize) {
        let count = (capacity * SLOTS_PER_ENTRY)
            .div_ceil(BUCKET_SLOTS)
            .next_power_of_two();
        self.0.clear();
        self.0.shrink_to(count);
        self.0.resize(count, Bucket([VACANT; BUCKET_SLOTS]));
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(&self.0, self.home(hash));
    }

    /// Guesses the id of the entry with this hash, without branching. The guess may be wrong.
    ///
    /// XOR with the tag clears the high bits of a matching slot, so that slot gives the smallest
    /// value. If no slot matches, the value is usually too large to be an id.
    #[inline(always)]
    pub(super) fn guess(&self, hash: u64) -> Id {
        let [first, second, third, fourth] = self.0[self.home(hash)].0;
        let tag = self.tag(hash);
        Id((first ^ tag)
            .min(second ^ tag)
            .min((third ^ tag).min(fourth ^ tag)))
    }

    /// Looks for an id that has this `hash` and satisfies `is_wanted`. If there is none, adds `new`
    /// and returns it. `is_wanted` can be called with any value, even an id that does not exist.
    #[inline(always)]
    pub(super) fn find_or_add(&mut self, hash: u64, is_wanted: impl Fn(Id) -> bool, new: Id) -> Id {
        let tag = self.tag(hash);
        let mut position = self.home(hash);
        loop {
            let Bucket(slots) = &mut self.0[position];
            if let Some(id) = slots
                .iter()
                .map(|slot| Id(slot ^ tag))
                .find(|&id| is_wanted(id))
            {
                return id;
            }
            let taken = slots.iter().filter(|&&slot| slot != VACANT).count();
            if let Some(vacant) = slots.get_mut(taken) {
                *vacant = tag | new.0;
                return new;
            }
            position = (position + 1) & (self.0.len() - 1);
        }
    }

    /// Returns the bucket where the search for a hash starts.
    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    fn tag(&self, hash: u64) -> u32 {
        let number_bits = (self.0.len() * BUCKET_SLOTS - 1) as u32;
        (hash >> 32) as u32 & !number_bits
    }
}
