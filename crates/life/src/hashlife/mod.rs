//! The engine for regular patterns.
