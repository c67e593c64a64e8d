#![doc = include_str!("../README.md")]
//!
//! # Judging a plan file
//!
//! ```
//! use parlor_rescue::{Map, check};
//!
//! let map = Map::read(
//!     b"1 3
//!       ...
//!       1 1
//!       1 3
//!       1
//!       1 2 [ faca: 25 ]
//!       [ faca: 10, pistola: 5 ]",
//! )?;
//!
//! let score = check(&map, b"[ faca: 10 ]\n dispara 4 direita\n direita\n direita")?;
//! assert_eq!((score.total(), score.steps(), score.shots()), (6, 2, 4));
//!
//! let rejection = check(&map, b"[ faca: 10 ]\n cima").unwrap_err();
//! assert_eq!(rejection.diagnostic().place().line(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arsenal;
mod cell;
pub mod contest;
#[cfg(test)]
mod fixtures;
pub mod generate;
mod judge;
pub mod limits;
mod list;
mod map;
mod plan;
mod replay;
mod score;
pub mod solve;
mod violation;

pub use arsenal::{Arsenal, ENERGY, Weakness, Weapon, WeaponId};
pub use cell::{Cell, Direction};
pub use judge::{check, judge};
pub use map::build::{BuildError, MapBuilder};
pub use map::{Map, Tile, ZombieId};
pub use parlor_text::Diagnostic;
pub use plan::{Command, Commands, Plan, PlanText};
pub use replay::{Frame, Replay};
pub use score::Score;
pub use violation::{Rejection, Violation};
