//! The [`Source`] that makes a range of one seed's soups.

use std::fmt::Write;
use std::ops::{ControlFlow, Range};
use std::task::Poll;

use super::batch::Batch;
use super::pool::{Source, Worker};
use super::start::Start;
use crate::census::limits::Limit;
use crate::census::tally::{Census, Sample};
use crate::soup::Layout;
use crate::{Rule, parallel};

#[derive(Clone)]
pub(super) struct Soups<'a> {
    pub(super) seed: &'a str,
    pub(super) numbers: Range<u64>,
    pub(super) rule: &'a Rule,
    pub(super) layout: Layout,
}

impl Source for Soups<'_> {
    type Task = Self;
    type Report = Range<u64>;

    fn next(&mut self, most: u64) -> Poll<Option<Self>> {
        let Range { start, end } = self.numbers;
        // Batches shrink near the end, so that the threads finish together.
        let share = (end - start).div_ceil(2 * parallel::threads() as u64 - 1);
        self.numbers.start += share.min(most);
        Poll::Ready((share > 0).then_some(Self {
            numbers: start..self.numbers.start,
            ..*self
        }))
    }

    fn run(task: Self, batch: &mut Batch, worker: &mut Worker) -> Result<Range<u64>, Limit> {
        let (runner, poller) = worker.for_rule(task.rule);
        let (mut name, mut start) = (String::new(), Start::new(task.rule));
        for number in task.numbers.clone() {
            name.clear();
            let _ = write!(name, "{}{number}", task.seed);
            start.set_soup(task.layout, &name);
            batch.add(&Sample::new(&name), &start, runner, poller)?;
        }
        Ok(task.numbers)
    }

    fn record(&mut self, numbers: Range<u64>, census: &mut Census) -> ControlFlow<()> {
        census.soup_set.insert(self.seed, numbers);
        ControlFlow::Continue(())
    }
}
