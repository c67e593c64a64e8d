//! Tests of `parlor life chain`.
