//! A plan: the weapon queue, then the commands.

mod commands;
pub(crate) mod read;

pub use self::commands::Commands;
use std::fmt;
use std::io::{self, Write};

use crate::{Direction, Map, Score, WeaponId};

/// One line of a plan after the queue. `Display` and `FromStr` use the contest's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Command {
    /// Take one step.
    Step(Direction),
    /// `troca`: put the held weapon at the back of the queue, and take the next.
    Swap,
    /// `descarta`: throw the held weapon away permanently, and take the next.
    Discard,
    /// `dispara`: fire the held weapon at the adjacent cell.
    Fire {
        /// The number of shots.
        shots: u32,
        /// The direction of the target cell.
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

/// A weapon queue and commands for one map. [`judge`](crate::judge()) checks whether it is valid.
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

    /// The weapons that Rick takes with him. He starts with the first one in his hand.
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
    /// If the queue holds a weapon that does not belong to `map`.
    pub fn text(&self, map: &Map) -> String {
        self.display(map).to_string()
    }

    /// Returns a value whose `Display` writes the plan's [text](Self::text) one line at a time. Use
    /// it to stream a long plan without holding its text in memory.
    ///
    /// # Panics
    /// If the queue holds a weapon that does not belong to `map`.
    pub fn display(&self, map: &Map) -> PlanText {
        PlanText {
            queue_line: map.arsenal().line(self.queue.iter().copied()),
            commands: self.commands.clone(),
        }
    }

    /// Writes the plan in the contest's format.
    ///
    /// The output is UTF-8, except for a Latin-1 map. Then it is Latin-1, so that a judge that
    /// compares weapon names byte by byte accepts the plan.
    ///
    /// # Errors
    /// If writing to `out` fails.
    ///
    /// # Panics
    /// If the queue holds a weapon that does not belong to `map`.
    pub fn write(&self, map: &Map, mut out: impl Write) -> io::Result<()> {
        let queue_line = map.arsenal().line(self.queue.iter().copied());
        out.write_all(&map.encoding().reply(&queue_line))?;
        self.commands
            .for_each_line(|line| out.write_all(line.as_bytes()))
    }
}

/// A plan's text in the contest's format, available through `Display`. See [`Plan::display`].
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
