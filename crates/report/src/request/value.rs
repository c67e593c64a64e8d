//! The types that an option's value can have.

use std::ops::RangeInclusive;
use std::time::Duration;

/// The type of an option's value. Values from the command line and from JavaScript arrive as text.
pub trait Value: Sized {
    /// The TypeScript type of what a caller may pass.
    const TYPESCRIPT: &str;
    /// If the value is one of a fixed set of words: each word, with its help.
    const CHOICES: &[(&str, &str)] = &[];

    /// Reads a value. The error says what was expected.
    fn parse(text: &str) -> Result<Self, String>;
}

/// Implements [`Value`] for a type by using its `FromStr`. Example: `from_str!(Sigma: "number");`.
macro_rules! from_str {
    ($type:ty: $typescript:expr) => {
        impl $crate::request::Value for $type {
            const TYPESCRIPT: &str = $typescript;

            fn parse(text: &str) -> std::result::Result<Self, String> {
                text.parse::<Self>().map_err(|error| error.to_string())
            }
        }
    };
}
pub(crate) use from_str;

/// Implements [`Value`] for a type whose values are a fixed set of words. Letter case is ignored.
///
/// Each line is `"word" => value, "help";`. More spellings may follow the word, after a `|`.
macro_rules! choices {
    ($type:ty { $($word:literal $(| $alias:literal)* => $value:expr, $help:literal;)+ }) => {
        impl $crate::request::Value for $type {
            const TYPESCRIPT: &str = concat!($(" | \"", $word, "\""),+).split_at(3).1;
            const CHOICES: &[(&str, &str)] = &[$(($word, $help)),+];

            fn parse(text: &str) -> std::result::Result<Self, String> {
                match text.to_ascii_lowercase().as_str() {
                    $($word $(| $alias)* => Ok($value),)+
                    _ => Err(format!("expected one of {}", [$($word),+].join(", "))),
                }
            }
        }
    };
}
pub(crate) use choices;

from_str!(String: "string");
from_str!(bool: "boolean");

impl Value for f64 {
    const TYPESCRIPT: &str = "number";

    fn parse(text: &str) -> Result<Self, String> {
        let number = text.parse().ok().filter(|number: &Self| number.is_finite());
        number.ok_or_else(|| "expected a number".to_owned())
    }
}

impl Value for u32 {
    const TYPESCRIPT: &str = "number";

    fn parse(text: &str) -> Result<Self, String> {
        whole_number(text, 0..=Self::MAX)
    }
}

impl Value for u64 {
    const TYPESCRIPT: &str = "number | bigint | string";

    fn parse(text: &str) -> Result<Self, String> {
        whole_number(text, 0..=Self::MAX)
    }
}

/// Parses a whole number that must be in `range`. Exponent notation such as `2e6` is allowed.
pub fn whole_number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<u64> + PartialOrd + std::fmt::Display,
{
    let read = || {
        let (digits, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let scale = 10_u64.checked_pow(power.parse().ok()?)?;
        let number = digits.parse::<u64>().ok()?.checked_mul(scale)?;
        T::try_from(number)
            .ok()
            .filter(|number| range.contains(number))
    };
    read().ok_or_else(|| {
        format!(
            "expected a whole number from {} to {}",
            range.start(),
            range.end()
        )
    })
}

/// A length of time, given in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(pub Duration);

impl Value for Seconds {
    const TYPESCRIPT: &str = "number";

    fn parse(text: &str) -> Result<Self, String> {
        const YEAR: u32 = 365 * 24 * 3600;
        match text.parse::<f64>() {
            Ok(seconds) if seconds > 0.0 && seconds <= YEAR.into() => {
                Ok(Self(Duration::from_secs_f64(seconds)))
            }
            _ => Err(format!(
                "expected a number of seconds above 0 and at most {YEAR}"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_are_positive_and_finite() {
        assert_eq!(
            Seconds::parse("0.25"),
            Ok(Seconds(Duration::from_millis(250)))
        );
        for bad in ["0", "-1", "NaN", "inf", "1e300", "", "1s"] {
            assert!(Seconds::parse(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_whole_number_is_exact_and_in_its_range() {
        let read = |text| whole_number(text, 1..=u64::MAX).ok();
        assert_eq!(
            ["7", "2e3", "1e+19"].map(read),
            [7, 2000, 10_u64.pow(19)].map(Some)
        );
        assert_eq!(
            ["0", "-1", "1.5", "1e-1", "2e19", "e3", ""].map(read),
            [None; 7]
        );
    }
}
