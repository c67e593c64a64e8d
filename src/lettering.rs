//! Text for pictures made of pixels, in a font that the program carries with it.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::regular()).expect("the font is well formed")
});

/// The width in pixels of `text`, in letters `size` pixels high.
pub(crate) fn width(text: &str, size: f32) -> f32 {
    let font = FONT.as_scaled(size);
    text.chars()
        .map(|character| font.h_advance(font.glyph_id(character)))
        .sum()
}

/// Calls `ink` with the column, row and coverage (0 to 1) of each pixel that `text` touches.
pub(crate) fn draw(
    text: &str,
    size: f32,
    (mut left, baseline): (f32, f32),
    mut ink: impl FnMut(usize, usize, f32),
) {
    let font = FONT.as_scaled(size);
    for character in text.chars() {
        let id = font.glyph_id(character);
        if let Some(outline) =
            font.outline_glyph(id.with_scale_and_position(size, point(left, baseline)))
        {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let (x, y) = (corner.x + x as f32, corner.y + y as f32);
                if x >= 0.0 && y >= 0.0 && coverage > 0.0 {
                    ink(x as usize, y as usize, coverage.min(1.0));
                }
            });
        }
        left += font.h_advance(id);
    }
}
