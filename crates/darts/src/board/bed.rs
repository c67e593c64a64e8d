//! The 62 beds. A bed is one scoring area of the board, such as treble 20.

use std::fmt;

/// Single, double or treble: how many times a bed's number is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Ring {
    /// The number counts once. The outer bull is a single.
    Single = 1,
    /// The number counts twice. The inner bull is a double.
    Double = 2,
    /// The number counts three times.
    Treble = 3,
}

impl fmt::Display for Ring {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Single => "single",
            Self::Double => "double",
            Self::Treble => "treble",
        })
    }
}

impl Ring {
    pub(crate) const ALL: [Self; 3] = [Self::Single, Self::Double, Self::Treble];
}

/// A scoring area of the board. Beds are ordered by number, then by ring.
///
/// ```
/// use parlor_darts::Bed;
///
/// let bed: Bed = "t19".parse()?;
/// assert_eq!((bed.to_string(), bed.points()), ("T19".to_owned(), 57));
/// assert_eq!("Bull".parse::<Bed>()?, Bed::INNER_BULL);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bed(u8);

impl Bed {
    /// T20, the bed with the highest score.
    pub const TREBLE_20: Self = Self(59);
    /// The outer bull, written S25. It scores 25.
    pub const OUTER_BULL: Self = Self(60);
    /// The inner bull, written D25. It scores 50.
    pub const INNER_BULL: Self = Self(61);

    pub(crate) const COUNT: usize = 62;
    /// The most that one dart scores.
    pub(crate) const MAX_POINTS: u32 = 60;
    pub(crate) const BULL_NUMBER: u32 = 25;

    /// Returns the bed with this ring and number, if the board has one. The bull's number is 25.
    pub fn new(ring: Ring, number: u32) -> Option<Self> {
        match (ring, number) {
            (_, 1..=20) => Some(Self(3 * (number as u8 - 1) + (ring as u8 - 1))),
            (Ring::Single, Self::BULL_NUMBER) => Some(Self::OUTER_BULL),
            (Ring::Double, Self::BULL_NUMBER) => Some(Self::INNER_BULL),
            _ => None,
        }
    }

    /// Returns every bed, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Returns the bed's ring: single, double or treble.
    pub fn ring(self) -> Ring {
        Ring::ALL[self.index() % 3]
    }

    /// Returns the bed's number: from 1 to 20, or 25 for the bull.
    pub fn number(self) -> u32 {
        if self.is_bull() {
            Self::BULL_NUMBER
        } else {
            u32::from(self.0 / 3 + 1)
        }
    }

    /// Returns the points that a dart in this bed scores.
    pub fn points(self) -> u32 {
        self.number() * self.ring() as u32
    }

    /// Returns whether this is either ring of the bull.
    pub fn is_bull(self) -> bool {
        self >= Self::OUTER_BULL
    }

    /// Builds a bed from a ring and a number that a file gives separately. Some apps write the
    /// inner bull's number as 50.
    pub(crate) fn from_parts(ring: Ring, number: u32) -> Option<Self> {
        match number {
            50 if ring != Ring::Treble => Some(Self::INNER_BULL),
            _ => Self::new(ring, number),
        }
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Bed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.ring() {
            Ring::Single => 'S',
            Ring::Double => 'D',
            Ring::Treble => 'T',
        };
        write!(formatter, "{letter}{}", self.number())
    }
}

impl fmt::Debug for Bed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
