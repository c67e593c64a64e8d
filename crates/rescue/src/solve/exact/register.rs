//! Finds the number of a set of weapons, faster than a hash map.

use super::weapons::WeaponSet;

/// Sets are filed by their low bits, which tell them all apart unless the weapons are many.
const DRAWERS: usize = 1 << 12;

/// The number of any set that is not in the register.
const MISSING: usize = 0;

/// Numbers sets of weapons from 1, in the order in which they come.
#[derive(Debug)]
pub(super) struct Register {
    /// The last set filed in each drawer.
    drawers: Box<[u32; DRAWERS]>,
    /// Each set, and the one filed in its drawer before.
    entries: Vec<(WeaponSet, u32)>,
}

impl Default for Register {
    fn default() -> Self {
        Self {
            drawers: Box::new([MISSING as u32; DRAWERS]),
            entries: vec![(0, MISSING as u32)],
        }
    }
}

impl Register {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        for &(set, _) in &self.entries[1..] {
            self.drawers[set as usize % DRAWERS] = MISSING as u32;
        }
        self.entries.truncate(1);
    }

    /// In order of their numbers.
    #[inline(always)]
    pub(super) fn sets(&self) -> impl ExactSizeIterator<Item = WeaponSet> {
        self.entries[1..].iter().map(|&(set, _)| set)
    }

    /// A set's number, or [`MISSING`].
    #[inline(always)]
    pub(super) fn find(&self, set: WeaponSet) -> usize {
        let mut index = self.drawers[set as usize % DRAWERS] as usize;
        // Tested in this order, a small set never needs a branch that is hard to foresee.
        while (self.entries[index].0 ^ set) as usize >= DRAWERS && index != MISSING {
            index = self.entries[index].1 as usize;
        }
        index
    }

    /// Numbers a set that has no number.
    #[inline(always)]
    pub(super) fn add(&mut self, set: WeaponSet) -> usize {
        let index = self.entries.len();
        let before = std::mem::replace(&mut self.drawers[set as usize % DRAWERS], index as u32);
        self.entries.push((set, before));
        index
    }

    #[inline(always)]
    pub(super) fn find_or_add(&mut self, set: WeaponSet) -> usize {
        match self.find(set) {
            MISSING => self.add(set),
            index => index,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_that_share_a_drawer_are_told_apart() {
        let sets = [5, 5 | 1 << 12, 0, 5 | 1 << 31, 1 << 20];
        let mut register = Register::default();
        for _ in 0..2 {
            for (number, set) in (1..).zip(sets) {
                assert_eq!(register.find(set), MISSING);
                assert_eq!(register.find_or_add(set), number);
            }
            assert_eq!(sets.map(|set| register.find(set)), [1, 2, 3, 4, 5]);
            register.clear();
        }
    }
}
