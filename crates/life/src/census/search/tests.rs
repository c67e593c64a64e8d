//! Checks the search against `identify`, against lifelib's results, and against itself.

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::Level;

use super::runner::{End, Runner};
use super::start::Start;
use super::*;
use crate::census::limits::Poller;
use crate::census::tests::{RULES, identity_within};
use crate::census::{Code, Identity, Limits, Measure, Remains, Unsettled, identify};
use crate::plain::{self, GLIDER_GUN};

fn search(seed: &str, numbers: Range<u64>, symmetry: &str, rule: &str) -> Search {
    let (symmetry, rule) = (symmetry.parse().unwrap(), rule.parse().unwrap());
    let mut search = Search::starting_at(seed, numbers.start, symmetry, rule).keep_each();
    search.run(numbers.end - numbers.start, |_| Continue(()));
    search
}

fn spelled(remains: &Remains) -> String {
    let counts = remains
        .codes
        .iter()
        .map(|(code, count)| format!("{code}:{count}"));
    counts.collect::<Vec<_>>().join(" ")
}

/// Lists the codes of the growth and of the classes that `census` has, with their counts.
fn unusual(census: &Census) -> Vec<String> {
    let codes = census
        .findings
        .codes
        .iter()
        .filter(|(code, _)| code.apgcode().is_none());
    codes
        .map(|(code, tally)| format!("{code}:{}", tally.count()))
        .collect()
}

fn census_of_list(list: &str) -> Census {
    let search = PatternSearch {
        keeps_each: true,
        ..PatternSearch::default()
    };
    let found = search.run(list.as_bytes(), |_| Continue(()));
    assert_eq!(found.end, Ok(Continue(())));
    found.census
}

/// Checks each soup that settles, and the record for the time to settle, against `identify`.
#[track_caller]
fn check_with_identify(census: &Census) {
    let mut longest = None;
    for (sample, remains) in census.findings.each.as_ref().unwrap() {
        if remains.unsettled.is_some() {
            continue;
        }
        let id = census.id(sample).unwrap();
        let identity = identify(&id.pattern(), Limits::new(), |_| Continue(())).unwrap();
        let (Identity::Dies { at } | Identity::Settles { at, .. }) = identity else {
            panic!("{id}: {identity:?}");
        };
        let ash = identity.ash().unwrap_or_default();
        let expected = ash.iter().map(|(code, &count)| (Code::from(code), count));
        assert_eq!(remains.codes, expected.collect(), "{id}");
        longest = longest.max(Some(u64::from(at)));
    }
    let record = census.findings.records.get(&Measure::SettlesAt);
    assert_eq!(record.map(|record| record.value), longest);
}

#[test]
fn hexagonal_soups_leave_the_ash_that_lifelib_finds() {
    for (soup, ash) in [
        (0, "xp2_13:1 xp2_142:1 xp2_145:1 xp2_3:2 xp4_29:1"),
        (1, "xp2_142:2 xp2_3:1 xp4_14g:1"),
        (128, "xp2_13:1 xp2_3:4 xp2_4821:1"),
        (719, "xp12_387:1 xp2_3:1 xp3_356:1 xp4_29:2"),
    ] {
        let each = search("k_test", soup..soup + 1, "C1", "B2/S34H")
            .census
            .findings
            .each;
        assert_eq!(spelled(each.unwrap().values().next().unwrap()), ash);
    }
}

#[test]
fn the_search_agrees_with_identify_and_its_codes_are_working_objects() {
    for rule in RULES {
        let census = search("k_test", 0..40, "C1", rule).census;
        check_with_identify(&census);
        let codes: Vec<_> = census
            .findings
            .codes
            .keys()
            .filter_map(Code::apgcode)
            .collect();
        assert!(!codes.is_empty(), "{rule}");
        for code in codes {
            let identity = identity_within(&format!("{code}/{rule}"), Limits::new());
            assert!(
                matches!(identity, Identity::Periodic { apgcode, .. } if apgcode == Some(code))
            );
        }
    }
}

#[test]
fn the_search_agrees_with_identify_in_every_symmetry() {
    for symmetry in SoupSymmetry::all() {
        for rule in ["Life", "Day & Night", "B2/S34H", "B0123478/S01234678"] {
            check_with_identify(&search("other", 0..5, symmetry.name(), rule).census);
        }
    }
}

#[test]
fn the_most_basic_instructions_give_the_same_ash() {
    for rule in ["Life", "Day & Night", "tlife"] {
        let [best, basic] = [Level::new(), Level::baseline()].map(|level| {
            let (mut runner, mut objects) = (Runner::new(&rule.parse().unwrap()), Vec::new());
            runner.evolution.recogniser.classifier.rule().kernel.level = level;
            let (go_on, mut start) = (&mut |_| Continue(()), Start::default());
            for (number, symmetry) in SoupSymmetry::all().enumerate() {
                start.set_soup(
                    Layout::new(symmetry, runner.rule()),
                    &format!("k_test{number}"),
                );
                let end = runner.run(&start, &mut Poller::new(go_on), |object| {
                    objects.push(object.clone());
                });
                assert!(
                    matches!(end, Ok(End::Settled { .. })),
                    "soup {number} of {rule}"
                );
            }
            objects
        });
        assert_eq!(best, basic, "{rule}");
    }
}

