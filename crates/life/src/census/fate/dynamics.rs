//! A rule, in the forms that the analysis needs.

use crate::Rule;
use crate::census::prepared::Prepared;
use crate::census::symmetry::Symmetry;
use crate::rule::Table;

#[derive(Clone)]
pub(super) struct Dynamics {
    pub(super) source: Rule,
    pub(super) rule: Prepared,
    /// The rule's tables for even and for odd generations. See [`Rule::emulation`].
    pub(super) tables: [Table; 2],
    pub(super) symmetry: Symmetry,
    /// Two generations can be compared only if their difference is a multiple of `stride`. It is 2
    /// if empty space alternates between dead and alive (some B0 rules), and otherwise 1.
    pub(super) stride: u32,
}

impl Dynamics {
    /// `rule` must have a [`Rule::live_rule`].
    pub(super) fn new(rule: &Rule) -> Self {
        let live_rule = rule
            .live_rule()
            .expect("the caller has checked the rule's family");
        Self {
            source: rule.clone(),
            rule: Prepared::new(&live_rule, rule.states()),
            tables: live_rule.emulation(),
            symmetry: Symmetry::of(live_rule.table()),
            stride: 1 + u32::from(rule.has_blinking_background()),
        }
    }
}
