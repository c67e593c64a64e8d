//! Paints generations. The cells are a bitmap, and the caption is SVG text on top of it.
//!
//! The first bitmap is a whole picture. Each later one is a frame of an animation, and has only the
//! pixels that changed. All its other pixels are [`UNCHANGED`].

use std::mem;
use std::ops::Range;

use parlor_life::Rule;
use parlor_life::pattern::Pattern;

use super::colour::{Colour, Palette, UNCHANGED};
use super::layout::{Layout, Rectangle};
use super::{caption, svg};
use crate::pixels::{self, Bitmap};

pub(super) struct Painter {
    layout: Layout,
    palette: Palette,
    /// The empty board and the legend's colour samples, until the first bitmap takes them.
    background: Option<Bitmap>,
    /// The legend's text, until it is painted.
    legend: String,
    /// The state of each dot, if the rule has its own colours.
    states: Shown<u8>,
    /// The density of each dot, for any other rule.
    densities: Shown<f32>,
    /// The opacity of each pixel of the caption's first line.
    facts: Shown<u8>,
}

impl Painter {
    pub(super) fn new(layout: Layout, rule: &Rule, is_animated: bool) -> Self {
        let palette = Palette::new(rule);
        let mut background = blank(&layout, Colour::PAPER.0);
        let (squares, legend) = caption::legend(&layout, &palette, is_animated);
        let gaps = layout.gaps().into_iter().map(|gap| (gap, Colour::PAPER));
        for (area, colour) in [(layout.board(), palette.dead())]
            .into_iter()
            .chain(gaps)
            .chain(squares)
        {
            fill(&mut background, area, colour);
        }
        Self {
            layout,
            palette,
            background: Some(background),
            legend,
            states: Shown::default(),
            densities: Shown::default(),
            facts: Shown::default(),
        }
    }

    /// Returns red, green and blue for each value that a pixel of the bitmaps can have.
    pub(super) fn palette(&self) -> &[u8] {
        self.palette.bytes()
    }

    pub(super) fn bitmap(&mut self, pattern: &Pattern) -> anyhow::Result<Bitmap> {
        let mut bitmap = self.cells(pattern)?;
        let [facts_rows, legend_rows] = self.layout.caption_rows();
        let facts = caption::facts_element(&self.layout, &caption::facts(&self.layout, pattern));
        draw_text(&mut bitmap, facts_rows, &facts, &mut self.facts)?;
        if !self.legend.is_empty() {
            let legend = mem::take(&mut self.legend);
            draw_text(&mut bitmap, legend_rows, &legend, &mut Shown::default())?;
        }
        Ok(bitmap)
    }

    pub(super) fn svg(&mut self, pattern: &Pattern) -> anyhow::Result<String> {
        let (width, height) = (self.layout.width(), self.layout.height());
        let facts = caption::facts(&self.layout, pattern);
        let body = format!(
            r#"<image width="{width}" height="{height}" image-rendering="optimizeSpeed" style="image-rendering:pixelated" href="{}"/>
{}{}"#,
            self.cells(pattern)?.data_url(self.palette())?,
            caption::facts_element(&self.layout, &facts),
            self.legend,
        );
        Ok(svg::document(width, height, &facts, &body))
    }

    fn cells(&mut self, pattern: &Pattern) -> anyhow::Result<Bitmap> {
        let (layout, cells) = (&self.layout, pattern.cells());
        let mut bitmap = (self.background.take()).unwrap_or_else(|| blank(layout, UNCHANGED));
        let mut paint = |index, colour| fill(&mut bitmap, layout.dot_at(index), colour);
        if let Some(colours) = &self.palette.states {
            let states = layout.view().states(cells)?;
            (self.states).replace(states, |state| colours[usize::from(state)], &mut paint);
        } else {
            // An empty dot is painted only when it changes, which means that it was live before.
            let colour = |density| match density {
                0.0 => Colour::TRAIL,
                _ => Colour::live(density),
            };
            (self.densities).replace(layout.view().densities(cells)?, colour, &mut paint);
        }
        Ok(bitmap)
    }
}

/// The values that the picture shows, one for each dot or pixel. At first they are all 0.
#[derive(Default)]
struct Shown<T>(Vec<T>);

impl<T: Copy + Default + PartialEq> Shown<T> {
    /// Stores `values`, and calls `paint` with the index and the colour of each one that changed.
    fn replace(
        &mut self,
        values: Vec<T>,
        colour: impl Fn(T) -> Colour,
        mut paint: impl FnMut(usize, Colour),
    ) {
        const CHUNK: usize = u64::BITS as usize;
        self.0.resize(values.len(), T::default());
        let chunks = values.chunks(CHUNK).zip(self.0.chunks(CHUNK));
        for (start, (new, old)) in (0..).step_by(CHUNK).zip(chunks) {
            // These two loops have no branches. The first, which skips most chunks, is vectorised.
            let differences = new.iter().zip(old).map(|(new, old)| new != old);
            if !differences
                .clone()
                .fold(false, |any, differs| any | differs)
            {
                continue;
            }
            let mut changed = differences.rfold(0, |bits, differs| bits << 1 | u64::from(differs));
            while changed != 0 {
                let offset = changed.trailing_zeros() as usize;
                paint(start + offset, colour(new[offset]));
                changed &= changed - 1;
            }
        }
        self.0 = values;
    }
}

fn blank(layout: &Layout, pixel: u8) -> Bitmap {
    Bitmap {
        width: layout.width(),
        pixels: vec![pixel; layout.width() * layout.height()],
    }
}

fn fill(bitmap: &mut Bitmap, (columns, rows): Rectangle, colour: Colour) {
    for row in rows {
        bitmap.pixels[row * bitmap.width..][columns.clone()].fill(colour.0);
    }
}

/// Draws SVG `text` in place of the `shown` text. Only `rows` of the picture are rendered.
fn draw_text(
    bitmap: &mut Bitmap,
    rows: Range<usize>,
    text: &str,
    shown: &mut Shown<u8>,
) -> anyhow::Result<()> {
    let body = format!(r#"<g transform="translate(0 -{})">{text}</g>"#, rows.start);
    let strip = pixels::render(&svg::document(bitmap.width, rows.len(), "", &body))?;
    let pixels = &mut bitmap.pixels[rows.start * bitmap.width..];
    shown.replace(
        strip.pixels().iter().map(|ink| ink.alpha()).collect(),
        |opacity| Colour::text(f32::from(opacity) / 255.0),
        |index, colour| pixels[index] = colour.0,
    );
    Ok(())
}
