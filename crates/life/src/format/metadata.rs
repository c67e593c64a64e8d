//! Collects everything in a file other than its cells: the rule, generation, comments and warnings.

use num_bigint::{BigInt, BigUint};
use parlor_text::{Diagnostic, Line, Lines, Place, Scanner, is_blank};

use super::comments::{self, after_tag};
use super::detect::{Syntax, signature};
use super::limits::{MAX_COMMENTS, MAX_DIGITS};
use super::reading::Reading;
use super::rule_comment;
use super::stated_rule::{StatedRule, in_tag};
use super::states::States;
use crate::Rule;
use crate::pattern::{Cells, Description, Field, Pattern, Point, Topology};

const RULE_HELP: &str = "to choose the rule yourself, give `rule`";

pub(super) struct Metadata {
    /// What the caller wants in place of the file's rule and grid.
    chosen_rule: Option<Rule>,
    chosen_topology: Option<Topology>,
    syntax: Syntax,
    /// The location for the error "the cells do not fit the grid", if the file has no rule line.
    first_line: Place,
    /// The rule from the format's own rule line, such as `#R` or the RLE header.
    declared_rule: Option<StatedRule>,
    /// An earlier value of `declared_rule`, if the file has several rule lines.
    replaced_rule: Option<StatedRule>,
    /// The first rule found in a comment. It is used only if `declared_rule` is `None`.
    commented_rule: Option<StatedRule>,
    /// The first rule stated in the text above a code block. Every other stated rule overrides it.
    introduced_rule: Option<StatedRule>,
    /// A warning about a rule that a comment mentions. It is given only if no rule is stated.
    mention: Option<Diagnostic>,
    /// The grid, for formats that state it separately from the rule.
    board: Option<Topology>,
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
    pub(super) fn new(
        chosen_rule: Option<Rule>,
        chosen_topology: Option<Topology>,
        syntax: Syntax,
        first_line: Line<'_>,
    ) -> Self {
        Self {
            syntax,
            chosen_rule,
            chosen_topology,
            first_line: first_line.place(first_line.trimmed()),
            declared_rule: None,
            replaced_rule: None,
            commented_rule: None,
            introduced_rule: None,
            mention: None,
            board: None,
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
        if signature(line).is_some() {
            Ok(())
        } else if self.syntax == Syntax::Life105 && line.trimmed().eq_ignore_ascii_case("#N") {
            // In Life 1.05, `#N` alone means the "normal" rule, which is Conway's.
            self.read_rule(line, "B3/S23")
        } else if let Some(rule) = in_tag(line) {
            self.read_rule(line, rule)
        } else if let Some(scanner) = defined("#R").filter(|rest| rest.peek() != Some('-')) {
            self.read_rule(line, scanner.rest())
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

    /// Looks for a rule in `line`, which is above the code block that holds the pattern.
    pub(super) fn read_introduction(&mut self, line: Line<'_>) {
        if self.introduced_rule.is_none() {
            let rule = rule_comment::stated(line.trimmed());
            self.introduced_rule = rule.map(|rule| StatedRule::read(line, rule));
            self.check_for_mention(line, line.trimmed());
        }
    }

    fn check_for_mention(&mut self, line: Line<'_>, text: &str) {
        if self.mention.is_none()
            && let Some(rule) = rule_comment::mentioned(text)
        {
            let message = "this may name a rule, but the file states none, so Conway's rule is run";
            self.mention = Some(line.error(rule, message).with_help(RULE_HELP));
        }
    }

    /// Adds `text`, a slice of `line`, to the pattern's description.
    pub(super) fn describe(&mut self, field: Field, line: Line<'_>, text: &str) {
        if field == Field::Comment
            && self.commented_rule.is_none()
            && !self.has_second_pattern
            && let Some(rule) = rule_comment::stated(text)
        {
            self.commented_rule = Some(StatedRule::read(line, rule));
            // Do not keep this comment: the `.cells` writer adds its own `!Rule:` line.
            if self.syntax == Syntax::Plaintext && text.strip_prefix("Rule: ") == Some(rule) {
                return;
            }
        }
        self.check_for_mention(line, text);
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

    /// Reads the rule that the file declares. `text` is a slice of `line`.
    pub(super) fn read_rule(&mut self, line: Line<'_>, text: &str) -> Result<(), Diagnostic> {
        if text.is_empty() {
            return Ok(());
        }
        let stated = StatedRule::read(line, text);
        self.check(&stated)?;
        self.replaced_rule = self.declared_rule.replace(stated);
        Ok(())
    }

    pub(super) fn has_declared_rule(&self) -> bool {
        self.declared_rule.is_some()
    }

    /// Fails if the file's rule or grid is unsupported and the caller has not replaced it.
    fn check(&self, stated: &StatedRule) -> Result<(), Diagnostic> {
        match (&stated.rule, &stated.topology) {
            (Err(error), _) if self.chosen_rule.is_none() => Err(error.clone()),
            (_, Err(error)) if self.chosen_topology.is_none() => Err(error.clone()),
            _ => Ok(()),
        }
    }

    fn stated_rule(&self) -> Option<&StatedRule> {
        self.declared_rule
            .as_ref()
            .or(self.commented_rule.as_ref())
            .or(self.introduced_rule.as_ref())
    }

    /// Returns the rule that the pattern has, as far as the file has been read.
    pub(super) fn rule(&self) -> Rule {
        let stated = || self.stated_rule()?.rule.clone().ok();
        self.chosen_rule.clone().or_else(stated).unwrap_or_default()
    }

    fn topology(&self) -> Topology {
        let stated = || *self.stated_rule()?.topology.as_ref().ok()?;
        self.chosen_topology
            .or(self.board)
            .or_else(stated)
            .unwrap_or_default()
    }

    pub(super) fn states(&self) -> States {
        match self.stated_rule() {
            Some(stated) if stated.is_history => States::History,
            _ if self.syntax == Syntax::MCell => States::Colours,
            _ => States::Two,
        }
    }

    pub(super) fn read_generation(&mut self, scanner: &mut Scanner<'_>) -> Result<(), Diagnostic> {
        let start = *scanner;
        self.generation = big_integer(scanner, "a generation")?
            .try_into()
            .map_err(|_| start.expected("a generation of 0 or more"))?;
        Ok(())
    }

    pub(super) fn set_topology(&mut self, topology: Topology) {
        self.board = Some(topology);
    }

    /// Chooses the top left corner for a `width` by `height` pattern that has no position.
    ///
    /// As in Golly, the pattern is centred in a bounded grid. If it does not fit, it is put in the
    /// grid's corner.
    pub(super) fn corner_for(&self, width: i64, height: i64) -> Point {
        let topology = self.topology();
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
        let (mut rule, mut place) = (self.chosen_rule.clone(), self.first_line.clone());
        if let Some(stated) = self.stated_rule() {
            self.check(stated)
                .map_err(|error| error.with_help(RULE_HELP))?;
            rule = rule.or_else(|| stated.rule.clone().ok());
            place = stated.place.clone();
        } else if rule.is_none() {
            self.warnings.extend(self.mention.take());
        }
        let (rule, topology) = (rule.unwrap_or_default(), self.topology());
        if self.states() == States::History {
            let message =
                "this is a History file: its live cells are read, and its marks are dropped";
            self.warn(Diagnostic::new(place.clone(), message));
            self.mark_partial("its History marks");
        }
        for other in [
            &self.replaced_rule,
            &self.commented_rule,
            &self.introduced_rule,
        ]
        .into_iter()
        .flatten()
        {
            if self.chosen_rule.is_none() && !other.agrees_with(&rule, topology) {
                let message = format!(
                    "the file states two rules: this one is not applied, and {rule}{topology} is"
                );
                self.warnings
                    .push(Diagnostic::new(other.place.clone(), message));
            }
        }
        let pattern = Pattern::new(cells, rule, topology).map_err(|error| {
            let refusal = Diagnostic::new(place, error.to_string());
            match self.chosen_rule {
                Some(_) => refusal.with_help("the rule that was asked for replaces the file's own"),
                None => refusal,
            }
        })?;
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
