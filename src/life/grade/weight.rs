//! `--weight`: how much each test counts in the mark.

use std::path::Path;
use std::str::FromStr;

use anyhow::ensure;
use parlor_text::quoted;

use crate::runner::Test;

pub(super) const DEFAULT_WEIGHT: f64 = 1.0;
const MAX_WEIGHT: f64 = 1e6;

/// The weight of each test whose name fits a pattern.
#[derive(Clone, Debug)]
pub(super) struct Weight {
    pattern: String,
    value: f64,
}

impl FromStr for Weight {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let weight = text.rsplit_once('=').and_then(|(pattern, value)| {
            let value = value.trim().parse().ok()?;
            let pattern = pattern.trim().trim_end_matches(".in").to_owned();
            (0.0..=MAX_WEIGHT)
                .contains(&value)
                .then_some(Self { pattern, value })
        });
        weight
            .ok_or("expected a test's name, `=` and a number from 0 to 1000000, as in 'task4-*=3'")
    }
}

/// Returns the weight of each test. If several `weights` fit a test, the last one counts.
pub(super) fn of_each(tests: &[Test], weights: &[Weight]) -> anyhow::Result<Vec<f64>> {
    let mut values = vec![DEFAULT_WEIGHT; tests.len()];
    for Weight { pattern, value } in weights {
        let mut is_used = false;
        for (Test { name, .. }, weight) in tests.iter().zip(&mut values) {
            let file = Path::new(name).file_name().unwrap_or_default();
            if fits(pattern, name) || fits(pattern, &file.to_string_lossy()) {
                (*weight, is_used) = (*value, true);
            }
        }
        let (pattern, example) = (quoted(pattern), quoted(&tests[0].name));
        ensure!(
            is_used,
            "--weight {pattern} fits no test; the first test is named {example}"
        );
    }
    ensure!(
        values.iter().any(|&value| value > 0.0),
        "--weight gives every test the weight 0"
    );
    Ok(values)
}

/// Whether `name` fits `pattern`, in which `*` stands for any text and `?` for one character.
fn fits(pattern: &str, name: &str) -> bool {
    let (mut symbols, mut letters) = (pattern.chars(), name.chars());
    match (symbols.next(), letters.next()) {
        (Some('*'), letter) => {
            fits(symbols.as_str(), name) || letter.is_some() && fits(pattern, letters.as_str())
        }
        (Some(symbol), Some(letter)) => {
            (symbol == '?' || symbol == letter) && fits(symbols.as_str(), letters.as_str())
        }
        (symbol, letter) => symbol == letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_fits_the_whole_name() {
        let patterns = [
            "data12", "data1?", "*", "d*2", "data12*", "data1", "data?", "*1", "",
        ];
        let fitting = patterns
            .into_iter()
            .filter(|pattern| fits(pattern, "data12"));
        assert_eq!(Vec::from_iter(fitting), patterns[..5]);
    }
}
