//! The options for counting and listing checkouts.

use crate::{Bed, DARTS_IN_A_TURN, Rules};

/// Which checkouts to count or list. The default is at most three darts, unordered.
///
/// ```
/// use parlor_darts::{Checkouts, Rules};
///
/// let checkouts = Checkouts::new(Rules::default());
/// assert_eq!(checkouts.count(6)?, 11u32.into());
/// assert_eq!(checkouts.list(170)?.next().unwrap().to_string(), "T20 T20 D25");
///
/// let nine_darters = checkouts.with_darts(9).with_order(true);
/// assert_eq!(nine_darters.count(501)?, 3944u32.into());
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkouts {
    pub(super) rules: Rules,
    pub(super) darts: u32,
    pub(super) is_ordered: bool,
}

impl Checkouts {
    /// Creates the default options for a game with these `rules`.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            darts: DARTS_IN_A_TURN,
            is_ordered: false,
        }
    }

    /// Sets the maximum number of darts in a checkout.
    #[must_use]
    pub fn with_darts(self, darts: u32) -> Self {
        Self { darts, ..self }
    }

    /// Sets whether different orders of the darts before the last one count as different checkouts.
    #[must_use]
    pub fn with_order(self, is_ordered: bool) -> Self {
        Self { is_ordered, ..self }
    }

    pub(super) fn opens(self, bed: Bed) -> bool {
        self.rules.in_rule().allows(bed)
    }

    pub(super) fn last_darts(self) -> impl Iterator<Item = Bed> {
        let rules = self.rules;
        rules
            .beds()
            .filter(move |&bed| rules.out_rule().allows(bed))
    }
}