#[test]
fn threads_and_interruptions_change_nothing() {
    let mut stopped = Search::new("k_test", Rule::CONWAY).keep_each();
    let until_one_batch = |census: &Census| {
        if census.soups() > 0 {
            Break(())
        } else {
            Continue(())
        }
    };
    plain::on_threads(3, || stopped.run(1_000_000, until_one_batch));
    stopped.run(300, |_| Continue(()));
    let soups = 0..stopped.census.soups();
    let unbroken = plain::on_threads(1, || search("k_test", soups, "C1", "Life"));
    assert_eq!(stopped.census, unbroken.census);
}

#[test]
fn a_merge_counts_each_soup_once_however_the_searches_overlap() {
    let part = |numbers| search("a", numbers, "C2_4", "Life");
    let whole = part(0..100).census;
    for (first, second, common) in [
        (60..100, 0..60, 0),
        (0..60, 50..100, 10),
        (0..90, 20..100, 70),
        (0..90, 5..100, 85),
        (30..40, 0..100, 10),
    ] {
        let mut total = part(first);
        assert_eq!(
            total.merge(part(second).census, |_, _| Continue(())),
            Ok(common)
        );
        assert_eq!(total.census, whole);
    }
}

#[test]
fn a_merge_with_a_haul_of_the_same_soups_keeps_the_records() {
    let mut saved = search("a", 0..10, "C1", "Life").census;
    saved.findings.each = None;
    for end in [10, 20] {
        let haul = search("a", 0..end, "C1", "Life").census.to_haul().unwrap();
        let haul = Census::from_haul(haul.as_bytes()).unwrap();
        for (first, second) in [(&saved, &haul), (&haul, &saved)] {
            let mut total = Search::resume(first.clone());
            assert_eq!(total.merge(second.clone(), |_, _| Continue(())), Ok(10));
            assert_eq!(total.census.findings.records, saved.findings.records);
            assert_eq!(total.census == saved, end == 10);
        }
    }
}

#[test]
fn a_merge_sees_that_two_seeds_have_the_same_soups() {
    let mut total = search("node1", 0..100, "C1", "Life");
    let other = search("node11", 0..30, "C1", "Life").census;
    assert_eq!(total.merge(other, |_, _| Continue(())), Ok(10));
    let mut expected = search("node", 10..20, "C1", "Life").census.findings;
    for numbers in [110..200, 1110..1130] {
        expected.add(search("node", numbers, "C1", "Life").census.findings);
    }
    expected.each = None;
    assert_eq!(
        (total.census.soups(), total.census.findings),
        (120, expected)
    );
}

#[test]
fn growth_gets_the_codes_that_apgsearch_gives() {
    let (block_layer, five_by_five) = ("6bo$4bob2o$4bobo$4bo$2bo$obo!", "3obo$o$3b2o$b2obo$obobo!");
    let census = census_of_list(&format!("{block_layer}\n{GLIDER_GUN}\n{five_by_five}"));
    let gun = "yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03:1";
    let block_layers = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac:2";
    assert_eq!(unusual(&census), [block_layers, gun]);
    assert_eq!(census.findings.unsettled[&Unsettled::Grows].count(), 3);
    let replicator = census_of_list("x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!");
    assert_eq!(unusual(&replicator), ["zz_REPLICATOR:1"]);
    let spacefiller = census_of_list("x = 1, y = 1, rule = B12345678/S012345678\no!");
    assert_eq!(unusual(&spacefiller), ["zz_QUADRATIC:1"]);
}

#[test]
fn a_rule_that_explodes_is_counted_as_such() {
    for rule in ["Seeds", "Maze", "B1/S1", "W30"] {
        let census = search("k_test", 0..3, "C1", rule).census;
        assert_eq!(
            census.findings.unsettled[&Unsettled::Explodes].count(),
            3,
            "{rule}"
        );
        assert_eq!(unusual(&census), ["zz_EXPLOSIVE:3"]);
    }
}

#[test]
fn unusual_patterns_get_their_class_and_set_the_records() {
    // A glider flies to a block, and both vanish.
    let late_death = |distance: u32| format!("bo$2bo$3o{distance}${distance}b2o${distance}b2o!\n");
    let blocks = format!("{}!\n", format!("{0}${0}3$", "2o2b".repeat(40)).repeat(20));
    let census = census_of_list(&(late_death(130) + &late_death(6300) + &blocks));
    let classes = [
        "megasized_32h:1",
        "messless_251h:1",
        "messless_5h:1",
        "methuselah_25k:1",
    ];
    assert_eq!(unusual(&census), classes);
    let records = census.findings.records.values();
    let records: Vec<_> = records
        .map(|record| (record.sample.name(), record.value / 100))
        .collect();
    assert_eq!(records, [("1", 251), ("1", 251), ("2", 32)]);
}

