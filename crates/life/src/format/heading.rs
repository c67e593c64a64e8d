//! All that a file says besides its cells, gathered while it is read.

use num_bigint::{BigInt, BigUint};
use parlor_text::{Diagnostic, Line, Place, Scanner};

use super::Reading;
use super::limits::{MAX_DIGITS, MAX_RULE_LENGTH};
use super::rulestring::{RuleString, topology_of};
use crate::Rule;
use crate::pattern::{Cells, Pattern, Point, Topology};

pub(super) struct Heading {
    /// The caller's rule, which overrides the file's.
    chosen: Option<RuleString>,
    rule: Rule,
    topology: Topology,
    /// Where to point if the cells, the rule and the world do not go together.
    rule_place: Place,
    generation: BigUint,
    warnings: Vec<Diagnostic>,
}

impl Heading {
    pub(super) fn new(chosen: Option<RuleString>, first_line: Line<'_>) -> Self {
        Self {
            chosen,
            rule: chosen.map(RuleString::rule).unwrap_or_default(),
            topology: chosen.and_then(RuleString::topology).unwrap_or_default(),
            rule_place: first_line.place(first_line.trimmed()),
            generation: BigUint::ZERO,
            warnings: Vec::new(),
        }
    }

    /// Reads a line that starts with `#`. `#R` gives the rule, `#G` the generation; others are remarks.
    pub(super) fn read_comment(&mut self, line: Line<'_>) -> Result<(), Diagnostic> {
        if let Some(scanner) = after_tag(line, "#R") {
            self.read_rule(line, scanner.rest())?;
        } else if let Some(mut scanner) = after_tag(line, "#G") {
            self.read_generation(&mut scanner)?;
            scanner.finish()?;
        } else if let Some(rule) = loosely_tagged_rule(line) {
            self.read_rule(line, rule)?;
        }
        Ok(())
    }

    /// Takes the file's rule from `text`, a slice of `line`. What the caller overrides is not read.
    pub(super) fn read_rule(&mut self, line: Line<'_>, text: &str) -> Result<(), Diagnostic> {
        if text.is_empty()
            || self
                .chosen
                .is_some_and(|chosen| chosen.topology().is_some())
        {
            return Ok(());
        }
        if text.len() > MAX_RULE_LENGTH {
            return Err(line.error(
                text,
                format!("expected a rule of at most {MAX_RULE_LENGTH} characters"),
            ));
        }
        let refusal = |error| line.error(text, format!("{error}"));
        if self.chosen.is_none() {
            self.rule = text.parse::<RuleString>().map_err(refusal)?.rule();
        }
        self.topology = topology_of(text).map_err(refusal)?.unwrap_or_default();
        self.rule_place = line.place(text);
        Ok(())
    }

    pub(super) fn read_generation(&mut self, scanner: &mut Scanner<'_>) -> Result<(), Diagnostic> {
        let start = *scanner;
        self.generation = big_integer(scanner, "a generation")?
            .try_into()
            .map_err(|_| start.expected("a generation of 0 or more"))?;
        Ok(())
    }

    /// Takes the file's world, unless the caller chose one.
    pub(super) fn set_topology(&mut self, topology: Topology) {
        self.topology = self
            .chosen
            .and_then(RuleString::topology)
            .unwrap_or(topology);
    }

    /// The top left cell for a box of cells whose file gives no position.
    ///
    /// As in Golly, a box is centred in a bounded grid, or put in its corner if it does not fit.
    pub(super) fn corner_for(&self, width: i64, height: i64) -> Point {
        let Topology::Bounded(grid) = self.topology else {
            return Point::default();
        };
        if (1..=grid.width() as i64).contains(&width)
            && (1..=grid.height() as i64).contains(&height)
        {
            Point::new(-(width / 2), -(height / 2))
        } else {
            grid.bounds().top_left().clone()
        }
    }

    /// Warns of a comment such as `!Rule: B36/S23`, in a format whose comments mean nothing.
    pub(super) fn warn_of_remarked_rule(&mut self, line: Line<'_>) {
        let mut scanner = line.scanner();
        scanner.take_while(|mark| matches!(mark, '!' | '#'));
        let is_tagged = scanner.eat("Rule");
        scanner.take_while(|mark| matches!(mark, ':' | '='));
        let text = scanner.rest();
        if is_tagged
            && self.chosen.is_none()
            && text
                .parse::<RuleString>()
                .is_ok_and(|rule| rule != Rule::CONWAY.into())
        {
            let message = "this format holds no rule, so the pattern is read under Conway's";
            self.warn(
                line.error(text, message)
                    .with_help("ask for this rule to run it"),
            );
        }
    }

    pub(super) fn warn(&mut self, warning: Diagnostic) {
        self.warnings.push(warning);
    }

    pub(super) fn finish(self, cells: Cells) -> Result<Reading, Diagnostic> {
        let pattern = Pattern::new(cells, self.rule, self.topology).map_err(|error| {
            let refusal = Diagnostic::new(self.rule_place, error.to_string());
            match self.chosen {
                Some(_) => refusal.with_help("the rule that was asked for replaces the file's own"),
                None => refusal,
            }
        })?;
        Ok(Reading {
            pattern: pattern.with_generation(self.generation),
            warnings: self.warnings,
        })
    }
}

/// The rest of a line that starts with `tag`, in either case, and not with a longer word.
pub(super) fn after_tag<'a>(line: Line<'a>, tag: &str) -> Option<Scanner<'a>> {
    let mut scanner = line.scanner();
    let is_tagged =
        scanner.eat(tag) && !line.trimmed()[tag.len()..].starts_with(char::is_alphabetic);
    is_tagged.then_some(scanner)
}

/// The rule in `#RB36/S23` or `#Rule: B36/S23`, which no format defines but nobody means as a remark.
fn loosely_tagged_rule(line: Line<'_>) -> Option<&str> {
    let mut scanner = line.scanner();
    let is_tagged = scanner.eat("#Rule") || scanner.eat("#R");
    scanner.take_while(|mark| matches!(mark, ':' | '='));
    Some(scanner.rest()).filter(|text| is_tagged && text.parse::<RuleString>().is_ok())
}

/// Reads an integer of up to [`MAX_DIGITS`] digits.
pub(super) fn big_integer(scanner: &mut Scanner<'_>, what: &str) -> Result<BigInt, Diagnostic> {
    let start = *scanner;
    let number = scanner.take_while(|character| matches!(character, '0'..='9' | '-' | '+'));
    if number.trim_start_matches(['-', '+']).len() > MAX_DIGITS {
        return Err(start.expected(&format!("{what} of at most {MAX_DIGITS} digits")));
    }
    number.parse().map_err(|_| start.expected(what))
}
