//! What the commands that find chains share: the flags of a search, and how one is given up.

use std::fmt::Display;

use anyhow::anyhow;
use parlor_life::chain::Components;

use crate::interrupt::{Seconds, Stop};
use crate::message;
use crate::outcome::Outcome;

// A doc comment here would replace each command's own.
#[derive(Debug, clap::Args)]
pub(super) struct ComponentArgs {
    /// Which components may hold a chain
    #[arg(
        long,
        value_name = "WHICH",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    component: Which,
}

#[derive(Debug, clap::Args)]
pub(super) struct SearchArgs {
    #[command(flatten)]
    component: ComponentArgs,

    /// Give up after this long, with exit 3, naming what is undecided
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Which {
    /// The largest that has a chain, as in the course's published tests
    #[default]
    All,
    /// Only those of the greatest size
    Largest,
}

impl ComponentArgs {
    pub(super) fn components(&self) -> Components {
        match self.component {
            Which::All => Components::All,
            Which::Largest => Components::Largest,
        }
    }
}

impl SearchArgs {
    pub(super) fn components(&self) -> Components {
        self.component.components()
    }

    /// Starts the clock.
    pub(super) fn stop(&self) -> Stop {
        Stop::new(self.time_limit)
    }
}

/// Says what ended a search, and what it left `undecided`.
pub(super) fn stopped(stop: &Stop, undecided: impl Display) -> Outcome {
    let cause = if stop.was_interrupted() {
        "interrupted"
    } else {
        "out of time"
    };
    message::error(&anyhow!("{cause}: {undecided}"));
    Outcome::LimitReached
}
