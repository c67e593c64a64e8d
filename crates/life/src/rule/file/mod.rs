//! Golly's `.rule` files, which define any rule on the 3 by 3 block with up to 256 states.
//!
//! A file has a name, a list of transitions ([`table`]) or a decision tree ([`tree`]), and perhaps
//! colours. Both forms become a decision [`diagram`], which is flattened into a few large
//! [`lookup`] tables. Golly's help page on file formats defines the syntax.

mod diagram;
mod lookup;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;

use parlor_text::{Diagnostic, Line, Place, Text, is_blank};

use self::lookup::Lookup;
use super::automaton::{Automaton, Family};
use super::colour::{Colour, RED, YELLOW, gradient};
use super::{Rule, Table};
use crate::kernel::Pass;

/// The longest name of a rule, in bytes. With `.rule` it must fit in the name of a file.
const MAX_NAME: usize = 250;

/// Brian Silverman's rule. An electron's head (1) becomes a tail (2), and then wire (3). Wire
/// becomes a head if one or two of its neighbours are heads.
const WIREWORLD: &str = "@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var a={0,2,3}
var b={a}
var c={a}
var d={a}
var e={a}
var f={a}
var g={a,1}
var h={g}
var i={g}
var j={g}
var k={g}
var l={g}
var m={g}
var n={g}
1,g,h,i,j,k,l,m,n,2
2,g,h,i,j,k,l,m,n,3
3,1,g,a,b,c,d,e,f,1
@COLORS
1 0 128 255
2 255 255 255
3 255 128 0
";

pub(super) struct RuleFile {
    name: String,
    /// The file from the word `@RULE` on, or `None` for the built-in rule.
    text: Option<String>,
    lookup: Lookup,
    colours: Vec<Colour>,
}

/// Returns whether `NAME.rule` would be a file in the current folder, on any system.
pub(super) fn is_name(name: &str) -> bool {
    let is_allowed = |mark: char| !mark.is_control() && !is_blank(mark) && !"/\\:".contains(mark);
    (1..=MAX_NAME).contains(&name.len()) && !name.starts_with('.') && name.chars().all(is_allowed)
}

/// A line that starts with `@`, and the lines after it that are not blank or comments.
struct Section<'a> {
    heading: Line<'a>,
    lines: Vec<Line<'a>>,
}

impl Section<'_> {
    fn is(&self, keyword: &str) -> bool {
        self.heading.scanner().word() == keyword
    }

    fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.heading.error(self.heading.trimmed(), message)
    }
}

/// Returns the text of `line` without its comment and the blanks around it.
fn content(line: Line<'_>) -> &str {
    let text = line.text();
    text[..text.find('#').unwrap_or(text.len())].trim_matches(is_blank)
}

/// Reads `text`, a slice of `line`, as a number from `least` to `most`. `what` names it in errors.
fn number(
    line: Line<'_>,
    text: &str,
    what: &str,
    [least, most]: [usize; 2],
) -> Result<usize, Diagnostic> {
    let number = text.parse().ok();
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| {
            let found = parlor_text::quoted(text);
            line.error(
                text,
                format!("expected {what} from {least} to {most}, found {found}"),
            )
        })
}

impl RuleFile {
    pub(super) fn wireworld() -> Self {
        Self {
            text: None,
            ..Self::read(WIREWORLD.as_bytes()).expect("the built-in file is valid")
        }
    }

