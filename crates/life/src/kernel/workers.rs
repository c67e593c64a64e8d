//! The threads that an engine shares its work among.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Up to so many threads, which start when there is first work enough for them.
pub(crate) struct Workers {
    threads: NonZeroUsize,
    /// Holds `None` if the system refused the threads; the caller's own then does everything.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Workers {
    /// The least work worth waking a thread for, in cell updates: some tens of microseconds.
    const SMALLEST_SHARE: u64 = 1 << 22;

    pub(crate) fn new(threads: NonZeroUsize) -> Self {
        Self {
            threads,
            pool: OnceLock::new(),
        }
    }

    /// How many threads so many cell updates can keep busy.
    pub(crate) fn useful_for(&self, updates: u64) -> usize {
        (updates / Self::SMALLEST_SHARE).clamp(1, self.threads.get() as u64) as usize
    }

    /// Does `job` for each item, with its index. Together the jobs update so many cells.
    pub(crate) fn for_each<T: Send>(
        &self,
        items: &mut [T],
        updates: u64,
        job: impl Fn((usize, &mut T)) + Send + Sync,
    ) {
        match (self.useful_for(updates) > 1)
            .then(|| self.pool())
            .flatten()
        {
            Some(pool) => pool.install(|| items.par_iter_mut().enumerate().for_each(job)),
            None => items.iter_mut().enumerate().for_each(job),
        }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let builder = || ThreadPoolBuilder::new().num_threads(self.threads.get());
        self.pool.get_or_init(|| builder().build().ok()).as_ref()
    }
}
