use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{any_rules, seeded};
use crate::{Rule, Rules};

/// Finds the checkouts by trying every sequence of beds. If order does not matter, the darts before
/// the last one are sorted.
fn plain(checkouts: Checkouts, score: u32) -> BTreeSet<Vec<Bed>> {
    let mut found = BTreeSet::new();
    let mut unfinished = vec![(Vec::new(), score)];
    while let Some((lead_up, left)) = unfinished.pop() {
        for bed in checkouts.rules.beds().filter(|bed| bed.points() <= left) {
            let beds = [&lead_up[..], &[bed]].concat();
            if !checkouts.opens(beds[0]) {
                continue;
            }
            if bed.points() == left && checkouts.rules.out_rule().allows(bed) {
                found.insert(canonical(checkouts, beds));
            } else if beds.len() < checkouts.darts as usize {
                unfinished.push((beds, left - bed.points()));
            }
        }
    }
    found
}

fn canonical(checkouts: Checkouts, mut beds: Vec<Bed>) -> Vec<Bed> {
    if !checkouts.is_ordered {
        beds.split_last_mut().unwrap().1.sort();
    }
    beds
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn counts_and_lists_agree_with_trying_everything(
        rules in any_rules(),
        is_ordered: bool,
        (darts, score) in prop_oneof![(1..=3u32, 0..=185u32), (4..=6u32, 0..=14u32)],
    ) {
        let checkouts = Checkouts::new(rules).with_darts(darts).with_order(is_ordered);
        let expected = plain(checkouts, score);
        let routes: Vec<Route> = checkouts.list(score).unwrap().collect();
        prop_assert_eq!(checkouts.count(score).unwrap(), expected.len().into());
        prop_assert_eq!(routes.len(), expected.len());
        prop_assert!(routes.iter().all(|route| checkouts.opens(route.first())));
        let listed = routes.iter().map(|route| canonical(checkouts, route.beds().to_vec()));
        prop_assert_eq!(listed.collect::<BTreeSet<_>>(), expected);
    }
}

#[test]
fn the_published_totals_agree() {
    for (rule, all, below_100, nine_darters) in [
        (Rule::Double, 42_336u32, 38_182u32, 3_944u32),
        (Rule::Master, 82_656, 71_120, 223_026),
        (Rule::Straight, 124_992, 111_988, 223_026),
    ] {
        let checkouts = Checkouts::new(Rules::default().with_out(rule));
        assert_eq!(checkouts.count_all(), Ok(all.into()));
        assert_eq!(checkouts.count_below(100), Ok(below_100.into()));
        let ordered = checkouts.with_darts(9).with_order(true);
        assert_eq!(ordered.count(501), Ok(nine_darters.into()));
    }
}

#[test]
fn the_perfect_legs_agree() {
    for (in_rule, score, darts, ways) in [
        (Rule::Double, 501, 9, 574usize),
        (Rule::Straight, 301, 6, 15_681),
        (Rule::Straight, 701, 12, 286),
        (Rule::Straight, 1001, 17, 816),
    ] {
        let checkouts = Checkouts::new(Rules::default().with_in(in_rule));
        let checkouts = checkouts.with_darts(darts).with_order(true);
        assert_eq!(checkouts.count(score), Ok(ways.into()));
        assert_eq!(checkouts.list(score).unwrap().count(), ways);
    }
}

#[test]
fn counts_do_not_overflow() {
    let checkouts = Checkouts::new(Rules::default()).with_darts(30);
    let lead_ups: BigUint = (0..30).map(|darts| BigUint::from(62u8).pow(darts)).sum();
    assert_eq!(checkouts.with_order(true).count_all(), Ok(lead_ups * 21u8));
}
