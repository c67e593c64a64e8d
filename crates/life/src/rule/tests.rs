use proptest::prelude::*;

use super::*;
use crate::plain;

const CONWAY_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

fn parsed(text: &str) -> Rule {
    text.parse().unwrap()
}

#[test]
fn each_spelling_has_its_canonical_form() {
    for (spelling, canonical) in [
        ("b3s23", "B3/S23"),
        ("23/3", "B3/S23"),
        ("B3/23", "B3/S23"),
        ("3/S23", "B3/S23"),
        ("23/B3", "B3/S23"),
        (" B3 / S32 ", "B3/S23"),
        ("Life", "B3/S23"),
        ("S245/B368", "B368/S245"),
        ("B234", "B234/S"),
        ("/2", "B2/S"),
        ("B/S012345678", "B/S012345678"),
        ("B0/S8", "B0/S8"),
        ("B2nic/S", "B2cin/S"),
        ("B2ceikn_S12", "B2-a/S12"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("B2aceikn3/S", "B23/S"),
        ("B2-3/S", "B23/S"),
        ("B2-aceikn3/S", "B3/S"),
        ("2-i34q/3", "B3/S2-i34q"),
        ("tlife", "B3/S2-i34q"),
        ("Day & Night", "B3678/S34678"),
        ("high-life", "B36/S23"),
        ("Seeds", "B2/S"),
        ("b2s34h", "B2/S34H"),
        ("012/13v", "B13/S012V"),
        ("23/36/2", "B36/S23"),
        ("w22", "W22"),
        ("mapAAD//w==", "MAPAAD//w"),
        (CONWAY_MAP, CONWAY_MAP),
    ] {
        assert_eq!(parsed(spelling).to_string(), canonical);
    }
    assert_eq!(parsed(CONWAY_MAP).table, Rule::default().table);
}

#[test]
fn a_hexagonal_map_starts_with_the_north_as_in_golly() {
    let second_bit = parsed("MAPQAAAAAAAAAAAAAAAAAAAAA").table;
    assert!(second_bit.get(0o200) && !second_bit.get(0o001));
}

#[test]
fn the_letters_of_a_count_share_out_its_arrangements() {
    for block in (1..0o757).filter(|block| block & CENTRE == 0) {
        let letter = hensel::letter_of(block).unwrap();
        let rule = parsed(&format!("B{}{letter}/S", block.count_ones()));
        assert!(rule.table.get(block) && [1, 2, 4, 8].contains(&rule.table.count()));
    }
}

#[test]
fn what_cannot_be_run_is_named_by_its_family() {
    for (text, cause) in [
        ("345/2/4", "a Generations rule, with 4 states"),
        ("B2/S/C3", "a Generations rule, with 3 states"),
        ("g5b2s345", "a Generations rule, with 5 states"),
        ("R5,C0,M1,S34..58,B34..45,NM", "a Larger than Life rule"),
        ("LifeSuper", "26 states"),
        ("Langtons-Loops", "a rule table or an unknown name"),
        ("Banks-I", "a rule table or an unknown name"),
        ("Conway--", "an unknown name"),
        ("-Life", "an unknown name"),
        ("B45/S34L", "a triangular rule"),
        ("B2/S1xLV", "a triangular rule"),
        ("B3/S23|B36/S23", "an alternating rule"),
        ("B3/S23/D", "`/d` is not part of the notation"),
        ("", "an unknown name"),
        ("3", "an unknown name"),
        ("LifeHistory", "a History rule"),
        ("B9/S23", "a count from 0 to 8"),
        ("B3/S23:T8,8", "not part of the notation"),
        ("W23", "an even number"),
        ("MAPAAAA", "86, 22 or 6 digits"),
        ("B2o/S2m34H", "other than Moore's"),
        ("B5/S2V", "a count from 0 to 4"),
        (
            "B1a/S",
            "`a` is not one of Hensel's letters for a count of 1",
        ),
    ] {
        let refusal = text.parse::<Rule>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(plain::seeded(300))]

    #[test]
    fn a_rule_is_read_back_from_its_spelling(rule in plain::any_rule()) {
        prop_assert_eq!(parsed(&rule.to_string()), rule);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "(MAP|[bsgwrhvcaé/_,=0-9-]){0,12}") {
        if let Ok(rule) = text.parse::<Rule>() {
            prop_assert_eq!(parsed(&rule.to_string()), rule);
        }
    }
}
