//! Compressed sparse rows: many short lists in one allocation.

use std::ops::{Index, Range};

/// A list of rows of any length, stored in one vector. An item's index refers to that vector.
#[derive(Clone, Debug)]
pub(crate) struct Csr<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Csr<T> {
    pub(crate) fn new() -> Self {
        Self {
            starts: vec![0],
            items: Vec::new(),
        }
    }

    pub(crate) fn push_row(&mut self, row: impl IntoIterator<Item = T>) {
        self.items.extend(row);
        self.starts
            .push(u32::try_from(self.items.len()).expect("every graph is capped far lower"));
    }

    pub(crate) fn rows(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of items, over all rows.
    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub(crate) fn indices(&self, row: usize) -> Range<usize> {
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    #[inline]
    pub(crate) fn indexed(&self, row: usize) -> impl Iterator<Item = (usize, &T)> + Clone {
        self.indices(row).zip(&self[row])
    }

    pub(crate) fn row_of(&self, index: usize) -> usize {
        self.starts[1..].partition_point(|&end| end as usize <= index)
    }

    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }
}

impl<T: Copy + Default> Csr<T> {
    /// Groups `(row, item)` pairs into rows, with a counting sort.
    pub(crate) fn group(rows: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0; rows + 1];
        pairs.clone().for_each(|(row, _)| starts[row + 1] += 1);
        for row in 0..rows {
            starts[row + 1] += starts[row];
        }
        let mut items = vec![T::default(); starts[rows] as usize];
        let mut next_indices = starts.clone();
        pairs.for_each(|(row, item)| {
            items[next_indices[row] as usize] = item;
            next_indices[row] += 1;
        });
        Self { starts, items }
    }
}

impl<T> Index<usize> for Csr<T> {
    type Output = [T];

    #[inline]
    fn index(&self, row: usize) -> &[T] {
        &self.items[self.indices(row)]
    }
}

impl<T, Row: IntoIterator<Item = T>> FromIterator<Row> for Csr<T> {
    fn from_iter<Rows: IntoIterator<Item = Row>>(rows: Rows) -> Self {
        let mut csr = Self::new();
        rows.into_iter().for_each(|row| csr.push_row(row));
        csr
    }
}
