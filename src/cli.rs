//! Defines the top-level `parlor` command. Each game's subcommands are in that game's folder.

use clap::CommandFactory;

use crate::outcome::Outcome;
use crate::{darts, life, manual, rescue};

/// Solves three problems: zombie rescue, darts and the Game of Life
#[derive(Debug, clap::Parser)]
#[command(
    name = "parlor",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  parlor rescue solve map.txt
  parlor darts checkout 101
  parlor life run acorn.rle -g 5206

Exit codes:
  0  an answer
  1  the answer is \"no\": a plan is invalid, a chart is wrong, or Carl cannot be reached
  2  bad input or usage
  3  a time or memory limit was reached before there was an answer"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Find the cheapest way through a maze of zombies; make maps, and judge and replay plans
    #[command(
        subcommand,
        after_help = "Example:\n  parlor rescue solve map.txt > plan.txt"
    )]
    Rescue(rescue::Command),
    /// Count and list checkouts, and learn where to aim for your own skill
    #[command(subcommand, after_help = "Example:\n  parlor darts checkout 101")]
    Darts(darts::Command),
    /// Run any Life pattern, do the course's five tasks, and find longest chains
    #[command(
        subcommand,
        after_help = "Example:\n  parlor life run acorn.rle -g 5206"
    )]
    Life(life::Command),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

impl Cli {
    pub(crate) fn run(&self) -> anyhow::Result<Outcome> {
        match &self.command {
            Command::Rescue(command) => rescue::run(command),
            Command::Darts(command) => darts::run(command),
            Command::Life(command) => life::run(command),
            Command::Completions(args) => manual::completions(args, Self::command()),
            Command::Man(args) => manual::man(args, Self::command()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_examples(command: &clap::Command) {
        let help = command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        assert!(
            help.contains("parlor "),
            "`{}` has no example",
            command.get_name()
        );
        command.get_subcommands().for_each(check_examples);
    }

    #[test]
    fn the_arguments_are_consistent_and_each_help_has_an_example() {
        Cli::command().debug_assert();
        check_examples(&Cli::command());
    }
}
