//! Counts and lists darts checkouts, and tells a player where to aim.
