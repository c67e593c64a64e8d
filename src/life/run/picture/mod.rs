//! Draws one generation or a population plot as PNG or SVG. Draws many generations as a GIF.

mod caption;
mod colour;
mod flags;
mod layout;
mod painter;
mod plot;
mod svg;

use std::io::Write;

use parlor_life::Rule;
use parlor_life::pattern::{Bounds, Pattern};

use self::colour::UNCHANGED;
pub(super) use self::flags::{MAX_FRAMES, PictureFlags};
use self::painter::Painter;
use self::plot::Sample;
use crate::pixels;

/// How long a frame is shown, in hundredths of a second. Browsers ignore values below 2.
const FRAME_DELAY: u16 = 7;

/// The last frame is shown longer, so that it can be read before the animation starts again.
const LAST_FRAME_DELAY: u16 = 150;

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
    let mut painter = Painter::new(flags.layout(&extent)?, pattern.rule(), false)?;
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

/// A looping GIF that is being written. Every frame shows the same part of the plane.
pub(super) struct Animation<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    painter: Painter,
    /// The pixels of the newest frame.
    shown: Vec<u8>,
    /// The newest frame. It is not written yet: if it is the last frame, it needs a longer delay.
    pending: Option<gif::Frame<'static>>,
}

impl<'a> Animation<'a> {
    pub(super) fn new(
        extent: &Bounds,
        rule: &Rule,
        flags: &PictureFlags,
        out: &'a mut dyn Write,
    ) -> anyhow::Result<Self> {
        let layout = flags.layout(extent)?;
        let (width, height) = (layout.width().try_into()?, layout.height().try_into()?);
        let shown = vec![UNCHANGED; layout.width() * layout.height()];
        let painter = Painter::new(layout, rule, true)?;
        let mut encoder = gif::Encoder::new(out, width, height, painter.palette())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            painter,
            shown,
            pending: None,
        })
    }

    pub(super) fn add_frame(&mut self, pattern: &Pattern) -> anyhow::Result<()> {
        // The previous frame is compressed on another thread while this one is painted.
        let compress = || self.pending.as_mut().map(gif::Frame::make_lzw_pre_encoded);
        let mut bitmap = rayon::join(|| self.painter.bitmap(pattern), compress).0?;
        // Pixels that did not change become transparent, which makes the file several times smaller.
        for (pixel, shown) in bitmap.pixels.iter_mut().zip(&mut self.shown) {
            (*shown, *pixel) = (*pixel, if pixel == shown { UNCHANGED } else { *pixel });
        }
        let frame = gif::Frame {
            width: bitmap.width.try_into()?,
            height: bitmap.height().try_into()?,
            delay: FRAME_DELAY,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: bitmap.pixels.into(),
            ..gif::Frame::default()
        };
        if let Some(previous) = self.pending.replace(frame) {
            self.encoder.write_lzw_pre_encoded_frame(&previous)?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> anyhow::Result<()> {
        if let Some(mut last) = self.pending {
            last.delay = LAST_FRAME_DELAY;
            self.encoder.write_frame(&last)?;
        }
        self.encoder.into_inner()?;
        Ok(())
    }
}
