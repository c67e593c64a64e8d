//! Draws a heat map over the dartboard as SVG, with a title, the best aim and a legend.
//!
//! The heat map is a PNG image inside the SVG. The rest is vector graphics. All lengths here are in
//! pixels, and the origin is the centre of the board.

use std::f64::consts::TAU;
use std::fmt::Write;

use parlor_darts::Point;
use parlor_darts::board::{self, NUMBERS, WIRE_RADII};
use parlor_report::darts::heat::{self, HeatImage, Picture, Quantity};
use parlor_report::escape;

use crate::pixels::{Bitmap, FONT_FAMILY, text_width};

/// The picture has its own dark background, so it looks the same on a light page and a dark one.
const BACKGROUND: &str = "#14171c";
const MUTED: &str = "#b8c0cc";

/// The radius of the round heat map. The numbers 1 to 20 are drawn just outside it.
const DISC_RADIUS: usize = 335;
const NUMBER_RADIUS: f64 = DISC_RADIUS as f64 + 23.0;

/// The width of the headings and of the legend.
const TEXT_WIDTH: f64 = 740.0;
const TITLE_SIZE: f64 = 32.0;

/// Labels of this size can still be read when a phone shows the picture at less than half its size.
const LABEL_SIZE: f64 = 23.0;

pub(super) fn svg(picture: &Picture) -> anyhow::Result<String> {
    let image = picture.heat.image(DISC_RADIUS);
    let scale = DISC_RADIUS as f64 / image.radius;
    let (side, heat) = (image.side, data_url(&image.levels, image.side)?);
    let (title, subtitle) = (
        escape::markup(&picture.title),
        escape::markup(&picture.subtitle),
    );
    // A heading that is too long for the picture gets a smaller font.
    let fitted = |text: &str, size: f64| size.min(TEXT_WIDTH / text_width(text, 1.0));
    let (title_size, subtitle_size) = (
        fitted(&picture.title, TITLE_SIZE),
        fitted(&picture.subtitle, LABEL_SIZE),
    );
    let (board, legend) = (board(scale)?, legend(picture.heat.quantity, &image)?);
    let (x, y) = (scale * picture.aim.x, -scale * picture.aim.y);
    // The `<path>` after the square `<image>` covers its corners, so the image looks round.
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="800" height="1000" viewBox="-400 -490 800 1000" role="img" font-family="{FONT_FAMILY}" font-size="{LABEL_SIZE}" text-anchor="middle" fill="#fff">
<title>{title}</title>
<desc>{subtitle}</desc>
<defs>
<path id="cross" d="M5 0H17M-5 0H-17M0 5V17M0 -5V-17M10 0A10 10 0 0 0 -10 0A10 10 0 0 0 10 0" fill="none" stroke-linecap="round"/>
<g id="marker"><use href="#cross" stroke="{BACKGROUND}" stroke-width="6"/><use href="#cross" stroke="#fff" stroke-width="2.5"/></g>
</defs>
<image x="-{DISC_RADIUS}" y="-{DISC_RADIUS}" width="{side}" height="{side}" href="{heat}"/>
<path d="M-400 -490h800v1000h-800zM{DISC_RADIUS} 0A1 1 0 0 0 -{DISC_RADIUS} 0A1 1 0 0 0 {DISC_RADIUS} 0" fill="{BACKGROUND}"/>
<text y="-438" font-size="{title_size:.1}">{title}</text>
<text y="-400" font-size="{subtitle_size:.1}" fill="{MUTED}">{subtitle}</text>
{board}<use href="#marker" x="{x:.1}" y="{y:.1}"/>
{legend}</svg>
"##
    ))
}

/// Draws the dartboard's wires and numbers as SVG, at `scale` pixels per millimetre.
fn board(scale: f64) -> anyhow::Result<String> {
    let (mut wires, mut numbers) = (String::new(), String::new());
    for radius in WIRE_RADII {
        write!(wires, r#"<circle r="{:.1}"/>"#, scale * radius)?;
    }
    for (sector, number) in (0..).map(f64::from).zip(NUMBERS) {
        let bearing = |sectors: f64| sectors * TAU / NUMBERS.len() as f64;
        let [from, to] = [WIRE_RADII[1], board::RADIUS].map(|radius| {
            let Point { x, y } = Point::polar(scale * radius, bearing(sector + 0.5));
            format!("{x:.1} {:.1}", -y)
        });
        write!(wires, r#"<path d="M{from}L{to}"/>"#)?;
        let Point { x, y } = Point::polar(NUMBER_RADIUS, bearing(sector));
        let baseline = 0.36 * LABEL_SIZE - y;
        writeln!(
            numbers,
            r#"<text x="{x:.1}" y="{baseline:.1}">{number}</text>"#
        )?;
    }
    Ok(format!(
        "<g fill=\"none\" stroke=\"#fff\" stroke-opacity=\"0.55\">{wires}</g>\n{numbers}"
    ))
}

/// Draws the colour scale below the board, with five labelled values.
fn legend(
    quantity: Quantity,
    &HeatImage { worst, best, .. }: &HeatImage,
) -> anyhow::Result<String> {
    let (name, factor, unit) = match quantity {
        Quantity::Points => ("Expected score of one dart", 1.0, ""),
        Quantity::Turns => ("Expected turns", 1.0, ""),
        Quantity::WinChance => ("Chance to win", 100.0, "%"),
    };
    let (edge, colours) = (
        TEXT_WIDTH / 2.0,
        data_url(&Vec::from_iter(0..=u8::MAX), 256)?,
    );
    let mut legend = format!(
        r##"<text x="-{edge}" y="416" text-anchor="start" fill="{MUTED}">{name}</text>
<use href="#marker" x="240" y="408"/><text x="{edge}" y="416" text-anchor="end" fill="{MUTED}">Best aim</text>
<image x="-{edge}" y="432" width="{TEXT_WIDTH}" height="24" preserveAspectRatio="none" href="{colours}"/>
"##
    );
    // Use enough decimals that neighbouring labels differ.
    let decimals = (2.0 - (factor * (best - worst).abs()).log10()).clamp(1.0, 4.0) as usize;
    for (step, anchor) in (0..).zip(["start", "middle", "middle", "middle", "end"]) {
        let share = f64::from(step) / 4.0;
        let value = (factor * (worst + share * (best - worst))).max(0.0);
        let x = share * TEXT_WIDTH - edge;
        writeln!(
            legend,
            r#"<text x="{x}" y="484" text-anchor="{anchor}">{value:.decimals$}{unit}</text>"#
        )?;
    }
    Ok(legend)
}

/// Makes a PNG `data:` URL. Each item of `levels` is one pixel: an index into `heat::colours()`.
fn data_url(levels: &[u8], width: usize) -> anyhow::Result<String> {
    let pixels = levels.to_vec();
    Bitmap { width, pixels }.data_url(heat::colours().as_flattened())
}
