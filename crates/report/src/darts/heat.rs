//! A heat map as pixels.

use parlor_darts::{HeatMap, Point};
use serde::Serialize;

/// An image of this radius has about one pixel per millimetre, which is all the detail that there is.
pub const FULL_DETAIL_RADIUS: usize = 205;

/// What a heat map's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The expected score of one dart.
    Points,
    /// The expected turns to end the leg.
    Turns,
    /// The chance to win the leg.
    WinChance,
}

/// A heat map: how good each point of the board is to aim at.
#[derive(Debug)]
pub struct Heat {
    /// The values.
    pub map: HeatMap,
    /// What the values in `map` measure.
    pub quantity: Quantity,
}

/// What a picture of a heat map shows.
#[derive(Debug)]
pub struct Picture {
    /// The advice.
    pub title: String,
    /// The situation that the advice is for.
    pub subtitle: String,
    /// A heat map: how good each point of the board is to aim at.
    pub heat: Heat,
    /// The best aim.
    pub aim: Point,
}

/// A heat map as a square image, centred on the middle of the board.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeatImage {
    /// The width and the height, in pixels.
    pub side: usize,
    /// The distance from the centre to an edge, in millimetres.
    pub radius: f64,
    /// The value of the darkest colour.
    pub worst: f64,
    /// The value of the brightest colour.
    pub best: f64,
    /// Each pixel's index into [`colours`], row by row from the top.
    #[serde(skip)]
    pub levels: Vec<u8>,
    /// Each pixel's value, row by row from the top.
    #[serde(skip)]
    pub values: Vec<f64>,
}

impl Heat {
    /// Renders the heat map as a square image that is `2 * radius` pixels wide.
    pub fn image(&self, radius: usize) -> HeatImage {
        let Self { map, quantity } = self;
        let (side, pixels_in_millimetre) = (2 * radius, radius as f64 / map.radius());
        let millimetres =
            |pixel: usize| (pixel as f64 + 0.5 - radius as f64) / pixels_in_millimetre;
        let points = (0..side * side).map(|pixel| Point {
            x: millimetres(pixel % side),
            y: -millimetres(pixel / side),
        });
        let values: Vec<_> = points.clone().map(|point| map.at(point)).collect();
        let shown = points
            .zip(&values)
            .filter(|(point, _)| point.radius() <= map.radius());
        let (least, most) = shown.fold((f64::MAX, f64::MIN), |(least, most), (_, &value)| {
            (least.min(value), most.max(value))
        });
        let (worst, best) = match quantity {
            Quantity::Turns => (most, least),
            Quantity::Points | Quantity::WinChance => (least, most),
        };
        let level = |value: f64| (255.0 * (value - worst) / (best - worst)).round() as u8;
        let levels = values.iter().copied().map(level).collect();
        HeatImage {
            side,
            radius: map.radius(),
            worst,
            best,
            levels,
            values,
        }
    }
}

impl HeatImage {
    /// The red, green, blue and alpha of each pixel.
    pub fn rgba(&self) -> Vec<[u8; 4]> {
        let colours = colours().map(|[red, green, blue]| [red, green, blue, u8::MAX]);
        Vec::from_iter(self.levels.iter().map(|&level| colours[usize::from(level)]))
    }
}

/// The Viridis colour scale. It gets steadily lighter, so it also works in black and white.
pub fn colours() -> [[u8; 3]; 256] {
    std::array::from_fn(|level| colorous::VIRIDIS.eval_rational(level, 256).as_array())
}
