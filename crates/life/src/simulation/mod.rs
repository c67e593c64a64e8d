//! Advances a pattern with the engine that suits it.
