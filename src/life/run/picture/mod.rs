//! Patterns as pictures: one generation as a PNG, or many as a GIF.

mod canvas;
mod caption;
mod layout;
mod painter;

use std::io::Write;

use parlor_life::pattern::{Bounds, Pattern};

use self::canvas::{Canvas, UNCHANGED, palette};
use self::layout::Layout;
use self::painter::Painter;

/// Hundredths of a second that a frame is shown. Browsers slow down anything under 2.
const FRAME_DELAY: u16 = 7;

/// The last frame stays, so that it can be read before the loop starts again.
const LAST_FRAME_DELAY: u16 = 150;

/// Draws a pattern's extent within a square of `size` pixels.
pub(super) fn write_png(pattern: &Pattern, size: usize, out: &mut dyn Write) -> anyhow::Result<()> {
    let layout = Layout::new(&pattern.extent().unwrap_or_default(), size);
    let canvas = Painter::for_still(layout).paint(pattern)?;
    let mut encoder =
        png::Encoder::new(out, canvas.width().try_into()?, canvas.height().try_into()?);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.pixels())?;
    Ok(writer.finish()?)
}

/// A looping GIF under way. Every frame shows the same part of the plane.
pub(super) struct Animation<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    painter: Painter,
    shown: Option<Canvas>,
}

impl<'a> Animation<'a> {
    pub(super) fn new(
        extent: &Bounds,
        size: usize,
        out: &'a mut dyn Write,
    ) -> anyhow::Result<Self> {
        let layout = Layout::new(extent, size);
        let (width, height) = (layout.width().try_into()?, layout.height().try_into()?);
        let mut encoder = gif::Encoder::new(out, width, height, &palette())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            painter: Painter::for_animation(layout),
            shown: None,
        })
    }

    pub(super) fn add_frame(&mut self, pattern: &Pattern, is_last: bool) -> anyhow::Result<()> {
        let canvas = self.painter.paint(pattern)?;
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
        self.encoder.write_frame(&gif::Frame {
            width: canvas.width().try_into()?,
            height: canvas.height().try_into()?,
            delay: if is_last {
                LAST_FRAME_DELAY
            } else {
                FRAME_DELAY
            },
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: changes.into(),
            ..gif::Frame::default()
        })?;
        self.shown = Some(canvas);
        Ok(())
    }

    pub(super) fn finish(self) -> anyhow::Result<()> {
        self.encoder.into_inner()?;
        Ok(())
    }
}
