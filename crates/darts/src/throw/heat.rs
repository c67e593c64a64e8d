//! Computes the expected value of every aim at once, as a Gaussian blur. The heat map is from
//! Tibshirani, Price and Taylor, "A statistician plays darts", JRSS A 174 (2011).
//!
//! The method fills each bed on a grid with its value, and blurs that image with the player's
//! Gaussian. Each pixel is then the expected value of aiming there. Along its own two axes, a
//! Gaussian is a product of two bell curves. So the board is painted on a grid that is rotated to
//! those axes, and is blurred along one axis and then the other.
//!
//! A grid only approximates the edges of the beds. So the heat map is used only to draw pictures
//! and to find starting points for searches. Every number that is reported comes from
//! [`Scatter`](crate::throw::Scatter).

use std::f64::consts::SQRT_2;

use crate::board::landing::PerLanding;
use crate::throw::Axes;
use crate::throw::lattice::{Lattice, Resolution};
use crate::{Dispersion, Point, board};

/// Four sample points in a grid cell, as offsets from its middle. The cell's value is the mean of
/// the board's values at these points. No two points share an x or a y. This smooths the bed edges
/// that are parallel to the grid.
const SAMPLES: [(f64, f64); 4] = [
    (-0.375, -0.125),
    (-0.125, 0.375),
    (0.125, -0.375),
    (0.375, 0.125),
];

/// The size of a picture's cells, and the distance between its aims, in millimetres.
const PICTURE_CELL: f64 = 1.0;

/// A picture extends this many millimetres beyond the board.
const PICTURE_MARGIN: f64 = 35.0;

/// Blur weights below this are skipped.
const NEGLIGIBLE_WEIGHT: f32 = 1e-7;

/// The approximate value of each aim on and around the board, for drawing.
#[derive(Clone, Debug)]
pub struct HeatMap {
    tilt_sine_cosine: (f64, f64),
    /// The aims along the spread's long axis.
    rows: GridAxis,
    /// The aims along the spread's short axis.
    columns: GridAxis,
    /// The value of each aim minus the value of a miss, row by row.
    above_miss: Vec<f32>,
    miss: f64,
}

impl HeatMap {
    /// Returns the map's radius in millimetres. The map covers every aim within this radius.
    pub fn radius(&self) -> f64 {
        self.rows.position(self.rows.len() - 1)
    }

    /// Returns the value of an aim. For a point outside the map, it is the value at the map's edge.
    pub fn at(&self, Point { x, y }: Point) -> f64 {
        let (sine, cosine) = self.tilt_sine_cosine;
        let (row, down) = self.rows.locate(x * cosine + y * sine);
        let (column, across) = self.columns.locate(y * cosine - x * sine);
        let blend = |from: f64, to: f64, share: f64| from + (to - from) * share;
        let in_row = |row| blend(self.value(row, column), self.value(row, column + 1), across);
        self.miss + blend(in_row(row), in_row(row + 1), down)
    }

    /// Builds a map that covers the board and `aim`, with a margin around both.
    pub(crate) fn for_picture(dispersion: Dispersion, value: &PerLanding, aim: Point) -> Self {
        let aims = GridAxis::new(
            aim.radius().max(board::RADIUS) + PICTURE_MARGIN,
            PICTURE_CELL,
        );
        let skill = match dispersion {
            Dispersion::Fixed(spread) => {
                return Self::new(spread.axes(), value, PICTURE_CELL, [aims; 2]);
            }
            Dispersion::Turning(skill) => skill,
        };
        // This ellipse has a different direction at each aim, so one blur cannot compute the map.
        // Instead, each aim uses the precomputed chances of the nearest lattice point.
        let lattice = Lattice::new(skill, Resolution::FINE);
        let at = |x, y| {
            lattice
                .chances(lattice.nearest(Point { x, y }))
                .mean_of(value) as f32
        };
        let means = aims
            .positions()
            .flat_map(|x| aims.positions().map(move |y| (x, y)));
        Self {
            tilt_sine_cosine: (0.0, 1.0),
            rows: aims,
            columns: aims,
            above_miss: means.map(|(x, y)| at(x, y) - value[None] as f32).collect(),
            miss: value[None],
        }
    }

    /// Builds a coarse map of the board only. Its aims are `spacing` standard deviations apart. The
    /// board is sampled on a grid whose cells are `cell` millimetres wide.
    pub(crate) fn for_search(axes: Axes, value: &PerLanding, cell: f64, spacing: f64) -> Self {
        let aims = [axes.long, axes.short]
            .map(|sigma| GridAxis::new(board::RADIUS, (spacing * sigma).max(cell)));
        Self::new(axes, value, cell, aims)
    }

