//! The limits of pattern files. They let us refuse a huge file before it takes much time or memory.

/// The most bytes that a gzipped file may unpack to. A random 16,384² grid is about 200 MB as RLE.
pub(super) const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// The maximum length in bytes of a rule with its grid suffix. Golly's limit is the same.
pub(super) const MAX_RULE_LENGTH: usize = 2000;

/// The maximum number of comment lines to keep. Each takes more space in memory than in the file.
pub(super) const MAX_COMMENTS: usize = 100_000;

/// The longest side of an RLE pattern, and so its longest run. Golly's limit is the same.
pub(super) const MAX_RLE_SIDE: i64 = 1_000_000_000;

/// The largest coordinate in Life 1.05 and 1.06. Subtracting two coordinates cannot overflow `i64`.
pub(super) const MAX_COORDINATE: i64 = 1_000_000_000_000_000_000;

/// The most digits in a generation or a `#CXRLE` position. Such a number is below `2^1020`.
pub(super) const MAX_DIGITS: usize = 305;

/// The maximum number of non-empty 64 by 64 blocks, in any format except macrocell. That many
/// blocks take 256 MiB, and can cover a square 46,000 cells wide. A block counts once for each of
/// the pattern's bit planes.
pub(super) const MAX_BLOCKS: usize = 1 << 19;

/// The most cells written as Life 1.06. The file then takes some hundreds of megabytes.
pub(super) const MAX_LISTED_CELLS: u64 = 1 << 25;

/// The most cells, live or dead, in a format that writes every cell, such as `.cells`.
pub(super) const MAX_DRAWN_CELLS: u64 = crate::course::MAX_CELLS;

/// The node limit for a macrocell file. A random 16,384² pattern needs about a third of this.
pub(super) const MAX_NODES: usize = 1 << 24;
