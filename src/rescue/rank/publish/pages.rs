//! The pages of a public ranking: the front page, one for each round, and one for each entry.
//!
//! A page's file name has a number, and never a name that a student chose.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::Context;
use parlor_report::escape;
use parlor_report::page::Page;

use super::history::{History, Round, Standing};
use crate::output;
use crate::rescue::rank::tables::DASH;
use crate::runner::report::seconds;

const TITLE: &str = "Rescue ranking";
const FRONT_PAGE: &str = "index.html";

/// Writes every page of `history` into `folder`.
pub(super) fn write(history: &History, folder: &Path) -> anyhow::Result<()> {
    let pages = Pages::new(history);
    let rounds = Vec::from_iter((1..).zip(&history.rounds));
    let back = format!("<nav><a href=\"{FRONT_PAGE}\">{TITLE}</a></nav>\n");
    for &(number, round) in &rounds {
        let (title, body) = (round_title(number, round), pages.round_table(round));
        write_page(&folder.join(round_file(number)), &back, &title, &body)?;
    }
    for (name, &number) in &pages.entry_numbers {
        let body = pages.entry_table(name);
        write_page(&folder.join(entry_file(number)), &back, name, &body)?;
    }
    write_page(&folder.join(FRONT_PAGE), "", TITLE, &pages.front())?;
    remove_after(rounds.len(), round_file, folder)?;
    remove_after(pages.entry_numbers.len(), entry_file, folder)
}

fn round_file(number: usize) -> String {
    format!("round-{number}.html")
}

fn entry_file(number: usize) -> String {
    format!("entry-{number}.html")
}

fn round_title(number: usize, round: &Round) -> String {
    format!("Round {number}, {}", round.date)
}

fn link(file: &str, text: &str) -> String {
    format!("<a href=\"{file}\">{}</a>", escape::markup(text))
}

fn write_page(path: &Path, navigation: &str, title: &str, content: &str) -> anyhow::Result<()> {
    let heading = escape::markup(title);
    let body = &format!("<main>\n{navigation}<h1>{heading}</h1>\n{content}</main>\n");
    let style = include_str!("style.css");
    let mut html = Vec::new();
    Page { title, style, body }.write(&mut html)?;
    output::write_file(path, &html)
}

/// Removes the pages whose numbers are above `last`. They exist if the teacher has deleted a round
/// or an entry from the history.
fn remove_after(last: usize, file: fn(usize) -> String, folder: &Path) -> anyhow::Result<()> {
    let paths = (last + 1..).map(|number| folder.join(file(number)));
    for path in paths.take_while(|path| path.exists()) {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    Ok(())
}

struct Pages<'a> {
    rounds: &'a [Round],
    /// The number of each entry's page. Entries are numbered as they first appear, so a new round
    /// does not change the address of a page.
    entry_numbers: HashMap<&'a str, usize>,
}

impl<'a> Pages<'a> {
    fn new(History { rounds }: &'a History) -> Self {
        let mut entry_numbers = HashMap::new();
        for entry in rounds.iter().flat_map(|round| &round.entries) {
            let next = entry_numbers.len() + 1;
            entry_numbers.entry(&*entry.name).or_insert(next);
        }
        Self {
            rounds,
            entry_numbers,
        }
    }

    /// Returns the latest round's table, and a link to every round.
    fn front(&self) -> String {
        let latest = self.rounds.last().expect("a round was just added");
        let links = self.rounds.iter().enumerate().rev().map(|(index, round)| {
            let link = link(&round_file(index + 1), &round_title(index + 1, round));
            format!("<li>{link}</li>\n")
        });
        format!(
            "<h2>{}</h2>\n{}<h2>All rounds</h2>\n<ul>\n{}</ul>\n",
            round_title(self.rounds.len(), latest),
            self.round_table(latest),
            links.collect::<String>()
        )
    }

    fn round_table(&self, round: &Round) -> String {
        let rows = round.entries.iter().map(|entry| {
            let file = entry_file(self.entry_numbers[&*entry.name]);
            (link(&file, &entry.name), entry)
        });
        table("Entry", &Vec::from_iter(rows))
    }

    /// Returns the history of the entry called `name`, with the latest round first.
    fn entry_table(&self, name: &str) -> String {
        let rounds = self.rounds.iter().enumerate().rev();
        let rows = rounds.filter_map(|(index, round)| {
            let entry = round.entries.iter().find(|entry| entry.name == name)?;
            Some((link(&round_file(index + 1), &round.date.to_string()), entry))
        });
        table("Round", &Vec::from_iter(rows))
    }
}

/// Returns a table and its explanation. Each row has a link, which is shown under `heading`.
fn table(heading: &str, rows: &[(String, &Standing)]) -> String {
    let row = |(link, entry): &(String, &Standing)| {
        let cells = match &entry.sums {
            Some(sums) => [
                format!("{}{}", if entry.solved_all { "" } else { "*" }, sums.score),
                sums.steps.to_string(),
                sums.swaps.to_string(),
                sums.shots.to_string(),
                seconds(sums.milliseconds as f64 / 1000.0),
            ],
            None => [DASH; 5].map(str::to_owned),
        };
        let (rank, cells) = (entry.rank, cells.join("</td><td>"));
        format!("<tr><td>{rank}</td><th scope=\"row\">{link}</th><td>{cells}</td></tr>\n")
    };
    format!(
        include_str!("table.html"),
        heading = heading,
        rows = rows.iter().map(row).collect::<String>()
    )
}
