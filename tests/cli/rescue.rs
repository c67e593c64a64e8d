//! Tests of `parlor rescue`.
