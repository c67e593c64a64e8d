//! Where to aim, with the whole leg in mind.
//!
//! ```text
//! coach, duel    every score, or every pair of scores, from the lowest up
//!  fixed_point    what it is worth to stay on one, as after a bust
//!  turn           the positions of one turn, from the last dart back
//!   player         the aim for one dart: from a shortlist, or else by a
//!    search         climb, from the hills that a
//!     survey         of a coarse part of the
//!      lattice        of aims has found
//! ```

mod advice;
mod audit;
mod coach;
mod duel;
mod fixed_point;
mod lanes;
mod lattice;
mod player;
mod search;
mod survey;
#[cfg(test)]
mod tests;
mod turn;

pub use self::advice::{Advice, Intent};
pub use self::coach::Coach;
pub use self::duel::{Match, Side};
