//! The plain stepper that tests compare with.
