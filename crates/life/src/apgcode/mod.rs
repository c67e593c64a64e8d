//! Apgcodes: the names that Adam P. Goucher's apgsearch and Catagolue give to objects.
//!
//! ```text
//! xs4_33      xs: a still life, and its population
//! xp2_7       xp: an oscillator, and its period       after `_`: its cells, in extended Wechsler form
//! xq4_153     xq: a spaceship, and its period
//! ```
//!
//! An object in a Generations rule has further [`layers`] for its dying cells, as in `xq1_03_3`.

pub(crate) mod layers;
mod names;
pub(crate) mod wechsler;

use std::borrow::Borrow;
use std::fmt;
use std::sync::Arc;

use crate::pattern::Cells;
use crate::{Family, Rule};

/// The code of a still life, an oscillator or a spaceship, as Catagolue writes it.
///
/// An object has the same code in every position, phase and orientation. The
/// [readers](crate::format) accept a code in place of a pattern file.
///
/// ```
/// use parlor_life::Rule;
/// use parlor_life::census::Apgcode;
///
/// let glider: Apgcode = "xq4_153".parse()?;
/// assert_eq!(glider.name(&Rule::CONWAY), Some("glider"));
/// assert_eq!(glider.cells(&Rule::CONWAY).population(), 5_u8.into());
/// # Ok::<(), parlor_life::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Apgcode(Arc<str>);

impl Apgcode {
    /// Joins the two parts of a code. `cells` must be valid [`layers`].
    pub(crate) fn new(prefix: &str, cells: &str) -> Self {
        Self(format!("{prefix}_{cells}").into())
    }

    /// Returns the code as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns the period that the code states: 1 for a still life.
    fn period(&self) -> u64 {
        let (prefix, _) = self.0.split_once('_').unwrap_or_default();
        match prefix.split_at(2) {
            ("xs", _) => 1,
            (_, period) => period.parse().expect("a code has a number"),
        }
    }

    /// Returns the cells that the code describes in `rule`, with their top left corner at (0, 0).
    /// If the code belongs to another rule, a cell whose state `rule` lacks is alive.
    pub fn cells(&self, rule: &Rule) -> Cells {
        let states = self.states(rule);
        Cells::from_states(states.map(|(cell, state)| (cell, state.unwrap_or(1))))
    }

    /// Returns each cell with its state in `rule`, or with `None` if `rule` has no such state.
    pub(crate) fn states(&self, rule: &Rule) -> impl Iterator<Item = ((i64, i64), Option<u8>)> {
        let states = match rule.family() {
            Family::Generations => rule.states(),
            _ => 2,
        };
        layers::decode(self.layers(), states)
    }

    /// Returns the code's live and dying cells, as (x, y) pairs.
    pub(crate) fn coordinates(&self) -> impl Iterator<Item = (i64, i64)> {
        self.layers().split('_').take(2).flat_map(wechsler::cells)
    }

    fn layers(&self) -> &str {
        self.0.split_once('_').unwrap_or_default().1
    }
}

/// Allows a lookup by `&str` in a map whose keys are `Apgcode`s.
impl Borrow<str> for Apgcode {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Apgcode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
