//! Paints one generation. The cells are a bitmap, and the caption is SVG text on top of it.

use std::mem;

use parlor_life::Rule;
use parlor_life::pattern::Pattern;

use super::colour::{Colour, Palette};
use super::layout::{Layout, Rectangle};
use super::{caption, svg};
use crate::pixels::{self, Bitmap};

pub(super) struct Painter {
    layout: Layout,
    palette: Palette,
    /// The parts that are the same in every frame: the empty board and the legend's colour samples.
    background: Bitmap,
    /// The legend's text, unless it is already part of the background.
    legend: String,
    /// In an animation: for each square of the board, whether it had a live cell in any frame.
    trail: Option<Vec<bool>>,
}

impl Painter {
    pub(super) fn new(layout: Layout, rule: &Rule, is_animated: bool) -> anyhow::Result<Self> {
        let palette = Palette::new(rule);
        let mut background = Bitmap {
            width: layout.width(),
            pixels: vec![Colour::PAPER.0; layout.width() * layout.height()],
        };
        let (squares, mut legend) = caption::legend(&layout, &palette, is_animated);
        let gaps = layout.gaps().into_iter().map(|gap| (gap, Colour::PAPER));
        for (area, colour) in [(layout.board(), palette.dead())]
            .into_iter()
            .chain(gaps)
            .chain(squares)
        {
            fill(&mut background, area, colour);
        }
        if is_animated {
            draw_caption(&mut background, &layout, &mem::take(&mut legend))?;
        }
        Ok(Self {
            layout,
            palette,
            background,
            legend,
            trail: is_animated.then(Vec::new),
        })
    }

    /// Returns red, green and blue for each value that a pixel of the bitmaps can have.
    pub(super) fn palette(&self) -> &[u8] {
        self.palette.bytes()
    }

    pub(super) fn bitmap(&mut self, pattern: &Pattern) -> anyhow::Result<Bitmap> {
        let mut bitmap = self.cells(pattern)?;
        let facts = caption::facts(&self.layout, pattern);
        let text = caption::facts_element(&self.layout, &facts) + &self.legend;
        draw_caption(&mut bitmap, &self.layout, &text)?;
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
        let mut bitmap = self.background.clone();
        if let Some(colours) = &self.palette.states {
            let states = self.layout.view().states(pattern.cells())?;
            for (index, state) in states
                .into_iter()
                .enumerate()
                .filter(|&(_, state)| state > 0)
            {
                fill(
                    &mut bitmap,
                    self.layout.dot_at(index),
                    colours[usize::from(state)],
                );
            }
            return Ok(bitmap);
        }
        let densities = self.layout.view().densities(pattern.cells())?;
        if let Some(trail) = &mut self.trail {
            trail.resize(densities.len(), false);
            for (was_live, &density) in trail.iter_mut().zip(&densities) {
                *was_live |= density > 0.0;
            }
        }
        for (index, density) in densities.into_iter().enumerate() {
            let colour = match &self.trail {
                _ if density > 0.0 => Colour::live(density),
                Some(trail) if trail[index] => Colour::TRAIL,
                _ => continue,
            };
            fill(&mut bitmap, self.layout.dot_at(index), colour);
        }
        Ok(bitmap)
    }
}

fn fill(bitmap: &mut Bitmap, (columns, rows): Rectangle, colour: Colour) {
    for row in rows {
        bitmap.pixels[row * bitmap.width..][columns.clone()].fill(colour.0);
    }
}

/// Draws SVG text that lies below the board. Only that part of the picture is rendered.
fn draw_caption(bitmap: &mut Bitmap, layout: &Layout, text: &str) -> anyhow::Result<()> {
    let top = layout.board().1.end;
    let body = format!(r#"<g transform="translate(0 -{top})">{text}</g>"#);
    let strip = pixels::render(&svg::document(
        bitmap.width,
        bitmap.height() - top,
        "",
        &body,
    ))?;
    for (pixel, ink) in bitmap.pixels[top * bitmap.width..]
        .iter_mut()
        .zip(strip.pixels())
    {
        if ink.alpha() > 0 {
            *pixel = Colour::text(f32::from(ink.alpha()) / 255.0).0;
        }
    }
    Ok(())
}
