use proptest::prelude::*;

use super::neighbourhood::Neighbourhood::Moore;
use super::table::CENTRE;
use super::*;
use crate::plain;

const CONWAY_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

const BUGS: &str = "R5,C0,M1,S34..58,B34..45,NM";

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
        ("b2o/s2m3-p4omh", "B2o/S2m3-p4-pH"),
        ("LeapLife", "B2n3/S23-q"),
        ("Conway--", "B3/S2-ei3"),
        ("Hex Life", "B2o3m56/S2-p4oH"),
        ("HexLife", "B3o/S234-o6H"),
        ("B2/S/C3", "/2/3"),
        ("BriansBrain", "/2/3"),
        ("Brian’s Brain", "/2/3"),
        ("g4b2s345", "345/2/4"),
        ("345_2_4", "345/2/4"),
        ("B2/S34H/G5", "34/2/5H"),
        ("12/2nic/256", "12/2cin/256"),
        ("012/13/3v", "012/13/3V"),
        ("MAPAAD//w/3", "MAPAAD//w/3"),
        ("r5,c0,m1,s34..58,b34..45,nm", BUGS),
        ("5,34,45,34,58", BUGS),
        ("r5b34t45s34t58", BUGS),
        ("R2,C3,S9,6-8,4,B,NM", "R2,C3,S4,6-9,B"),
        ("R2,C2,S,B3,N@03ddef", "R2,C2,S,B3,N@03DDEF"),
        ("R1,C3,S6,B4,NW111101111,021", "R1,C3,S6,B4,NW111101111,021"),
        ("b3s23history", "LifeHistory"),
        ("HighLifeSuper", "B36/S23Super"),
        ("wireworld", "WireWorld"),
    ] {
        assert_eq!(parsed(spelling).to_string(), canonical);
    }
    assert_eq!(parsed(CONWAY_MAP).table(), Rule::default().table());
}

#[test]
fn a_hexagonal_map_starts_with_the_north_as_in_golly() {
    let second_bit = parsed("MAPQAAAAAAAAAAAAAAAAAAAAA").table();
    assert!(second_bit.get(0o200) && !second_bit.get(0o001));
}

#[test]
fn a_hexagonal_map_with_more_states_starts_with_the_south_east_as_in_golly() {
    const MAP: &str = "MAPQAAAAAAAAAAAAAAAAAAAAA";
    let second_bit = parsed(&format!("{MAP}/2")).table();
    assert!(second_bit.get(0o001) && !second_bit.get(0o200));
    let [history, generations] = ["History", "/3"].map(|suffix| format!("{MAP}{suffix}"));
    assert_eq!(
        parsed(&history).without_marks().unwrap().table(),
        second_bit
    );
    for spelling in [history, generations] {
        assert_eq!(parsed(&spelling).to_string(), spelling);
    }
}

#[test]
fn the_letters_of_a_count_share_out_its_arrangements() {
    for block in (1..0o757).filter(|block| block & CENTRE == 0) {
        let letter = hensel::letter_of(Moore, block).unwrap();
        let rule = parsed(&format!("B{}{letter}/S", block.count_ones()));
        assert!(rule.table().get(block) && [1, 2, 4, 8].contains(&rule.table().count()));
    }
}

