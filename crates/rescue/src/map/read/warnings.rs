//! Keeps the first few warnings of one kind, and counts the rest.

use parlor_text::Diagnostic;

/// How many warnings of one kind are kept. A few show the problem without filling the screen.
const KEPT: usize = 3;

#[derive(Default)]
pub(super) struct Warnings {
    kept: Vec<Diagnostic>,
    left_out: usize,
}

impl Warnings {
    /// Adds a warning. `describe` is called only if the warning is kept.
    pub(super) fn add(&mut self, describe: impl FnOnce() -> Diagnostic) {
        if self.kept.len() < KEPT {
            self.kept.push(describe());
        } else {
            self.left_out += 1;
        }
    }

    /// Returns the kept warnings. If any were dropped, the last warning's help text says how many.
    pub(super) fn finish(mut self) -> impl Iterator<Item = Diagnostic> {
        let count = self.left_out;
        let last = self.kept.pop_if(|_| count > 0);
        let last = last.map(|last| last.with_help(format!("the map has {count} more like this")));
        self.kept.into_iter().chain(last)
    }
}
