//! From bytes to a pattern: unpack, decode, tell the format, and read it.

use std::str::FromStr;

use parlor_text::{Diagnostic, Lines, Text};

use super::choice::Choice;
use super::code_block::CodeBlock;
use super::detect::{Syntax, detect};
use super::heading::Heading;
use super::reading::Reading;
use super::rulestring::RuleString;
use super::{apgcode, course, gzip, life105, life106, macrocell, mcell, plaintext, rle};
use crate::Automaton;
use crate::pattern::{Cells, Pattern, Topology};

/// Reads a pattern file of any format, under a Life-like rule. A [`Reader`] also gives its
/// warnings, and can take [every rule](Reader::every_rule).
///
/// # Errors
///
/// If the file is malformed, past a limit, or of a rule or grid that is not supported.
pub fn read(bytes: &[u8]) -> Result<Pattern, Diagnostic> {
    Reader::new().read(bytes).map(Reading::into_pattern)
}

/// Reads the text of a pattern file, under [any rule](Reader::every_rule).
impl FromStr for Pattern {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let reading = Reader::new().every_rule().read(text.as_bytes());
        reading.map(Reading::into_pattern)
    }
}

/// Reads pattern files, with options.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    choice: Choice,
}

impl Reader {
    /// A reader that takes each file as it is.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this rule in place of the file's. If it names no world, the file's is kept.
    #[must_use]
    pub fn rule(mut self, rule: impl Into<RuleString>) -> Self {
        let rule = rule.into();
        self.choice.automaton = Some(rule.rule().into());
        self.choice.topology = rule.topology();
        self
    }

    /// Takes every rule that an [`Automaton`] can hold, and `B0` in an endless world.
    ///
    /// Without this only Life-like rules are taken, so that [`Pattern::rule`] always has an answer.
    ///
    /// ```
    /// use parlor_life::format::Reader;
    ///
    /// let file = b"x = 2, y = 1, rule = B2-a/S12\n2o!";
    /// let pattern = Reader::new().every_rule().read(file)?.into_pattern();
    /// assert_eq!(pattern.automaton().to_string(), "B2-a/S12");
    /// # Ok::<(), parlor_life::Diagnostic>(())
    /// ```
    #[must_use]
    pub fn every_rule(mut self) -> Self {
        self.choice.takes_every_rule = true;
        self
    }

    /// Uses this rule, of [any kind](Self::every_rule), in place of the file's.
    #[must_use]
    pub fn automaton(mut self, automaton: Automaton) -> Self {
        self.choice.automaton = Some(automaton);
        self.every_rule()
    }

    /// Uses this world in place of the file's.
    #[must_use]
    pub fn topology(mut self, topology: Topology) -> Self {
        self.choice.topology = Some(topology);
        self
    }

    /// Reads a pattern file of any format.
    ///
    /// # Errors
    ///
    /// If the file is malformed, past a limit, or of a rule or grid that is not supported.
    pub fn read(&self, bytes: &[u8]) -> Result<Reading, Diagnostic> {
        let bytes = gzip::unpack(bytes)?;
        let text = Text::decode(&bytes)?;
        let (cells, heading) = self.read_lines(text.lines()).or_else(|error| {
            let block = CodeBlock::find(text.lines()).ok_or(error)?;
            let block_text = Text::decode(block.text.as_bytes())?;
            let mut lines = block_text.lines();
            lines.by_ref().take(block.lines_before).for_each(drop);
            let (cells, mut heading) = self.read_lines(lines)?;
            heading.mark_partial();
            if let Some(line) = block.second {
                heading.skip_second_pattern(line);
            }
            Ok::<_, Diagnostic>((cells, heading))
        })?;
        heading.finish(cells)
    }

    fn read_lines(&self, lines: Lines<'_>) -> Result<(Cells, Heading), Diagnostic> {
        let first_line = lines.clone().expect("a pattern")?;
        let syntax = detect(lines.clone())?;
        let mut heading = Heading::new(self.choice.clone(), syntax, first_line);
        let cells = match syntax {
            Syntax::Rle => rle::read(lines, &mut heading),
            Syntax::Macrocell => macrocell::read(lines, &mut heading),
            Syntax::Life105 => life105::read(lines, &mut heading),
            Syntax::Life106 => life106::read(lines, &mut heading),
            Syntax::MCell => mcell::read(lines, &mut heading),
            Syntax::Plaintext => plaintext::read(lines, &mut heading),
            Syntax::Apgcode => apgcode::read(lines, &mut heading),
            Syntax::Course => course::read(lines, &mut heading),
        }?;
        Ok((cells, heading))
    }
}
