//! Size limits for patterns and views.

/// The level of the largest square that a file may describe: `2^1024` cells a side.
pub(crate) const MAX_LEVEL: u32 = 1024;

/// The most nodes that `Cells::cropped` may create. This keeps its memory to about a gigabyte.
pub(super) const MAX_SHIFTED_SQUARES: usize = 1 << 23;

/// The most 64 by 64 blocks in a pattern that is edited. An edit copies them all: up to 256 MiB.
pub(super) const MAX_EDITED_BLOCKS: u64 = 1 << 19;
