//! The model of a throw: a dart lands at a random point, normally distributed around its aim.

mod bell;
mod heat;
mod integral;
pub(crate) mod lattice;
pub(crate) mod line_search;
mod skill;
mod spread;
mod thrower;

pub use self::heat::HeatMap;
pub(crate) use self::integral::{Scatter, Tails};
pub use self::skill::{Dispersion, Skill};
pub(crate) use self::spread::Axes;
pub use self::spread::{Sigma, Spread};
pub use self::thrower::Thrower;
