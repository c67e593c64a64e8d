//! The generations that a GIF shows.
//!
//! Every frame shows the same region, which is known only when the run has ended. So the patterns
//! are collected first, and drawn afterwards.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use parlor_life::pattern::{Bounds, Pattern};

use super::evolution::Evolution;
use super::picture::{Animation, PictureFlags};
use crate::interrupt::Stop;
use crate::progress::ProgressLine;

/// The most bytes of patterns to keep. Later generations are computed again while they are drawn.
const MAX_MEMORY: usize = 256 << 20;

/// Drawing always gets this much time, so that a run that was stopped still has its frames.
const MIN_DRAWING_TIME: Duration = Duration::from_millis(500);

pub(super) struct Frames<'a> {
    flags: &'a PictureFlags,
    region: Option<Bounds>,
    kept: Vec<Pattern>,
    memory: usize,
}

impl<'a> Frames<'a> {
    pub(super) fn new(flags: &'a PictureFlags) -> Self {
        Self {
            flags,
            region: None,
            kept: Vec::new(),
            memory: 0,
        }
    }

    pub(super) fn add(&mut self, pattern: &Pattern) {
        if let Some(more) = self.flags.extent(pattern) {
            self.region = Some(self.region.as_ref().unwrap_or(&more).union(&more));
        }
        if self.memory < MAX_MEMORY {
            self.memory += pattern.cells().memory();
            self.kept.push(pattern.clone());
        }
    }

    /// Draws the frames up to `end`, or as many as `stop` allows. Returns the last pattern drawn.
    pub(super) fn draw(
        mut self,
        evolution: &Evolution,
        end: &Pattern,
        stop: &Stop,
        out: &mut dyn Write,
    ) -> anyhow::Result<Pattern> {
        let (started, line) = (Instant::now(), ProgressLine::new());
        let check = || match stop.check() {
            ControlFlow::Break(()) if started.elapsed() < MIN_DRAWING_TIME => {
                ControlFlow::Continue(())
            }
            flow => flow,
        };
        let mut animation = Animation::new(&self.region.unwrap_or_default(), self.flags, out)?;
        let rest = Evolution {
            start: self.kept.pop().expect("the first generation is kept"),
            ..evolution.clone()
        };
        for (index, pattern) in self.kept.into_iter().enumerate() {
            line.update(|| format!("drawing frame {}", index + 1));
            animation.add_frame(&pattern)?;
            if check().is_break() {
                return animation.finish().map(|()| pattern);
            }
        }
        drop(line);
        let draw = &mut |pattern: &Pattern| animation.add_frame(pattern);
        let last = rest.for_each_sample(end.generation(), check, draw)?;
        animation.finish().map(|()| last)
    }
}