#[test]
fn what_cannot_be_run_is_named_by_its_family() {
    for (text, cause) in [
        ("345/2/257", "from 2 to 256 states"),
        ("345/02/4", "cannot have B0"),
        ("R501,C0,M1,S3..5,B3..4,NM", "R and a number from 1 to 500"),
        ("R2,C0,M1,S3..26,B3..4,NM", "a count of 26"),
        ("R2,C0,M1,S5..3,B3..4,NM", "S and counts"),
        ("R2,C0,S2,B3,NL", "a triangular rule"),
        ("R2,C0,S2,B3,N@12", "6 hexadecimal digits"),
        ("R2,C0,S2,B0", "an HROT rule with B0"),
        (
            "R1,C3,S2,B3,NW111101111,01",
            "one hexadecimal weight for each state",
        ),
        ("B0/S2History", "the background blinks"),
        ("W22Super", "only two states"),
        ("LifeHistorySuper", "only a two-state rule"),
        ("LifeInvestigator", "an Investigator rule"),
        (
            "M0,2,8,12,1,10,9,11,4,6,5,14,3,7,13,15",
            "the Margolus neighbourhood",
        ),
        ("JvN29", "von Neumann's rules"),
        ("boatlife", "could mean `BoatLife` or `boatLife`"),
        ("Langtons-Loops", "needs its .rule file"),
        ("-Life", "an unknown name"),
        ("B45/S34L", "a triangular rule"),
        ("B2/S1xLV", "a triangular rule"),
        ("B3/S23|B36/S23", "an alternating rule"),
        ("B3/S23/D", "`/d` is not part of the notation"),
        ("", "an unknown name"),
        ("3", "an unknown name"),
        ("B9/S23", "a count from 0 to 8"),
        ("B3/S23:T8,8", "not part of the notation"),
        ("W23", "an even number"),
        ("MAPAAAA", "86, 22 or 6 digits"),
        ("B2c/S2V", "letters on the von Neumann"),
        ("B2a/S2H", "`a` is not one of"),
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

#[test]
fn hexagonal_letters_agree_with_a_published_table() {
    let map =
        "MAPEUQAMyIAVXcRRAAzIgBVdwCIVXcAAP/uAIhVdwAA/+4AADP/iAB37gAAM/+IAHfuiAB37gAA7oiIAHfuAADuiA";
    assert_eq!(parsed("B2o/S2m34H").table(), parsed(map).table());
    for (letter, arrangements) in [("3o", 6), ("3m", 12), ("3p", 2), ("4o", 6), ("4p", 3)] {
        // The two cells that are not neighbours have four arrangements.
        assert_eq!(
            parsed(&format!("B{letter}/SH")).table().count(),
            4 * arrangements
        );
    }
}

#[test]
fn every_name_gives_its_own_rule() {
    for (name, notation) in names::all() {
        assert_eq!(
            Rule::from_notation(notation).ok(),
            Some(parsed(name)),
            "{name}"
        );
    }
}

#[test]
fn only_a_name_may_stand_for_a_file() {
    for name in [
        "WireWorld",
        "Flock",
        "Langtons-Loops",
        "B3S23-Colour",
        "LoopHistory",
        "FlockHistory",
        "JvN29",
    ] {
        assert_eq!(Rule::file_name(name), Some(name));
    }
    for other in [
        "Life",
        "B3S23",
        "LifeHistory",
        "B36S23Super",
        "Life.rule",
        "345/2/4",
        "../Loop",
        "a\\b",
        "Two words",
        "",
    ] {
        assert_eq!(Rule::file_name(other), None, "{other}");
    }
    let missing = |text: &str| text.parse::<Rule>().unwrap_err().missing_file().is_some();
    assert_eq!(["Codd", "JvN29", "B9S23"].map(missing), [true, true, false]);
}

#[test]
fn each_family_has_gollys_colours() {
    let colours = |text| {
        (0..=4)
            .map(|state| parsed(text).colour(state))
            .collect::<Vec<_>>()
    };
    let star_wars = [[48, 48, 48], [255, 0, 0], [255, 128, 0], [255, 255, 0]];
    assert_eq!(colours("345/2/4")[..4], star_wars.map(Some));
    assert_eq!(colours("345/2/4")[4], None);
    assert_eq!(colours("WireWorld")[3], Some([255, 128, 0]));
    assert_eq!(colours("LifeHistory")[2], Some([0, 0, 128]));
    assert_eq!((colours("Life")[1], colours(BUGS)[1]), (None, None));
}

proptest! {
    #![proptest_config(plain::seeded(300))]

    #[test]
    fn a_rule_is_read_back_from_its_spelling(rule in plain::any_rule()) {
        prop_assert_eq!(parsed(&rule.to_string()), rule);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "(MAP|History|[bsgwrhvcaomé/_,=0-9-]){0,12}|R[0-3],C[0-4](,[MSBNé]?[0-9@W.-]{0,4}){0,5}") {
        if let Ok(rule) = text.parse::<Rule>() {
            prop_assert_eq!(parsed(&rule.to_string()), rule);
        }
    }
}
