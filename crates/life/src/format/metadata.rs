//! Collects everything in a file other than its cells: the rule, generation, comments and warnings.

use num_bigint::{BigInt, BigUint};
use parlor_text::{Diagnostic, Line, Lines, Place, Scanner, is_blank};

use super::comments::{self, after_tag};
use super::detect::{Syntax, signature};
use super::limits::{MAX_COMMENTS, MAX_DIGITS};
use super::reading::Reading;
use super::rule_choice::RuleChoice;
use super::stated_rule::{in_tag, looks_like_a_rule};
use super::states::States;
use crate::pattern::{Cells, Description, Field, Point, Topology};

pub(super) struct Metadata {
    pub(super) rules: RuleChoice,
    syntax: Syntax,
    /// The location for the error "the cells do not fit the grid", if the file has no rule line.
    first_line: Place,
    /// Whether the comments so far have opened a `LifeViewer` script with `[[`, and not closed it.
    is_in_script: bool,
    has_script_warning: bool,
    has_second_pattern: bool,
    generation: BigUint,
    description: Description,
    comment_count: usize,
    dropped: Option<&'static str>,
    warnings: Vec<Diagnostic>,
}

impl Metadata {
    pub(super) fn new(rules: RuleChoice, syntax: Syntax, first_line: Line<'_>) -> Self {
        Self {
            rules,
            syntax,
            first_line: first_line.place(first_line.trimmed()),
            is_in_script: false,
            has_script_warning: false,
            has_second_pattern: false,
            generation: BigUint::ZERO,
            description: Description::default(),
            comment_count: 0,
            dropped: None,
            warnings: Vec::new(),
        }
    }

    /// Reads a line that starts with `#`: a rule after `#R`, a generation after `#G`, or a comment.
    pub(super) fn read_tagged(&mut self, line: Line<'_>) -> Result<(), Diagnostic> {
        // In RLE, `#R-pentomino` or `#G 30` is only a comment. Other formats define `#R` and `#G`.
        let defined = |tag| after_tag(line, tag).filter(|_| self.syntax != Syntax::Rle);
        let is_rule = |text: &&str| looks_like_a_rule(text) || self.rules.names_a_file(text);
        if signature(line).is_some() {
            Ok(())
        } else if self.syntax == Syntax::Life105 && line.trimmed().eq_ignore_ascii_case("#N") {
            // In Life 1.05, `#N` alone means the "normal" rule, which is Conway's.
            self.rules.declare(line, "B3/S23")
        } else if let Some(rule) = in_tag(line).filter(is_rule) {
            self.rules.declare(line, rule)
        } else if let Some(scanner) = defined("#R").filter(|rest| rest.peek() != Some('-')) {
            self.rules.declare(line, scanner.rest())
        } else if let Some(mut scanner) = defined("#G") {
            self.read_generation(&mut scanner)?;
            scanner.finish()
        } else {
            self.read_comment(line);
            Ok(())
        }
    }

