//! Finds and replaces copies of a pattern, by the hit-or-miss transform of mathematical morphology.
//!
//! Each live cell is a candidate for the first cell of a copy. A candidate fails if it needs a
//! live cell that is missing, or a dead cell that is alive. Convolving such cells with the template
//! turned by 180° gives all the candidates that they rule out.

use super::Orientation;
use crate::pattern::{Cells, PatternError, Point};

/// What to look for: cells that must have given states, and cells that must be dead.
///
/// ```
/// use parlor_life::pattern::{Cells, Template};
///
/// let row = Cells::from_iter([(0, 0), (1, 0), (2, 0)]);
/// let pair = Cells::from_iter([(0, 0), (1, 0)]);
/// let last_pair = Template::new(pair, Some(&Cells::from_iter([(2, 0)])))?;
/// assert_eq!(row.matches(&last_pair)?, Cells::from_iter([(1, 0)]));
/// # Ok::<(), parlor_life::pattern::PatternError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Template {
    live: Cells,
    dead: Option<Cells>,
}

impl Template {
    /// Creates a template. A cell that is in both `live` and `dead` must be alive.
    ///
    /// # Errors
    ///
    /// If `live` is empty, because it would match almost everywhere, or if [`Cells::difference`]
    /// fails.
    pub fn new(live: Cells, dead: Option<&Cells>) -> Result<Self, PatternError> {
        if live.is_empty() {
            return Err(PatternError::EmptyTemplate);
        }
        let dead = dead.map(|dead| dead.difference(&live)).transpose()?;
        Ok(Self { live, dead })
    }

    fn oriented(&self, orientation: Orientation) -> Self {
        Self {
            live: self.live.oriented(orientation),
            dead: self.dead.as_ref().map(|dead| dead.oriented(orientation)),
        }
    }
}

impl Cells {
    /// Returns each (x, y) for which `template`, moved by (x, y), agrees with these cells.
    ///
    /// # Errors
    ///
    /// The same as for [`convolve`](Self::convolve).
    pub fn matches(&self, template: &Template) -> Result<Self, PatternError> {
        let (Point { x, y }, state) = template.live.states().next().expect("it is not empty");
        let mut places = self.in_state(state).translated(&Point::new(-x, -y));
        let turned = |cells: &Self| cells.oriented(Orientation::Rot180);
        for (state, layer) in template.live.layers() {
            let missing = places.dilated(&layer)?.difference(&self.in_state(state))?;
            places = places.difference(&missing.dilated(&turned(&layer))?)?;
        }
        match &template.dead {
            Some(dead) => places.difference(&self.dilated(&turned(dead))?),
            None => Ok(places),
        }
    }

    /// Removes the live cells of each match of `template`, and then puts `replacement` at each
    /// match. Both are tried in each of the `orientations`.
    ///
    /// # Errors
    ///
    /// The same as for [`convolve`](Self::convolve).
    pub fn replace(
        &self,
        template: &Template,
        replacement: &Self,
        orientations: &[Orientation],
    ) -> Result<Self, PatternError> {
        let (mut kept, mut added) = (self.clone(), Self::default());
        for &orientation in orientations {
            let template = template.oriented(orientation);
            let places = self.matches(&template)?;
            if !places.is_empty() {
                kept = kept.difference(&places.dilated(&template.live)?)?;
                added = added.union(&places.convolve(&replacement.oriented(orientation))?)?;
            }
        }
        kept.union(&added)
    }
}
