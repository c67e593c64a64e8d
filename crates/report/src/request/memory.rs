//! An amount of memory, as the value of an option.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// The allowed sizes in bytes: from 1 MiB, which is enough for a small pattern, to 1 PiB.
const RANGE: RangeInclusive<f64> = (1_u64 << 20) as f64..=(1_u64 << 50) as f64;

/// An amount of memory, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory(pub usize);

super::from_str!(Memory: "number | string");

impl FromStr for Memory {
    type Err = &'static str;

    /// Parses a size such as `512M`. Units are powers of 1,024: `k`, `kb` and `kib` are all equal.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.trim_end_matches(char::is_alphabetic);
        let unit_bits = match text[number.len()..].to_ascii_lowercase().as_str() {
            "k" | "kb" | "kib" => Some(10),
            "" | "m" | "mb" | "mib" => Some(20),
            "g" | "gb" | "gib" => Some(30),
            "t" | "tb" | "tib" => Some(40),
            _ => None,
        };
        let count = number.trim().parse::<f64>().ok();
        match count
            .zip(unit_bits)
            .map(|(count, bits)| count * 2_f64.powi(bits))
        {
            Some(bytes) if RANGE.contains(&bytes) => Ok(Self(bytes as usize)),
            _ => Err("expected a size from 1M to 1024T, such as 512M or 8G"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_takes_the_usual_units() {
        for text in ["512", "512M", "512 MiB", "512mb", "0.5G", "524288k"] {
            assert_eq!(text.parse(), Ok(Memory(512 << 20)), "{text}");
        }
        for text in ["", "0", "-1G", "1k", "1X", "NaN", "inf", "9999T"] {
            assert!(text.parse::<Memory>().is_err(), "{text}");
        }
    }
}
