//! Solves, judges and generates zombie-rescue maps.

mod arsenal;
mod cell;
mod judge;
mod map;
mod plan;
mod score;
pub mod solve;

pub use arsenal::{Arsenal, ENERGY, Weakness, Weapon, WeaponId};
pub use cell::{Cell, Direction};
pub use judge::{Foul, judge};
pub use map::{Map, Tile, ZombieId};
pub use plan::{Command, Plan};
pub use score::Score;
