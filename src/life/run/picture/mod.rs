//! Pictures: one generation or a plot of the population as PNG or SVG, and many generations as a GIF.

mod canvas;
mod caption;
mod colour;
mod flags;
mod layout;
mod painter;
mod plot;
mod surface;
mod svg;

use std::io::Write;

use parlor_life::pattern::{Bounds, Pattern};

use self::canvas::Canvas;
use self::colour::{UNCHANGED, palette};
pub(super) use self::flags::{MAX_FRAMES, PictureFlags};
use self::painter::Painter;
use self::plot::Sample;
use self::svg::Svg;

/// Hundredths of a second that a frame is shown. Browsers slow down anything under 2.
const FRAME_DELAY: u16 = 7;

/// The last frame stays, so that it can be read before the loop starts again.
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
    let mut painter = Painter::for_still(flags.layout(&extent)?);
    match format {
        Still::Png => painter.paint::<Canvas>(pattern)?.save(out),
        Still::Svg => Ok(painter.paint::<Svg>(pattern)?.save(out)?),
    }
}

pub(super) fn write_plot(
    samples: &[Sample],
    rule: &str,
    size: usize,
    format: Still,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    match format {
        Still::Png => plot::draw::<Canvas>(samples, rule, size).save(out),
        Still::Svg => Ok(plot::draw::<Svg>(samples, rule, size).save(out)?),
    }
}

/// A looping GIF under way. Every frame shows the same part of the plane.
pub(super) struct Animation<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    painter: Painter,
    shown: Option<Canvas>,
    /// The newest frame. It is held back, because the last frame gets a longer delay.
    pending: Option<gif::Frame<'static>>,
}

impl<'a> Animation<'a> {
    pub(super) fn new(
        extent: &Bounds,
        flags: &PictureFlags,
        out: &'a mut dyn Write,
    ) -> anyhow::Result<Self> {
        let layout = flags.layout(extent)?;
        let (width, height) = (layout.width().try_into()?, layout.height().try_into()?);
        let mut encoder = gif::Encoder::new(out, width, height, &palette())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            painter: Painter::for_animation(layout),
            shown: None,
            pending: None,
        })
    }

    pub(super) fn add_frame(&mut self, pattern: &Pattern) -> anyhow::Result<()> {
        let canvas: Canvas = self.painter.paint(pattern)?;
        // Leaving out what has not changed makes the file several times smaller.
        let mut changes = canvas.pixels().to_vec();
        for (pixel, shown) in changes
            .iter_mut()
            .zip(self.shown.iter().flat_map(Canvas::pixels))
        {
            if pixel == shown {
                *pixel = UNCHANGED;
            }
        }
        let frame = gif::Frame {
            width: canvas.width().try_into()?,
            height: canvas.height().try_into()?,
            delay: FRAME_DELAY,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: changes.into(),
            ..gif::Frame::default()
        };
        if let Some(previous) = self.pending.replace(frame) {
            self.encoder.write_frame(&previous)?;
        }
        self.shown = Some(canvas);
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
