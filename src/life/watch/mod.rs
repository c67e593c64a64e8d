//! `parlor life watch`.
//!
//! One thread reads the keyboard and one advances the pattern. Both send messages to the main
//! thread, which is the only one that draws.

mod camera;
mod event_loop;
mod keys;
mod palette;
mod speed;
mod terminal;
mod viewer;
mod worker;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::{Context, ensure};
use crossterm::event;
use parlor_report::life::simulation::{self, SimulationOptions};

use self::event_loop::Message;
use self::palette::Palette;
use self::terminal::Terminal;
use self::viewer::Viewer;
use self::worker::Worker;
use super::ThreadFlag;
use super::source::Source;
use crate::flags::Flags;
use crate::interrupt::Stop;
use crate::outcome::Outcome;

/// Watch a pattern live in the terminal
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Example:
  parlor life watch gun.rle

Keys:
  space         pause, continue        arrows, hjkl  pan
  n             step one generation    i, o          zoom in, out
  +, -          faster, slower         f             fit the pattern, and follow it
  r             restart                q             quit")]
pub(crate) struct Args {
    /// Start paused
    #[arg(long)]
    paused: bool,

    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    options: Flags<SimulationOptions>,

    #[command(flatten)]
    threads: ThreadFlag,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    args.threads.install()?;
    let mut warnings = crate::terminal::Terminal::default();
    let simulation = simulation::start(&args.source.open()?, &args.options, &mut warnings)?;
    ensure!(
        io::stdout().is_terminal(),
        "`life watch` needs a terminal; to record a pattern, use `life run -o FILE.gif`"
    );
    let stop = Stop::new();
    let terminal = Terminal::take_over().context("cannot take over the terminal")?;

    let (sender, messages) = mpsc::channel();
    forward_events(sender.clone());
    let pattern = simulation.pattern();
    let palette = Palette::for_this_terminal(pattern.rule());
    let viewer = Viewer::new(pattern, palette, Terminal::size(), args.paused);
    let worker = Worker::spawn(simulation, move |reached| {
        let _ = sender.send(Message::Reached(reached));
    });
    event_loop::run(viewer, terminal, &worker, &messages, &stop)?;
    Ok(Outcome::Answer)
}

fn forward_events(sender: Sender<Message>) {
    thread::spawn(move || while sender.send(Message::Terminal(event::read())).is_ok() {});
}
