//! Draws the manual's picture of the score and the bound over time, with one panel for each map.

use std::fs;
use std::ops::ControlFlow;
use std::time::Instant;

use parlor_rescue::Map;
use parlor_rescue::solve::Solver;

use crate::maps::Maps;
use crate::support::print_line;

const MAPS: [&str; 4] = ["maze-1", "corridor-1", "hall-1", "final-1"];
const FILE: &str = "docs/images/rescue-anytime.svg";

/// The size of a panel in pixels. `ACROSS` and `UP` are where its two axes start and end.
const PANEL: (f64, f64) = (400.0, 230.0);
const ACROSS: [f64; 2] = [60.0, 385.0];
const UP: [f64; 2] = [195.0, 35.0];

/// The range of the logarithmic time axis. `TIMES` are the values that get a label.
const SECONDS: [f64; 2] = [0.003, 30.0];
const TIMES: [f64; 4] = [0.01, 0.1, 1.0, 10.0];

const STYLE: &str = "text{font:13px sans-serif;fill:#333}path{fill:none;stroke-width:2}\
.grid{stroke:#ddd;stroke-width:1}path.score{stroke:#c2410c}path.bound{stroke:#1d4ed8}\
text.score{fill:#c2410c}text.bound{fill:#1d4ed8}text.title{font-weight:bold}";

/// The seconds since the start, and the score and the lower bound at that time.
type Sample = (f64, [u64; 2]);

pub(crate) fn run(maps: &Maps) {
    let (width, height) = (2.0 * PANEL.0, 2.0 * PANEL.1);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">
<style>{STYLE}</style><rect width="100%" height="100%" fill="white"/>
"#
    );
    for (index, name) in (0_u32..).zip(MAPS) {
        let samples = trace(&maps.read(name).expect("each family is a preset"));
        let x = f64::from(index % 2) * PANEL.0;
        let y = f64::from(index / 2) * PANEL.1;
        let panel = panel(name, &samples);
        svg += &format!("<g transform=\"translate({x} {y})\">\n{panel}</g>\n");
    }
    fs::write(FILE, svg + "</svg>\n").unwrap();
    print_line(format_args!("wrote {FILE}"));
}

fn trace(map: &Map) -> Vec<Sample> {
    let (start, mut samples) = (Instant::now(), Vec::new());
    let mut note = |values| samples.push((start.elapsed().as_secs_f64(), values));
    let solution = Solver::new().solve_with_progress(map, |progress| {
        note([progress.score.total(), progress.lower_bound]);
        ControlFlow::Continue(())
    });
    let solution = solution.unwrap();
    note([solution.score().total(), solution.lower_bound()]);
    let end = samples.pop();
    samples.dedup_by_key(|&mut (_, values)| values);
    samples.extend(end);
    samples
}

/// Builds an SVG label. `anchor` says which part of the text is at `x`: `start`, `middle` or `end`.
fn text(x: f64, y: f64, anchor: &str, class: &str, text: &str) -> String {
    let place = format!(r#"x="{x:.0}" y="{y:.0}" text-anchor="{anchor}""#);
    format!("<text {place} class=\"{class}\">{text}</text>\n")
}

fn panel(name: &str, samples: &[Sample]) -> String {
    let &(seconds, [score, bound]) = samples.last().expect("the end is a sample");
    // Early scores are far higher than the final one. Cap the y axis, so later changes are visible.
    let low = samples[0].1[1];
    let high = 2 * score - low;
    let between = |[from, to]: [f64; 2], share: f64| from + share.clamp(0.0, 1.0) * (to - from);
    let x = |time: f64| between(ACROSS, (time / SECONDS[0]).log(SECONDS[1] / SECONDS[0]));
    let y = |total: u64| between(UP, (total - low) as f64 / (high - low) as f64);

    let title = format!("{name}, ended at {seconds:.1} s");
    let mut svg = text(ACROSS[0], 22.0, "start", "title", &title);
    let mut grid = String::new();
    for time in TIMES {
        svg += &text(x(time), UP[0] + 18.0, "middle", "", &format!("{time} s"));
        grid += &format!("M{:.0} {}V{}", x(time), UP[0], UP[1]);
    }
    for total in [low, score, high] {
        let label = total.to_string();
        svg += &text(ACROSS[0] - 6.0, y(total) + 4.0, "end", "", &label);
        grid += &format!("M{} {:.0}H{}", ACROSS[0], y(total), ACROSS[1]);
    }
    let label = format!("bound {bound}");
    svg += &text(x(seconds), y(bound) + 16.0, "end", "bound", &label);
    svg += &text(x(seconds), y(score) - 8.0, "end", "score", "score");
    svg += &format!("<path class=\"grid\" d=\"{grid}\"/>\n");
    for (series, class) in ["score", "bound"].into_iter().enumerate() {
        let shown = samples.iter().filter(|(_, values)| values[series] <= high);
        let (start, _) = shown.clone().next().expect("the end is shown");
        let mut steps = format!("M{:.1} {:.1}", x(*start), y(samples[0].1[series]));
        for (time, values) in shown {
            steps += &format!("H{:.1}V{:.1}", x(*time), y(values[series]));
        }
        svg += &format!("<path class=\"{class}\" d=\"{steps}\"/>\n");
    }
    svg
}
