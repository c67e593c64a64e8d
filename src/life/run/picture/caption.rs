//! The two lines under a picture: what it shows, and what its colours mean.

use parlor_life::pattern::Pattern;
use parlor_report::life::figure::{power_of_two, short, short_rule};

use super::colour::{Colour, Palette};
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
        short(&pattern.population()),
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
pub(super) fn legend(
    layout: &Layout,
    palette: &Palette,
    is_animated: bool,
) -> (Vec<(Rectangle, Colour)>, String) {
    let (margin, [_, baseline]) = (layout.margin(), layout.baselines());
    let (size, side) = (font_size(margin * 7 / 8), margin * 5 / 8);
    let width = |label: &str| text_width(label, size).ceil() as usize + 2 * margin;
    let scale = match layout.zoom() {
        0 => String::new(),
        zoom => format!("1 dot = {0} × {0} cells", power_of_two(zoom)),
    };
    let keys = match &palette.states {
        Some(colours) => {
            let room = layout
                .width()
                .saturating_sub(width(&scale) + width("state"));
            state_keys(colours, 1 + room / width(&colours.len().to_string()))
        }
        None => live_keys(layout.zoom(), is_animated),
    };
    let (mut squares, mut elements, mut left) = (Vec::new(), String::new(), margin);
    for (colour, meaning) in keys {
        squares.push(((left..left + side, baseline - side..baseline), colour));
        elements += &svg::text(&meaning, size, "start", [left + margin, baseline]);
        left += width(&meaning);
    }
    if !scale.is_empty() {
        elements += &svg::text(&scale, size, "start", [left, baseline]);
    }
    (squares, elements)
}

fn live_keys(zoom: u32, has_trail: bool) -> Vec<(Colour, String)> {
    let mut keys = match zoom {
        0 => vec![(Colour::live(1.0), "live".into())],
        _ => vec![
            (Colour::live(1.0), "all live".into()),
            (Colour::live(0.0), "few live".into()),
        ],
    };
    keys.extend(has_trail.then(|| (Colour::TRAIL, "live earlier".into())));
    keys.push((Colour::DEAD, "dead".into()));
    keys
}

/// Returns keys for state 0, and for evenly spaced states from 1 up: `most` keys in all.
fn state_keys(colours: &[Colour], most: usize) -> Vec<(Colour, String)> {
    let others = most.clamp(2, colours.len()) - 1;
    let states = (0..others).map(|key| 1 + key * (colours.len() - 2) / (others - 1).max(1));
    let mut keys = vec![(colours[0], "state 0".into())];
    keys.extend(states.map(|state| (colours[state], state.to_string())));
    keys
}
