//! The two lines under a picture: what it shows, and what its colours mean.

use parlor_life::pattern::Pattern;
use parlor_report::life::figure::{power_of_two, short, short_rule};

use super::colour::Colour;
use super::layout::{Layout, Rectangle, font_size};
use super::svg;
use crate::pixels::text_width;

/// Returns the caption's first line: the rule, the generation and the population.
pub(super) fn facts(layout: &Layout, pattern: &Pattern) -> String {
    let is_cut = (pattern.cells().bounds()).is_some_and(|bounds| !layout.shows(&bounds));
    format!(
        "{} · generation {} · population {}{}",
        short_rule(pattern),
        short(pattern.generation()),
        short(&pattern.cells().population()),
        if is_cut { ", not all in view" } else { "" },
    )
}

/// Returns the caption's first line, `facts`, as an SVG element.
pub(super) fn facts_element(layout: &Layout, facts: &str) -> String {
    let (margin, [baseline, _]) = (layout.margin(), layout.baselines());
    let size = svg::fitted_size(facts, font_size(margin), layout.width() - 2 * margin);
    svg::text(facts, size, "start", [margin, baseline])
}

/// The caption's second line. Returns a sample square for each colour, and the labels as SVG.
pub(super) fn legend(layout: &Layout, has_trail: bool) -> (Vec<(Rectangle, Colour)>, String) {
    let mut keys = match layout.zoom() {
        0 => vec![(Colour::live(1.0), "live")],
        _ => vec![
            (Colour::live(1.0), "all live"),
            (Colour::live(0.0), "few live"),
        ],
    };
    keys.extend(has_trail.then_some((Colour::TRAIL, "live earlier")));
    keys.push((Colour::DEAD, "dead"));

    let (margin, [_, baseline]) = (layout.margin(), layout.baselines());
    let (size, side) = (font_size(margin * 7 / 8), margin * 5 / 8);
    let (mut squares, mut elements, mut left) = (Vec::new(), String::new(), margin);
    for (colour, meaning) in keys {
        squares.push(((left..left + side, baseline - side..baseline), colour));
        elements += &svg::text(meaning, size, "start", [left + margin, baseline]);
        left += text_width(meaning, size).ceil() as usize + 2 * margin;
    }
    if layout.zoom() > 0 {
        let scale = format!("1 dot = {0} × {0} cells", power_of_two(layout.zoom()));
        elements += &svg::text(&scale, size, "start", [left, baseline]);
    }
    (squares, elements)
}
