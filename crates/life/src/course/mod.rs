//! The course's five tasks.
