//! Runs a [`Shape`](super::shape::Shape) on HashLife, within a limit on work.

use std::mem;
use std::ops::ControlFlow::{Break, Continue};

use super::limits::{Limit, Poller};
use super::shape::{Cell, states};
use crate::hashlife::HashLife;
use crate::kernel::AnyKernel;
use crate::pattern::Cells;

const MAX_MEMORY: usize = 64 << 20;

pub(super) struct Jumper(HashLife);

impl Jumper {
    /// Starts from `cells`, which are from an even generation.
    pub(super) fn new(cells: &[Cell], kernel: AnyKernel) -> Self {
        let cells = states(cells).map(|(cell, state)| ((cell.x.into(), cell.y.into()), state));
        let cells = Cells::from_states(cells);
        Self(HashLife::new(&cells, kernel, MAX_MEMORY))
    }

    /// Advances by `generations`, and returns the cells. Returns `None` if memory runs out, or if
    /// all jumps so far need more than `max_lookups`. The error is always [`Limit::Cancelled`].
    pub(super) fn jump(
        &mut self,
        generations: u32,
        max_lookups: u64,
        poller: &mut Poller,
    ) -> Result<Option<Cells>, Limit> {
        let (left, mut polled) = (max_lookups.saturating_sub(self.0.work()), 0);
        let check = |lookups: u64| {
            // A lookup takes about a quarter of the time of a unit of work.
            let work = (lookups - mem::replace(&mut polled, lookups)) / 4;
            match poller.poll(work as usize) {
                Err(limit) => Break(Err(limit)),
                Ok(()) if lookups > left => Break(Ok(None)),
                Ok(()) => Continue(()),
            }
        };
        match self.0.jump(&generations.into(), check) {
            Ok(Continue(())) => Ok(Some(self.0.to_cells())),
            Ok(Break(end)) => end,
            Err(_out_of_memory) => Ok(None),
        }
    }
}
