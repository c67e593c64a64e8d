//! The engine for the unbounded plane.
