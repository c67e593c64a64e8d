//! The notations of Larger than Life rules.
//!
//! | Notation | Example |
//! |---|---|
//! | `MCell`'s, which Golly uses | `R5,C0,M1,S34..58,B34..45,NM` |
//! | HROT, with lists of counts, in which a cell never counts itself | `R2,C2,S4,6-9,B6-8,NN` |
//! | Kellie Evans's | `5,34,45,34,58` |
//! | Catagolue's | `r5b34t45s34t58`, `g3r5b34t45s34t58` |
//!
//! The last two are rewritten in the first.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::Split;
use std::sync::OnceLock;

use super::shape::{Shape, hexadecimal};
use super::{Counts, LargerThanLife};
use crate::rule::Automaton;
use crate::rule::colour::{RED, YELLOW, gradient};
use crate::sort::Sort;

const MAX_RANGE: u32 = 500;

impl LargerThanLife {
    /// Reads a rule without blanks. Returns `None` if it does not look like a rule of this family.
    pub(in crate::rule) fn parse(text: &str) -> Option<Result<Self, String>> {
        let text = text.to_ascii_uppercase();
        let text = from_numbers(&text).unwrap_or(text);
        let (first, _) = text.strip_prefix('R')?.split_once(',')?;
        is_number(first).then(|| Self::from_fields(Fields(text.split(',').peekable())))
    }

    fn from_fields(mut fields: Fields<'_>) -> Result<Self, String> {
        let range = fields.number('R', 1..=MAX_RANGE)? as usize;
        let colours = fields.number('C', 0..=256)? as usize;
        let middle = (fields.is_next('M').then(|| fields.number('M', 0..=1))).transpose()?;
        let (survival, birth) = (fields.counts('S')?, fields.counts('B')?);
        let letters = match fields.0.next() {
            None | Some("") => "M",
            Some(field) => (field.strip_prefix('N')).ok_or("it needs N after the counts for B")?,
        };
        let shape = Shape::parse(letters, range)?;
        let states = colours.max(2);
        let is_weighted = letters.starts_with('W');
        let listed_weights = fields.0.next_if(|_| is_weighted);
        let state_weights = listed_weights
            .map_or(Some(Vec::new()), |digits| {
                hexadecimal(digits).filter(|weights| weights.len() == states)
            })
            .ok_or("it needs one hexadecimal weight for each state")?;
        if fields.0.next().is_some() {
            return Err("it has more text after its neighbourhood".into());
        }

        let mut suffix = format!(",N{letters}");
        suffix.extend(listed_weights.map(|weights| format!(",{weights}")));
        let spelling = match (middle, &*survival, &*birth) {
            (None, ..) => format!(
                "R{range},C{colours},S{},B{}{}",
                spell(&survival),
                spell(&birth),
                if letters == "M" { "" } else { &suffix }
            ),
            (Some(middle), [survival], [birth]) => {
                let [survival, birth] =
                    [survival, birth].map(|counts| format!("{}..{}", counts.start(), counts.end()));
                format!("R{range},C{colours},M{middle},S{survival},B{birth}{suffix}")
            }
            _ => return Err("with M, it needs one interval after S and one after B".into()),
        };
        let rule = Self {
            spelling,
            range,
            states,
            shape,
            counts_itself: middle == Some(1) && !is_weighted,
            state_weights,
            birth,
            survival,
            extremes: (0, 0),
            colours: match states {
                2 => Vec::new(),
                _ => gradient(states, YELLOW, RED),
            },
            stencil: OnceLock::new(),
        };
        // Only Golly 4 reads HROT, and it shows B0 rules inverted. Golly 3 does not invert them.
        if middle.is_none() && rule.changes_empty_space() {
            return Err("it is an HROT rule with B0".into());
        }
        rule.with_extremes()
    }

