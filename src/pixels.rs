//! Turns SVG into pixels, and pixels into PNG.
//!
//! Text is always drawn in the font that is built into the program, so a picture is the same on
//! every machine.

use std::io::Write;

use anyhow::Context;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey};
use skrifa::MetadataProvider;
use skrifa::prelude::{FontRef, LocationRef, Size};

/// The `font-family` for an SVG: the built-in font, and then fonts whose letters are about as wide.
pub(crate) const FONT_FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";

struct BuiltInFont;

impl usvg::FontResolver for BuiltInFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::sans::regular(), 0))
    }
}

/// Returns the width of `text` in the built-in font, in the same units as the CSS `font_size`.
pub(crate) fn text_width(text: &str, font_size: f64) -> f64 {
    let font = FontRef::new(dejavu::sans::regular()).expect("the built-in font is well formed");
    let metrics = font.glyph_metrics(Size::new(font_size as f32), LocationRef::default());
    let glyphs = font.charmap();
    let width = |letter| metrics.advance_width(glyphs.map(letter).unwrap_or_default());
    text.chars().filter_map(width).map(f64::from).sum()
}

/// Draws an SVG at its own size.
pub(crate) fn render(svg: &str) -> anyhow::Result<Pixmap> {
    let resolvers = usvg::Resolvers {
        font: &BuiltInFont,
        ..usvg::Resolvers::default()
    };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)?;
    let size = tree.size().to_int_size();
    let mut pixmap =
        Pixmap::new(size.width(), size.height()).context("the picture is too large")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// Writes an SVG as a PNG. The SVG must cover its whole area, since the PNG has no transparency.
pub(crate) fn write_png(svg: &str, out: &mut dyn Write) -> anyhow::Result<()> {
    let pixmap = render(svg)?;
    let pixels = pixmap.pixels().iter();
    let pixels: Vec<_> = pixels.map(|at| [at.red(), at.green(), at.blue()]).collect();
    let mut encoder = png::Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}

/// A picture in which each pixel is an index into a palette.
#[derive(Clone, Debug)]
pub(crate) struct Bitmap {
    pub(crate) width: usize,
    /// Row by row, from the top left.
    pub(crate) pixels: Vec<u8>,
}

impl Bitmap {
    pub(crate) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Writes the bitmap as a PNG. `palette` has three bytes (red, green, blue) for each colour.
    pub(crate) fn write_png(&self, palette: &[u8], out: &mut dyn Write) -> anyhow::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width.try_into()?, self.height().try_into()?);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        Ok(writer.finish()?)
    }

    /// Returns the `href` of an SVG `<image>` that shows this bitmap.
    pub(crate) fn data_url(&self, palette: &[u8]) -> anyhow::Result<String> {
        let mut png = Vec::new();
        self.write_png(palette, &mut png)?;
        Ok(format!(
            "data:image/png;base64,{}",
            BASE64_STANDARD.encode(png)
        ))
    }
}
