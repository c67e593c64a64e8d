//! Reads a pattern file: unpacks it, decodes its text, detects its format and parses it.

use std::str::FromStr;

use parlor_text::{Diagnostic, Line, Place, Text};

use super::appendix::Appendix;
use super::code_block::CodeBlock;
use super::detect::{Syntax, detect};
use super::metadata::Metadata;
use super::reading::Reading;
use super::rule_choice::RuleChoice;
use super::rule_files::RuleFiles;
use super::suffix::split_rule;
use super::{apgcode, course, gzip, life105, life106, macrocell, mcell, plaintext, rle, soup, sss};
use crate::pattern::{Cells, Pattern, Topology};
use crate::{Rule, RuleError};

/// Reads a pattern file of any format. Use a [`Reader`] to get its warnings too.
///
/// # Errors
///
/// If the file is malformed or too large, or its rule or grid is not supported.
pub fn read(bytes: &[u8]) -> Result<Pattern, Diagnostic> {
    Reader::new().read(bytes).map(Reading::into_pattern)
}

/// Reads the text of a pattern file.
impl FromStr for Pattern {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        read(text.as_bytes())
    }
}

/// Reads pattern files, with options.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    rule: Option<ChosenRule>,
    topology: Option<Topology>,
    rule_files: RuleFiles,
}

#[derive(Clone, Debug)]
enum ChosenRule {
    Spelled(Rule),
    /// A name, which is looked up when a pattern is read, because it may be a rule file's.
    Named(String),
}

impl ChosenRule {
    fn resolve(&self, files: &RuleFiles) -> Result<Rule, Diagnostic> {
        let name = match self {
            Self::Spelled(rule) => return Ok(rule.clone()),
            Self::Named(name) => Text::decode(name.as_bytes())?,
        };
        let line = name.lines().expect("a rule")?;
        files
            .resolve(line, line.text())
            .map_err(|error| match files.has(line.text()) {
                true => error,
                false => error.in_file("<rule>"),
            })
    }
}

impl Reader {
    /// Creates a reader that uses each file's own rule and grid.
    pub fn new() -> Self {
        Self::default()
    }

    /// Creates a reader that replaces each file's rule with the one in `text`, such as `B36/S23`.
    /// If `text` also names a grid, as `B36/S23:T80,25` does, the file's grid is replaced too.
    ///
    /// # Errors
    ///
    /// If the rule or the grid is not supported. An unknown name is refused only by
    /// [`read`](Self::read), because it may be the name of a rule file.
    pub fn with_rule_string(text: &str) -> Result<Self, RuleError> {
        let (rule, topology) = split_rule(text);
        Ok(Self {
            rule: Some(match Rule::file_name(rule) {
                Some(_) => ChosenRule::Named(rule.trim().to_owned()),
                None if rule.ends_with(".rule") && rule.contains(['/', '\\']) => {
                    let cause =
                        "it is a path; give only the rule's name, and give its folder separately";
                    return Err(RuleError::new(rule, cause));
                }
                None => ChosenRule::Spelled(rule.parse()?),
            }),
            topology: topology?,
            rule_files: RuleFiles::default(),
        })
    }

    /// Sets where to find rule files. A rule file at the end of the pattern is always found.
    #[must_use]
    pub fn rule_files(self, rule_files: RuleFiles) -> Self {
        Self { rule_files, ..self }
    }

    /// Reads a pattern file of any format.
    ///
    /// # Errors
    ///
    /// If the file is malformed or too large, or its rule or grid is not supported.
    pub fn read(&self, bytes: &[u8]) -> Result<Reading, Diagnostic> {
        let bytes = gzip::unpack(bytes)?;
        let text = Text::decode(&bytes)?;
        let (cells, metadata) = self.read_text(&text, &[]).or_else(|error| {
            let block = CodeBlock::find(text.lines()).ok_or(error)?;
            let block_text = Text::decode(block.text.as_bytes())?;
            let introduction = Vec::from_iter(text.lines().take(block.lines_before));
            let (cells, mut metadata) = self.read_text(&block_text, &introduction)?;
            metadata.mark_partial("its code block marks and the text around them");
            if let Some(line) = block.second {
                metadata.skip_second_pattern(line);
            }
            Ok::<_, Diagnostic>((cells, metadata))
        })?;
        metadata.finish(cells)
    }

    /// Reads `text`. Its first lines are blank, and stand for the lines of `introduction`.
    fn read_text(
        &self,
        text: &Text<'_>,
        introduction: &[Line<'_>],
    ) -> Result<(Cells, Metadata), Diagnostic> {
        let Some((pattern, appendix)) = Appendix::split(text.as_str()) else {
            return self.read_pattern(text, introduction, self.rule_files.clone());
        };
        if pattern.trim().is_empty() {
            let message = "expected a pattern, found only a rule file";
            let help = "give a pattern whose rule has this name";
            return Err(Diagnostic::new(Place::start_of_file(), message).with_help(help));
        }
        let (pattern, name) = (Text::decode(pattern.as_bytes())?, appendix.name.clone());
        let files = self.rule_files.with(appendix.in_pattern());
        let (cells, mut metadata) = self.read_pattern(&pattern, introduction, files)?;
        let rule = metadata.rules.rule().to_string();
        if rule != name {
            metadata.mark_partial("its rule file");
            if self.rule.is_none() {
                let line = text
                    .lines()
                    .nth(pattern.lines().count())
                    .expect("the `@RULE` line");
                let message =
                    format!("this rule file is not used, because the pattern's rule is {rule}");
                metadata.warn(line.error(line.trimmed(), message));
            }
        }
        Ok((cells, metadata))
    }

    fn read_pattern(
        &self,
        text: &Text<'_>,
        introduction: &[Line<'_>],
        files: RuleFiles,
    ) -> Result<(Cells, Metadata), Diagnostic> {
        let mut lines = text.lines();
        lines.by_ref().take(introduction.len()).for_each(drop);
        let first_line = lines.clone().expect("a pattern")?;
        let syntax = detect(lines.clone())?;
        let chosen = self.rule.as_ref().map(|rule| rule.resolve(&files));
        let rules = RuleChoice::new(files, chosen.transpose()?, self.topology);
        let mut metadata = Metadata::new(rules, syntax, first_line);
        for &line in introduction {
            metadata.rules.read_introduction(line);
        }
        let cells = match syntax {
            Syntax::Rle => rle::read(lines, &mut metadata),
            Syntax::Macrocell => macrocell::read(lines, &mut metadata),
            Syntax::Life105 => life105::read(lines, &mut metadata),
            Syntax::Life106 => life106::read(lines, &mut metadata),
            Syntax::MCell => mcell::read(lines, &mut metadata),
            Syntax::Plaintext => plaintext::read(lines, &mut metadata),
            Syntax::Apgcode => apgcode::read(lines, &mut metadata),
            Syntax::Soup => soup::read(lines, &mut metadata),
            Syntax::Sss => sss::read(lines, &mut metadata),
            Syntax::Course => course::read(lines, &mut metadata),
        }?;
        Ok((cells, metadata))
    }
}
