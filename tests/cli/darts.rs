//! Tests of `parlor darts`.
