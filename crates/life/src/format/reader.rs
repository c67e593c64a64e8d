//! Reads a pattern file: unpacks it, decodes its text, detects its format and parses it.

use std::str::FromStr;

use parlor_text::{Diagnostic, Line, Lines, Text};

use super::code_block::CodeBlock;
use super::detect::{Syntax, detect};
use super::metadata::Metadata;
use super::reading::Reading;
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
    rule: Option<Rule>,
    topology: Option<Topology>,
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
    /// If the rule or the grid is not supported.
    pub fn with_rule_string(text: &str) -> Result<Self, RuleError> {
        let (rule, topology) = split_rule(text);
        Ok(Self {
            rule: Some(rule.parse()?),
            topology: topology?,
        })
    }

    /// Reads a pattern file of any format.
    ///
    /// # Errors
    ///
    /// If the file is malformed or too large, or its rule or grid is not supported.
    pub fn read(&self, bytes: &[u8]) -> Result<Reading, Diagnostic> {
        let bytes = gzip::unpack(bytes)?;
        let text = Text::decode(&bytes)?;
        let (cells, metadata) = self.read_lines(text.lines(), []).or_else(|error| {
            let block = CodeBlock::find(text.lines()).ok_or(error)?;
            let block_text = Text::decode(block.text.as_bytes())?;
            let mut lines = block_text.lines();
            lines.by_ref().take(block.lines_before).for_each(drop);
            let (cells, mut metadata) =
                self.read_lines(lines, text.lines().take(block.lines_before))?;
            metadata.mark_partial("its code block marks and the text around them");
            if let Some(line) = block.second {
                metadata.skip_second_pattern(line);
            }
            Ok::<_, Diagnostic>((cells, metadata))
        })?;
        metadata.finish(cells)
    }

    fn read_lines<'a>(
        &self,
        lines: Lines<'_>,
        introduction: impl IntoIterator<Item = Line<'a>>,
    ) -> Result<(Cells, Metadata), Diagnostic> {
        let first_line = lines.clone().expect("a pattern")?;
        let syntax = detect(lines.clone())?;
        let mut metadata = Metadata::new(self.rule.clone(), self.topology, syntax, first_line);
        for line in introduction {
            metadata.read_introduction(line);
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
