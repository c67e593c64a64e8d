//! Cuts a very wide map into strips, which are drawn one below another like lines of text.
//! Otherwise the map would be scaled down to a thin line. Lengths are in cells.

use std::io::{self, Write};

use parlor_rescue::Map;

/// A map is cut into strips if `width / height` is at least this, and it is wider than one strip.
const SLENDERNESS: u32 = 10;
/// The minimum width of a strip, in cells. At this width the cells are still easy to see.
const NARROWEST_STRIP: u32 = 40;
const GAP: u32 = 1;

pub(super) struct Strips {
    count: u32,
    rows: u32,
    columns: u32,
}

impl Strips {
    pub(super) fn new(map: &Map) -> Self {
        let (rows, width) = (map.rows(), map.columns());
        let square = (width * (rows + GAP)).isqrt().max(NARROWEST_STRIP);
        let count = if width / rows >= SLENDERNESS {
            width.div_ceil(square)
        } else {
            1
        };
        Self {
            count,
            rows,
            columns: width.div_ceil(count),
        }
    }

    pub(super) fn width(&self) -> f64 {
        self.columns.into()
    }

    pub(super) fn height(&self) -> f64 {
        (self.count * (self.rows + GAP) - GAP).into()
    }

    /// Draws the SVG element `id` once for each strip, cropped to that strip's columns.
    pub(super) fn write(&self, out: &mut dyn Write, id: &str) -> io::Result<()> {
        let &Self {
            count,
            rows,
            columns,
        } = self;
        let content = format!(r##"<use href="#{id}"/>"##);
        if count == 1 {
            return writeln!(out, "{content}");
        }
        let size = format!(r#"width="{columns}" height="{rows}""#);
        for strip in 0..count {
            let (left, y) = (strip * columns, strip * (rows + GAP));
            let window = format!("{left} 0 {columns} {rows}");
            writeln!(
                out,
                r#"<svg y="{y}" {size} viewBox="{window}">{content}</svg>"#
            )?;
        }
        Ok(())
    }
}