    /// Sets `extremes`, and checks the rule's counts against them.
    fn with_extremes(mut self) -> Result<Self, String> {
        let heaviest = i64::from(*self.state_weights.iter().max().unwrap_or(&1));
        self.extremes = self.places().fold((0, 0), |(least, most), (x, y)| {
            let weight = i64::from(self.weight(x, y)) * heaviest;
            (least + weight.min(0), most + weight.max(0))
        });
        let (_, most) = self.extremes;
        // Golly allows the size of the neighbourhood with its centre, even if that is not counted.
        let allowed = most + i64::from(!self.counts_itself);
        let counts = self.birth.iter().chain(&self.survival);
        match counts.map(|counts| *counts.end()).max() {
            Some(count) if i64::from(count) > allowed => Err(format!(
                "it has a count of {count}, and its neighbourhood gives at most {most}"
            )),
            _ => Ok(self),
        }
    }
}

/// The parts of a rule between its commas.
struct Fields<'a>(Peekable<Split<'a, char>>);

impl Fields<'_> {
    fn is_next(&mut self, letter: char) -> bool {
        self.0.peek().is_some_and(|field| field.starts_with(letter))
    }

    fn number(&mut self, letter: char, allowed: RangeInclusive<u32>) -> Result<u32, String> {
        let digits = self.0.next().and_then(|field| field.strip_prefix(letter));
        digits
            .and_then(|digits| digits.parse().ok())
            .filter(|number| allowed.contains(number))
            .ok_or_else(|| {
                let (least, most) = allowed.into_inner();
                format!("it needs {letter} and a number from {least} to {most}")
            })
    }

    /// Reads `letter` and a list such as `4,6-9` or `34..58`, which may be empty.
    fn counts(&mut self, letter: char) -> Result<Counts, String> {
        let malformed =
            || format!("it needs {letter} and counts, such as {letter}2..3 or {letter}2-3,5");
        let first = self.0.next().and_then(|field| field.strip_prefix(letter));
        let mut items = vec![first.ok_or_else(malformed)?];
        let is_count = |field: &&str| field.starts_with(|mark: char| mark.is_ascii_digit());
        items.extend(std::iter::from_fn(|| self.0.next_if(is_count)));
        let mut counts = Counts::new();
        for item in items.into_iter().filter(|item| !item.is_empty()) {
            let ends = item.split_once("..").or_else(|| item.split_once('-'));
            let (least, most) = ends.unwrap_or((item, item));
            match (least.parse(), most.parse()) {
                (Ok(least), Ok(most)) if least <= most => counts.push(least..=most),
                _ => return Err(malformed()),
            }
        }
        counts.order_by_key(|counts| *counts.start());
        counts.dedup_by(|next, merged| {
            let touches = *next.start() <= merged.end().saturating_add(1);
            if touches {
                *merged = *merged.start()..=*next.end().max(merged.end());
            }
            touches
        });
        Ok(counts)
    }
}

fn spell(counts: &Counts) -> String {
    let spell_interval = |counts: &RangeInclusive<u32>| match (counts.start(), counts.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least}-{most}"),
    };
    let intervals: Vec<_> = counts.iter().map(spell_interval).collect();
    intervals.join(",")
}

/// Rewrites a rule in Evans's or Catagolue's notation. Returns `None` for any other text.
fn from_numbers(text: &str) -> Option<String> {
    let marks = text.replace(|mark: char| mark.is_ascii_digit(), "");
    let numbers: Vec<_> = text.split(|mark: char| !mark.is_ascii_digit()).collect();
    let (states, numbers) = match (marks.as_str(), &*numbers) {
        (",,,,", numbers) | ("RBTST", ["", numbers @ ..]) => ("0", numbers),
        ("GRBTST", ["", states, numbers @ ..]) => (*states, numbers),
        _ => return None,
    };
    let [range, born_from, born_to, survives_from, survives_to] = numbers else {
        return None;
    };
    Some(format!(
        "R{range},C{states},M1,S{survives_from}..{survives_to},B{born_from}..{born_to},NM"
    ))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|mark| mark.is_ascii_digit())
}
