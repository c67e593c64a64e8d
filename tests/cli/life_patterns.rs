//! Tests of `parlor life patterns`.
