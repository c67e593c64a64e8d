//! The most that a map or a plan may hold. Past a limit a file is refused, never cut short.
//!
//! The largest maps in use have 9 million cells, a million zombies with 3 million weaknesses, and
//! 4,000 weapons. Each limit allows well over ten times that.

/// Rows × columns. A cell takes four bytes, and its index fits a `u32`.
pub const MAX_CELLS: u32 = 200_000_000;

/// Zombies in a map.
pub const MAX_ZOMBIES: u32 = 20_000_000;

/// Weaknesses in a map, over all its zombies.
pub const MAX_WEAKNESSES: u32 = 50_000_000;

/// Different weapon names in a map, over its arsenal and its weaknesses.
pub const MAX_WEAPONS: u32 = 1_000_000;

/// The length of a weapon's name, in characters.
pub const MAX_NAME_LENGTH: usize = 1000;

/// The shots of one `dispara`. A thousand kill any zombie that can be killed.
pub const MAX_BURST: u32 = u32::MAX;

/// The most steps and swaps in a plan that the solver returns. As a file, such a plan takes about
/// 600 MB or more.
pub const MAX_PLAN_LENGTH: u64 = 100_000_000;

/// Commands in a [`Replay`](crate::Replay), which keeps a frame for each. Judging keeps none.
pub const MAX_REPLAY_COMMANDS: usize = 1_000_000;
