//! Shell completions and man pages, made from the command line's own definition.

use std::path::{Path, PathBuf};

use clap_mangen::Man;

use crate::outcome::Outcome;
use crate::output::{self, Destination};

/// Print a shell's completion script
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Example:
  parlor completions bash > ~/.local/share/bash-completion/completions/parlor")]
pub(crate) struct CompletionsArgs {
    /// The shell that the script is for
    shell: clap_complete::Shell,
}

/// Print the main man page, or write every command's page into a folder
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  parlor man ~/.local/share/man/man1")]
pub(crate) struct ManArgs {
    /// The folder for the pages; it is made if it is missing
    folder: Option<PathBuf>,
}

pub(crate) fn completions(
    args: &CompletionsArgs,
    mut command: clap::Command,
) -> anyhow::Result<Outcome> {
    // `clap_complete` panics if a write fails, so it writes to a buffer and not to standard output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "parlor", &mut script);
    output::to_stdout(|out| Ok(out.write_all(&script)?))?;
    Ok(Outcome::Answer)
}

pub(crate) fn man(args: &ManArgs, command: clap::Command) -> anyhow::Result<Outcome> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    match &args.folder {
        None => output::to_stdout(|out| Ok(Man::new(command).render(out)?))?,
        Some(folder) => {
            output::make_folder(folder)?;
            write_pages(&command, folder)?;
        }
    }
    Ok(Outcome::Answer)
}

fn write_pages(command: &clap::Command, folder: &Path) -> anyhow::Result<()> {
    let page = Man::new(command.clone());
    Destination::new(&folder.join(page.get_filename()), &[])?.write(|out| Ok(page.render(out)?))?;
    command
        .get_subcommands()
        .try_for_each(|command| write_pages(command, folder))
}