    pub(super) fn read(file: &[u8]) -> Result<Self, Diagnostic> {
        let at_start = |message: String| Diagnostic::new(Place::start_of_file(), message);
        if file.len() > Rule::MAX_FILE_BYTES {
            let most = Rule::MAX_FILE_BYTES >> 20;
            return Err(at_start(format!("a rule file can have at most {most} MiB")));
        }
        let text = Text::decode(file)?;
        let sections = sections(&text);
        let first = (sections.first())
            .ok_or_else(|| at_start("expected a line `@RULE NAME` in a rule file".into()))?;
        let mut scanner = first.heading.scanner();
        let (_, name) = (scanner.word(), scanner.word());
        if !is_name(name) {
            return Err(
                first.error("expected the rule's name after `@RULE`, with no slash or colon")
            );
        }

        // As in Golly, the first table or tree is used.
        let definition = (sections.iter())
            .find(|section| section.is("@TABLE") || section.is("@TREE"))
            .ok_or_else(|| first.error("this rule file has no `@TABLE` or `@TREE` section"))?;
        let diagram = if definition.is("@TABLE") {
            table::read(definition)?
        } else {
            tree::read(definition)?
        };
        let lookup = Lookup::new(&diagram);
        if lookup.next_state(&|_, _| 0) != 0 {
            return Err(definition.error(
                "this rule changes a cell in state 0 whose neighbours are all in state 0, \
                 but empty space must stay empty",
            ));
        }
        let colours = sections.iter().find(|section| section.is("@COLORS"));
        let start = first.heading.trimmed().as_ptr().addr() - text.as_str().as_ptr().addr();
        Ok(Self {
            name: name.to_owned(),
            text: Some(text.as_str()[start..].to_owned()),
            colours: read_colours(colours, lookup.states()),
            lookup,
        })
    }
}

/// Splits a file into sections, from its first `@RULE` up to any second one.
fn sections<'a>(text: &'a Text<'_>) -> Vec<Section<'a>> {
    let is_start = |line: &Line<'_>| line.scanner().word() == "@RULE";
    let mut sections = Vec::<Section>::new();
    for line in text.lines().skip_while(|line| !is_start(line)) {
        match sections.last_mut() {
            Some(_) if line.trimmed().starts_with('@') && is_start(&line) => break,
            Some(section) if !line.trimmed().starts_with('@') => {
                section
                    .lines
                    .extend(Some(line).filter(|&line| !content(line).is_empty()));
            }
            _ => sections.push(Section {
                heading: line,
                lines: Vec::new(),
            }),
        }
    }
    sections
}

/// Reads lines with a state and its colour, or with the two ends of a gradient. As in Golly, other
/// lines, unknown states and text after the numbers are ignored.
fn read_colours(section: Option<&Section<'_>>, states: usize) -> Vec<Colour> {
    if section.is_none() && states == 2 {
        return Vec::new();
    }
    let mut colours = gradient(states, RED, YELLOW);
    for &line in section.map_or(&[][..], |section| &section.lines) {
        let words = content(line).split(|mark| is_blank(mark) || mark == ',');
        let words = words.filter(|word| !word.is_empty());
        let numbers: Vec<u8> = words.map_while(|word| word.parse().ok()).take(6).collect();
        match *numbers {
            [r, g, b, last_r, last_g, last_b] => {
                let steps = gradient(states, [r, g, b], [last_r, last_g, last_b]);
                colours[1..].copy_from_slice(&steps[1..]);
            }
            [state, r, g, b, ..] if usize::from(state) < states => {
                colours[usize::from(state)] = [r, g, b];
            }
            _ => {}
        }
    }
    colours
}

impl Automaton for RuleFile {
    fn family(&self) -> Family {
        Family::File
    }

    fn states(&self) -> usize {
        self.lookup.states()
    }

    fn colours(&self) -> &[Colour] {
        &self.colours
    }

    fn step(&self, pass: Pass<'_>) {
        self.lookup.step(pass);
    }

    fn slowdown(&self) -> usize {
        self.lookup.slowdown()
    }

    fn looks_up_cells(&self) -> bool {
        true
    }

    fn table(&self) -> Option<Table> {
        (self.states() == 2).then(|| Table::of_rule(|cell| self.lookup.next_state(cell)))
    }

    fn file(&self) -> Option<&str> {
        self.text.as_deref()
    }

    #[cfg(test)]
    fn next_state(&self, cell: &dyn Fn(i64, i64) -> u8) -> u8 {
        self.lookup.next_state(cell)
    }
}

impl fmt::Display for RuleFile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}
