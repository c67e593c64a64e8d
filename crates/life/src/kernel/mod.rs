//! The vector kernel.
