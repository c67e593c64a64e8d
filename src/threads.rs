//! The value of `--threads` and `--jobs`.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::thread;

use anyhow::Context;
use parlor_report::request::MAX_THREADS;

/// A number of threads. The default is one for each core.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threads(NonZeroUsize);

impl Threads {
    pub(crate) fn count(self) -> NonZeroUsize {
        self.0
    }

    /// Sets the size of rayon's global thread pool, which the libraries use. Call this only once.
    pub(crate) fn install(self) -> anyhow::Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.0.get());
        pool.build_global().context("cannot start the threads")
    }
}

impl Default for Threads {
    fn default() -> Self {
        Self(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}

impl FromStr for Threads {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse::<NonZeroUsize>() {
            Ok(count) if count.get() <= MAX_THREADS => Ok(Self(count)),
            _ => Err(format!("expected a number from 1 to {MAX_THREADS}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_from_one_to_the_limit() {
        let count = |text: &str| {
            text.parse::<Threads>()
                .ok()
                .map(|threads| threads.count().get())
        };
        assert_eq!(["1", "1024"].map(count), [Some(1), Some(1024)]);
        assert_eq!(["0", "1025", "-1", "all"].map(count), [None; 4]);
    }
}
