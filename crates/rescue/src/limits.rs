//! Size limits for maps and plans. A file over a limit is rejected with an error, never truncated.
//!
//! The largest presets have 9 million cells, a million zombies with 3 million weaknesses, and 4,000
//! weapons. The limits on a map are more than ten times those numbers.

/// The most cells (rows × columns) in a map. A cell takes four bytes, and its index fits a `u32`.
pub const MAX_CELLS: u32 = 200_000_000;

/// The most zombies in a map.
pub const MAX_ZOMBIES: u32 = 20_000_000;

/// The most weaknesses in a map, summed over all its zombies.
pub const MAX_WEAKNESSES: u32 = 50_000_000;

/// The most different weapon names in a map, counting the arsenal and all weaknesses.
pub const MAX_WEAPONS: u32 = 1_000_000;

/// The most characters in a weapon's name.
pub const MAX_NAME_LENGTH: usize = 1000;

/// The most shots in one `dispara` command. No zombie needs more than 1,000.
pub const MAX_SHOTS: u32 = u32::MAX;

/// The most steps plus swaps in a plan that the solver returns. A longer plan is an error.
pub const MAX_PLAN_LENGTH: u64 = 100_000_000;

/// The most commands in a [`Replay`](crate::Replay), which stores a frame for each command.
pub const MAX_REPLAY_COMMANDS: usize = 1_000_000;
