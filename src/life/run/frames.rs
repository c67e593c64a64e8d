//! The generations that a GIF shows.
//!
//! Every frame shows the same region, which is known only when the run has ended. So the patterns
//! are collected first, and drawn afterwards.

use std::fmt::Display;
use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use parlor_life::pattern::{Bounds, Pattern};
use parlor_report::life::algebra::CutOptions;
use parlor_report::life::run::Run;
use parlor_report::{Deadline, Observer, Warning};
use serde::Serialize;

use super::picture::{Animation, PictureFlags};
use crate::terminal::Terminal;

/// The most memory, in bytes, for stored frames. Frames that do not fit are computed a second time.
const MAX_MEMORY: usize = 256 << 20;

/// Drawing is allowed at least this much time, so that an interrupted run still produces a GIF.
const MIN_DRAWING_TIME: Duration = Duration::from_millis(500);

pub(super) struct Frames<'a> {
    flags: &'a PictureFlags,
    cut: &'a CutOptions,
    region: Option<Bounds>,
    kept: Vec<Pattern>,
    memory: usize,
}

impl<'a> Frames<'a> {
    pub(super) fn new(flags: &'a PictureFlags, cut: &'a CutOptions) -> Self {
        Self {
            flags,
            cut,
            region: None,
            kept: Vec::new(),
            memory: 0,
        }
    }

    pub(super) fn add(&mut self, pattern: &Pattern) -> anyhow::Result<()> {
        if let Some(more) = self.flags.extent(&self.cut.apply(pattern)?) {
            self.region = Some(self.region.as_ref().unwrap_or(&more).union(&more));
        }
        if self.memory < MAX_MEMORY {
            self.memory += pattern.cells().memory();
            self.kept.push(pattern.clone());
        }
        Ok(())
    }

    /// Draws the frames up to `end`, unless a signal or the time limit stops it. Returns the last
    /// pattern drawn.
    pub(super) fn draw(
        mut self,
        run: &Run,
        end: &Pattern,
        terminal: &mut Terminal,
        out: &mut dyn Write,
    ) -> anyhow::Result<Pattern> {
        let mut drawing = Drawing {
            terminal,
            deadline: run.deadline,
            started: Instant::now(),
        };
        let region = self.region.unwrap_or_default();
        let mut animation = Animation::new(&region, end.rule(), self.flags, out)?;
        let rest = Run {
            start: self.kept.pop().expect("the first generation is kept"),
            last: end.generation().clone(),
            deadline: Deadline::after(None),
            ..run.clone()
        };
        for (number, pattern) in (1..).zip(self.kept) {
            animation.add_frame(&self.cut.apply(&pattern)?)?;
            if drawing
                .progress(|| format!("drawing frame {number}"))
                .is_break()
            {
                return animation.finish().map(|()| pattern);
            }
        }
        let last = rest.for_each_sample(&mut drawing, |sample| {
            animation.add_frame(&self.cut.apply(&sample.pattern())?)
        })?;
        animation.finish().map(|()| last)
    }
}

/// Shows the progress of drawing. It ignores requests to stop for the first `MIN_DRAWING_TIME`.
struct Drawing<'a> {
    terminal: &'a mut Terminal,
    deadline: Deadline,
    started: Instant,
}

impl Observer for Drawing<'_> {
    fn warn(&mut self, warning: Warning) {
        self.terminal.warn(warning);
    }

    fn progress<P: Display + Serialize>(
        &mut self,
        progress: impl FnOnce() -> P,
    ) -> ControlFlow<()> {
        let flow = self.terminal.progress(progress);
        if self.started.elapsed() < MIN_DRAWING_TIME {
            return ControlFlow::Continue(());
        }
        flow?;
        self.deadline.check()
    }
}
