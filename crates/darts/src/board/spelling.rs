//! Parses beds, rings and points from their common spellings.

use std::str::FromStr;

use crate::{Bed, Error, Point, Ring};

impl FromStr for Bed {
    type Err = Error;

    /// Reads `T20`, `treble 20`, `D16`, `S5` or `5`; `Bull`, `DB`, `D25` or `50`; `SB`, `S25` or
    /// `25`. Letter case does not matter.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut spelling = text.to_ascii_lowercase();
        spelling.retain(|character| !parlor_text::is_blank(character) && character != '\'');
        from_spelling(&spelling).ok_or_else(|| Error::NoSuchBed(parlor_text::quoted(text)))
    }
}

impl FromStr for Ring {
    type Err = Error;

    /// Parses a ring from its name (`double`), its first letter (`d`) or its multiplier (`2`).
    fn from_str(text: &str) -> Result<Self, Error> {
        ring_named(text.trim()).ok_or_else(|| Error::spelling("single, double or treble", text))
    }
}

impl FromStr for Point {
    type Err = Error;

    /// Reads `X,Y` in millimetres.
    fn from_str(text: &str) -> Result<Self, Error> {
        let length = |text: &str| text.trim().parse().ok();
        let point = text
            .split_once(',')
            .and_then(|(x, y)| length(x).zip(length(y)));
        let point = point.map(|(x, y)| Self { x, y });
        point.ok_or_else(|| Error::spelling("X,Y in millimetres, such as 0,103", text))
    }
}

/// The words that can come before a number or `bull`. They are tried in order, so `single` must
/// come before `s`.
const RING_WORDS: [(&str, Ring); 9] = [
    ("single", Ring::Single),
    ("outer", Ring::Single),
    ("double", Ring::Double),
    ("inner", Ring::Double),
    ("treble", Ring::Treble),
    ("triple", Ring::Treble),
    ("s", Ring::Single),
    ("d", Ring::Double),
    ("t", Ring::Treble),
];

/// Returns whether `word` names a ring, and so belongs with the word after it.
pub(crate) fn is_ring_word(word: &str) -> bool {
    RING_WORDS
        .iter()
        .any(|(name, _)| word.eq_ignore_ascii_case(name))
}

/// Reads a ring from a spreadsheet cell, such as `3`, `T`, `Triple` or `OUTER_SINGLE`.
pub(crate) fn ring_named(text: &str) -> Option<Ring> {
    let name = text.to_ascii_lowercase();
    let is_named = |word: &str| match word {
        "inner" | "outer" => name.starts_with(word) && name.ends_with("bull"),
        _ => name == word || word.len() > 1 && name.contains(word),
    };
    match name.trim_matches(['x', '×']).trim_end_matches(".0") {
        "1" => Some(Ring::Single),
        "2" | "bull" | "bullseye" => Some(Ring::Double),
        "3" => Some(Ring::Treble),
        _ => (RING_WORDS.iter()).find_map(|&(word, ring)| is_named(word).then_some(ring)),
    }
}

/// Returns whether `word` is the name of a bed and starts with a letter, such as `T20`. A plain
/// number such as `20` is not accepted, because it could be a score or a count.
pub(crate) fn is_lettered_bed(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word.parse::<Bed>().is_ok()
}

fn from_spelling(spelling: &str) -> Option<Bed> {
    let named = RING_WORDS
        .iter()
        .find_map(|&(word, ring)| Some((Some(ring), spelling.strip_prefix(word)?)))
        .map(|(ring, rest)| (ring, rest.strip_prefix(['-', '_', '/']).unwrap_or(rest)));
    let bed = match named.unwrap_or((None, spelling)) {
        (None, "50" | "ib") => Some(Bed::INNER_BULL),
        (None, "ob") => Some(Bed::OUTER_BULL),
        (ring, "b" | "bull" | "bulls" | "bullseye" | "bulls-eye") => {
            Bed::new(ring.unwrap_or(Ring::Double), Bed::BULL_NUMBER)
        }
        (ring, digits) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Bed::new(ring.unwrap_or(Ring::Single), digits.parse().ok()?)
        }
        _ => None,
    };
    // Only the bull has an inner and an outer ring: "inner 20" is not D20.
    let is_for_bull = spelling.starts_with("inner") || spelling.starts_with("outer");
    bed.filter(|bed| bed.is_bull() || !is_for_bull)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Route, Rule, Sigma};

    #[test]
    fn every_bed_reads_back() {
        assert_eq!(Bed::all().count(), 62);
        for bed in Bed::all() {
            assert_eq!(bed.to_string().parse(), Ok(bed));
        }
    }

    #[test]
    fn other_values_read_back_as_they_are_shown() {
        fn check<T: FromStr<Err = Error> + ToString>(good: &str, bad: &str) {
            assert_eq!(good.parse::<T>().unwrap().to_string(), good);
            assert!(bad.parse::<T>().is_err(), "{bad}");
        }
        check::<Ring>("treble", "4");
        check::<Route>("T20 T20 D25", " ");
        check::<Rule>("master", "treble");
        check::<Point>("-1.5,103", "103");
        check::<Sigma>("27.5", "0");
    }

    #[test]
    fn the_usual_spellings_are_read() {
        for (expected, spellings) in [
            (
                "D25",
                &["Bull", "DB", "d25", "50", "Bull's eye", "D-Bull"][..],
            ),
            ("S25", &["25", "SB", "S25", "outer bull"]),
            ("S20", &["20", "s20", "Single 20"]),
            ("T19", &["T 19", "TREBLE 19", "triple19"]),
        ] {
            for spelling in spellings {
                assert_eq!(spelling.parse::<Bed>().unwrap().to_string(), expected);
            }
        }
    }

    #[test]
    fn what_is_not_on_the_board_is_refused() {
        for spelling in ["", "T", "T25", "TB", "D21", "S0", "57", "+5", "D50", "T2O"] {
            assert!(spelling.parse::<Bed>().is_err(), "{spelling}");
        }
    }

    #[test]
    fn only_the_bull_is_inner_or_outer() {
        assert_eq!("inner bull".parse(), Ok(Bed::INNER_BULL));
        assert_eq!("outer 25".parse(), Ok(Bed::OUTER_BULL));
        assert!("inner 20".parse::<Bed>().is_err() && "outer 20".parse::<Bed>().is_err());
    }
}
