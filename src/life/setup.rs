//! The arguments that `life run` and `life watch` share: the pattern, and how to simulate it.

use std::path::Path;

use parlor_life::format::Reading;
use parlor_life::simulation::{Engine, Options};

use super::source::Source;
use crate::memory::Memory;
use crate::threads::Threads;

#[derive(Debug, clap::Args)]
pub(super) struct Setup {
    #[command(flatten)]
    source: Source,

    /// How to advance the pattern; every engine gives the same cells
    #[arg(
        long,
        value_enum,
        ignore_case = true,
        default_value_t,
        help_heading = "Engine"
    )]
    engine: EngineChoice,

    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Engine")]
    threads: Option<Threads>,

    /// The memory for tiles and hashlife, as 512M or 8G; a bare number is MiB [default: 1G]
    #[arg(long, value_name = "SIZE", help_heading = "Engine")]
    memory: Option<Memory>,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum EngineChoice {
    #[default]
    Auto,
    Dense,
    Tiles,
    Hashlife,
}

impl Setup {
    /// Where the pattern is read from.
    pub(super) fn path(&self) -> &Path {
        self.source.path()
    }

    /// Starts the threads, reads the pattern, and shows the file's warnings.
    pub(super) fn load(&self) -> anyhow::Result<Reading> {
        self.threads.map_or(Ok(()), Threads::install)?;
        self.source.load()
    }

    pub(super) fn options(&self) -> Options {
        let engine = match self.engine {
            EngineChoice::Auto => None,
            EngineChoice::Dense => Some(Engine::Dense),
            EngineChoice::Tiles => Some(Engine::Tiles),
            EngineChoice::Hashlife => Some(Engine::HashLife),
        };
        Options::new().engine(engine).memory(
            self.memory
                .map_or(Options::DEFAULT_MEMORY, |Memory(bytes)| bytes),
        )
    }
}
