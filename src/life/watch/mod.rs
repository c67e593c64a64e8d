//! `parlor life watch`.
//!
//! One thread reads the keyboard and one advances the pattern. Both send messages to the main
//! thread, which alone draws.

mod camera;
mod event_loop;
mod keys;
mod speed;
mod terminal;
mod viewer;
mod worker;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::{Context, ensure};
use crossterm::event;

use self::event_loop::{EventLoop, Message};
use self::terminal::Terminal;
use self::viewer::Viewer;
use self::worker::Worker;
use super::setup::Setup;
use crate::interrupt::Stop;
use crate::outcome::Outcome;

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

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let pattern = args.setup.load()?.into_pattern();
    ensure!(
        io::stdout().is_terminal(),
        "`life watch` needs a terminal; `life run -o FILE.gif` records a pattern"
    );
    let stop = Stop::new(None);
    let terminal = Terminal::take_over().context("cannot take over the terminal")?;

    let (sender, messages) = mpsc::channel();
    forward_events(sender.clone());
    let worker = Worker::spawn(pattern.clone(), args.setup.options(), move |reached| {
        let _ = sender.send(Message::Reached(reached));
    });
    let viewer = Viewer::new(pattern, Terminal::size(), args.paused);
    EventLoop::new(viewer, terminal, worker).run(&messages, &stop)?;
    Ok(Outcome::Answer)
}

fn forward_events(sender: Sender<Message>) {
    thread::spawn(move || while sender.send(Message::Terminal(event::read())).is_ok() {});
}
