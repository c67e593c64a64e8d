//! The engine for bounded grids.
