//! Tests of `parlor life course`.
