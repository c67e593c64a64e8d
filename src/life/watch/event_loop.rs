//! The main thread's loop: give the worker a request, draw, and wait for a message.

use std::io;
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

/// Runs until the user quits, or a signal comes.
pub(super) fn run(
    mut viewer: Viewer,
    mut terminal: Terminal,
    worker: &Worker,
    messages: &Receiver<Message>,
    stop: &Stop,
) -> anyhow::Result<()> {
    let (mut needs_drawing, mut is_working) = (true, false);
    while !stop.was_interrupted() {
        if !is_working && let Some(request) = viewer.take_request() {
            worker.give(request);
            is_working = true;
        }
        if needs_drawing {
            terminal.show(viewer.draw()?)?;
            needs_drawing = false;
        }
        let timeout = match viewer.next_frame() {
            Some(due) if !is_working => due.saturating_duration_since(Instant::now()),
            _ => SIGNAL_DELAY,
        };
        let first = messages.recv_timeout(timeout.min(SIGNAL_DELAY));
        for message in first.into_iter().chain(messages.try_iter()) {
            needs_drawing = true;
            let event = match message {
                Message::Terminal(event) => event.context("cannot read the keyboard")?,
                Message::Reached(pattern) => {
                    viewer.receive(pattern.map_err(parlor_report::Error::from)?);
                    is_working = false;
                    continue;
                }
            };
            if event.is_resize() {
                terminal.forget();
                viewer.resize(Terminal::size());
            } else if let Some(action) = event.as_key_event().and_then(Action::of) {
                if action.cuts_a_step_short() {
                    worker.stop_early();
                }
                if viewer.act(action).is_break() {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}
