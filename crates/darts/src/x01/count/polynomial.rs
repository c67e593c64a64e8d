//! Counts checkouts with generating functions, in which the power of x is the points scored.
//!
//! A row holds the coefficients for one number of darts: `row[p]` is the number of ways to score p.
//! Adding a dart that scores p points shifts a row by p. If order matters, every bed is added at
//! each step. If it does not, the beds are added one at a time, as in the coin change problem, so
//! that each set of darts is counted once. The coefficients are big integers, so nothing is
//! rounded.

use num_bigint::BigUint;

use super::checkouts::Checkouts;
use crate::Bed;

type Row = Vec<BigUint>;

pub(super) fn by_score(checkouts: Checkouts, highest: usize) -> Row {
    let lead_ups = if checkouts.is_ordered {
        opening_sequences(checkouts, highest)
    } else {
        opening_multisets(checkouts, highest)
    };
    let mut counts = zeros(highest);
    for last in checkouts.last_darts() {
        add_shifted(&mut counts, &lead_ups, last.points());
        if checkouts.opens(last) {
            add_shifted(&mut counts, &no_darts(), last.points());
        }
    }
    counts
}

/// For each total, counts the ordered, non-empty sequences of darts that can come before the last
/// dart. The first dart of a sequence must meet the in rule (such as double-in).
fn opening_sequences(checkouts: Checkouts, highest: usize) -> Row {
    let mut total = zeros(highest);
    let mut row = no_darts();
    for darts in 1..checkouts.darts {
        let mut next = zeros(highest.min((darts * Bed::MAX_POINTS) as usize));
        for bed in checkouts.rules.beds() {
            if darts > 1 || checkouts.opens(bed) {
                add_shifted(&mut next, &row, bed.points());
            }
        }
        add_shifted(&mut total, &next, 0);
        row = next;
    }
    total
}

/// For each total, counts the unordered sets of darts that can come before the last dart. One dart
/// must meet the in rule. So it counts all sets, and subtracts the sets that have no such dart.
fn opening_multisets(checkouts: Checkouts, highest: usize) -> Row {
    let mut rows = vec![no_darts()];
    rows.extend(
        (1..checkouts.darts).map(|darts| zeros(highest.min((darts * Bed::MAX_POINTS) as usize))),
    );
    let mut admit = |beds: Vec<Bed>| {
        for bed in beds {
            for darts in 1..rows.len() {
                let (fewer, more) = rows.split_at_mut(darts);
                add_shifted(&mut more[0], &fewer[darts - 1], bed.points());
            }
        }
        rows.iter().fold(zeros(highest), |mut total, row| {
            add_shifted(&mut total, row, 0);
            total
        })
    };
    let (openers, others) = checkouts
        .rules
        .beds()
        .partition(|&bed| checkouts.opens(bed));
    let without_opener = admit(others);
    let all = admit(openers);
    let pairs = all.into_iter().zip(without_opener);
    pairs.map(|(all, without)| all - without).collect()
}

fn zeros(highest: usize) -> Row {
    vec![BigUint::ZERO; highest + 1]
}

fn no_darts() -> Row {
    vec![BigUint::from(1u8)]
}

/// Computes `sums[i + points] += ways[i]` for every `i` that fits.
fn add_shifted(sums: &mut [BigUint], ways: &[BigUint], points: u32) {
    for (sum, ways) in sums.iter_mut().skip(points as usize).zip(ways) {
        *sum += ways;
    }
}
