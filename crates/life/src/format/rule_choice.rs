//! Decides which rule and grid a pattern has, from those that the caller chose and the file states.

use parlor_text::{Diagnostic, Line, Place};

use super::rule_comment;
use super::rule_files::RuleFiles;
use super::stated_rule::StatedRule;
use super::states::States;
use crate::Rule;
use crate::pattern::{Cells, Pattern, Topology};

const RULE_HELP: &str = "to choose the rule yourself, give ";

#[derive(Default)]
pub(super) struct RuleChoice {
    files: RuleFiles,
    /// What the caller wants in place of the file's rule and grid.
    chosen_rule: Option<Rule>,
    chosen_topology: Option<Topology>,
    /// The rule from the format's own rule line, such as `#R` or the RLE header.
    declared: Option<StatedRule>,
    /// An earlier value of `declared`, if the file has several rule lines.
    replaced: Option<StatedRule>,
    /// The first rule found in a comment. It is used only if `declared` is `None`.
    commented: Option<StatedRule>,
    /// The first rule stated in the text above a code block. Every other stated rule overrides it.
    introduced: Option<StatedRule>,
    /// A warning about a rule that a comment mentions. It is given only if no rule is stated.
    mention: Option<Diagnostic>,
    /// The grid, for formats that state it separately from the rule.
    pub(super) board: Option<Topology>,
}

impl RuleChoice {
    pub(super) fn new(files: RuleFiles, rule: Option<Rule>, topology: Option<Topology>) -> Self {
        Self {
            files,
            chosen_rule: rule,
            chosen_topology: topology,
            ..Self::default()
        }
    }

    /// Returns whether `text` is the name of a rule file, with or without a grid.
    pub(super) fn names_a_file(&self, text: &str) -> bool {
        self.files.has(text.split(':').next().unwrap_or(text))
    }

    /// Reads the rule that the file declares. `text` is a slice of `line`.
    pub(super) fn declare(&mut self, line: Line<'_>, text: &str) -> Result<(), Diagnostic> {
        if text.is_empty() {
            return Ok(());
        }
        let stated = StatedRule::read(line, text, &self.files);
        self.check(&stated)?;
        self.replaced = self.declared.replace(stated);
        Ok(())
    }

    pub(super) fn is_declared(&self) -> bool {
        self.declared.is_some()
    }

    /// Looks for a rule in the `comment` on `line`. Returns its text if it is the first one.
    pub(super) fn read_comment<'a>(&mut self, line: Line<'_>, comment: &'a str) -> Option<&'a str> {
        if self.commented.is_some() {
            return None;
        }
        let labelled = || comment.strip_prefix("Rule: ");
        let rule = (labelled().filter(|name| self.names_a_file(name)))
            .or_else(|| rule_comment::stated(comment))?;
        self.commented = Some(StatedRule::read(line, rule, &self.files));
        Some(rule)
    }

    /// Looks for a rule in `line`, which is above the code block that holds the pattern.
    pub(super) fn read_introduction(&mut self, line: Line<'_>) {
        if self.introduced.is_none() {
            let rule = rule_comment::stated(line.trimmed());
            self.introduced = rule.map(|rule| StatedRule::read(line, rule, &self.files));
            self.check_for_mention(line, line.trimmed());
        }
    }

    pub(super) fn check_for_mention(&mut self, line: Line<'_>, text: &str) {
        if self.mention.is_none()
            && let Some(rule) = rule_comment::mentioned(text)
        {
            let message = "this may name a rule, but the file states none, so Conway's rule is run";
            self.mention = Some(line.error(rule, message).with_option(RULE_HELP, "rule"));
        }
    }

    /// Fails if the file's rule or grid is unsupported and the caller has not replaced it.
    fn check(&self, stated: &StatedRule) -> Result<(), Diagnostic> {
        match (&stated.rule, &stated.topology) {
            (Err(error), _) if self.chosen_rule.is_none() => Err(error.clone()),
            (_, Err(error)) if self.chosen_topology.is_none() => Err(error.clone()),
            _ => Ok(()),
        }
    }

    fn stated(&self) -> Option<&StatedRule> {
        (self.declared.as_ref())
            .or(self.commented.as_ref())
            .or(self.introduced.as_ref())
    }

    fn own_rule(&self) -> Option<&Rule> {
        self.stated()?.rule.as_ref().ok()
    }

    /// Returns the rule that the pattern has, as far as the file has been read.
    pub(super) fn rule(&self) -> &Rule {
        static CONWAY: Rule = Rule::CONWAY;
        (self.chosen_rule.as_ref().or(self.own_rule())).unwrap_or(&CONWAY)
    }

    pub(super) fn topology(&self) -> Topology {
        let stated = || *self.stated()?.topology.as_ref().ok()?;
        self.chosen_topology
            .or(self.board)
            .or_else(stated)
            .unwrap_or_default()
    }

    /// Returns whether the file has marks, and the caller has chosen a rule without them.
    pub(super) fn drops_marks(&self) -> bool {
        self.own_rule().is_some_and(Rule::has_marks) && !self.rule().has_marks()
    }

    pub(super) fn states(&self, has_colours: bool) -> States {
        States {
            count: self.rule().states(),
            first_colour: has_colours.then(|| self.own_rule().unwrap_or(self.rule()).states()),
            drops_marks: self.drops_marks(),
        }
    }

    /// Returns a pattern of `cells`, and adds to `warnings`. An error is placed at the stated rule,
    /// or else at `first_line`.
    pub(super) fn finish(
        mut self,
        cells: Cells,
        first_line: &Place,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Pattern, Diagnostic> {
        if let Some(stated) = self.stated() {
            self.check(stated)
                .map_err(|error| error.with_option(RULE_HELP, "rule"))?;
        } else if self.chosen_rule.is_none() {
            warnings.extend(self.mention.take());
        }
        let (rule, topology) = (self.rule(), self.topology());
        let place = self.stated().map_or(first_line, |stated| &stated.place);
        if self.drops_marks() {
            let message = format!(
                "{rule} has no marks: the file's live cells are read, and its marks are dropped"
            );
            warnings.push(Diagnostic::new(place.clone(), message));
        }
        let others = [&self.replaced, &self.commented, &self.introduced];
        for other in others.into_iter().flatten() {
            if self.chosen_rule.is_none() && !other.agrees_with(rule, topology) {
                let message = format!(
                    "the file states two rules: this one is not applied, and {rule}{topology} is"
                );
                warnings.push(Diagnostic::new(other.place.clone(), message));
            }
        }
        let pattern = Pattern::new(cells, rule.clone(), topology).map_err(|error| {
            let refusal = Diagnostic::new(place.clone(), error.to_string());
            match self.chosen_rule {
                Some(_) => refusal.with_help("the rule that was asked for replaces the file's own"),
                None => refusal,
            }
        })?;
        Ok(pattern.with_rule_file_stored(self.files.stores(rule)))
    }
}
