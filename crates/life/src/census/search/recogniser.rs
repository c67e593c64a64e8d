//! Recognises clusters on a board, using a cache of their bitmaps.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::window::Bitmap;
use crate::Rule;
use crate::census::fate::{Classifier, Cluster};
use crate::census::limits::{Limit, Poller};
use crate::census::shape::Cell;

const MAX_PERIOD: u32 = 16;

/// The cache is cleared when it holds this many bitmaps, to limit its memory.
const MAX_REMEMBERED: usize = 7 << 10;

/// A cluster, and the offset of its first cell from the centre of the window.
pub(super) type Sighting = (Arc<Cluster>, Cell);

#[derive(Clone)]
pub(super) struct Recogniser {
    pub(super) classifier: Classifier,
    memo: FxHashMap<Bitmap, Option<Sighting>>,
}

impl Recogniser {
    pub(super) fn new(rule: &Rule) -> Self {
        Self {
            classifier: Classifier::new(rule),
            memo: FxHashMap::default(),
        }
    }

    /// Returns the cluster in `bitmap`, or `None` if it has no period up to [`MAX_PERIOD`].
    /// `bitmap` must not be empty.
    #[inline(never)]
    pub(super) fn recognise(
        &mut self,
        bitmap: &Bitmap,
        poller: &mut Poller,
    ) -> Result<Option<Sighting>, Limit> {
        if let Some(known) = self.memo.get(bitmap) {
            return Ok(known.clone());
        }
        let cells = bitmap.cells();
        let sighting = self
            .classifier
            .classify(&cells, MAX_PERIOD, poller)?
            .map(|cluster| (cluster, cells[0]));
        if self.memo.len() == MAX_REMEMBERED {
            self.memo.clear();
        }
        self.memo.insert(*bitmap, sighting.clone());
        Ok(sighting)
    }
}
