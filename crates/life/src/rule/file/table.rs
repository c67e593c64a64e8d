//! Reads a `@TABLE` section: three settings, then variables and transitions.
//!
//! A transition lists the centre, its neighbours and the centre's next state. The first transition
//! that matches is used. If none matches, the cell keeps its state. A variable stands for any of
//! its states, but for the same state wherever it appears in one transition.

use std::slice;

use parlor_text::{Diagnostic, Line, is_blank, quoted};
use rustc_hash::FxHashMap;

use super::diagram::{Builder, Diagram, Node, TooLarge};
use super::symmetry::{NEIGHBOURHOODS, Symmetry};
use super::{Section, content, number};
use crate::sort::Sort;

const SETTINGS: [&str; 3] = ["n_states", "neighborhood", "symmetries"];

pub(super) fn read(section: &Section<'_>) -> Result<Diagram, Diagnostic> {
    let count = (section.lines.iter()).take_while(|&&line| setting(line).is_some());
    let (settings, lines) = section.lines.split_at(count.count());
    let mut table = Table::new(section, settings)?;
    let is_repeated = |(index, value)| value_of(index, settings).is_some_and(|(_, it)| it == value);
    for &line in lines {
        match content(line).split_once(is_blank) {
            Some((word, rest)) if word.eq_ignore_ascii_case("var") => table.declare(line, rest)?,
            // Tables that were pasted together often repeat their settings.
            _ if setting(line).is_some_and(is_repeated) => {}
            _ if setting(line).is_some() => {
                let message = "a setting must come before all variables and transitions";
                return Err(line.error(content(line), message));
            }
            _ => table.add_transition(line)?,
        }
    }
    table
        .finish()
        .map_err(|TooLarge| too_large(section.heading))
}

/// Splits a line such as `n_states:4` into the index of its setting, and its value.
fn setting(line: Line<'_>) -> Option<(usize, &str)> {
    let (name, value) = content(line).split_once(':')?;
    let is_named = |known: &&str| name.trim_end().eq_ignore_ascii_case(known);
    Some((SETTINGS.iter().position(is_named)?, value.trim_start()))
}

/// Returns the last of `lines` that has the setting with the index `wanted`, and its value.
fn value_of<'a>(wanted: usize, lines: &[Line<'a>]) -> Option<(Line<'a>, &'a str)> {
    lines.iter().rev().find_map(|&line| {
        setting(line).and_then(|(index, value)| (index == wanted).then_some((line, value)))
    })
}

fn too_large(line: Line<'_>) -> Diagnostic {
    let message = "this table is too large: it has too many different cases to compile";
    (line.error(content(line), message))
        .with_help("write the rule as a `@TREE`, or use fewer states")
}

/// Finds the choice called `name`, which is a slice of `line`.
fn choose<'a, T>(
    (line, name): (Line<'_>, &str),
    choices: &'a [T],
    name_of: impl Fn(&T) -> &'static str,
) -> Result<&'a T, Diagnostic> {
    let is_named = |choice: &&T| name_of(choice).eq_ignore_ascii_case(name);
    choices.iter().find(is_named).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(&name_of).collect();
        let (names, found) = (names.join(", "), quoted(name));
        line.error(name, format!("expected one of {names}, found {found}"))
    })
}

fn split<'a>(text: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    let words = text.split(move |mark| is_blank(mark) || separators.contains(mark));
    words.filter(|word| !word.is_empty())
}

struct Table<'a> {
    builder: Builder,
    symmetry: Symmetry,
    /// The states of each variable, in the order given and without repeats.
    variables: FxHashMap<&'a str, Vec<u8>>,
    /// For each state of the centre, the diagrams of its transitions' neighbours, in order.
    transitions: Vec<Vec<Node>>,
}

