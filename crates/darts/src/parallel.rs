//! Runs work on rayon's current thread pool.
//!
//! WebAssembly has only one thread. There we avoid rayon, so that the binary omits rayon's code.

use rayon::prelude::*;

const HAS_THREADS: bool = !cfg!(target_family = "wasm");

/// Runs both functions, perhaps at the same time.
pub(crate) fn join<A: Send, B: Send>(
    one: impl FnOnce() -> A + Send,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    if HAS_THREADS {
        rayon::join(one, other)
    } else {
        (one(), other())
    }
}

/// Applies `work` to each item. The results are in the order of the items.
pub(crate) fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    if HAS_THREADS {
        Vec::from_iter(items).into_par_iter().map(work).collect()
    } else {
        items.into_iter().map(work).collect()
    }
}
