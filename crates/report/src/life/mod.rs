//! Life's answers.

pub mod census;
pub mod chain;
pub mod check;
pub mod figure;
pub mod generations;
pub mod identity;
pub mod run;
