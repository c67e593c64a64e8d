//! The interface between the quadtree and its leaves. Nothing above the leaves depends on the rule,
//! on the number of states, or on the size of a leaf.

use super::bit_leaves::BitLeaves;
use super::byte_leaves::ByteLeaves;
use super::id::Id;
use super::squares::Quadrants;
use super::survivors::Marks;
use super::table::Table;
use crate::Rule;
use crate::kernel::AnyKernel;
use crate::pattern::{Builder, Cells, Leaf, NodeId};

/// The largest range that HashLife runs. Four leaves of 16 by 16 cells determine their centre for
/// one generation only if no neighbour is farther than this.
pub(crate) const MAX_RANGE: usize = 8;

/// A table of all distinct leaves, together with the rule that advances them.
pub(super) trait Leaves: Send + Sync {
    /// Returns `k` if a leaf is `2^k` cells wide. It is at most the level of a leaf of [`Cells`].
    fn side_log2(&self) -> u32;

    /// Returns `k` if four leaves can be advanced by `2^k` generations at once.
    fn generations_log2(&self) -> u32;

    fn count(&self) -> usize;

    /// Returns an upper bound on the bytes used by one leaf.
    fn bytes_per_leaf(&self) -> usize;

    /// Returns the time to advance four leaves and store the result, measured in table look-ups.
    fn work_per_square(&self) -> usize;

    /// Advances each of `squares` by `generations`, and appends the id of its centre to `centres`.
    fn advance(&mut self, squares: &[Quadrants], generations: u32, centres: &mut Vec<Id>);

    /// Returns the number of cells in the leaf `id` that `rule` counts as live.
    fn population(&self, id: Id, rule: &Rule) -> u64;

    /// Keeps only the marked leaves. They stay in order, and get new ids counting from 0.
    fn retain(&mut self, marks: &Marks);

    /// Cuts each leaf of `cells` into leaves of this table. Returns their ids, in Z-order for each.
    fn import(&mut self, cells: &Cells) -> Vec<Id>;

    /// Joins `parts`, which are in Z-order, into one leaf of `builder`.
    fn export(&self, parts: &[Id], builder: &mut Builder) -> NodeId;

    /// Returns the table of leaves, if the rule is Conway's.
    fn conway_table(&mut self) -> Option<&mut Table<Leaf>> {
        None
    }

    /// See [`Kernel::change_parity`](crate::kernel::Kernel::change_parity).
    fn change_parity(&mut self) -> bool {
        false
    }
}

/// Creates an empty table, with the size of leaf that suits the rule. Larger leaves need fewer
/// look-ups, but repeat less often. So they are better only if their cells are cheap to step.
pub(super) fn for_kernel(kernel: AnyKernel) -> Box<dyn Leaves> {
    match kernel {
        AnyKernel::Bits(kernel) => Box::new(BitLeaves::new(kernel)),
        AnyKernel::Bytes(kernel) => match kernel.rule.range() {
            1 if kernel.rule.looks_up_cells() => Box::new(ByteLeaves::<4>::new(kernel)),
            1 | 2 => Box::new(ByteLeaves::<8>::new(kernel)),
            _ => Box::new(ByteLeaves::<16>::new(kernel)),
        },
    }
}
