//! A pattern of any size.
