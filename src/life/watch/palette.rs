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
            false => nearest_of_256(rgb).into(),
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

/// Returns the nearest colour of a terminal with 256 colours. The first 16 depend on the terminal's
/// theme, and are not used.
fn nearest_of_256(rgb: Rgb) -> Ansi256Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    // The colours 16 to 231 are all mixes of six levels of red, green and blue. The rest are greys.
    let colour = |index: u8| match index {
        ..232 => [36, 6, 1].map(|weight| LEVELS[usize::from((index - 16) / weight % 6)]),
        _ => [8 + 10 * (index - 232); 3],
    };
    let distance = |&index: &u8| -> u32 {
        let parts = colour(index).into_iter().zip(rgb);
        parts.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    Ansi256Color((16..=u8::MAX).min_by_key(distance).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_differs_from_the_background_in_256_colours() {
        let Palette(colours) = Palette::new(&"LifeHistory".parse().unwrap(), false).unwrap();
        let expected = [236, 59].map(|index| Color::from(Ansi256Color(index)));
        assert_eq!([colours[0], colours[6]], expected);
    }
}
