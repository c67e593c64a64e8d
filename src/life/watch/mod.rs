//! `parlor life watch`.
//!
//! One thread reads the keyboard and one advances the pattern. Both send messages to the main
//! thread, which alone draws.

mod camera;
mod keys;
mod speed;
mod terminal;
mod viewer;
mod worker;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use crossterm::event::{self, Event};
use parlor_life::pattern::Pattern;
use parlor_life::simulation::SimulationError;

use self::keys::Action;
use self::terminal::Terminal;
use self::viewer::Viewer;
use self::worker::Worker;
use super::setup::Setup;
use crate::interrupt::Stop;
use crate::outcome::Outcome;

/// How soon a request to terminate is noticed.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);

/// Watch a pattern live in the terminal
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Example:
  parlor life watch gun.rle

Keys:
  space         pause, or go on        arrows, hjkl  pan
  n             step one generation    i, o          zoom in, out
  +, -          faster, slower         f             fit the pattern, and follow it
  r             restart                q             quit")]
pub(crate) struct Args {
    /// Start paused
    #[arg(long)]
    paused: bool,

    #[command(flatten)]
    setup: Setup,
}

enum Message {
    Terminal(io::Result<Event>),
    Reached(Result<Pattern, SimulationError>),
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let pattern = args.setup.load()?;
    ensure!(
        io::stdout().is_terminal(),
        "`life watch` needs a terminal; `life run -o FILE.gif` records a pattern"
    );
    let stop = Stop::new(None);
    let mut terminal = Terminal::take_over().context("cannot take over the terminal")?;

    let (sender, messages) = mpsc::channel();
    forward_events(sender.clone());
    let worker = Worker::spawn(pattern.clone(), args.setup.options(), move |reached| {
        let _ = sender.send(Message::Reached(reached));
    });
    let viewer = Viewer::new(pattern, Terminal::size(), args.paused);
    watch(viewer, &mut terminal, &worker, &messages, &stop)?;
    Ok(Outcome::Answer)
}

fn forward_events(sender: Sender<Message>) {
    thread::spawn(move || while sender.send(Message::Terminal(event::read())).is_ok() {});
}

fn watch(
    mut viewer: Viewer,
    terminal: &mut Terminal,
    worker: &Worker,
    messages: &Receiver<Message>,
    stop: &Stop,
) -> anyhow::Result<()> {
    let (mut is_working, mut is_stale) = (false, true);
    while !stop.was_interrupted() {
        if !is_working && let Some(order) = viewer.take_order() {
            worker.give(order);
            is_working = true;
        }
        if std::mem::take(&mut is_stale) {
            terminal.show(viewer.draw()?)?;
        }
        let due = viewer.next_frame().filter(|_| !is_working);
        let patience = due.map_or(SIGNAL_DELAY, |due| {
            due.saturating_duration_since(Instant::now())
                .min(SIGNAL_DELAY)
        });
        for message in messages
            .recv_timeout(patience)
            .into_iter()
            .chain(messages.try_iter())
        {
            is_stale = true;
            match message {
                Message::Reached(pattern) => {
                    viewer.receive(pattern?);
                    is_working = false;
                }
                Message::Terminal(event) => match event.context("cannot read the keyboard")? {
                    Event::Resize(..) => {
                        terminal.forget();
                        viewer.resize(Terminal::size());
                    }
                    event => match event.as_key_event().and_then(Action::of) {
                        Some(Action::Quit) => return Ok(()),
                        Some(action) => {
                            if action.cuts_a_step_short() {
                                worker.hurry();
                            }
                            viewer.act(action);
                        }
                        None => {}
                    },
                },
            }
        }
    }
    Ok(())
}
