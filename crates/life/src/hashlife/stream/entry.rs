//! The methods of [`HashLife`] that use StreamLife.

use std::ops::ControlFlow::{self, Break, Continue};

use num_bigint::BigUint;

use super::{Cache, Pair, Stop, StreamJump};
use crate::hashlife::collect::{OutOfMemory, collect};
use crate::hashlife::id::Id;
use crate::hashlife::jump::Jump;
use crate::hashlife::{HashLife, root};

/// The highest level of a root. StreamLife is recursive, and this limits the depth.
const MAX_LEVEL: u32 = 64;

impl HashLife {
    /// Does the same as [`Self::jump`], by StreamLife if the rule and the pattern's size allow it.
    ///
    /// StreamLife collects garbage only between jumps. So if memory runs out, a shorter jump may
    /// still succeed.
    pub(crate) fn stream_jump<B>(
        &mut self,
        generations: &BigUint,
        mut check: impl FnMut(u64) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, OutOfMemory> {
        let level = self.prepare(generations);
        if !self.can_stream() {
            self.root.trim(&mut self.store);
            return self.jump(generations, check);
        }
        if self.store.bytes() + self.streams.bytes() > self.memory_limit / 2 {
            self.streams = Cache::default();
            let mut jump = Jump::new(&mut self.store, &self.schedule, level, self.root.id);
            collect(&mut jump, self.memory_limit / 2);
            self.root.id = jump.root;
            jump.end();
        }

        let mut flow = Continue(());
        let mut check = |work| check(work).map_break(|reason| flow = Break(reason));
        let sheets = self
            .streams
            .sheets
            .unwrap_or((level, [self.root.id, Id::EMPTY]));
        let mut jump = StreamJump::new(self, level, &mut check);
        let centre = jump.advance_root(level, sheets);
        self.work += jump.end();
        if let Ok(centre) = centre {
            self.root.narrow_to(centre);
        }
        self.root.trim(&mut self.store);
        match centre {
            Err(Stop::OutOfMemory) => Err(OutOfMemory),
            Ok(_) | Err(Stop::Cancelled) => Ok(flow),
        }
    }

    /// Returns how often the last [`Self::stream_jump`] let two sheets pass each other.
    pub(crate) fn passes(&self) -> u64 {
        self.streams.passes
    }

    /// Returns whether the rule is Conway's, and the tree is not too deep for StreamLife.
    pub(crate) fn can_stream(&self) -> bool {
        self.is_conway && self.store.top_level() <= MAX_LEVEL
    }
}

impl StreamJump<'_> {
    /// Returns the result of the root, which is on `level`. The second argument is the root's
    /// sheets and their level: they have the same centre as the root, but may differ in size.
    fn advance_root(&mut self, level: u32, (from, mut pair): (u32, Pair)) -> Result<Id, Stop> {
        for level in from..level {
            pair = pair.map(|node| root::padded(self.plain.store, level, node));
        }
        for level in (level + 1..=from).rev() {
            pair = pair.map(|node| self.centre(level, node));
        }
        let mut pairs = [pair];
        self.advance(level, self.schedule.final_step_size(level), &mut pairs)?;
        let centre = self.union(level - 1, pairs[0])?;
        self.cache.sheets = Some((level - 1, pairs[0]));
        Ok(centre)
    }
}
