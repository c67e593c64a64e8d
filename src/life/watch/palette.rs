//! Draws characters in the colours of a rule's states.

use std::fmt::Write;

use anstyle::{Ansi256Color, Color, Reset, Style};
use crossterm::style::{Colored, available_color_count};
use parlor_life::Rule;
use parlor_report::life::colours::{self, Rgb};

/// A character, with the states whose colours are its foreground and its background. It has no
/// states if it is outside the grid.
pub(super) type Glyph = (char, Option<[u8; 2]>);

/// The colour of each state.
pub(super) struct Palette(Vec<Color>);

impl Palette {
    /// Returns `None` if the rule has no colours, or if the user has set `NO_COLOR`.
    pub(super) fn for_this_terminal(rule: &Rule) -> Option<Self> {
        let palette = Self::new(rule, available_color_count() == u16::MAX);
        palette.filter(|_| !Colored::ansi_color_disabled())
    }

    pub(super) fn new(rule: &Rule, has_true_colour: bool) -> Option<Self> {
        let convert = |rgb: Rgb| match has_true_colour {
            true => Color::from(<(u8, u8, u8)>::from(rgb)),
            false => in_colour_cube(rgb).into(),
        };
        Some(Self(
            colours::of_rule(rule)?.into_iter().map(convert).collect(),
        ))
    }

    /// Returns a row of text, with an escape sequence wherever the colours change.
    pub(super) fn paint(&self, glyphs: impl Iterator<Item = Glyph>) -> String {
        let (mut row, mut current) = (String::new(), None);
        for (character, states) in glyphs {
            if states != current {
                current = states;
                let colours = states.map(|states| states.map(|state| self.0[usize::from(state)]));
                _ = match colours {
                    Some([ink, paper]) => write!(
                        row,
                        "{}",
                        Style::new().fg_color(Some(ink)).bg_color(Some(paper))
                    ),
                    None => write!(row, "{Reset}"),
                };
            }
            row.push(character);
        }
        format!("{row}{Reset}")
    }
}

/// Returns the nearest of the colours 16 to 231 of a terminal with 256 colours. In those, red, green
/// and blue each have six levels: 0, 95, 135, 175, 215 and 255.
fn in_colour_cube(rgb: Rgb) -> Ansi256Color {
    let level = |part: u8| match part {
        ..48 => 0,
        _ => ((part - 35) / 40).max(1),
    };
    let [red, green, blue] = rgb.map(level);
    Ansi256Color(16 + 36 * red + 6 * green + blue)
}
