//! Draws a plan's route as SVG: a caption, the map and a legend. It has a light and a dark theme.

mod board;
mod ground;
mod shape;
mod strips;

use std::io::{self, Write};

use parlor_report::escape;
use parlor_report::rescue::replay::Scene;
use unicode_width::UnicodeWidthStr;

use self::board::Board;
use self::shape::write_shape;

// Lengths are in pixels of the picture at its natural size.
const WIDTH: f64 = 640.0;
const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 24.0;
const ICON: f64 = 22.0;
/// An upper estimate of a letter's width. The real width depends on the reader's fonts.
const LETTER_WIDTH: f64 = 8.2;
const LETTERS_IN_A_LINE: usize = ((WIDTH - 2.0 * MARGIN) / LETTER_WIDTH) as usize;

pub(super) fn write(scene: &Scene<'_>, out: &mut dyn Write) -> anyhow::Result<()> {
    let board = Board::new(scene, WIDTH - 2.0 * MARGIN);
    let (title, verdict) = (escape::markup(scene.title), scene.verdict());
    let caption = wrap(verdict.split(' '), |word| word.width() + 1);
    let legend = wrap(board.legend(), |(_, label)| label_letters(label));

    let board_top = MARGIN + LINE_HEIGHT * (1.5 + caption.len() as f64);
    let legend_top = board_top + board.height() + LINE_HEIGHT;
    let height = (legend_top + LINE_HEIGHT * legend.len() as f64).round();

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img">
<title>{title}: {}</title>
<style>
{}</style>
{}<rect width="{WIDTH}" height="{height}" rx="10" class="paper"/>
<text x="{MARGIN}" y="{}" class="title">{title}</text>"#,
        escape::markup(&verdict),
        include_str!("style.css"),
        include_str!("shapes.svg"),
        MARGIN + LINE_HEIGHT * 0.7,
    )?;
    for (line, words) in (1..).zip(&caption) {
        write_text(
            out,
            MARGIN,
            MARGIN + LINE_HEIGHT * (0.7 + f64::from(line)),
            &words.join(" "),
        )?;
    }
    board.write(out, (WIDTH - board.width()) / 2.0, board_top)?;
    for (line, entries) in (0..).zip(&legend) {
        write_legend_line(out, legend_top + LINE_HEIGHT * f64::from(line), entries)?;
    }
    Ok(writeln!(out, "</svg>")?)
}

/// Splits `items` into lines that fit the picture. `letters` returns an item's width in letters.
fn wrap<T>(items: impl IntoIterator<Item = T>, letters: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let mut lines: Vec<Vec<T>> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line)
                if line.iter().chain([&item]).map(&letters).sum::<usize>() <= LETTERS_IN_A_LINE =>
            {
                line.push(item);
            }
            _ => lines.push(vec![item]),
        }
    }
    lines
}

/// Returns the width of an entry in the legend, in letters: its label, its icon and a gap.
fn label_letters(label: &str) -> usize {
    label.len() + 6
}

fn write_legend_line(out: &mut dyn Write, y: f64, entries: &[(&str, &str)]) -> io::Result<()> {
    let mut x = MARGIN;
    for (shape, label) in entries {
        write_shape(out, shape, (x + ICON / 2.0, y), ICON)?;
        write_text(out, x + ICON * 1.25, y + ICON / 4.0, label)?;
        x += label_letters(label) as f64 * LETTER_WIDTH;
    }
    Ok(())
}

fn write_text(out: &mut dyn Write, x: f64, y: f64, text: &str) -> io::Result<()> {
    writeln!(
        out,
        r#"<text x="{x:.1}" y="{y:.1}">{}</text>"#,
        escape::markup(text)
    )
}
