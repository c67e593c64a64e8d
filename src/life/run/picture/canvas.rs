//! A picture in a few fixed colours, which is all that a GIF can hold.
//!
//! The colours differ in lightness, so that no kind of colour blindness confuses them.

use std::ops::Range;

use crate::lettering;

type Rgb = [u8; 3];

const PAPER: Rgb = [0x14, 0x17, 0x1C];
const DEAD: Rgb = [0x22, 0x28, 0x31];
const TRAIL: Rgb = [0x45, 0x3A, 0x6B];
const SPARSE: Rgb = [0x2C, 0x7F, 0xB8];
const FULL: Rgb = [0xB4, 0xE6, 0xFF];
const TEXT: Rgb = [0xE9, 0xEB, 0xEE];

/// The steps from sparse to full, and from paper to text.
const SHADES: u8 = 14;

/// A place in the [`palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(u8);

impl Colour {
    pub(super) const PAPER: Self = Self(0);
    pub(super) const DEAD: Self = Self(1);
    pub(super) const TRAIL: Self = Self(2);
    const FIRST_LIVE: u8 = 3;
    const FIRST_TEXT: u8 = Self::FIRST_LIVE + SHADES;

    /// For a pixel with this share of live cells. The root spreads out the low shares, which are the usual ones.
    pub(super) fn live(density: f32) -> Self {
        Self(Self::FIRST_LIVE + shade(density.sqrt()))
    }

    fn text(coverage: f32) -> Self {
        Self(Self::FIRST_TEXT + shade(coverage))
    }
}

fn shade(share: f32) -> u8 {
    (share * f32::from(SHADES - 1)).round() as u8
}

/// In a GIF, a pixel that lets the frame before show through. It is the palette's last entry.
pub(super) const UNCHANGED: u8 = Colour::FIRST_TEXT + SHADES;

/// Red, green and blue for each [`Colour`].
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

pub(super) struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            pixels: vec![Colour::PAPER.0; width * height],
        }
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub(super) fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Fills as much of a rectangle as is on the canvas.
    pub(super) fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, colour: Colour) {
        let columns = columns.start.min(self.width)..columns.end.min(self.width);
        for row in self
            .pixels
            .chunks_exact_mut(self.width)
            .skip(rows.start)
            .take(rows.len())
        {
            row[columns.clone()].fill(colour.0);
        }
    }

    /// Writes on bare paper, and returns the column where the text ends.
    pub(super) fn write(&mut self, text: &str, size: usize, left: usize, baseline: usize) -> usize {
        lettering::draw(
            text,
            size as f32,
            (left as f32, baseline as f32),
            |x, y, coverage| {
                self.fill(x..x + 1, y..y + 1, Colour::text(coverage));
            },
        );
        left + lettering::width(text, size as f32).ceil() as usize
    }
}
