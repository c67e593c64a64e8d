//! Formats large numbers and long rules so that they fit in a status line or a caption.

use num_bigint::BigUint;
use parlor_life::pattern::Pattern;

/// A number with more digits than this is shown in scientific notation.
const MAX_EXACT_DIGITS: usize = 12;

/// Formats `number` as `1,234,567`, or as `≈1.234e56` if it has too many digits.
pub fn short(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() > MAX_EXACT_DIGITS {
        return format!("≈{}.{}e{}", &digits[..1], &digits[1..4], digits.len() - 1);
    }
    grouped_digits(&digits)
}

pub(super) fn grouped_digits(digits: &str) -> String {
    let groups = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// Formats the rule and grid of `pattern`. It shortens a long rule, but never a plain B/S rule.
pub fn short_rule(pattern: &Pattern) -> String {
    const MAX_LENGTH: usize = 24;
    let mut rule = pattern.rule().to_string();
    if rule.len() > MAX_LENGTH {
        rule.replace_range(rule.floor_char_boundary(MAX_LENGTH - 1).., "…");
    }
    format!("{rule}{}", pattern.topology())
}

/// Formats 2 to the power `exponent`: like `1,024` if it is small, and like `2^40` otherwise.
pub fn power_of_two(exponent: u32) -> String {
    match 1_u16.checked_shl(exponent) {
        Some(power) => short(&power.into()),
        None => format!("2^{exponent}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_are_shortened() {
        let figures = [0, 999, 1_000, 999_999_999_999, 1_234_567_890_123_u64]
            .map(|number| short(&number.into()));
        assert_eq!(
            figures,
            ["0", "999", "1,000", "999,999,999,999", "≈1.234e12"]
        );
        assert_eq!([0, 15, 16].map(power_of_two), ["1", "32,768", "2^16"]);
    }
}
