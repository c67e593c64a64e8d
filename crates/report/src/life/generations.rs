//! Parses large counts, such as a number of generations, written as `1,000`, `1e9` or `2^40`.

use num_bigint::BigUint;
use parlor_life::simulation::Simulation;

use super::figure::grouped_digits;
use crate::request::Value;

const MAX_EXPONENT: u32 = Simulation::MAX_GENERATIONS_LOG2;

impl Value for BigUint {
    const TYPESCRIPT: &str = "number | bigint | string";

    fn parse(text: &str) -> Result<Self, String> {
        parse(text)
    }
}

/// Parses a count like `parse`, but rejects one above `most`. `things` is the unit for the error.
pub(super) fn count_up_to(most: u64, things: &str, text: &str) -> Result<u64, String> {
    let count = parse(text).ok().and_then(|count| u64::try_from(count).ok());
    count.filter(|&count| count <= most).ok_or_else(|| {
        let most = grouped_digits(&most.to_string());
        format!("expected a whole number of {things}, such as 1000 or 1e6, and at most {most}")
    })
}

/// Reads `1000`, `1,000`, `1_000`, `1e9`, `2.5e6` or `2^40`.
pub fn parse(text: &str) -> Result<BigUint, String> {
    let malformed =
        || "expected a whole number of generations, such as 1000, 1e9 or 2^40".to_owned();
    let too_large = || format!("expected at most 2^{MAX_EXPONENT} generations");
    let (factor, base, exponent) = terms(text.trim()).ok_or_else(malformed)?;
    // Refuse a huge power without computing it, using a lower bound on its number of bits.
    if &exponent * base.bits().saturating_sub(1) > MAX_EXPONENT.into() {
        return Err(too_large());
    }
    let count = factor * base.pow(u32::try_from(exponent).map_err(|_| too_large())?);
    if count > BigUint::from(1_u8) << MAX_EXPONENT {
        Err(too_large())
    } else {
        Ok(count)
    }
}

/// Splits a count into the three numbers of `factor * base ^ exponent`.
fn terms(text: &str) -> Option<(BigUint, BigUint, BigUint)> {
    if let Some((base, exponent)) = text.split_once('^') {
        return Some((1_u8.into(), whole(base)?, whole(exponent)?));
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return Some((whole(text)?, 1_u8.into(), BigUint::ZERO));
    };
    let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let exponent = whole(exponent.strip_prefix('+').unwrap_or(exponent))?;
    let places = BigUint::from(fraction.len());
    let factor = whole(&format!("{units}{fraction}"))?;
    (exponent >= places).then(|| (factor, 10_u8.into(), exponent - places))
}

/// Parses digits with optional thousands separators. Rejects `1,5`, which could mean 1.5.
fn whole(text: &str) -> Option<BigUint> {
    let is_grouped = text.split([',', '_']).skip(1).all(|group| group.len() == 3);
    let digits = text.replace([',', '_'], "");
    (is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_exact() {
        for text in [
            "1000000",
            "1,000,000",
            "1_000_000",
            "1e6",
            "1E+6",
            "0.0010e9",
            "10^6",
            " 1000^2 ",
        ] {
            assert_eq!(parse(text), Ok(1_000_000_u32.into()), "{text}");
        }
        assert_eq!(parse("2^1000"), Ok(BigUint::from(1_u8) << 1000));
        assert_eq!(
            parse("1e23").unwrap().to_string(),
            format!("1{}", "0".repeat(23))
        );
    }

    #[test]
    fn fractions_and_excesses_are_refused() {
        for text in [
            "", "-1", "1.5", "1,5", "1.25e1", "1e-3", "e5", "2^", "2^2^2", "ten",
        ] {
            assert!(
                parse(text).unwrap_err().contains("a whole number"),
                "{text}"
            );
        }
        for text in ["2^1001", "3^700", "1e302", "1e99999999999", "9^999999999"] {
            assert!(
                parse(text).unwrap_err().contains("at most 2^1000"),
                "{text}"
            );
        }
    }
}
