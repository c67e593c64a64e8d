//! The colours of a picture. They form a small fixed palette, because a GIF needs one.
//!
//! The colours differ in lightness, so that colour-blind people can tell them apart.

use std::fmt;

type Rgb = [u8; 3];

const PAPER: Rgb = [0x14, 0x17, 0x1C];
const DEAD: Rgb = [0x22, 0x28, 0x31];
const TRAIL: Rgb = [0x45, 0x3A, 0x6B];
const SPARSE: Rgb = [0x2C, 0x7F, 0xB8];
const FULL: Rgb = [0xB4, 0xE6, 0xFF];
const TEXT: Rgb = [0xE9, 0xEB, 0xEE];

/// The number of shades from `SPARSE` to `FULL`, and from `PAPER` to `TEXT`.
const SHADES: u8 = 14;

/// An index into the [`palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub(super) u8);

impl Colour {
    pub(super) const PAPER: Self = Self(0);
    pub(super) const DEAD: Self = Self(1);
    pub(super) const TRAIL: Self = Self(2);
    /// A plot's grid lines have a faint shade of the text colour.
    pub(super) const GRID: Self = Self(Self::FIRST_TEXT + 2);
    const FIRST_LIVE: u8 = 3;
    const FIRST_TEXT: u8 = Self::FIRST_LIVE + SHADES;

    /// Returns the colour for a block of cells. `density` is the fraction of them that are alive.
    /// Low densities are common, so we take the square root to give them more shades.
    pub(super) fn live(density: f32) -> Self {
        Self(Self::FIRST_LIVE + shade(density.sqrt()))
    }

    pub(super) fn text(coverage: f32) -> Self {
        Self(Self::FIRST_TEXT + shade(coverage))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = palette().as_chunks().0[usize::from(self.0)];
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

fn shade(share: f32) -> u8 {
    (share * f32::from(SHADES - 1)).round() as u8
}

/// The last palette index. In a GIF it is transparent, so the previous frame's pixel stays visible.
pub(super) const UNCHANGED: u8 = Colour::FIRST_TEXT + SHADES;

/// Returns red, green and blue for each [`Colour`].
pub(super) fn palette() -> Vec<u8> {
    let ramp = |from: Rgb, to: Rgb| {
        (0..SHADES).map(move |step| {
            let share = f32::from(step) / f32::from(SHADES - 1);
            [0, 1, 2].map(|part| {
                (f32::from(from[part]) * (1.0 - share) + f32::from(to[part]) * share).round() as u8
            })
        })
    };
    [PAPER, DEAD, TRAIL]
        .into_iter()
        .chain(ramp(SPARSE, FULL))
        .chain(ramp(PAPER, TEXT))
        .chain([PAPER])
        .flatten()
        .collect()
}
