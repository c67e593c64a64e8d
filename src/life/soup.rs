//! `parlor life soup`.

use std::path::PathBuf;

use parlor_report::life::census::{SoupOptions, soup};

use super::ThreadFlag;
use crate::flags::Flags;
use crate::message;
use crate::outcome::Outcome;
use crate::terminal::Terminal;

/// Run many random patterns (soups), and count the objects that they leave
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life soup --seed mine --count 1e6 -o census.html
  parlor life soup --seed mine --rule B36/S23 --time-limit 60
  parlor life watch soup:mine1961

A soup is 16 by 16 random cells, the same as in Catagolue's symmetry C1.
Ctrl-C prints the census of the soups searched so far.")]
pub(crate) struct Args {
    #[command(flatten)]
    options: Flags<SoupOptions>,

    /// Also write a web page with the count and picture of each object. Use - for standard output
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,

    /// Print the counts as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: ThreadFlag,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let page = super::destination(args.output.as_deref(), &[("html", ()), ("htm", ())], &[])?;
    args.threads.install()?;
    let mut terminal = Terminal::default();
    let search = soup(&args.options, &mut terminal);
    terminal.clear();
    if let Some(shortfall) = search.shortfall() {
        message::warning(shortfall);
    }
    if let Some(page) = &page {
        page.write(|out| search.write_page(out))?;
    }
    super::print(&search, args.json, &[page.as_ref()])?;
    Ok(Outcome::Answer)
}
