//! Tests of `parlor rescue solve`.
