//! Rectangles of cells, measured from the top left cell of a tile.

use std::iter::zip;
use std::ops::Range;

/// `right` and `bottom` are the first column and row outside it. The default is empty.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Rectangle {
    pub(super) left: i32,
    pub(super) top: i32,
    right: i32,
    bottom: i32,
}

impl Rectangle {
    pub(super) fn new(columns: Range<i32>, rows: Range<i32>) -> Self {
        if columns.is_empty() || rows.is_empty() {
            return Self::default();
        }
        Self {
            left: columns.start,
            top: rows.start,
            right: columns.end,
            bottom: rows.end,
        }
    }

    pub(super) fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub(super) fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    pub(super) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(super) fn is_empty(self) -> bool {
        self.left == self.right
    }

    /// Adds `margin` cells on every side. The rectangle must not be empty.
    pub(super) fn grown(self, margin: usize) -> Self {
        let margin = margin as i32;
        Self::new(
            self.left - margin..self.right + margin,
            self.top - margin..self.bottom + margin,
        )
    }

    /// Returns the same cells, measured from the top left cell of `other`.
    pub(super) fn within(self, other: Self) -> Self {
        Self::new(
            self.left - other.left..self.right - other.left,
            self.top - other.top..self.bottom - other.top,
        )
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self::new(
            self.left.max(other.left)..self.right.min(other.right),
            self.top.max(other.top)..self.bottom.min(other.bottom),
        )
    }

    /// Returns the smallest rectangle that contains both.
    pub(super) fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::new(
                self.left.min(other.left)..self.right.max(other.right),
                self.top.min(other.top)..self.bottom.max(other.bottom),
            ),
        }
    }

    /// Returns the indices of each row's cells, in an array with rows of `stride` cells.
    pub(super) fn rows(self, stride: usize) -> impl Iterator<Item = Range<usize>> {
        let starts = (self.top..self.bottom).map(move |y| y as usize * stride + self.left as usize);
        starts.map(move |start| start..start + self.width())
    }

    /// Returns the smallest part of this rectangle that holds every cell in which `old` and `new`
    /// differ. Each gives the rectangle's rows.
    pub(super) fn changes<'a>(
        self,
        old: impl Iterator<Item = &'a [u8]>,
        new: impl Iterator<Item = &'a [u8]>,
    ) -> Self {
        let (mut left, mut right, mut top, mut bottom) = (self.width(), 0, self.bottom, self.top);
        for (y, (old, new)) in zip(self.top.., zip(old, new)) {
            if let Some(first) = first_difference(old, new) {
                left = left.min(first);
                right = right.max(last_difference(old, new) + 1);
                (top, bottom) = (top.min(y), y + 1);
            }
        }
        Self::new(
            self.left + left as i32..self.left + right as i32,
            top..bottom,
        )
    }
}

/// Returns the index of the first cell that differs, comparing 16 cells at a time.
#[inline]
fn first_difference(old: &[u8], new: &[u8]) -> Option<usize> {
    let ((old, old_rest), (new, new_rest)) = (old.as_chunks(), new.as_chunks());
    for (index, (&old, &new)) in zip(old, new).enumerate() {
        let differences = u128::from_le_bytes(old) ^ u128::from_le_bytes(new);
        if differences != 0 {
            return Some(16 * index + differences.trailing_zeros() as usize / 8);
        }
    }
    let in_rest = zip(old_rest, new_rest).position(|(old, new)| old != new)?;
    Some(16 * old.len() + in_rest)
}

/// Returns the index of the last cell that differs. There must be one.
#[inline]
fn last_difference(old: &[u8], new: &[u8]) -> usize {
    let ((old_rest, old), (new_rest, new)) = (old.as_rchunks(), new.as_rchunks());
    for (index, (&old, &new)) in zip(old, new).enumerate().rev() {
        let differences = u128::from_le_bytes(old) ^ u128::from_le_bytes(new);
        if differences != 0 {
            return old_rest.len() + 16 * index + differences.ilog2() as usize / 8;
        }
    }
    let in_rest = zip(old_rest, new_rest).rposition(|(old, new)| old != new);
    in_rest.unwrap_or(0)
}