    /// Reads the comments at the start of `lines`. Returns the next line, which should be `what`.
    pub(super) fn read_comments<'a>(
        &mut self,
        lines: &mut Lines<'a>,
        what: &str,
    ) -> Result<Line<'a>, Diagnostic> {
        loop {
            let line = lines.expect(what)?;
            if !line.trimmed().starts_with(['#', '!']) {
                return Ok(line);
            }
            self.read_comment(line);
        }
    }

    pub(super) fn read_comment(&mut self, line: Line<'_>) {
        match comments::read(line) {
            (Field::Name | Field::Author, "") => {}
            (field, text) => self.describe(field, line, text),
        }
    }

    /// Adds `text`, a slice of `line`, to the pattern's description.
    pub(super) fn describe(&mut self, field: Field, line: Line<'_>, text: &str) {
        if field == Field::Comment
            && !self.has_second_pattern
            && let Some(rule) = self.rules.read_comment(line, text)
            // Do not keep this comment: the `.cells` writer adds its own `!Rule:` line.
            && self.syntax == Syntax::Plaintext
            && text.strip_prefix("Rule: ") == Some(rule)
        {
            return;
        }
        self.rules.check_for_mention(line, text);
        self.check_for_script(line, text);
        self.comment_count += 1;
        if self.comment_count <= MAX_COMMENTS {
            self.description.push(field, text);
        } else if self.comment_count == MAX_COMMENTS + 1 {
            let message = format!("only the first {MAX_COMMENTS} lines of comment are kept");
            self.warn(line.error(text, message));
            self.mark_partial("some of its comments");
        }
    }

    /// Warns, once, about a `LifeViewer` script that adds cells. A script may span several lines.
    fn check_for_script(&mut self, line: Line<'_>, text: &str) {
        for word in text.split(is_blank) {
            match word {
                "[[" | "]]" => self.is_in_script = word == "[[",
                "PASTE" | "RANDOMIZE" if self.is_in_script && !self.has_script_warning => {
                    self.has_script_warning = true;
                    let message = format!(
                        "the LifeViewer script's `{word}` is not run, so the cells that it adds are missing"
                    );
                    let help = "only the pattern's own cells were read, as in Golly";
                    self.warn(line.error(word, message).with_help(help));
                }
                _ => {}
            }
        }
    }

    /// Warns that another pattern starts at `line`, and is not read.
    pub(super) fn skip_second_pattern(&mut self, line: Line<'_>) {
        let message = "this file holds more than one pattern, and only the first is read";
        let help = "to run another one, put it in a file of its own";
        self.warn(line.error(line.trimmed(), message).with_help(help));
        self.has_second_pattern = true;
        self.mark_partial("its other patterns");
    }

    pub(super) fn has_name(&self) -> bool {
        self.description.name().is_some()
    }

    /// Records that the content described by `dropped` is not kept, so saving in place is unsafe.
    pub(super) fn mark_partial(&mut self, dropped: &'static str) {
        self.dropped = Some(dropped);
    }

    pub(super) fn states(&self) -> States {
        self.rules.states(self.syntax == Syntax::MCell)
    }

    pub(super) fn read_generation(&mut self, scanner: &mut Scanner<'_>) -> Result<(), Diagnostic> {
        let start = *scanner;
        self.generation = big_integer(scanner, "a generation")?
            .try_into()
            .map_err(|_| start.expected("a generation of 0 or more"))?;
        Ok(())
    }

    /// Chooses the top left corner for a `width` by `height` pattern that has no position.
    ///
    /// As in Golly, the pattern is centred in a bounded grid. If it does not fit, it is put in the
    /// grid's corner.
    pub(super) fn corner_for(&self, width: i64, height: i64) -> Point {
        let topology = self.rules.topology();
        let axes = [(topology.columns(), width), (topology.rows(), height)];
        let fits = axes.iter().all(|(cells, length)| {
            *length > 0
                && cells
                    .as_ref()
                    .is_none_or(|cells| *length <= cells.end - cells.start)
        });
        if fits && topology != Topology::Unbounded {
            return Point::new(-(width / 2), -(height / 2));
        }
        let [x, y] = axes.map(|(cells, _)| cells.map_or(0, |cells| cells.start));
        Point::new(x, y)
    }

    pub(super) fn warn(&mut self, warning: Diagnostic) {
        self.warnings.push(warning);
    }

    pub(super) fn finish(mut self, cells: Cells) -> Result<Reading, Diagnostic> {
        if self.rules.drops_marks() {
            self.mark_partial("its marks");
        }
        let pattern = (self.rules).finish(cells, &self.first_line, &mut self.warnings)?;
        Ok(Reading {
            pattern: pattern
                .with_generation(self.generation)
                .with_description(self.description),
            warnings: self.warnings,
            syntax: self.syntax,
            dropped: self.dropped,
        })
    }
}

pub(super) fn big_integer(scanner: &mut Scanner<'_>, what: &str) -> Result<BigInt, Diagnostic> {
    let start = *scanner;
    let number = scanner.take_while(|character| matches!(character, '0'..='9' | '-' | '+'));
    if number.trim_start_matches(['-', '+']).len() > MAX_DIGITS {
        return Err(start.expected(&format!("{what} of at most {MAX_DIGITS} digits")));
    }
    number.parse().map_err(|_| start.expected(what))
}
