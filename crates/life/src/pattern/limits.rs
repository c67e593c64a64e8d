//! Size limits for patterns and views.

/// The level of the largest square that a file may describe: `2^1024` cells a side.
pub(crate) const MAX_LEVEL: u32 = 1024;

/// The most nodes that one operation on cells may create. This keeps its memory to about a gigabyte.
pub(super) const MAX_NEW_SQUARES: usize = 1 << 23;
