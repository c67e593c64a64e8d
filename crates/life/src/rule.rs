//! Birth and survival rules.
