//! The colour of each state, in pictures, in the terminal and on the site.

use parlor_life::Rule;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Returns the colour of each state, from state 0 up. Returns `None` for a two-state rule with no
/// colours of its own, which each front end draws in its own style.
pub fn of_rule(rule: &Rule) -> Option<Vec<Rgb>> {
    let states = (0..=u8::MAX).take(rule.states());
    states.map(|state| rule.colour(state)).collect()
}

/// Spells a colour as in CSS, such as `#ff8000`.
pub fn css([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
