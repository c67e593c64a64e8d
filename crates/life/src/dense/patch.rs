//! Advances a small pattern one generation at a time, for callers that need to see every generation.

use crate::Rule;
use crate::kernel::{ByteKernel, Window};

/// A pattern on the unbounded plane, stored as the smallest rectangle of states that holds it.
#[derive(Clone)]
pub(crate) struct Patch {
    window: Window,
    left: i64,
    top: i64,
    width: usize,
    states: Vec<u8>,
}

impl Patch {
    /// Creates a patch from rows of `width` states, whose first cell is at (`left`, `top`).
    ///
    /// `rule` must be allowed on the unbounded plane, and its family must not be `TwoState`.
    pub(crate) fn new(rule: &Rule, left: i64, top: i64, width: usize, states: &[u8]) -> Self {
        let kernel = ByteKernel::new(rule).expect("the rule is not only a truth table");
        let mut patch = Self {
            window: Window::new(kernel),
            left,
            top,
            width: 0,
            states: Vec::new(),
        };
        patch.replace(left, top, width, states);
        patch
    }

    /// Replaces the cells, given as for [`Self::new`], and keeps the allocated memory.
    pub(crate) fn replace(&mut self, left: i64, top: i64, width: usize, states: &[u8]) {
        let height = states.len().checked_div(width).unwrap_or(0);
        self.window.reset(width, height).copy_from_slice(states);
        (self.left, self.top) = (left, top);
        self.trim(width, height, 0);
    }

    pub(crate) fn left(&self) -> i64 {
        self.left
    }

    pub(crate) fn top(&self) -> i64 {
        self.top
    }

    /// Returns the number of columns, which is 0 if the pattern is empty.
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.states.len().checked_div(self.width).unwrap_or(0)
    }

    /// Returns the states, row by row.
    pub(crate) fn states(&self) -> &[u8] {
        &self.states
    }

    pub(crate) fn step(&mut self) {
        if self.states.is_empty() {
            return;
        }
        let range = self.window.rule().range();
        let margin = 2 * range;
        let (width, height) = (self.width + 2 * margin, self.height() + 2 * margin);
        let cells = self.window.reset(width, height);
        cells.fill(0);
        for (y, row) in (margin..).zip(self.states.chunks_exact(self.width)) {
            cells[y * width + margin..][..row.len()].copy_from_slice(row);
        }
        self.window.step();
        (self.left, self.top) = (self.left - margin as i64, self.top - margin as i64);
        self.trim(width, height, range);
    }

    /// Takes the cells from the window, except its `border` rows and columns on each side.
    fn trim(&mut self, width: usize, height: usize, border: usize) {
        let row = |y: usize| &self.window.cells()[y * width..][border..width - border];
        let is_live = |state: &u8| *state != 0;
        let has_cells = |&y: &usize| row(y).iter().fold(0, |any, state| any | state) != 0;
        self.states.clear();
        self.width = 0;
        let mut rows = border..height - border;
        let Some(top) = rows.find(has_cells) else {
            return;
        };
        let rows = top..=rows.rfind(has_cells).unwrap_or(top);
        let (mut left, mut right) = (width - 2 * border, 0);
        for row in rows.clone().map(row) {
            left = row[..left].iter().position(is_live).unwrap_or(left);
            right += row[right..].iter().rposition(is_live).map_or(0, |x| x + 1);
        }
        rows.for_each(|y| self.states.extend_from_slice(&row(y)[left..right]));
        self.left += (border + left) as i64;
        self.top += top as i64;
        self.width = right - left;
    }
}
