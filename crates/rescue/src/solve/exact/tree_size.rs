//! An estimate of the work left in the tree, from the branches examined at each depth.
//!
//! D. E. Knuth, "Estimating the efficiency of backtrack programs", Mathematics of Computation
//! 29(129), 1975.
//!
//! With means taken for each depth `d`: `subtree[d] = work[d] + children[d] × subtree[d + 1]`.
//! Depths that were not reached yet count as zero, so the estimate grows as the search goes deeper.

use crate::solve::work::Work;

#[derive(Clone, Copy, Debug, Default)]
struct Level {
    examined: f64,
    children: f64,
    work: f64,
}

#[derive(Debug, Default)]
pub(super) struct TreeSize(Vec<Level>);

impl TreeSize {
    pub(super) fn record(&mut self, depth: usize, children: usize, work: Work) {
        self.0.resize(self.0.len().max(depth + 1), Level::default());
        let level = &mut self.0[depth];
        level.examined += 1.0;
        level.children += children as f64;
        level.work += work as f64;
    }

    /// Estimates the total work for the subtrees of open branches at the given `depths`.
    pub(super) fn work_below(&self, depths: impl Iterator<Item = usize>) -> Work {
        let mut subtrees = vec![0.0; self.0.len() + 1];
        for (depth, level) in self.0.iter().enumerate().rev() {
            subtrees[depth] = (level.work + level.children * subtrees[depth + 1]) / level.examined;
        }
        depths.map(|depth| subtrees[depth]).sum::<f64>() as Work
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dive_measures_a_regular_tree() {
        let mut size = TreeSize::default();
        for (depth, children, work) in [(0, 2, 1000), (1, 3, 100), (2, 0, 10)] {
            size.record(depth, children, work);
        }
        assert_eq!(size.work_below([1, 2, 2].into_iter()), 130 + 10 + 10);
    }
}
