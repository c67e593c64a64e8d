//! The errors for a plan that breaks the rules or is not in the plan format.

use parlor_text::Diagnostic;

use crate::Cell;

/// A rule of the game that a plan breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The queue holds no weapon.
    #[error("the queue needs at least one weapon, even if none is fired")]
    EmptyQueue,
    /// The queue contains a weapon that is not in the map's arsenal.
    #[error("the queue holds a weapon that is not in the arsenal")]
    UnknownWeapon,
    /// The queue holds the same weapon twice. The value is the weapon's name.
    #[error("the queue holds `{0}` twice")]
    RepeatedWeapon(String),
    /// Rick steps off the map. The value is the cell that he steps from.
    #[error("Rick walks off the map from {0}")]
    OffTheMap(Cell),
    /// Rick steps into a wall. The value is the wall's cell.
    #[error("Rick walks into the wall at {0}")]
    IntoWall(Cell),
    /// A step enters the cell of a zombie that has energy left.
    #[error("Rick walks into a live zombie at {cell}, which has {energy} energy left")]
    #[non_exhaustive]
    IntoZombie {
        /// Where the zombie stands.
        cell: Cell,
        /// The energy that the zombie has left.
        energy: u32,
    },
    /// A command needs a weapon, and all have been thrown away.
    #[error("Rick has no weapon left")]
    Unarmed,
    /// The plan ends while Rick is not on Carl's cell.
    #[error("the plan ends with Rick at {rick}, but Carl is at {carl}")]
    #[non_exhaustive]
    MissesCarl {
        /// Where Rick ends.
        rick: Cell,
        /// Where Carl stands.
        carl: Cell,
    },
}

/// Why a plan file was rejected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// A line is not in the plan format.
    #[error(transparent)]
    Malformed(#[from] Diagnostic),
    /// A line is in the right format, but breaks a rule of the game.
    #[error(transparent)]
    Invalid(Diagnostic),
}

impl Rejection {
    /// The first bad line, and what is wrong with it.
    pub fn diagnostic(&self) -> &Diagnostic {
        let (Self::Malformed(diagnostic) | Self::Invalid(diagnostic)) = self;
        diagnostic
    }
}
