//! Finds where one pattern of a list ends and the next begins.
//!
//! | Pattern | Its text ends |
//! |---|---|
//! | RLE | at its `!` |
//! | an apgcode, a soup's id, a line of a `.sss` file | with its line |
//! | any other format | before the header or the comments of the next pattern |
//!
//! Comments belong to the pattern after them. Free text after an RLE pattern is skipped.

use std::collections::VecDeque;
use std::mem;

use parlor_text::{Diagnostic, Line, is_blank};

use super::entry::Entry;
use crate::format::detect::{is_apgcode, is_rle_header, signature};
use crate::format::{soup, sss};

#[derive(Default)]
pub(super) struct Splitter {
    /// The patterns that are complete.
    pub(super) entries: VecDeque<Result<Entry, Diagnostic>>,
    /// The pattern that is being read.
    pub(super) entry: Entry,
    /// The number of lines so far.
    pub(super) lines: usize,
    state: State,
    is_after_rle: bool,
}

/// What the current entry has so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    /// Only comments.
    #[default]
    Comments,
    /// The start of an RLE pattern.
    Rle,
    /// Rows of cells, as in a `.cells` file.
    Rows,
    /// The line that names a format, such as `#Life 1.06`. `#` comments may follow it anywhere.
    Named,
}

impl Splitter {
    pub(super) fn read(&mut self, line: Line<'_>) {
        let mut rest = Some(line);
        while let Some(part) = rest {
            rest = self.read_part(part);
        }
        self.lines += 1;
    }

    /// Reads a line up to the end of a pattern. Returns the rest of the line, if there is any.
    /// Files that lack a final line break give such lines when they are joined.
    fn read_part<'a>(&mut self, line: Line<'a>) -> Option<Line<'a>> {
        let text = line.trimmed();
        let is_comment = text.starts_with('#') || text.starts_with('!') && self.state != State::Rle;
        let is_whole = is_apgcode(line) || soup::is_id(line) || sss::is_ship(line);
        let state = match self.state {
            _ if signature(line).is_some() => self.begin(State::Named),
            _ if is_rle_header(line) => self.begin(State::Rle),
            _ if is_whole => self.begin(State::Rows),
            State::Rows if is_comment => self.begin(State::Comments),
            State::Named if text.starts_with('!') => self.begin(State::Comments),
            state if is_comment || text.is_empty() => state,
            State::Rle => State::Rle,
            State::Named if !text.ends_with('!') => State::Named,
            State::Rows | State::Named if text.ends_with('!') => self.begin(State::Rle),
            State::Comments if self.is_after_rle && !is_like_cells(text) => State::Comments,
            State::Comments if text.contains(['b', '$', '!']) => State::Rle,
            _ => State::Rows,
        };
        self.state = state;
        let is_free_text = state == State::Comments && !is_comment;
        if is_free_text && self.entry.text.is_empty() {
            return None;
        }
        let end = line
            .text()
            .find('!')
            .filter(|_| state == State::Rle && !is_comment);
        let (own, rest) = line.split_at(end.map_or(line.text().len(), |at| at + 1));
        self.entry
            .push(if is_free_text { "" } else { own.text() }, self.lines);
        if is_whole || end.is_some() {
            self.end_entry();
        }
        (!rest.is_blank()).then_some(rest)
    }

    /// Ends the current pattern if it has cells, and returns `state`.
    fn begin(&mut self, state: State) -> State {
        if self.state != State::Comments {
            self.end_entry();
        }
        state
    }

    pub(super) fn end_entry(&mut self) {
        let (entry, state) = (mem::take(&mut self.entry), mem::take(&mut self.state));
        self.is_after_rle = state == State::Rle;
        if state != State::Comments {
            self.entries.push_back(Ok(entry));
        }
    }
}

/// Returns whether `text` is meant as cells, and not as a remark.
fn is_like_cells(text: &str) -> bool {
    let text = text.split_inclusive('!').next().unwrap_or_default();
    let is_cell = |mark| matches!(mark, '0'..='9' | 'b' | 'o' | '$' | '!' | '.' | 'O' | '*');
    text.chars().all(|mark| is_cell(mark) || is_blank(mark))
        || text.contains(['$', '!']) && !text.contains(is_blank)
}