    /// Returns the aims that are at least as good as all their neighbours, and that have at least
    /// `share` of the highest value.
    pub(crate) fn local_maxima(&self, share: f64) -> Vec<Point> {
        let highest = self.above_miss.iter().copied().fold(0.0, f32::max);
        let mut tops = Vec::new();
        for row in 1..self.rows.len() - 1 {
            for column in 1..self.columns.len() - 1 {
                let value = self.value(row, column);
                let beats_row =
                    |row| (column - 1..=column + 1).all(|at| value >= self.value(row, at));
                if value >= share * f64::from(highest) && (row - 1..=row + 1).all(beats_row) {
                    tops.push(self.point(self.rows.position(row), self.columns.position(column)));
                }
            }
        }
        tops
    }

    fn new(axes: Axes, value: &PerLanding, cell: f64, [rows, columns]: [GridAxis; 2]) -> Self {
        let mut map = Self {
            tilt_sine_cosine: libm::sincos(axes.tilt),
            rows,
            columns,
            above_miss: Vec::new(),
            miss: value[None],
        };
        let cells = GridAxis::new(board::RADIUS, cell);
        let painted = map.paint(value, cells);
        let half_blurred = blur_and_transpose(&painted, cells, columns, axes.short);
        map.above_miss = blur_and_transpose(&half_blurred, cells, rows, axes.long);
        map
    }

    /// Returns a grid, row by row. Each cell holds the board's value there minus a miss's value.
    fn paint(&self, value: &PerLanding, cells: GridAxis) -> Vec<f32> {
        let mean = |along: f64, across: f64| {
            let total = SAMPLES.map(|(down, right)| {
                let point = self.point(along + down * cells.step, across + right * cells.step);
                value[point.bed()] - self.miss
            });
            (total.iter().sum::<f64>() / SAMPLES.len() as f64) as f32
        };
        cells
            .positions()
            .flat_map(|along| cells.positions().map(move |across| mean(along, across)))
            .collect()
    }

    fn point(&self, along: f64, across: f64) -> Point {
        let (sine, cosine) = self.tilt_sine_cosine;
        Point {
            x: along * cosine - across * sine,
            y: along * sine + across * cosine,
        }
    }

    fn value(&self, row: usize, column: usize) -> f64 {
        self.above_miss[row * self.columns.len() + column].into()
    }
}

/// Blurs each row of `grid`. `cells` gives the input positions, and `aims` the output positions.
/// Each row becomes a column of the result, so a second call blurs along the other axis.
fn blur_and_transpose(grid: &[f32], cells: GridAxis, aims: GridAxis, sigma: f64) -> Vec<f32> {
    let row_count = grid.len() / cells.len();
    let columns: Vec<Vec<f32>> = (0..cells.len())
        .map(|cell| grid[cell..].iter().step_by(cells.len()).copied().collect())
        .collect();
    let mut blurred = vec![0.0; aims.len() * row_count];
    for (aim, sums) in aims.positions().zip(blurred.chunks_exact_mut(row_count)) {
        let below = |edge: f64| libm::erf((edge - aim) / (sigma * SQRT_2)) / 2.0;
        for (middle, column) in cells.positions().zip(&columns) {
            let weight =
                (below(middle + cells.step / 2.0) - below(middle - cells.step / 2.0)) as f32;
            if weight > NEGLIGIBLE_WEIGHT {
                for (sum, value) in sums.iter_mut().zip(column) {
                    *sum += weight * value;
                }
            }
        }
    }
    blurred
}

/// Evenly spaced positions: `i * step` for `i` from `-each_side` to `each_side`.
#[derive(Clone, Copy, Debug)]
struct GridAxis {
    step: f64,
    each_side: usize,
}

impl GridAxis {
    fn new(reach: f64, step: f64) -> Self {
        let each_side = (reach / step).ceil() as usize;
        Self { step, each_side }
    }

    fn len(self) -> usize {
        2 * self.each_side + 1
    }

    fn position(self, index: usize) -> f64 {
        (index as f64 - self.each_side as f64) * self.step
    }

    fn positions(self) -> impl Iterator<Item = f64> {
        (0..self.len()).map(move |index| self.position(index))
    }

    /// Returns the index of the grid position just before `position`, and the fraction of the way
    /// from there to the next one.
    fn locate(self, position: f64) -> (usize, f64) {
        let steps = position / self.step + self.each_side as f64;
        let index = (steps as usize).min(self.len() - 2);
        (index, (steps - index as f64).clamp(0.0, 1.0))
    }
}
