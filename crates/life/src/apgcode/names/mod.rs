//! The common names of objects.
//!
//! A name belongs to an object of Conway's rule. In another rule, the same code can be an object
//! that only shares one phase with it. So there the name applies only if every phase is the same.

mod list;

use rustc_hash::FxHashMap;

use super::Apgcode;
use crate::Rule;
use crate::rule::Block;

impl Apgcode {
    /// Returns the object's common name in Conway's rule, if it has one, and if the object evolves
    /// in `rule` exactly as it does there.
    pub fn name(&self, rule: &Rule) -> Option<&'static str> {
        let digest = digest(self.as_str());
        let line = list::DIGESTS.iter().position(|&known| known == digest)?;
        let rule = &rule.without_marks().unwrap_or_else(|| rule.clone());
        let applies = *rule == Rule::CONWAY || self.evolves_as_in_conway(rule);
        list::NAMES.lines().nth(line).filter(|_| applies)
    }

    /// Returns whether `rule` agrees with Conway's on each 3 by 3 block that occurs in the object.
    fn evolves_as_in_conway(&self, rule: &Rule) -> bool {
        if !rule.is_isotropic() || rule.has_blinking_background() {
            return false;
        }
        let ([table, _], conway) = (rule.emulation(), Rule::CONWAY.table());
        let mut cells: Vec<_> = self.coordinates().collect();
        (0..self.period()).all(|_| {
            let mut blocks = FxHashMap::<_, Block>::default();
            for (x, y) in cells.drain(..) {
                for bit in 0..9 {
                    let centre = (x + bit % 3 - 1, y + bit / 3 - 1);
                    *blocks.entry(centre).or_default() |= 1 << bit;
                }
            }
            let born = blocks.iter().filter(|&(_, &block)| conway.get(block));
            cells.extend(born.map(|(&cell, _)| cell));
            (blocks.values()).all(|&block| table.get(block) == conway.get(block))
        })
    }
}

/// Computes the 64-bit FNV-1a hash.
const fn digest(text: &str) -> u64 {
    let (mut hash, mut bytes) = (0xcbf2_9ce4_8422_2325_u64, text.as_bytes());
    while let [first, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *first as u64).wrapping_mul(0x100_0000_01b3), rest);
    }
    hash
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::ops::ControlFlow::Continue;

    use super::*;
    use crate::census::{Identity, Limits, identify};

    #[test]
    fn each_name_belongs_to_the_canonical_code_of_one_object() {
        for (code, name) in list::CODES.iter().zip(list::NAMES.lines()) {
            let identity = identify(&code.parse().unwrap(), Limits::new(), |_| Continue(()));
            let Ok(Identity::Periodic {
                apgcode: Some(found),
                ..
            }) = identity
            else {
                panic!("{name}: {identity:?}");
            };
            assert_eq!(
                (found.as_str(), found.name(&Rule::CONWAY)),
                (*code, Some(name))
            );
        }
        let distinct: BTreeSet<_> = list::NAMES.lines().collect();
        assert_eq!(distinct.len(), list::CODES.len());
    }

    #[test]
    fn a_name_applies_only_where_the_object_evolves_in_the_same_way() {
        for (code, rule, name) in [
            ("xq4_153", "B36/S23", Some("glider")),
            ("xq4_153", "B0123478/S01234678", Some("glider")),
            ("xs4_33", "B3678/S34678", Some("block")),
            ("xp2_7", "B3/S2", Some("blinker")),
            ("xp2_7", "B2ci/S", None),
            ("xs4_33", "B3/S23H", None),
            ("xs4_33", "LifeHistory", Some("block")),
            ("xs4_33", "23/3/4", None),
            ("xp15_4r4z4r4", "B38/S23", None),
        ] {
            let code: Apgcode = code.parse().unwrap();
            assert_eq!(code.name(&rule.parse().unwrap()), name, "{code} in {rule}");
        }
    }
}
