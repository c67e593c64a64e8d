//! Stores what is known about the spaceships in each square of one level.

use super::lanes::Lanes;
use super::motion::Motion;
use crate::hashlife::id::Id;

/// The surveys in one page. Pages are allocated on first use, so a small sample of a large table
/// needs little memory.
const PAGE: usize = 512;

#[derive(Clone, Copy, Default)]
pub(super) struct Survey {
    pub(super) motion: Option<Motion>,
    /// The axis that `lanes` belongs to, or `None` if no lanes are known.
    pub(super) axis: Option<u8>,
    pub(super) lanes: Lanes,
}

/// A survey for every id. It starts blank.
#[derive(Default)]
pub(super) struct Surveys {
    pages: Vec<Option<Box<[Survey; PAGE]>>>,
    allocated: usize,
}

impl Surveys {
    #[inline]
    pub(super) fn get(&self, id: Id) -> Survey {
        match self.pages.get(id.index() / PAGE) {
            Some(Some(page)) => page[id.index() % PAGE],
            _ => Survey::default(),
        }
    }

    pub(super) fn get_mut(&mut self, id: Id) -> &mut Survey {
        let number = id.index() / PAGE;
        if self.pages.len() <= number {
            self.pages.resize(number + 1, None);
        }
        let page = self.pages[number].get_or_insert_with(|| {
            self.allocated += 1;
            Box::new([Survey::default(); PAGE])
        });
        &mut page[id.index() % PAGE]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.pages[..]) + self.allocated * size_of::<[Survey; PAGE]>()
    }
}
