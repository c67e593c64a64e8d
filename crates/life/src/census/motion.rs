//! The period and displacement of a periodic pattern.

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

    /// Returns the x and y velocity, in cells per generation.
    pub(super) fn velocity(self) -> [f64; 2] {
        [self.displacement.x, self.displacement.y]
            .map(|side| f64::from(side) / f64::from(self.period))
    }
}

fn gcd(one: u64, other: u64) -> u64 {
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

#[cfg(test)]
mod tests {
    use super::*;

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
