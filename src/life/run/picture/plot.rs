//! Plots the population over time. Positions use big integers, so the values may have any size.

use std::iter::successors;

use num_bigint::BigUint;
use parlor_report::life::figure::short;

use super::colour::Colour;
use super::layout::{LINES_PER_SIDE, font_size};
use super::svg;
use crate::pixels::text_width;

/// The labels of an axis divide it into at most this many intervals.
const MAX_INTERVALS: u8 = 6;

/// An axis is divided into this many steps, so that positions can be computed in integers.
const STEPS: u16 = 1 << 15;

/// A generation, and its population.
pub(crate) type Sample = (BigUint, BigUint);

struct Axis {
    low: BigUint,
    high: BigUint,
    /// The pixel coordinates of the values `low` and `high`.
    pixels: [f32; 2],
}

impl Axis {
    fn position(&self, value: &BigUint) -> f32 {
        let steps = (value - &self.low) * STEPS / (&self.high - &self.low);
        let share = f32::from(u16::try_from(steps).unwrap_or(STEPS)) / f32::from(STEPS);
        self.pixels[0] + share * (self.pixels[1] - self.pixels[0])
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that cuts `span` into at most `MAX_INTERVALS` parts.
fn round_step(span: &BigUint) -> BigUint {
    let powers = successors(Some(BigUint::from(1_u8)), |power| Some(power * 10_u8));
    let mut steps = powers.flat_map(|power| [1_u8, 2, 5].map(|digit| &power * digit));
    steps
        .find(|step| step * MAX_INTERVALS >= *span)
        .expect("there is no last step")
}

/// Returns the values from `low` to `high` that get a label: the multiples of `round_step`.
fn ticks(low: &BigUint, high: &BigUint) -> Vec<BigUint> {
    let step = round_step(&(high - low));
    let first = (low + &step - 1_u8) / &step * &step;
    let ticks = successors(Some(first), |tick| Some(tick + &step));
    ticks.take_while(|tick| tick <= high).collect()
}

/// Returns an SVG that is `width` pixels wide. `samples` must be non-empty and sorted by
/// generation.
pub(super) fn draw(samples: &[Sample], rule: &str, width: usize) -> String {
    let (line, height) = (width / LINES_PER_SIDE, width * 5 / 8);
    let title = format!("Population under {rule}");
    let mut body = format!(
        r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
        Colour::PAPER
    ) + "\n";
    let title_size = svg::fitted_size(&title, font_size(line), width - 2 * line);
    body += &svg::text(&title, title_size, "start", [line, 2 * line]);

    let first = samples[0].0.clone();
    let last = samples[samples.len() - 1].0.clone().max(&first + 1_u8);
    let peak = samples.iter().map(|(_, population)| population).max();
    let peak = peak.cloned().unwrap_or_default().max(1_u8.into());
    let step = round_step(&peak);
    let ceiling = (peak + &step - 1_u8) / &step * step;
    let (columns, rows) = (ticks(&first, &last), ticks(&BigUint::ZERO, &ceiling));

    let small = line * 3 / 4;
    let widest = |ticks: &[BigUint]| {
        let widths = ticks
            .iter()
            .map(|tick| text_width(&short(tick), font_size(small)));
        widths.fold(0.0, f64::max).ceil() as usize
    };
    let left = line + (widest(&rows) + small / 2).max(widest(&columns) / 2);
    let right = width - line - widest(&columns) / 2;
    let (top, bottom) = (7 * line / 2, height - 7 * line / 2);
    let axis = |low, high, pixels: [usize; 2]| Axis {
        low,
        high,
        pixels: pixels.map(|pixel| pixel as f32),
    };
    let across = axis(first, last, [left, right]);
    let up = axis(BigUint::ZERO, ceiling, [bottom, top]);

    let label = |text: &str, anchor, place| svg::text(text, font_size(small), anchor, place);
    let mut grid = String::new();
    for tick in &rows {
        let y = up.position(tick) as usize;
        grid += &format!("M{left} {y}.5H{}", right + 1);
        body += &label(&short(tick), "end", [left - small / 2, y + small / 3]);
    }
    for tick in &columns {
        let x = across.position(tick) as usize;
        grid += &format!("M{x}.5 {top}V{}", bottom + small / 3);
        body += &label(&short(tick), "middle", [x, bottom + 3 * small / 2]);
    }
    body += &label("generation", "middle", [(left + right) / 2, height - line]);

    let points = samples
        .iter()
        .map(|(generation, population)| (across.position(generation), up.position(population)));
    let points = outline(&points.collect::<Vec<_>>()).into_iter();
    let points: Vec<_> = points.map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    body += &format!(
        r#"<path stroke="{}" d="{grid}"/>
<polyline fill="none" stroke="{}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" points="{}"/>
"#,
        Colour::GRID,
        Colour::live(1.0),
        points.join(" "),
    );
    svg::document(width, height, &title, &body)
}

/// Drops points that do not change the drawn line. In each column of pixels, it keeps only the
/// first, highest, lowest and last point.
fn outline(points: &[(f32, f32)]) -> Vec<(f32, f32)> {
    let columns = points.chunk_by(|one, other| one.0 as usize == other.0 as usize);
    let mut kept: Vec<_> = columns
        .flat_map(|column| {
            let height = |&one: &usize, &other: &usize| column[one].1.total_cmp(&column[other].1);
            let all = 0..column.len();
            let (lowest, highest) = (all.clone().min_by(height), all.clone().max_by(height));
            let mut kept = [Some(0), lowest, highest, all.last()];
            kept.sort_unstable();
            kept.into_iter().flatten().map(|index| column[index])
        })
        .collect();
    kept.dedup();
    if let [only] = kept[..] {
        kept.push(only);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_numbers_within_the_axis() {
        let ticks = |low: u32, high: u32| ticks(&low.into(), &high.into());
        assert_eq!(ticks(0, 6206), [0_u32, 2000, 4000, 6000].map(BigUint::from));
        assert_eq!(ticks(399, 400), [399_u32, 400].map(BigUint::from));
        assert_eq!(ticks(7, 39), [10_u32, 20, 30].map(BigUint::from));
    }

    #[test]
    fn a_spike_within_one_column_is_kept() {
        let points = [5.0, 4.0, 9.0, 3.0, 1.0, 2.0].map(|y| (7.5, y));
        assert_eq!(outline(&points), [5.0, 9.0, 1.0, 2.0].map(|y| (7.5, y)));
    }
}
