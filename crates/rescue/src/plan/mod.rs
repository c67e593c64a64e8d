//! A plan: the weapon queue, then the commands.

mod commands;
pub(crate) mod read;

pub use self::commands::Commands;
use std::fmt;
use std::io::{self, Write};

use crate::{Direction, Map, Score, WeaponId};

/// One line of a plan after the queue. It is displayed and parsed as a plan spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Command {
    /// Take one step.
    Step(Direction),
    /// `troca`: put the held weapon at the back of the queue, and take the next.
    Swap,
    /// `descarta`: throw the held weapon away for good, and take the next.
    Discard,
    /// `dispara`: fire the held weapon at the adjacent cell.
    Fire {
        /// How many times.
        shots: u32,
        /// Which adjacent cell.
        direction: Direction,
    },
}

impl Command {
    /// What the command adds to the score.
    pub fn cost(self) -> Score {
        match self {
            Self::Step(_) => Score::new(1, 0, 0),
            Self::Swap => Score::new(0, 1, 0),
            Self::Discard => Score::default(),
            Self::Fire { shots, .. } => Score::new(0, 0, shots.into()),
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(direction) => direction.fmt(f),
            Self::Swap => f.write_str("troca"),
            Self::Discard => f.write_str("descarta"),
            Self::Fire { shots, direction } => write!(f, "dispara {shots} {direction}"),
        }
    }
}

/// A way through one map. It may break the rules: [`judge`](crate::judge()) says whether it does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    queue: Vec<WeaponId>,
    commands: Commands,
}

impl Plan {
    /// A plan in which Rick starts out holding the first weapon of `queue`.
    pub fn new(queue: Vec<WeaponId>, commands: Commands) -> Self {
        Self { queue, commands }
    }

    /// The weapons that Rick takes along, the held one first.
    pub fn queue(&self) -> &[WeaponId] {
        &self.queue
    }

    /// The commands that follow the queue, in order.
    pub fn commands(&self) -> &Commands {
        &self.commands
    }

    /// The plan in the contest's format, as text. For a file, use [`write`](Self::write).
    ///
    /// # Panics
    /// If the queue holds a weapon that is not of this map.
    pub fn text(&self, map: &Map) -> String {
        self.display(map).to_string()
    }

    /// The same [text](Self::text), to be written a line at a time, so that it is never all in memory.
    ///
    /// # Panics
    /// If the queue holds a weapon that is not of this map.
    pub fn display(&self, map: &Map) -> PlanText {
        PlanText {
            queue_line: self.queue_line(map),
            commands: self.commands.clone(),
        }
    }

    /// Writes the plan in the contest's format.
    ///
    /// It is UTF-8, unless the map was Latin-1: then the names keep their bytes, so that a judge
    /// that compares bytes accepts them.
    ///
    /// # Errors
    /// Those of `out`.
    ///
    /// # Panics
    /// If the queue holds a weapon that is not of this map.
    pub fn write(&self, map: &Map, mut out: impl Write) -> io::Result<()> {
        out.write_all(&map.encoding().reply(&self.queue_line(map)))?;
        self.commands
            .for_each_line(|line| out.write_all(line.as_bytes()))
    }

    fn queue_line(&self, map: &Map) -> String {
        map.arsenal().line(self.queue.iter().copied())
    }
}

/// A plan that is displayed in the contest's format. [`Plan::display`] makes one.
#[derive(Clone, Debug)]
pub struct PlanText {
    queue_line: String,
    commands: Commands,
}

impl fmt::Display for PlanText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.queue_line)?;
        self.commands.for_each_line(|line| f.write_str(line))
    }
}
