//! The colour of each state, in pictures, in the terminal and on the site.

use parlor_life::Rule;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The colour of state 0, unless the rule sets one. Golly's colours are made for a dark background.
pub const DEAD: Rgb = [0x22, 0x28, 0x31];

/// The colour of a live cell, unless the rule sets one.
pub const LIVE: Rgb = [0xB4, 0xE6, 0xFF];

/// Returns the colour of each state, from state 0 up. Returns `None` for a two-state rule with no
/// colours of its own, which each front end draws in its own style.
pub fn of_rule(rule: &Rule) -> Option<Vec<Rgb>> {
    let states = (0..=u8::MAX).take(rule.states());
    let colour = |state| (rule.colour(state)).unwrap_or(if state == 0 { DEAD } else { LIVE });
    let has_colours = rule.states() > 2 || states.clone().any(|state| rule.colour(state).is_some());
    has_colours.then(|| states.map(colour).collect())
}

/// Spells a colour as in CSS, such as `#ff8000`.
pub fn css([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
