//! Draws a chain over its grid, as SVG.

use std::io::{self, Write};

use parlor_life::Grid;
use parlor_life::chain::{Cell, Chain, live_cells};

use super::frame::{DIGIT_WIDTH, Frame, HEAD, MARGIN, WIDTH, label_width};

const STYLE: &str = include_str!("picture.css");

/// The picture is shown with up to this many pixels for each SVG unit.
const ZOOM: f64 = 1.5;
/// The room below the grid, for the legend.
const FOOT: f64 = 72.0;
/// Cells smaller than this are drawn without gaps, because gaps would make them hard to see.
const MIN_GAPPED_CELL_SIZE: f64 = 6.0;

pub(super) fn write(board: &Grid, chain: Option<&Chain>, out: &mut dyn Write) -> io::Result<()> {
    let path = chain.map_or(&[][..], Chain::cells);
    let frame = Frame::new(board, path);
    let height = (HEAD + frame.height() + FOOT).ceil();
    let title = match chain.map(Chain::length) {
        None => "No chain".to_owned(),
        Some(0) => "Longest chain: a lone cell".to_owned(),
        Some(1) => "Longest chain: 1 step".to_owned(),
        Some(steps) => format!("Longest chain: {steps} steps"),
    };
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" style="max-width: {}px; margin: auto" role="img">
<title>{title}</title>
<style>
{STYLE}</style>
<rect class="paper" width="{WIDTH}" height="{height}"/>
<text class="title" x="{MARGIN}" y="32">{title}</text>"#,
        WIDTH * ZOOM
    )?;
    write_numbers(&frame, out)?;
    write_grid(&frame, board, path, out)?;
    if let (Some(&first), Some(&last)) = (path.first(), path.last()) {
        let radius = (0.33 * frame.cell_size).max(4.5);
        writeln!(out, "{}", square("last", frame.centre(last), radius))?;
        writeln!(out, "{}", first_mark(frame.centre(first), radius))?;
    }
    writeln!(
        out,
        "{}\n</svg>",
        legend(path, HEAD + frame.height() + 26.0)
    )
}

fn write_numbers(frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    let room = label_width(&frame.columns) + 2.0 * DIGIT_WIDTH;
    for column in frame.numbered(&frame.columns, room) {
        let (x, _) = frame.centre(Cell::new(frame.rows.start, column));
        let x = x.min(WIDTH - label_width(&frame.columns) / 2.0);
        writeln!(
            out,
            r#"<text class="tick" x="{x:.1}" y="{}" text-anchor="middle">{column}</text>"#,
            HEAD - 7.0
        )?;
    }
    for row in frame.numbered(&frame.rows, room) {
        let (_, y) = frame.centre(Cell::new(row, frame.columns.start));
        let (x, y) = (frame.left - 6.0, y + 4.5);
        writeln!(
            out,
            r#"<text class="tick" x="{x}" y="{y:.1}" text-anchor="end">{row}</text>"#
        )?;
    }
    Ok(())
}

/// Draws the grid. The SVG is scaled so that a cell is 1 unit wide, which keeps the numbers short.
fn write_grid(frame: &Frame, board: &Grid, path: &[Cell], out: &mut dyn Write) -> io::Result<()> {
    let Frame {
        left, cell_size, ..
    } = *frame;
    let (width, height) = (frame.columns.len(), frame.rows.len());
    writeln!(
        out,
        r#"<g transform="translate({left} {HEAD}) scale({cell_size:.8})">"#
    )?;
    writeln!(
        out,
        r#"<rect class="dead" width="{width}" height="{height}"/>"#
    )?;

    let mut in_chain = path.to_vec();
    in_chain.sort_unstable();
    let is_shown =
        |cell: &Cell| frame.rows.contains(&cell.row()) && frame.columns.contains(&cell.column());
    let others =
        live_cells(board).filter(|cell| is_shown(cell) && in_chain.binary_search(cell).is_err());
    write_cells(frame, "live", &others.collect::<Vec<_>>(), out)?;
    write_cells(frame, "chain", &in_chain, out)?;

    if cell_size >= MIN_GAPPED_CELL_SIZE {
        write!(out, r#"<path class="gaps" stroke-width="0.07" d=""#)?;
        (1..width).try_for_each(|x| write!(out, "M{x} 0v{height}"))?;
        (1..height).try_for_each(|y| write!(out, "M0 {y}h{width}"))?;
        writeln!(out, r#""/>"#)?;
    }
    write!(
        out,
        r#"<polyline class="path" stroke-width="0.18" transform="translate(0.5 0.5)" points=""#
    )?;
    for (x, y) in path.iter().map(|&cell| frame.offset(cell)) {
        write!(out, "{x},{y} ")?;
    }
    writeln!(out, "\"/>\n</g>")
}

/// Draws the sorted `cells` as one SVG path. Adjacent cells in a row share one rectangle.
fn write_cells(frame: &Frame, class: &str, cells: &[Cell], out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"<path class="{class}" d=""#)?;
    for run in cells.chunk_by(|cell, next| *next == Cell::new(cell.row(), cell.column() + 1)) {
        let ((x, y), length) = (frame.offset(run[0]), run.len());
        write!(out, "M{x} {y}h{length}v1h-{length}z")?;
    }
    writeln!(out, r#""/>"#)
}

fn first_mark((x, y): (f64, f64), radius: f64) -> String {
    format!(r#"<circle class="first" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#)
}

fn square(class: &str, (x, y): (f64, f64), radius: f64) -> String {
    let (x, y, side) = (x - radius, y - radius, 2.0 * radius);
    format!(r#"<rect class="{class}" x="{x:.1}" y="{y:.1}" width="{side:.1}" height="{side:.1}"/>"#)
}

fn legend(path: &[Cell], top: f64) -> String {
    let (left, right, bottom) = (MARGIN + 9.0, WIDTH / 2.0 + 9.0, top + 26.0);
    let label = |text: &str, x: f64, y: f64| {
        format!(r#"<text x="{}" y="{:.1}">{text}</text>"#, x + 17.0, y + 5.0)
    };
    let key = |class, text, x| square(class, (x, top), 9.0) + &label(text, x, top);
    let (Some(first), Some(last)) = (path.first(), path.last()) else {
        return key("live", "live cell", left);
    };
    let start = left - 6.0;
    [
        key("chain", "the chain", left),
        format!(r#"<path class="path" stroke-width="3" d="M{start} {top:.1}h12"/>"#),
        key("live", "other live cells", right),
        first_mark((left, bottom), 8.0) + &label(&format!("from {first}"), left, bottom),
        square("last", (right, bottom), 8.0) + &label(&format!("to {last}"), right, bottom),
    ]
    .join("\n")
}
