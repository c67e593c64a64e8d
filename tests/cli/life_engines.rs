//! Tests of `parlor life engines`.
