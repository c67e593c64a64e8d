//! A chained hash table that maps sets of weapons to small numbers. A set is a bit mask, and its
//! low bits are its hash.
//!
//! The search fills and clears it at every node. For this use it is faster than a `HashMap`.

use super::weapons::WeaponSet;

/// With 2¹² buckets, sets that contain only weapons 0 to 11 never collide.
const BUCKETS: usize = 1 << 12;

const MISSING: usize = 0;

/// A hash table that maps each set of weapons to a number. The first set added gets 1, the second
/// gets 2, and so on.
#[derive(Debug)]
pub(super) struct SetIndex {
    /// For each bucket, the number of the set that was added to it last.
    buckets: Box<[u32; BUCKETS]>,
    /// Entry `n` holds set number `n`, and the number of the previous set in the same bucket.
    entries: Vec<(WeaponSet, u32)>,
}

impl Default for SetIndex {
    fn default() -> Self {
        Self {
            buckets: Box::new([MISSING as u32; BUCKETS]),
            entries: vec![(0, MISSING as u32)],
        }
    }
}

impl SetIndex {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        for &(set, _) in &self.entries[1..] {
            self.buckets[set as usize % BUCKETS] = MISSING as u32;
        }
        self.entries.truncate(1);
    }

    #[inline(always)]
    pub(super) fn sets(&self) -> impl ExactSizeIterator<Item = WeaponSet> {
        self.entries[1..].iter().map(|&(set, _)| set)
    }

    /// Returns the number that was given to `set`, or [`MISSING`] if `set` was never added.
    #[inline(always)]
    pub(super) fn find(&self, set: WeaponSet) -> usize {
        let mut index = self.buckets[set as usize % BUCKETS] as usize;
        // Sets in one bucket have equal low bits, so the first test checks whether the sets differ.
        // With at most 12 weapons that test is always false, so the processor predicts it well.
        while (self.entries[index].0 ^ set) as usize >= BUCKETS && index != MISSING {
            index = self.entries[index].1 as usize;
        }
        index
    }

    /// Adds a set that is not in the index yet, and returns its number.
    #[inline(always)]
    pub(super) fn add(&mut self, set: WeaponSet) -> usize {
        let index = self.entries.len();
        let before = std::mem::replace(&mut self.buckets[set as usize % BUCKETS], index as u32);
        self.entries.push((set, before));
        index
    }

    #[inline(always)]
    pub(super) fn find_or_add(&mut self, set: WeaponSet) -> usize {
        match self.find(set) {
            MISSING => self.add(set),
            index => index,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_that_share_a_bucket_are_told_apart() {
        let sets = [5, 5 | 1 << 12, 0, 5 | 1 << 31, 1 << 20];
        let mut index = SetIndex::default();
        for _ in 0..2 {
            for (number, set) in (1..).zip(sets) {
                assert_eq!(index.find(set), MISSING);
                assert_eq!(index.find_or_add(set), number);
            }
            assert_eq!(sets.map(|set| index.find(set)), [1, 2, 3, 4, 5]);
            index.clear();
        }
    }
}
