//! Which squares of one level survive a garbage collection, and what their new ids are.

use std::iter;

use super::id::Id;
use super::layer::{QUEUED, UNKNOWN};
use crate::grid::set_bits;

/// A bit set of squares of one level. It always contains the empty square.
pub(super) struct Marks(Vec<u64>);

impl Marks {
    pub(super) fn new(squares: usize) -> Self {
        let mut marks = Self(vec![0; squares.div_ceil(64)]);
        marks.insert(Id::EMPTY);
        marks
    }

    pub(super) fn insert(&mut self, id: Id) {
        self.0[id.index() / 64] |= 1 << (id.0 % 64);
    }

    pub(super) fn extend(&mut self, ids: impl IntoIterator<Item = Id>) {
        ids.into_iter().for_each(|id| self.insert(id));
    }

    pub(super) fn contains(&self, id: Id) -> bool {
        self.0[id.index() / 64] >> (id.0 % 64) & 1 == 1
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Id> {
        let words = iter::zip((0..).step_by(64), &self.0);
        words.flat_map(|(first, &word)| set_bits(word).map(move |bit| Id(first + bit as u32)))
    }
}

/// The kept squares of one level. A square's new id is the number of kept squares before it.
pub(super) struct Survivors {
    pub(super) marks: Marks,
    /// `before[i]` counts the set bits in `marks` before word `i`. The last item is the total.
    before: Vec<u32>,
}

impl Survivors {
    pub(super) fn new(marks: Marks) -> Self {
        let totals = marks.0.iter().scan(0, |total, word| {
            *total += word.count_ones();
            Some(*total)
        });
        Self {
            before: iter::once(0).chain(totals).collect(),
            marks,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.before[self.marks.0.len()] as usize
    }

    pub(super) fn new_id(&self, id: Id) -> Id {
        let word = id.index() / 64;
        let earlier = self.marks.0[word] & ((1 << (id.0 % 64)) - 1);
        Id(self.before[word] + earlier.count_ones())
    }

    /// Like `new_id`, for a node's result. A result that does not survive becomes [`UNKNOWN`].
    pub(super) fn new_result(&self, result: Id) -> Id {
        match result {
            UNKNOWN | QUEUED => result,
            _ if self.marks.contains(result) => self.new_id(result),
            _ => UNKNOWN,
        }
    }
}
