//! The colours of a picture. They form a palette of at most 256 colours, because a GIF needs one.
//!
//! The fixed colours differ in lightness, so that colour-blind people can tell them apart.

use std::fmt;

use parlor_life::Rule;
use parlor_report::life::colours::{self, Rgb};

const PAPER: Rgb = [0x14, 0x17, 0x1C];
const DEAD: Rgb = [0x22, 0x28, 0x31];
const TRAIL: Rgb = [0x45, 0x3A, 0x6B];
const SPARSE: Rgb = [0x2C, 0x7F, 0xB8];
const FULL: Rgb = [0xB4, 0xE6, 0xFF];
const TEXT: Rgb = [0xE9, 0xEB, 0xEE];

/// The number of shades from `SPARSE` to `FULL`, and from `PAPER` to `TEXT`.
const SHADES: u8 = 14;

/// An index into a [`Palette`].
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

/// Prints one of the fixed colours, for SVG.
impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&colours::css(fixed_colours()[usize::from(self.0)]))
    }
}

fn shade(share: f32) -> u8 {
    (share * f32::from(SHADES - 1)).round() as u8
}

/// The last of the fixed colours. In a GIF it is transparent, so the previous frame's pixel stays visible.
pub(super) const UNCHANGED: u8 = Colour::FIRST_TEXT + SHADES;

/// The fixed colours, followed by the rule's own colours.
pub(super) struct Palette {
    colours: Vec<Rgb>,
    /// The colour of each state, if the rule has its own colours.
    pub(super) states: Option<Vec<Colour>>,
}

impl Palette {
    /// If the rule has too many colours, the most similar ones are merged.
    pub(super) fn new(rule: &Rule) -> Self {
        let Some(wanted) = colours::of_rule(rule) else {
            let (colours, states) = (fixed_colours(), None);
            return Self { colours, states };
        };
        let palette = (0..=u8::MAX).find_map(|tolerance| Self::merging(&wanted, tolerance));
        palette.expect("at the highest tolerance, all states share one colour")
    }

    /// Gives one index to colours whose red, green and blue differ by at most `tolerance`. Returns
    /// `None` if the indexes run out.
    fn merging(wanted: &[Rgb], tolerance: u8) -> Option<Self> {
        let (mut colours, mut states) = (fixed_colours(), Vec::new());
        let first = colours.len();
        for colour in wanted {
            let is_near = |other: Rgb| (0..3).all(|at| colour[at].abs_diff(other[at]) <= tolerance);
            let near = (first..colours.len()).find(|&index| is_near(colours[index]));
            states.push(Colour(near.unwrap_or(colours.len()).try_into().ok()?));
            colours.extend(near.is_none().then_some(colour));
        }
        let states = Some(states);
        Some(Self { colours, states })
    }

    /// Returns the colour of state 0.
    pub(super) fn dead(&self) -> Colour {
        self.states
            .as_ref()
            .map_or(Colour::DEAD, |states| states[0])
    }

    /// Returns red, green and blue for each [`Colour`].
    pub(super) fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }
}

fn fixed_colours() -> Vec<Rgb> {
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
        .collect()
}
