//! Stable sorting that adds little code to a WebAssembly module.
//!
//! Each call of the standard library's `sort_by` compiles to its own copy of the algorithm, about
//! 5 KB, and the site's visitors download them all. So in WebAssembly, the methods here share one
//! copy, which sorts indexes and then moves the items. That is slower, so a hot loop should call the
//! standard methods. On other targets, these methods are the standard ones.

use std::cmp::Ordering;

pub(crate) trait Sort<T> {
    /// Does the same as `sort_by`.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Does the same as `sort_by_key`.
    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    /// Does the same as `sort`.
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") {
            order_through_indexes(self, compare);
        } else {
            self.sort_by(compare);
        }
    }
}

fn order_through_indexes<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (one, other) in swaps(items.len(), &|one, other| {
        compare(&items[one], &items[other])
    }) {
        items.swap(one, other);
    }
}

/// Returns the swaps that sort `length` items. `compare` gets the indexes of two of the items.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&one, &other| compare(one, other));
    // Follow each cycle of the permutation. A place that has its item becomes its own source.
    let mut swaps = Vec::new();
    for start in 0..length {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::plain;

    proptest! {
        #![proptest_config(plain::seeded(128))]

        #[test]
        fn the_shared_copy_is_a_stable_sort(mut items in prop::collection::vec((0..9_u8, any::<u8>()), 0..60)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            order_through_indexes(&mut items, |one, other| one.0.cmp(&other.0));
            prop_assert_eq!(items, expected);
        }
    }
}
