//! Pattern algebra: makes new sets of cells from old ones.
//!
//! The operations have the meanings that they have in Adam P. Goucher's lifelib. Except for
//! [`components`], each visits a distinct node, or a distinct pair of nodes, only once. So a huge
//! regular pattern stays cheap.

mod boolean;
mod components;
mod convolution;
mod digest;
mod matching;
mod orientation;
#[cfg(test)]
mod tests;

pub use self::matching::Template;
pub use self::orientation::Orientation;
