//! The default colours of states, which are Golly's.

use std::{array, iter};

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

pub(super) const BACKGROUND: Colour = [48, 48, 48];
pub(super) const RED: Colour = [255, 0, 0];
pub(super) const YELLOW: Colour = [255, 255, 0];

/// Returns a colour for each state: [`BACKGROUND`], and then even steps from `first` to `last`.
pub(super) fn gradient(states: usize, first: Colour, last: Colour) -> Vec<Colour> {
    let steps = (states - 2).max(1);
    let mix = |step| {
        array::from_fn(|channel| {
            let [first, last] = [first, last].map(|colour| usize::from(colour[channel]));
            ((first * (steps - step) + last * step + steps / 2) / steps) as u8
        })
    };
    iter::once(BACKGROUND)
        .chain((0..states - 1).map(mix))
        .collect()
}
