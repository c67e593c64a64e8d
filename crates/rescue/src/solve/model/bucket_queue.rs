//! A bucket queue: a priority queue for shortest paths with small integer costs.
//!
//! R. B. Dial, "Algorithm 360: Shortest-path forest with topological ordering", Communications of
//! the ACM 12(11), 1969.
//!
//! In Dijkstra's algorithm, no key exceeds the least key by more than the cost of one move. So a
//! circular array with one bucket per key is enough. A bitmap lets it skip the empty buckets.

use std::mem;

const WORD: usize = u64::BITS as usize;

#[derive(Debug)]
pub(crate) struct BucketQueue<T> {
    ring: Vec<Vec<T>>,
    occupied: Vec<u64>,
    least_key: u64,
    len: usize,
}

impl<T> BucketQueue<T> {
    /// Creates a queue. Each key that is pushed must be in `last..=last + reach`, where `last` is
    /// the key that was most recently removed.
    pub(crate) fn new(reach: u64) -> Self {
        let size = (reach as usize + 1).next_power_of_two().max(WORD);
        let ring = (0..size).map(|_| Vec::new()).collect();
        Self {
            ring,
            occupied: vec![0; size / WORD],
            least_key: 0,
            len: 0,
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, key: u64, item: T) {
        debug_assert!(key - self.least_key < self.ring.len() as u64);
        let bucket = self.bucket_of(key);
        self.ring[bucket].push(item);
        self.occupied[bucket / WORD] |= 1 << (bucket % WORD);
        self.len += 1;
    }

    /// Takes every item that has the least key.
    pub(crate) fn take_least(&mut self) -> Option<(u64, Vec<T>)> {
        while self.len > 0 {
            let bucket = self.bucket_of(self.least_key);
            let ahead = self.occupied[bucket / WORD] >> (bucket % WORD);
            if ahead & 1 == 1 {
                self.occupied[bucket / WORD] ^= 1 << (bucket % WORD);
                self.len -= self.ring[bucket].len();
                return Some((self.least_key, mem::take(&mut self.ring[bucket])));
            }
            self.least_key += (ahead.trailing_zeros() as usize).min(WORD - bucket % WORD) as u64;
        }
        None
    }

    fn bucket_of(&self, key: u64) -> usize {
        key as usize & (self.ring.len() - 1)
    }
}
