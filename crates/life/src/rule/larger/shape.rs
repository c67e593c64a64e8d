//! The neighbourhoods of Larger than Life rules, as defined by Golly's help page.
//!
//! The three hexagonal shapes are sheared onto squares, so that north-east and south-west are two
//! steps away.

pub(super) enum Shape {
    Moore,
    VonNeumann,
    Circular,
    Euclidean,
    Checkerboard,
    AlignedCheckerboard,
    Cross,
    Saltire,
    Star,
    Hash,
    Hexagonal,
    Asterisk,
    Tripod,
    Gaussian,
    /// The weight of each place, row by row.
    Listed(Vec<i8>),
}

impl Shape {
    /// Reads what follows the `N` of a rule, in upper case.
    pub(super) fn parse(text: &str, range: usize) -> Result<Self, String> {
        let places = (2 * range + 1).pow(2);
        Ok(match text.split_at_checked(1).unwrap_or_default() {
            ("M", "") => Self::Moore,
            ("N", "") => Self::VonNeumann,
            ("C", "") => Self::Circular,
            ("2", "") => Self::Euclidean,
            ("B", "") => Self::Checkerboard,
            ("D", "") => Self::AlignedCheckerboard,
            ("+", "") => Self::Cross,
            ("X", "") => Self::Saltire,
            ("*", "") => Self::Star,
            ("#", "") => Self::Hash,
            ("H", "") => Self::Hexagonal,
            ("A", "") => Self::Asterisk,
            ("3", "") => Self::Tripod,
            ("G", "") if range > 50 => return Err("a Gaussian range is at most 50".into()),
            ("G", "") => Self::Gaussian,
            _ if text.ends_with('L') => return Err("it is a triangular rule".into()),
            ("@", digits) => Self::Listed(custom(digits, places)?),
            ("W", digits) => Self::Listed(weighted(digits, places)?),
            _ => return Err("its neighbourhood is not N and one of MNC2BD+X*#HA3G@W".into()),
        })
    }

    /// Returns the weight of the neighbour that is `x` columns to the right and `y` rows below.
    /// Neither distance may be over `range`.
    pub(super) fn weight(&self, range: i64, x: i64, y: i64) -> i32 {
        let is_neighbour = match self {
            Self::Listed(weights) => {
                return weights[((y + range) * (2 * range + 1) + x + range) as usize].into();
            }
            Self::Gaussian => return ((range + 1 - x.abs()) * (range + 1 - y.abs())) as i32,
            _ if (x, y) == (0, 0) => false,
            Self::Moore => true,
            Self::VonNeumann => x.abs() + y.abs() <= range,
            Self::Circular => x * x + y * y <= range * range + range,
            Self::Euclidean => x * x + y * y <= range * range,
            Self::Checkerboard => (x + y) % 2 != 0,
            Self::AlignedCheckerboard => (x + y) % 2 == 0,
            Self::Cross => x == 0 || y == 0,
            Self::Saltire => x.abs() == y.abs(),
            Self::Star => x == 0 || y == 0 || x.abs() == y.abs(),
            Self::Hash => x.abs() == 1 || y.abs() == 1,
            Self::Hexagonal => (x - y).abs() <= range,
            Self::Asterisk => x == 0 || y == 0 || x == y,
            Self::Tripod => x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0,
        };
        is_neighbour.into()
    }
}

/// Returns the values of hexadecimal digits. A final `H` only says how to draw the grid.
pub(super) fn hexadecimal(text: &str) -> Option<Vec<u8>> {
    let digits = text.strip_suffix('H').unwrap_or(text).chars();
    digits
        .map(|digit| digit.to_digit(16).map(|value| value as u8))
        .collect()
}

/// Reads one bit for each of `places`, except the centre.
fn custom(text: &str, places: usize) -> Result<Vec<i8>, String> {
    let wanted = places / 4;
    let digits = hexadecimal(text)
        .filter(|digits| digits.len() == wanted)
        .ok_or_else(|| format!("at this range, N@ needs {wanted} hexadecimal digits"))?;
    let bits = |digit: u8| [3, 2, 1, 0].map(|bit| (digit >> bit & 1) as i8);
    let mut weights: Vec<_> = digits.into_iter().flat_map(bits).collect();
    weights.insert(places / 2, 0);
    Ok(weights)
}

/// Reads one or two digits for each of `places`. The highest bit of a weight is its sign.
fn weighted(text: &str, places: usize) -> Result<Vec<i8>, String> {
    let twice = 2 * places;
    let digits = hexadecimal(text)
        .filter(|digits| [places, twice].contains(&digits.len()))
        .ok_or_else(|| format!("at this range, NW needs {places} or {twice} hexadecimal digits"))?;
    let weight = |digits: &[u8]| {
        let size = (digits[1..].iter()).fold(digits[0] & 7, |high, low| high << 4 | low) as i8;
        if digits[0] < 8 { size } else { -size }
    };
    Ok(digits.chunks(digits.len() / places).map(weight).collect())
}
