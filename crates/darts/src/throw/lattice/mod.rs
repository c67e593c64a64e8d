//! Finds the best aim for one dart, given the value of each landing.
//!
//! | Module | Method |
//! |---|---|
//! | `polar` | the chances from each aim of a polar lattice, by prefix sums |
//! | `grid` | grid search of a coarse part of it, by circular convolution |
//! | `search` | multi-start compass search, from the grid's local maxima |

mod grid;
mod polar;
mod search;
mod simd;

pub(crate) use self::grid::Scratch;
pub(crate) use self::polar::{Lattice, Node, Resolution};
pub(crate) use self::search::Aims;
pub(crate) use self::simd::{ROW, Row};
