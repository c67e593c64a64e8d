//! The SVG elements that Life's pictures share.

use parlor_report::escape;

use super::colour::Colour;
use crate::pixels::{FONT_FAMILY, text_width};

/// Returns a complete SVG document that contains the elements in `body`.
pub(super) fn document(width: usize, height: usize, title: &str, body: &str) -> String {
    let (title, ink) = (escape::markup(title), Colour::text(1.0));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" fill="{ink}" font-family="{FONT_FAMILY}">
<title>{title}</title>
{body}</svg>
"#
    )
}

/// Returns a line of text at `x`, with its baseline at `y`. `anchor` is `start`, `middle` or `end`.
pub(super) fn text(words: &str, font_size: f64, anchor: &str, [x, y]: [usize; 2]) -> String {
    let words = escape::markup(words);
    format!(
        r#"<text x="{x}" y="{y}" font-size="{font_size:.1}" text-anchor="{anchor}">{words}</text>"#
    ) + "\n"
}

/// Returns the largest font size, up to `font_size`, at which `words` fit in `room` pixels.
pub(super) fn fitted_size(words: &str, font_size: f64, room: usize) -> f64 {
    font_size.min(room as f64 / text_width(words, 1.0))
}
