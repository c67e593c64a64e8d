//! Paints one generation.

use parlor_life::pattern::{Pattern, PatternError};

use super::canvas::{Canvas, Colour};
use super::caption;
use super::layout::Layout;

pub(super) struct Painter {
    layout: Layout,
    /// In an animation, whether each dot has had a live cell in some frame.
    trail: Option<Vec<bool>>,
}

impl Painter {
    pub(super) fn for_still(layout: Layout) -> Self {
        Self {
            layout,
            trail: None,
        }
    }

    pub(super) fn for_animation(layout: Layout) -> Self {
        Self {
            layout,
            trail: Some(Vec::new()),
        }
    }

    pub(super) fn paint(&mut self, pattern: &Pattern) -> Result<Canvas, PatternError> {
        let densities = self.layout.view().densities(pattern.cells())?;
        if let Some(trail) = &mut self.trail {
            trail.resize(densities.len(), false);
            for (was_live, &density) in trail.iter_mut().zip(&densities) {
                *was_live |= density > 0.0;
            }
        }
        let mut canvas = Canvas::new(self.layout.width(), self.layout.height());
        for (index, density) in densities.into_iter().enumerate() {
            let colour = match &self.trail {
                _ if density > 0.0 => Colour::live(density),
                Some(trail) if trail[index] => Colour::TRAIL,
                _ => Colour::DEAD,
            };
            let (columns, rows) = self.layout.dot_at(index);
            canvas.fill(columns, rows, colour);
        }
        caption::write_facts(&mut canvas, &self.layout, pattern);
        caption::write_legend(&mut canvas, &self.layout, self.trail.is_some());
        Ok(canvas)
    }
}
