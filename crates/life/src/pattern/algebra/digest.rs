//! Digests of shapes, as Merkle trees.
//!
//! The cells are copied into the smallest root that starts at the corner of their bounding box.
//! That tree depends only on the shape. A leaf's hash is the SHA-256 of its bit planes, and any
//! other node's hash is the SHA-256 of its quadrants' hashes.

use sha2::{Digest, Sha256};

use super::Orientation;
use crate::pattern::{BLOCK_LEVEL, Cells, LEAF_LEVEL, Leaf, PatternError};

impl Cells {
    /// Returns a hash of the cells and their states that does not depend on their position. It is
    /// the same on every platform, and it is 0 if no cell is alive.
    ///
    /// # Errors
    ///
    /// If the pattern has millions of different squares.
    pub fn digest(&self) -> Result<u64, PatternError> {
        let Some(bounds) = self.bounds() else {
            return Ok(0);
        };
        let longest = bounds.width().max(bounds.height()) - 1_u8;
        let level = (longest.bits() as u32).max(BLOCK_LEVEL);
        let shape = self.cropped(&bounds.top_left, level)?;
        let leaves = shape.stacks().map(hash_of_stack).collect();
        let hashes = shape.fold_upwards(leaves, LEAF_LEVEL, level, |parts| {
            hash(parts.map(|part| part.to_le_bytes()).as_flattened())
        });
        Ok(hashes[shape.root.index()])
    }

    /// Returns a [digest](Self::digest) that is the same for all eight orientations.
    ///
    /// # Errors
    ///
    /// The same as for `digest`.
    pub fn octodigest(&self) -> Result<u64, PatternError> {
        let mut digests = Orientation::ALL
            .into_iter()
            .map(|way| self.oriented(way).digest());
        digests.try_fold(u64::MAX, |least, digest| Ok(least.min(digest?)))
    }
}

/// Rotates the hash of each plane by its number. Empty planes add nothing, so their count does not
/// matter.
fn hash_of_stack(stack: &[Leaf]) -> u64 {
    let planes = (0..).zip(stack);
    planes.fold(0, |all, (number, plane)| {
        all ^ hash(plane.0.map(u16::to_le_bytes).as_flattened()).rotate_left(number)
    })
}

/// Returns 0 for empty space, and otherwise the start of the SHA-256 of `bytes`.
fn hash(bytes: &[u8]) -> u64 {
    if bytes.iter().all(|&byte| byte == 0) {
        return 0;
    }
    u64::from_le_bytes(
        *Sha256::digest(bytes)
            .first_chunk()
            .expect("it has 32 bytes"),
    )
}