#[test]
fn a_soup_that_outgrows_the_board_is_followed_to_its_end() {
    check_with_identify(&search("k_cmp", 5560..5561, "C2_4", "Life").census);
    // LifeWiki's 47575M, which Adam P. Goucher found with apgsearch.
    let census = census_of_list(
        "5b2ob2o2bob2o$2bo2bo4b3obo$o2b2obobob2o3bo$bob2o3b2o2b3o$3o8b2o2bo$bob3o4b3ob2o$\
        bob4obob3o$ob2obo2bo3b3o$2b4o2b4o2bo$6b2o2bobob2o$o3bo2bo2b5o$2b4o3b7o$\
        o2b2o2bob2ob3o$o2bo3b2o3bobo$2ob2obob8o$6o3bobo!",
    );
    assert!(unusual(&census).contains(&"methuselah_47k:1".into()));
    assert_eq!(census.findings.records[&Measure::SettlesAt].value, 47_575);
}

#[test]
fn a_large_ash_is_not_an_explosion_in_conways_rule() {
    // The pulsar makes the soup leave the board, and its population is then counted.
    let pulsar = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$\
        o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o";
    let blocks = format!("{0}${0}4$", "2o3b".repeat(100)).repeat(30);
    let mut start = Start::of_pattern(&format!("{blocks}9${pulsar}!").parse().unwrap()).unwrap();
    (start.is_random, start.scale) = (true, 1);
    let mut objects = 0;
    let go_on = &mut |_| Continue(());
    let end = Runner::new(&Rule::CONWAY).run(&start, &mut Poller::new(go_on), |_| objects += 1);
    assert!(matches!(end, Ok(End::Settled { .. })));
    assert_eq!(objects, 3001);
}

#[test]
fn a_list_may_mix_formats_and_rules() {
    let list = "#N Blinker\nx = 3, y = 1\n3o! A remark\nand another, see https://example.org\n\
        2o$\n2o!x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n\
        !Name: Tub\n.O\nO.O\n.O\n\n!Name: Two blocks\nOO\nOO\n\n\nOO\nOO\n\
        xs6_696\n# Ships\n4, B2/S, 1, 0, 1, bo$o$o$bo!\nsoup:k_test2\n\
        #Life 1.06\n0 0\n#C Far away\n900 0\n901 0\n902 0\n";
    let census = census_of_list(list);
    let found: Vec<_> = census
        .findings
        .each
        .as_ref()
        .unwrap()
        .values()
        .map(spelled)
        .collect();
    let soup = "xp2_7:3 xs4_33:2 xs5_253:1";
    let expected = [
        "xp2_7:1",
        "xs4_33:1",
        "xq4_153:1",
        "xs4_252:1",
        "xs4_33:2",
        "xs6_696:1",
    ];
    assert_eq!(
        found,
        [&expected[..], &["xq1_69:1", soup, "xp2_7:1"]].concat()
    );
    assert_eq!(census.rule(), None);
    let speeds: Vec<_> = census.speeds().into_values().collect();
    assert_eq!(speeds, ["c orthogonal", "c/4 diagonal"]);
}

/// Returns what a single soup leaves.
fn remains_of(seed: &str, number: u64, symmetry: &str, rule: &str) -> Remains {
    let census = search(seed, number..number + 1, symmetry, rule).into_census();
    census.findings.each.unwrap().into_values().next().unwrap()
}

#[test]
fn generations_soups_leave_the_ash_that_lifelib_finds() {
    for (rule, soup, ash) in [
        ("g7b34s1256", 1, "xp7_156_02_02:1 xs2_12:3 xs2_3:6"),
        ("g7b34s1256", 5, "xs2_12:5 xs2_3:9 xs4_1248:1"),
        (
            "g4b2s345",
            0,
            "xq1_11_66_22:3 xq1_48zw11_36oo_24gg:1 xq1_hh_66z33_22z11:1 xq4_w304e1e6_b207106_2w3w6:2",
        ),
    ] {
        assert_eq!(spelled(&remains_of("k_test", soup, "C1", rule)), ash);
        assert_eq!(crate::soup::catagolue_name(&rule.parse().unwrap()), rule);
    }
}

#[test]
fn a_symmetric_generations_soup_leaves_the_ash_that_identify_finds() {
    for number in 0..10 {
        let identity = identity_within(&format!("soup:D8_1/a{number}/g7b34s1256"), Limits::new());
        let ash = identity.ash().unwrap_or_default();
        let expected = ash.iter().map(|(code, &count)| (Code::from(code), count));
        assert_eq!(
            remains_of("a", number, "D8_1", "1256/34/7").codes,
            expected.collect()
        );
    }
}
