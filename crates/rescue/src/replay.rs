//! Records the state of the game after each line of a plan, so that the plan can be shown.
//!
//! Each frame holds the result of its command, so a viewer does not need to know the rules. Frames
//! do not copy the queue. Every weapon that moves to the back of the queue is appended to one
//! shared list, and each frame's queue is a range of that list:
//!
//! ```text
//! start      [a b c]
//! troca       a [b c a]
//! descarta    a  b [c a]
//! ```

use std::ops::Range;

use parlor_text::{Diagnostic, Line};

use crate::judge::{Game, check_each_line};
use crate::limits::MAX_REPLAY_COMMANDS;
use crate::{Cell, Command, Map, Rejection, Score, Tile, WeaponId, ZombieId};

/// The game's state at the start and after each command. It stops at the first invalid line.
#[derive(Clone, Debug)]
pub struct Replay {
    frames: Vec<Frame>,
    weapons: Vec<WeaponId>,
    verdict: Result<Score, Rejection>,
}

/// The game after one line of a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The line number, counted from 1. It is 0 if the plan's first line is invalid.
    pub line: usize,
    /// The command on that line. The first frame is for the queue, and has no command.
    pub command: Option<Command>,
    /// Where Rick stands.
    pub rick: Cell,
    /// The score so far.
    pub score: Score,
    /// The queue, as a range of [`Replay::weapons`]. The held weapon comes first.
    pub queue: Range<usize>,
    /// The zombie that this command fired at, if any, and its remaining energy.
    pub hit: Option<(ZombieId, u32)>,
}

impl Replay {
    /// Judges a plan file as [`check`](crate::check) does, and records every frame.
    ///
    /// # Errors
    /// If the plan has more than [`MAX_REPLAY_COMMANDS`] commands. An invalid plan is not an error
    /// here: see [`verdict`](Self::verdict).
    pub fn record(map: &Map, plan: &[u8]) -> Result<Self, Diagnostic> {
        let mut frames = Vec::new();
        let mut weapons = Vec::new();
        let mut too_long = false;
        let verdict = check_each_line(map, plan, |line, command, game| {
            too_long = frames.len() > MAX_REPLAY_COMMANDS;
            if too_long {
                return Err(past_the_limit(line));
            }
            match command {
                None => weapons.extend(game.queue()),
                Some(Command::Swap) => weapons.extend(game.queue().back()),
                Some(_) => {}
            }
            frames.push(Frame {
                line: line.number(),
                command,
                rick: game.rick(),
                score: game.score(),
                queue: weapons.len() - game.queue().len()..weapons.len(),
                hit: command.and_then(|command| hit(map, game, command)),
            });
            Ok(())
        });
        if frames.is_empty() {
            let (rick, score) = (map.rick(), Score::default());
            frames.push(Frame {
                line: 0,
                command: None,
                rick,
                score,
                queue: 0..0,
                hit: None,
            });
        }
        match verdict {
            Err(Rejection::Malformed(refusal)) if too_long => Err(refusal),
            verdict => Ok(Self {
                frames,
                weapons,
                verdict,
            }),
        }
    }

    /// The frames in order. There is always one for the start.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Returns the starting queue, followed by each weapon that a swap moved to the back, in order.
    /// [`Frame::queue`] is a range of this list.
    pub fn weapons(&self) -> &[WeaponId] {
        &self.weapons
    }

    /// The result that [`check`](crate::check) gives for the plan.
    ///
    /// # Errors
    /// The first line that is malformed or breaks a rule.
    pub fn verdict(&self) -> Result<Score, &Rejection> {
        self.verdict.as_ref().copied()
    }
}

fn hit(map: &Map, game: &Game<'_>, command: Command) -> Option<(ZombieId, u32)> {
    let Command::Fire { direction, .. } = command else {
        return None;
    };
    match map.tile(map.neighbour(game.rick(), direction)?) {
        Tile::Zombie(zombie) => Some((zombie, game.energy(zombie))),
        Tile::Wall | Tile::Floor => None,
    }
}

fn past_the_limit(line: Line<'_>) -> Diagnostic {
    let message = format!("the plan is past a replay's limit of {MAX_REPLAY_COMMANDS} commands");
    line.error(line.trimmed(), message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::HALLWAY;

    fn record(plan: &str) -> Result<Replay, Diagnostic> {
        Replay::record(&Map::read(HALLWAY.as_bytes()).unwrap(), plan.as_bytes())
    }

    #[test]
    fn frames_run_up_to_the_first_bad_line() {
        let plan = "[faca:10, fal:7]\ndireita\n\ntroca\ndispara 2 direita\ndescarta\ndireita\ncima";
        let replay = record(plan).unwrap();
        let frames = replay.frames().iter().map(|frame| {
            let weapons = &replay.weapons()[frame.queue.clone()];
            let queue = weapons.iter().map(|id| id.index()).collect();
            let (total, energy) = (frame.score.total(), frame.hit.map(|hit| hit.1));
            (frame.line, frame.rick.column, total, queue, energy)
        });
        let expected = [
            (1, 0, 0, vec![0, 1], None),
            (2, 1, 1, vec![0, 1], None),
            (4, 1, 3, vec![1, 0], None),
            (5, 1, 5, vec![1, 0], Some(860)),
            (6, 1, 5, vec![0], None),
        ];
        assert_eq!(frames.collect::<Vec<_>>(), expected);
        assert_eq!(replay.verdict().unwrap_err().diagnostic().place().line(), 7);
    }

    #[test]
    fn a_plan_without_a_queue_still_has_a_start() {
        let replay = record("cima").unwrap();
        assert_eq!(replay.frames().len(), 1);
        assert!(matches!(replay.verdict(), Err(Rejection::Malformed(_))));
    }

    #[test]
    fn a_replay_has_a_length_limit() {
        let longest = format!("[fal:7]\n{}", "troca\n".repeat(MAX_REPLAY_COMMANDS));
        assert_eq!(
            record(&longest).unwrap().frames().len(),
            MAX_REPLAY_COMMANDS + 1
        );
        let error = record(&(longest + "troca")).unwrap_err();
        assert_eq!(
            error.message(),
            "the plan is past a replay's limit of 1000000 commands"
        );
    }
}