impl<'a> Table<'a> {
    fn new(section: &Section<'_>, settings: &[Line<'_>]) -> Result<Self, Diagnostic> {
        let [states, neighbourhood, symmetry] = [0, 1, 2].map(|wanted| {
            value_of(wanted, settings).ok_or_else(|| {
                let name = SETTINGS[wanted];
                section.error(format!(
                    "expected a line `{name}:` at the start of this table"
                ))
            })
        });
        let (line, states) = states?;
        let states = number(line, states, "a number of states", [2, 256])?;
        let neighbourhood = choose(neighbourhood?, &NEIGHBOURHOODS, |choice| choice.name)?;
        let &(_, symmetry) = choose(symmetry?, neighbourhood.symmetries, |choice| choice.0)?;
        Ok(Self {
            builder: Builder::new(states, neighbourhood.inputs),
            symmetry,
            variables: FxHashMap::default(),
            transitions: vec![Vec::new(); states],
        })
    }

    /// Returns the states that `word`, a variable or a number, stands for.
    fn states(&self, line: Line<'_>, word: &str) -> Result<Vec<u8>, Diagnostic> {
        if let Some(states) = self.variables.get(word) {
            return Ok(states.clone());
        }
        let last = self.builder.states() - 1;
        let state = number(line, word, "a declared variable, or a state", [0, last])?;
        Ok(vec![state as u8])
    }

    /// Reads the `text` after `var`, such as `a={0,1,b}`.
    fn declare(&mut self, line: Line<'_>, text: &'a str) -> Result<(), Diagnostic> {
        let mut words = split(text, "={,}");
        let name = words.next();
        let (mut states, mut is_listed) = (Vec::new(), [false; 256]);
        for word in words {
            for state in self.states(line, word)? {
                if !std::mem::replace(&mut is_listed[usize::from(state)], true) {
                    states.push(state);
                }
            }
        }
        let name = name
            .filter(|_| !states.is_empty())
            .ok_or_else(|| line.error(text, "expected a name and its states, such as `a={0,1}`"))?;
        self.variables.insert(name, states);
        Ok(())
    }

    /// Splits a transition into its inputs and its output. As in Golly, further words are ignored.
    fn words<'b>(&self, line: Line<'b>) -> Result<Vec<&'b str>, Diagnostic> {
        let (text, wanted) = (content(line), self.builder.levels() + 1);
        let mut words: Vec<_> = split(text, ",").take(wanted).collect();
        // With at most 10 states, a transition may be written as digits with nothing between them.
        let first = words.first().copied().unwrap_or_default();
        let is_digits = first.len() >= wanted && first.bytes().all(|mark| mark.is_ascii_digit());
        if is_digits && self.builder.states() <= 10 && !text.contains(',') {
            words = (0..wanted).map(|at| &first[at..=at]).collect();
        }
        if words.len() < wanted {
            let neighbours = wanted - 2;
            return Err(line.error(
                text,
                format!("expected {wanted} states: a cell, its {neighbours} neighbours and its next state"),
            ));
        }
        Ok(words)
    }

    fn add_transition(&mut self, line: Line<'_>) -> Result<(), Diagnostic> {
        let words = self.words(line)?;
        let states = words.iter().map(|word| self.states(line, word));
        let states = states.collect::<Result<Vec<_>, _>>()?;
        let first_use = |word: &str| words.iter().position(|&other| other == word);
        let is_repeated = |word: &&str| words.iter().filter(|&other| other == word).count() > 1;
        // Under a symmetry, two choices for these variables may match the same cells. Golly then
        // uses the earlier choice, and it varies the first variable in alphabetical order fastest.
        let mut bound: Vec<_> = words.iter().copied().filter(is_repeated).collect();
        bound.order();
        bound.dedup();
        let output = words.len() - 1;
        if states[output].len() > 1 && !bound.contains(&words[output]) {
            let message = "a variable in the next state must also appear earlier in the transition";
            return Err(line.error(words[output], message));
        }
        let sizes: Vec<_> = (bound.iter().filter_map(|word| first_use(word)))
            .map(|place| states[place].len())
            .collect();
        let variable_at: Vec<_> = (words.iter())
            .map(|word| bound.binary_search(word).ok())
            .collect();
        let mut choices = vec![0; bound.len()];
        loop {
            let chosen = states.iter().zip(&variable_at).map(|(states, variable)| {
                variable.map_or(&states[..], |variable| {
                    slice::from_ref(&states[choices[variable]])
                })
            });
            (self.add_case(&chosen.collect::<Vec<_>>())).map_err(|TooLarge| too_large(line))?;
            let Some(next) = (0..bound.len()).find(|&at| choices[at] + 1 < sizes[at]) else {
                return Ok(());
            };
            choices[..next].fill(0);
            choices[next] += 1;
        }
    }

    /// Adds a transition whose inputs are independent sets of states, and whose output is one state.
    fn add_case(&mut self, case: &[&[u8]]) -> Result<(), TooLarge> {
        let [centres, neighbours @ .., [output]] = case else {
            unreachable!("a transition has a centre and one output");
        };
        let node = (self.symmetry).diagram(&mut self.builder, neighbours, *output)?;
        self.builder.reserve(centres.len())?;
        for &centre in *centres {
            self.transitions[usize::from(centre)].push(node);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Diagram, TooLarge> {
        let (builder, mut children) = (&mut self.builder, Vec::new());
        let every_state: Vec<_> = (0..=u8::MAX).take(builder.states()).collect();
        let anything = vec![&every_state[..]; builder.levels() - 1];
        for (&centre, mut transitions) in every_state.iter().zip(self.transitions) {
            transitions.push(Symmetry::Rotations(1).diagram(builder, &anything, centre)?);
            children.push(builder.overlay_all(anything.len(), &transitions)?);
        }
        let root = builder.node(&children)?;
        Ok(self.builder.finish(root))
    }
}
