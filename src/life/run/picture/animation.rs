//! Draws many generations as a GIF.

use std::io::Write;

use parlor_life::Rule;
use parlor_life::pattern::{Bounds, Pattern};

use super::colour::UNCHANGED;
use super::painter::Painter;
use super::{PictureFlags, lzw};
use crate::pixels::Bitmap;

/// How long a frame is shown, in hundredths of a second. Browsers ignore values below 2.
const FRAME_DELAY: u16 = 7;

/// The last frame is shown longer, so that it can be read before the animation starts again.
const LAST_FRAME_DELAY: u16 = 150;

/// A looping GIF that is being written. Every frame shows the same part of the plane.
pub(crate) struct Animation<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    painter: Painter,
    /// The newest frame. It is not written yet: if it is the last frame, it needs a longer delay.
    pending: Option<Bitmap>,
}

impl<'a> Animation<'a> {
    pub(crate) fn new(
        extent: &Bounds,
        rule: &Rule,
        flags: &PictureFlags,
        out: &'a mut dyn Write,
    ) -> anyhow::Result<Self> {
        let layout = flags.layout(extent)?;
        let (width, height) = (layout.width().try_into()?, layout.height().try_into()?);
        let painter = Painter::new(layout, rule, true);
        let mut encoder = gif::Encoder::new(out, width, height, painter.palette())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            painter,
            pending: None,
        })
    }

    pub(crate) fn add_frame(&mut self, pattern: &Pattern) -> anyhow::Result<()> {
        // The previous frame is compressed on another thread while this one is painted.
        let (previous, colours) = (self.pending.take(), self.colours());
        let (bitmap, previous) = rayon::join(
            || self.painter.bitmap(pattern),
            || previous.map(|bitmap| compress(&bitmap, colours, FRAME_DELAY)),
        );
        self.pending = Some(bitmap?);
        if let Some(frame) = previous {
            self.encoder.write_lzw_pre_encoded_frame(&frame?)?;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> anyhow::Result<()> {
        if let Some(last) = &self.pending {
            let frame = compress(last, self.colours(), LAST_FRAME_DELAY)?;
            self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        self.encoder.into_inner()?;
        Ok(())
    }

    fn colours(&self) -> usize {
        self.painter.palette().len() / 3
    }
}

fn compress(bitmap: &Bitmap, colours: usize, delay: u16) -> anyhow::Result<gif::Frame<'static>> {
    Ok(gif::Frame {
        width: bitmap.width.try_into()?,
        height: bitmap.height().try_into()?,
        delay,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: lzw::compress(&bitmap.pixels, colours).into(),
        ..gif::Frame::default()
    })
}
