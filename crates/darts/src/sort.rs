//! Sorting for short lists.

/// Sorts `items` so that the highest `key` comes first. Items with equal keys keep their order.
///
/// This is insertion sort. The standard library's sort would add several kilobytes of WebAssembly
/// for each type that is sorted, and the lists here are too short to gain from it.
pub(crate) fn highest_first<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let own = key(&items[next]);
        let place = items[..next].partition_point(|item| key(item) >= own);
        (place..next).rev().for_each(|at| items.swap(at, at + 1));
    }
}
