//! Detects a game of round the clock, from the order of the darts.

use std::collections::BTreeSet;

use crate::files::log::Dart;

/// Returns whether the player moved from number to number. In such a log, a dart hits the same
/// number as the dart before it, or the next higher number, far more often than chance explains.
pub(super) fn is_round_the_clock(darts: &[Dart]) -> bool {
    let numbers = Vec::from_iter(darts.iter().filter_map(|dart| match *dart {
        Dart::Hit(bed) if !bed.is_bull() => Some(bed.number()),
        Dart::Scored(score @ 1..=20) => Some(score),
        _ => None,
    }));
    let count = |number| numbers.iter().filter(|&&other| other == number).count() as f64;
    let pairs = (1..=20).map(|number| count(number) * (count(number) + count(number + 1)));
    let expected = pairs.sum::<f64>() / numbers.len() as f64;
    let follows = |pair: &&[u32]| pair[1] == pair[0] || pair[1] == pair[0] + 1;
    let excess = numbers.windows(2).filter(follows).count() as f64 - expected;
    // If equal darts always stand together, the list was sorted, and its order means nothing.
    let is_sorted = || darts.chunk_by(Dart::eq).count() == BTreeSet::from_iter(darts).len();
    excess > expected.max(5.0 * expected.sqrt()) && !is_sorted()
}
