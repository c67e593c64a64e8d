//! Tests what each format writes, what information it keeps, and which patterns it refuses.

use num_bigint::BigInt;
use proptest::prelude::*;

use crate::format::{Format, WriteError, read};
use crate::pattern::tests::cell_lists;
use crate::pattern::{BoundedGrid, Cells, Pattern, Point, Topology};
use crate::{Edges, Rule, plain};

const FORMATS: [Format; 5] = [
    Format::Rle,
    Format::Macrocell,
    Format::Life106,
    Format::Plaintext,
    Format::Course,
];

fn written(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    format.write(pattern, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn shape(cells: &Cells) -> Vec<(i64, i64)> {
    let list = cells.to_vec();
    list.iter()
        .map(|(x, y)| (x - list[0].0, y - list[0].1))
        .collect()
}

#[test]
fn each_format_has_its_usual_look() {
    let pattern =
        read(b"#CXRLE Pos=-2,-1 Gen=7\nx = 3, y = 3, rule = 23/36:T5,4\n2o2$2bo!").unwrap();
    let expected = [
        "#CXRLE Pos=-2,-1 Gen=7\nx = 3, y = 3, rule = B36/S23:T5,4\n2o2$2bo!\n",
        "[M2] (parlor)\n#R B36/S23:T5,4\n#G 7\n$$$$$$......**$\n4 0 0 0 1\n5 0 0 0 2\n*$\n4 4 0 0 0\n5 5 0 0 0\n6 3 0 0 6\n",
        "#Life 1.06\n#R B36/S23:T5,4\n#G 7\n-2 -1\n-1 -1\n0 1\n",
        "!Rule: B36/S23:T5,4\n!#CXRLE Pos=-2,-1 Gen=7\nOO.\n...\n..O\n",
        "1\n4 5\n0\n+++++\nXX+++\n+++++\n++X++\n",
    ];
    assert_eq!(FORMATS.map(|format| written(&pattern, format)), expected);
}

#[test]
fn only_macrocell_holds_an_astronomic_pattern() {
    let nodes = (4..=200).map(|level| format!("{level} {0} 0 0 {0}\n", level - 3));
    let pattern = read(format!("[M2]\n*$\n{}", nodes.collect::<String>()).as_bytes()).unwrap();
    for format in FORMATS
        .into_iter()
        .filter(|&format| format != Format::Macrocell)
    {
        let mut bytes = Vec::new();
        assert!(matches!(
            format.write(&pattern, &mut bytes),
            Err(WriteError::TooLarge { .. })
        ));
        assert_eq!(bytes, b"");
    }
    let copy = read(written(&pattern, Format::Macrocell).as_bytes()).unwrap();
    assert_eq!(
        copy.cells().population(),
        BigInt::from(2).pow(197).into_parts().1
    );
    assert_eq!(copy.extent(), pattern.extent());
}

#[test]
fn a_far_position_is_kept_or_refused() {
    let far = Point::new(BigInt::from(3).pow(100), -BigInt::from(5).pow(70));
    let cells = Cells::from_blocks(&far, [((0, 0), [5; 64]), ((1, 2), [1; 64])]);
    let pattern = Pattern::new(cells, Rule::CONWAY, Topology::Unbounded).unwrap();
    for format in [Format::Rle, Format::Macrocell] {
        assert_eq!(
            read(written(&pattern, format).as_bytes()).unwrap().extent(),
            pattern.extent()
        );
    }
    assert!(Format::Life106.write(&pattern, Vec::new()).is_err());
}

proptest! {
    #![proptest_config(plain::seeded(128))]

    #[test]
    fn every_format_keeps_what_it_claims(
        list in cell_lists(),
        rule in prop_oneof![Just(Rule::CONWAY), plain::any_rule()],
        edges in prop::sample::select(vec![None, Some(Edges::Dead), Some(Edges::Wrapped)]),
        generation in 0..3_u8,
    ) {
        let topology = edges.map_or(Topology::Unbounded, |edges| Topology::Bounded(BoundedGrid::new(901, 700, edges).unwrap()));
        let pattern = Pattern::new(list.iter().copied().collect(), rule.clone(), topology).unwrap().with_generation(generation.into());
        for format in FORMATS {
            let text = written(&pattern, format);
            let copy = read(text.as_bytes()).unwrap();
            prop_assert_eq!(shape(copy.cells()), shape(pattern.cells()));
            let gains_edges = format == Format::Course && edges.is_none();
            let is_kept = *copy.rule() == rule && (copy.topology() == topology || gains_edges);
            prop_assert_eq!(is_kept, !format.drops_rule_of(&pattern));
            if matches!(format, Format::Rle | Format::Macrocell | Format::Life106) {
                prop_assert_eq!(&copy.cells().to_vec(), &list);
            }
            if matches!(format, Format::Rle | Format::Macrocell) {
                prop_assert_eq!(copy.generation(), pattern.generation());
                prop_assert!(text.lines().all(|line| line.len() <= 72 || line.contains("MAP")));
            }
            let mut whole = Vec::new();
            format.write_with_state(&pattern, &mut whole).unwrap();
            prop_assert!(format == Format::Course || read(&whole).unwrap() == pattern);
        }
    }
}
