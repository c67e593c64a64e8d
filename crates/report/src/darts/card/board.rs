//! The card's board, as SVG in millimetres, in which each bed can be clicked.

use std::f64::consts::TAU;

use parlor_darts::board::{self, NUMBERS, WIRE_RADII};
use parlor_darts::{Bed, Point, Rules};

/// The numbers are drawn outside the double ring, where a click counts as a miss.
const NUMBER_RADIUS: f64 = board::RADIUS + 24.0;

pub(super) fn svg(rules: Rules) -> String {
    let sectors = (0..).zip(NUMBERS).map(|(sector, number)| {
        let bearing = |offset: f64| (f64::from(sector) + offset) * TAU / NUMBERS.len() as f64;
        let shade = if sector % 2 == 0 { "dark" } else { "light" };
        let beds = WIRE_RADII[1..]
            .windows(2)
            .zip(["S", "T", "S", "D"])
            .map(|(radii, ring)| {
                let outline = outline([radii[0], radii[1]], [bearing(-0.5), bearing(0.5)]);
                let kind = if ring == "S" { "single" } else { "ring" };
                format!(
                    "<path class=\"{shade} {kind}\" data-bed=\"{ring}{number}\" d=\"{outline}\"/>\n"
                )
            });
        let Point { x, y } = Point::polar(NUMBER_RADIUS, bearing(0.0));
        format!(
            "{}<text x=\"{x:.1}\" y=\"{:.1}\">{number}</text>\n",
            beds.collect::<String>(),
            -y
        )
    });
    let bulls = [
        (Bed::OUTER_BULL, WIRE_RADII[1]),
        (Bed::INNER_BULL, WIRE_RADII[0]),
    ]
    .map(|(bed, radius)| {
        let bed = rules.counts_as(bed);
        let shade = if bed == Bed::INNER_BULL {
            "dark"
        } else {
            "light"
        };
        format!("<circle class=\"{shade} ring\" data-bed=\"{bed}\" r=\"{radius}\"/>\n")
    });
    sectors.chain(bulls).collect()
}

/// Returns the SVG path around the area between two radii and two bearings. In SVG, y runs down.
fn outline([inner, outer]: [f64; 2], [from, to]: [f64; 2]) -> String {
    let corner = |radius, bearing| {
        let Point { x, y } = Point::polar(radius, bearing);
        format!("{x:.2} {:.2}", -y)
    };
    format!(
        "M{}A{outer} {outer} 0 0 1 {}L{}A{inner} {inner} 0 0 0 {}Z",
        corner(outer, from),
        corner(outer, to),
        corner(inner, to),
        corner(inner, from),
    )
}
