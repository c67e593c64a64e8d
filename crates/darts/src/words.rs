//! An aim in a player's words: the bed, and then how far from its middle.

use crate::board::{self, Band, NUMBERS, SECTOR_ANGLE, WIRE_RADII};
use crate::{Point, Rules};

/// No player can aim more finely than this many millimetres, so less is not worth saying.
const NOTICEABLE: f64 = 2.5;

/// An aim is well toward a side when it is this share of the way from the middle to the wire.
const WELL_TOWARD: f64 = 0.6;

/// An aim in a single is near another ring when it is within this many millimetres of it.
const NEAR: f64 = 14.0;

/// Farther off the board than this many millimetres, the exact aim is of no use to a player.
const WELL_OFF: f64 = 100.0;

/// An aim as a player would say it.
///
/// ```
/// use parlor_darts::{Point, Rules, describe};
///
/// let aim = Point { x: -37.0, y: -96.0 };
/// assert_eq!(describe(aim, Rules::default()), "T19, a little toward the 7");
/// ```
pub fn describe(aim: Point, rules: Rules) -> String {
    let (radius, number) = (aim.radius(), NUMBERS[aim.sector()]);
    let band = Band::at(radius);
    let mut phrases = match band {
        Band::InnerBull | Band::OuterBull => return bull(aim, rules),
        Band::Outside if radius < board::RADIUS + WELL_OFF => {
            let beyond = (radius - board::RADIUS).round().max(1.0);
            vec![format!("{beyond} mm outside D{number}")]
        }
        Band::Outside => return "well off the board".to_owned(),
        Band::InnerSingle => vec![format!("the inner S{number}")],
        Band::OuterSingle => vec![format!("the outer S{number}")],
        Band::Treble => vec![format!("T{number}")],
        Band::Double => vec![format!("D{number}")],
    };
    phrases.extend(depth(band, radius).map(str::to_owned));
    phrases.extend(lean(aim));
    phrases.join(", ")
}

fn bull(aim: Point, rules: Rules) -> String {
    let is_outer = Band::at(aim.radius()) == Band::OuterBull && !rules.has_fat_bull();
    let name = if is_outer {
        "the outer bull"
    } else {
        "the bull"
    };
    if aim.radius() < NOTICEABLE {
        name.to_owned()
    } else {
        format!("{name}, on the side of the {}", NUMBERS[aim.sector()])
    }
}

/// Where the aim lies between its bed's two circular wires.
fn depth(band: Band, radius: f64) -> Option<&'static str> {
    let [_, bull, treble_inside, treble_outside, double_inside, _] = WIRE_RADII;
    let outward = radius - band.middle();
    match band {
        Band::Treble | Band::Double if outward > NOTICEABLE => Some("at the outer wire"),
        Band::Treble | Band::Double if outward < -NOTICEABLE => Some("at the inner wire"),
        Band::InnerSingle if radius < bull + NEAR => Some("near the bull"),
        Band::InnerSingle if radius > treble_inside - NEAR => Some("near the treble"),
        Band::OuterSingle if radius < treble_outside + NEAR => Some("near the treble"),
        Band::OuterSingle if radius > double_inside - NEAR => Some("near the double"),
        _ => None,
    }
}

/// Where the aim lies between its bed's two straight wires.
fn lean(aim: Point) -> Option<String> {
    let sectors = aim.bearing() / SECTOR_ANGLE;
    let offset = sectors - sectors.round();
    let neighbour = NUMBERS[board::wrap_sector((sectors.round() + offset.signum()) as isize)];
    let degree = if 2.0 * offset.abs() < WELL_TOWARD {
        "a little"
    } else {
        "well"
    };
    (offset.abs() * SECTOR_ANGLE * aim.radius() >= NOTICEABLE)
        .then(|| format!("{degree} toward the {neighbour}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aims_are_put_in_a_players_words() {
        for (x, y, expected) in [
            (0.5, 103.0, "T20"),
            (-13.0, 105.5, "T20, at the outer wire, well toward the 5"),
            (
                155.0,
                -6.0,
                "the outer S6, near the double, a little toward the 10",
            ),
            (0.0, -60.0, "the inner S3"),
            (1.0, 1.0, "the bull"),
            (-11.0, 0.0, "the outer bull, on the side of the 11"),
            (0.0, 182.0, "12 mm outside D20"),
            (0.0, 400.0, "well off the board"),
        ] {
            assert_eq!(describe(Point { x, y }, Rules::default()), expected);
        }
    }
}
