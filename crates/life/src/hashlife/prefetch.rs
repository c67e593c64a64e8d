//! Prefetching: loading memory into the cache before it is needed.

/// Starts to bring `items[index]` into the cache, without waiting for it. Any index is harmless.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    fearless_simd::kernel!(
        #[inline(always)]
        fn fetch(_sse2: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T0>(address);
        }
    );

    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        let first_byte = items.as_ptr().wrapping_add(index).cast::<i8>();
        fetch(sse2, first_byte);
        if size_of::<T>() > align_of::<T>() {
            // The item may straddle two cache lines.
            fetch(sse2, first_byte.wrapping_add(size_of::<T>() - 1));
        }
    }
}

/// Stable Rust has no prefetch instruction on these processors. Loading a value that is never used
/// has nearly the same effect.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub(super) fn prefetch<T: Copy>(items: &[T], index: usize) {
    std::hint::black_box(items.get(index).copied());
}
