//! Tests the ids of soups, and the lines of `.sss` files.

use crate::census::{SoupId, SoupSymmetry};
use crate::format::{Reader, read};
use crate::pattern::Pattern;
use crate::plain::GLIDER;

fn pattern(text: &str) -> Pattern {
    read(text.as_bytes()).unwrap()
}

#[test]
fn an_id_is_read_back_as_its_soup() {
    let rules = [
        "Life",
        "tlife",
        "B2/S34H",
        "B013468/S02",
        "W22",
        "MAPAAD//w",
    ];
    for (symmetry, rule) in SoupSymmetry::all().zip(rules.iter().cycle()) {
        for name in ["k_test0", " a b7", "D8_1/x0", "x/b3s23", "2024/05/12"] {
            let id = SoupId::new(name, symmetry, rule.parse().unwrap());
            assert_eq!(pattern(&id.to_string()), id.pattern(), "{id}");
        }
    }
}

#[test]
fn an_id_may_leave_out_its_symmetry_and_rule() {
    assert_eq!(pattern("soup:a1"), pattern("soup:c1/a1/B3/S23"));
    assert_eq!(
        pattern("soup:2024/05/12"),
        pattern("soup:C1/2024/05/12/b3s23")
    );
    let reader = Reader::with_rule_string("B2/S34H").unwrap();
    let replaced = reader.read(b"soup:C2_4/a1/b36s23").unwrap().into_pattern();
    assert_eq!(replaced, pattern("soup:C2_4/a1/b2s34h"));
}

#[test]
fn an_id_that_could_mean_another_soup_is_refused() {
    for (id, cause) in [
        ("soup:D8_2/a1", "one of the symmetries"),
        ("soup:G1/a1", "one of the symmetries"),
        ("soup:32x32/a1", "one of the symmetries"),
        ("soup:a1/b36s23", "could be a rule"),
        ("soup:C1/a1/b39s23", "not supported"),
        ("soup:a1\nsoup:a2", "nothing after"),
    ] {
        let error = read(id.as_bytes()).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn the_first_ship_of_a_list_is_read() {
    let file = b"# Ships\n5, B36/S23, 1, 1, 4, bo$2bo$3o!\n3, B2/S, 1, 0, 1, o$o!\n";
    let reading = Reader::new().read(file).unwrap();
    assert_eq!(reading.warnings()[0].place().line(), 3);
    let ship = reading.into_pattern();
    assert_eq!(ship.cells().to_vec(), GLIDER);
    assert_eq!(ship.spelled_rule(), "B36/S23");
    assert!(read(b"5, B3/S23, 1, 1, 4, bo$2bo").is_err());
}
