//! Draws one generation or a population plot as PNG or SVG. Draws many generations as a GIF.

mod animation;
mod caption;
mod colour;
mod flags;
mod layout;
mod lzw;
mod painter;
mod plot;
mod svg;

use std::io::Write;

use parlor_life::pattern::Pattern;

pub(super) use self::animation::Animation;
pub(super) use self::flags::{MAX_FRAMES, PictureFlags};
use self::painter::Painter;
use self::plot::Sample;
use crate::pixels;

/// The formats of a picture that does not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Still {
    Png,
    Svg,
}

pub(super) fn write_still(
    pattern: &Pattern,
    flags: &PictureFlags,
    format: Still,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let extent = flags.extent(pattern).unwrap_or_default();
    let mut painter = Painter::new(flags.layout(&extent)?, pattern.rule(), false);
    match format {
        Still::Png => painter.bitmap(pattern)?.write_png(painter.palette(), out),
        Still::Svg => Ok(out.write_all(painter.svg(pattern)?.as_bytes())?),
    }
}

pub(super) fn write_plot(
    samples: &[Sample],
    rule: &str,
    size: usize,
    format: Still,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let svg = plot::draw(samples, rule, size);
    match format {
        Still::Png => pixels::write_png(&svg, out),
        Still::Svg => Ok(out.write_all(svg.as_bytes())?),
    }
}
