//! The main thread's loop: give the worker a request, draw, and wait for a message.

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Context;
use crossterm::event::Event;
use parlor_life::pattern::Pattern;
use parlor_life::simulation::SimulationError;

use super::keys::Action;
use super::terminal::Terminal;
use super::viewer::Viewer;
use super::worker::Worker;
use crate::interrupt::Stop;

/// The longest time before the loop notices a signal.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);

pub(super) enum Message {
    Terminal(io::Result<Event>),
    Reached(Result<Pattern, SimulationError>),
}

pub(super) struct EventLoop {
    viewer: Viewer,
    terminal: Terminal,
    worker: Worker,
    is_working: bool,
}

impl EventLoop {
    pub(super) fn new(viewer: Viewer, terminal: Terminal, worker: Worker) -> Self {
        Self {
            viewer,
            terminal,
            worker,
            is_working: false,
        }
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>, stop: &Stop) -> anyhow::Result<()> {
        let mut is_stale = true;
        while !stop.was_interrupted() {
            if !self.is_working
                && let Some(request) = self.viewer.take_request()
            {
                self.worker.give(request);
                self.is_working = true;
            }
            if is_stale {
                self.terminal.show(self.viewer.draw()?)?;
                is_stale = false;
            }
            let first = messages.recv_timeout(self.timeout());
            for message in first.into_iter().chain(messages.try_iter()) {
                is_stale = true;
                if self.receive(message)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// How long to wait for a message.
    fn timeout(&self) -> Duration {
        match self.viewer.next_frame() {
            Some(due) if !self.is_working => {
                SIGNAL_DELAY.min(due.saturating_duration_since(Instant::now()))
            }
            _ => SIGNAL_DELAY,
        }
    }

    fn receive(&mut self, message: Message) -> anyhow::Result<ControlFlow<()>> {
        match message {
            Message::Terminal(event) => Ok(self.react(&event.context("cannot read the keyboard")?)),
            Message::Reached(pattern) => {
                self.viewer
                    .receive(pattern.map_err(parlor_report::Error::from)?);
                self.is_working = false;
                Ok(ControlFlow::Continue(()))
            }
        }
    }

    fn react(&mut self, event: &Event) -> ControlFlow<()> {
        if event.is_resize() {
            self.terminal.forget();
            self.viewer.resize(Terminal::size());
        }
        let Some(action) = event.as_key_event().and_then(Action::of) else {
            return ControlFlow::Continue(());
        };
        if action.cuts_a_step_short() {
            self.worker.stop_early();
        }
        self.viewer.act(action)
    }
}
