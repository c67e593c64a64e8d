//! The period and displacement of a periodic pattern.

use std::iter;

use super::shape::Cell;

/// A period, and how far the pattern moves in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Motion {
    pub(super) period: u32,
    pub(super) displacement: Cell,
}

impl Motion {
    /// Returns the fewest generations after which the cells are the same again: 1 for a still life.
    pub fn period(self) -> u32 {
        self.period
    }

    /// Returns how far the pattern moves in one period, as (right, down).
    pub fn displacement(self) -> (i32, i32) {
        (self.displacement.x, self.displacement.y)
    }

    /// Returns whether the pattern moves.
    pub fn is_spaceship(self) -> bool {
        self.displacement != Cell::default()
    }

    /// Formats a spaceship's speed in the usual notation, with the fraction in lowest terms:
    /// `c/4 diagonal`, `2c/5 orthogonal` or `(2,1)c/6`.
    pub fn speed(self) -> Option<String> {
        let [x, y] =
            [self.displacement.x, self.displacement.y].map(|side| u64::from(side.unsigned_abs()));
        let common = gcd(gcd(x, y), self.period.into());
        let [longer, shorter, period] =
            [x.max(y), x.min(y), self.period.into()].map(|term| term / common);
        let unless_one = |term, text| if term == 1 { String::new() } else { text };
        let (times, over) = (
            unless_one(longer, longer.to_string()),
            unless_one(period, format!("/{period}")),
        );
        self.is_spaceship().then(|| match shorter {
            0 => format!("{times}c{over} orthogonal"),
            _ if shorter == longer => format!("{times}c{over} diagonal"),
            _ => format!("({longer},{shorter})c{over}"),
        })
    }

    /// Returns a spaceship's direction as a point of the compass, such as `south-east`. North is up.
    /// Every direction between north and north-east is `north-north-east`, and so on.
    pub fn direction(self) -> Option<String> {
        let Cell { x, y } = self.displacement;
        let vertical = if y < 0 { "north" } else { "south" };
        let horizontal = if x < 0 { "west" } else { "east" };
        let words = match [x, y].map(i32::unsigned_abs) {
            [0, 0] => return None,
            [0, _] => &[vertical][..],
            [_, 0] => &[horizontal],
            [x, y] if x == y => &[vertical, horizontal],
            [x, y] if x < y => &[vertical, vertical, horizontal],
            _ => &[horizontal, vertical, horizontal],
        };
        Some(words.join("-"))
    }

    /// Returns whether `factor` divides both the period and the displacement.
    pub(super) fn is_multiple_of(self, factor: u32) -> bool {
        let Cell { x, y } = self.displacement;
        let terms = [self.period, x.unsigned_abs(), y.unsigned_abs()];
        terms.iter().all(|term| term.is_multiple_of(factor))
    }

    /// Returns the x and y velocity, in cells per generation.
    pub(super) fn velocity(self) -> [f64; 2] {
        [self.displacement.x, self.displacement.y]
            .map(|side| f64::from(side) / f64::from(self.period))
    }
}

pub(super) fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 {
        one
    } else {
        gcd(other, one % other)
    }
}

/// Returns the least common multiple of `periods`, or `None` if it does not fit in a `u32`.
pub(super) fn common_period(periods: impl IntoIterator<Item = u32>) -> Option<u32> {
    periods.into_iter().try_fold(1_u32, |common, period| {
        common.checked_mul(period / gcd(common.into(), period.into()) as u32)
    })
}

/// Lists the distinct prime factors of `number`, by trial division.
pub(super) fn prime_factors(mut number: u32) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let smallest = (2..=number.isqrt()).find(|&factor| number.is_multiple_of(factor));
        let prime = smallest.or((number > 1).then_some(number))?;
        while number.is_multiple_of(prime) {
            number /= prime;
        }
        Some(prime)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_are_points_of_the_compass() {
        let direction = |(x, y)| {
            Motion {
                period: 9,
                displacement: Cell::new(x, y),
            }
            .direction()
            .unwrap_or_default()
        };
        assert_eq!(
            [(0, 0), (0, -2), (3, 0), (-1, 1), (1, -2), (-5, 1)].map(direction),
            [
                "",
                "north",
                "east",
                "south-west",
                "north-north-east",
                "west-south-west"
            ]
        );
    }

    #[test]
    fn speeds_are_written_in_lowest_terms() {
        for ((x, y, period), speed) in [
            ((0, 0, 2), None),
            ((1, -1, 4), Some("c/4 diagonal")),
            ((0, -2, 4), Some("c/2 orthogonal")),
            ((2, 0, 5), Some("2c/5 orthogonal")),
            ((-1, 2, 6), Some("(2,1)c/6")),
            ((1, 0, 1), Some("c orthogonal")),
        ] {
            let motion = Motion {
                period,
                displacement: Cell::new(x, y),
            };
            assert_eq!(motion.speed().as_deref(), speed);
        }
    }
}
