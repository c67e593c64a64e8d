//! Describes an aim in words: it names the bed, and the direction from the middle of that bed.

use crate::board::{self, Band, NUMBERS, SECTOR_ANGLE, WIRE_RADII};
use crate::{Bed, DARTS_IN_A_TURN, Point, Ring, Rules};

/// No player can aim more finely than this many millimetres, so a smaller offset is not mentioned.
const NOTICEABLE: f64 = 2.5;

/// The text says "well towards" a neighbouring number if the aim is at least this share of the way
/// from the middle of its bed to the edge.
const WELL_TOWARD: f64 = 0.6;

/// An aim in a single bed is described as "near" a ring that is at most this many mm away.
const NEAR: f64 = 14.0;

/// An aim that is more than this many millimetres outside the board is just called "well off the
/// board".
const WELL_OFF: f64 = 100.0;

/// Describes `aim` in the words that a darts player would use.
///
/// ```
/// use parlor_darts::{Point, Rules, describe};
///
/// let aim = Point { x: -37.0, y: -96.0 };
/// assert_eq!(describe(aim, Rules::default()), "T19, a little towards the 7");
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

/// Returns the instruction for a dart that is meant for `bed`, such as "Go for S20 to leave 32".
///
/// The text includes `leaves`, the remaining score, if that is from 1 to 180. If `aim` is not in
/// the middle of the bed, a second sentence says in which direction to aim.
pub(crate) fn go_for(bed: Bed, aim: Point, leaves: Option<u32>) -> String {
    let mut text = match bed {
        Bed::INNER_BULL => "Go for the bull".to_owned(),
        Bed::OUTER_BULL => "Go for the outer bull".to_owned(),
        _ => format!("Go for {bed}"),
    };
    if let Some(leaves) =
        leaves.filter(|left| (1..=DARTS_IN_A_TURN * Bed::MAX_POINTS).contains(left))
    {
        text += &format!(" to leave {leaves}");
    }
    let radius = aim.radius();
    let (outward, neighbour) = match board::sector_of(bed) {
        None => (0.0, (radius >= NOTICEABLE).then(|| aim.sector())),
        Some(sector) => {
            let offset = aim.sectors_from(sector);
            let neighbour = board::wrap_sector(sector.cast_signed() + offset.signum() as isize);
            let outward = match bed.ring() {
                // A single is long in the radial direction. So mention the radial offset only if
                // the aim is beyond the single's outer edge.
                Ring::Single => (radius - WIRE_RADII[4]).max(0.0),
                _ => radius - Point::centre_of(bed).radius(),
            };
            let is_aside = offset.abs() * SECTOR_ANGLE * radius >= NOTICEABLE;
            (outward, is_aside.then_some(neighbour))
        }
    };
    let depth = if outward > 0.0 {
        "to the outside"
    } else {
        "to the inside"
    };
    let ways = [
        (outward.abs() > NOTICEABLE).then(|| depth.to_owned()),
        neighbour.map(|sector| format!("towards the {}", NUMBERS[sector])),
    ];
    match Vec::from_iter(ways.into_iter().flatten())
        .join(", ")
        .as_str()
    {
        "" => text,
        ways => format!("{text}. Aim a little {ways}"),
    }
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

/// Returns a phrase that says which edge of its bed the aim is near: the inner or the outer one.
/// Returns `None` if the aim is near neither.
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

/// Returns a phrase such as "a little towards the 7" if `aim` is clearly off its sector's centre.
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
        .then(|| format!("{degree} towards the {neighbour}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bed_comes_first_and_then_the_side_to_aim_at() {
        for (bed, x, y, leaves, expected) in [
            (
                "D20",
                0.0,
                182.0,
                0,
                "Go for D20. Aim a little to the outside",
            ),
            (
                "S20",
                -9.0,
                130.0,
                32,
                "Go for S20 to leave 32. Aim a little towards the 5",
            ),
            (
                "T20",
                4.0,
                99.0,
                441,
                "Go for T20. Aim a little to the inside, towards the 1",
            ),
            ("D25", 1.0, 1.0, 0, "Go for the bull"),
        ] {
            assert_eq!(
                go_for(bed.parse().unwrap(), Point { x, y }, Some(leaves)),
                expected
            );
        }
    }

    #[test]
    fn aims_are_put_in_a_players_words() {
        for (x, y, expected) in [
            (0.5, 103.0, "T20"),
            (-13.0, 105.5, "T20, at the outer wire, well towards the 5"),
            (
                155.0,
                -6.0,
                "the outer S6, near the double, a little towards the 10",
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
