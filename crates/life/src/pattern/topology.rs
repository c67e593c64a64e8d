//! The shape of the grid that a pattern is on.

use std::fmt;
use std::ops::Range;

use super::place::{Bounds, Point};
use crate::Edges;

/// The shape of the grid that a pattern is on.
///
/// It prints as the suffix that Golly puts after a rule, such as `:P80,25` or `:K44*,36`. The
/// unbounded plane prints as nothing. To make a strip or shifted edges, parse such a suffix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// The infinite plane.
    #[default]
    Unbounded,
    /// A grid that is bounded in both directions.
    Bounded(BoundedGrid),
    /// A grid that is bounded in one direction, and infinite in the other.
    Strip(Strip),
}

impl Topology {
    /// Returns the range of x coordinates, or `None` if the width is infinite.
    pub fn columns(self) -> Option<Range<i64>> {
        centred(self.sides().0)
    }

    /// Returns the range of y coordinates, or `None` if the height is infinite.
    pub fn rows(self) -> Option<Range<i64>> {
        centred(self.sides().1)
    }

    /// Returns the grid's rectangle on the plane, or `None` if the grid is infinite.
    pub fn bounds(self) -> Option<Bounds> {
        match self {
            Self::Bounded(grid) => Some(grid.bounds()),
            Self::Unbounded | Self::Strip(_) => None,
        }
    }

    /// Returns how the grid's edges are joined.
    pub fn edges(self) -> Edges {
        match self {
            Self::Unbounded => Edges::Dead,
            Self::Bounded(BoundedGrid { edges, .. }) | Self::Strip(Strip { edges, .. }) => edges,
        }
    }

    /// Returns whether no edge is twisted or shifted.
    pub(super) fn has_plain_edges(self) -> bool {
        !matches!(self, Self::Bounded(grid) if !grid.is_plane_or_torus())
    }

    /// Exchanges the width and the height.
    pub(super) fn transposed(self) -> Self {
        let (height, width) = self.sides();
        match self {
            Self::Unbounded => self,
            Self::Bounded(grid) => Self::Bounded(BoundedGrid {
                width,
                height,
                ..grid
            }),
            Self::Strip(strip) => Self::Strip(Strip {
                width,
                height,
                ..strip
            }),
        }
    }

    pub(crate) fn contains(self, bounds: &Bounds) -> bool {
        let is_within = |cells: Option<Range<i64>>, at| {
            cells.is_none_or(|cells| i64::try_from(at).is_ok_and(|at| cells.contains(&at)))
        };
        let corners = [&bounds.top_left, &bounds.bottom_right];
        (corners.iter())
            .all(|Point { x, y }| is_within(self.columns(), x) && is_within(self.rows(), y))
    }

    /// Returns the width and the height. 0 means infinite.
    fn sides(self) -> (usize, usize) {
        match self {
            Self::Unbounded => (0, 0),
            Self::Bounded(BoundedGrid { width, height, .. })
            | Self::Strip(Strip { width, height, .. }) => (width, height),
        }
    }
}

fn centred(side: usize) -> Option<Range<i64>> {
    let side = side as i64;
    (side > 0).then_some(-(side / 2)..side - side / 2)
}

/// A grid that is infinite in one direction: a band between dead edges, or a tube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strip {
    /// Either the width or the height is 0, which means infinite.
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) edges: Edges,
}

/// The size and edges of a bounded grid. Its top left cell is (−⌊width/2⌋, −⌊height/2⌋).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoundedGrid {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) edges: Edges,
    /// The shift between the top and bottom edges, and the shift between the left and right edges.
    pub(crate) shift: (i32, i32),
}

impl BoundedGrid {
    /// Returns the number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// Returns the number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// Returns how the grid's edges are joined.
    pub fn edges(self) -> Edges {
        self.edges
    }

    pub(crate) fn is_plane_or_torus(self) -> bool {
        matches!(self.edges, Edges::Dead | Edges::Wrapped) && self.shift == (0, 0)
    }

    /// Takes a position just outside the grid, and returns the grid cell that appears there, or
    /// `None` for a bounded plane. Positions count from the top left cell. Edges are joined as in
    /// the Golly program. (Golly's help page draws a Klein bottle's shift the opposite way.)
    pub(crate) fn glued_to(self, (x, y): (i64, i64)) -> Option<(i64, i64)> {
        let (width, height) = (self.width as i64, self.height as i64);
        // Which edge was crossed, if any: -1, 0 or 1.
        let (across, down) = (x.div_euclid(width), y.div_euclid(height));
        let (shift_x, shift_y) = (i64::from(self.shift.0), i64::from(self.shift.1));
        let (x, y) = match self.edges {
            Edges::Dead => return None,
            Edges::Wrapped => (x + down * shift_x, y + across * shift_y),
            // On these grids, the diagonal neighbour outside a corner is the corner cell itself.
            Edges::TwistedBothWays | Edges::Sphere if across != 0 && down != 0 => {
                (x - across, y - down)
            }
            Edges::TwistedTopAndBottom | Edges::TwistedBothWays if down != 0 => {
                (-1 - x - shift_x, y)
            }
            Edges::TwistedLeftAndRight | Edges::TwistedBothWays if across != 0 => {
                (x, -1 - y - shift_y)
            }
            Edges::Sphere => (y - down, x - across),
            _ => (x, y),
        };
        Some((x.rem_euclid(width), y.rem_euclid(height)))
    }

    /// Returns the grid's rectangle on the plane.
    pub fn bounds(self) -> Bounds {
        let (width, height) = (self.width as i64, self.height as i64);
        let (left, top) = (-(width / 2), -(height / 2));
        Bounds {
            top_left: Point::new(left, top),
            bottom_right: Point::new(left + width - 1, top + height - 1),
        }
    }
}

impl fmt::Display for Topology {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.sides();
        let (letter, width_mark, height_mark) = match self.edges() {
            _ if *self == Self::Unbounded => return Ok(()),
            Edges::Dead => ('P', "", ""),
            Edges::Wrapped => ('T', "", ""),
            Edges::TwistedTopAndBottom => ('K', "*", ""),
            Edges::TwistedLeftAndRight => ('K', "", "*"),
            Edges::TwistedBothWays => ('C', "", ""),
            Edges::Sphere => return write!(formatter, ":S{width}"),
        };
        let shifts = match self {
            Self::Bounded(grid) => [grid.shift.0, grid.shift.1],
            _ => [0, 0],
        };
        let [across, down] = shifts.map(|shift| match shift {
            0 => String::new(),
            _ => format!("{shift:+}"),
        });
        write!(
            formatter,
            ":{letter}{width}{width_mark}{across},{height}{height_mark}{down}"
        )
    }
}
