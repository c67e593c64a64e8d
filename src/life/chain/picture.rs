//! Draws a chain over its grid, as SVG.

use std::io::{self, Write};
use std::ops::Range;

use parlor_life::chain::{Cell, Chain};

use super::board::Board;

const STYLE: &str = include_str!("picture.css");

/// The picture's width in its own units, narrow enough that its text can be read on a phone.
const WIDTH: f64 = 480.0;
/// How much larger it is shown where there is room.
const ZOOM: f64 = 1.5;
const MARGIN: f64 = 16.0;
/// The room above the grid for the title and column numbers, and below it for the legend.
const HEAD: f64 = 68.0;
const FOOT: f64 = 72.0;
const DIGIT_WIDTH: f64 = 8.5;
const MAX_GRID_HEIGHT: f64 = 600.0;
const MAX_CELL_SIZE: f64 = 48.0;
/// Cells smaller than this are drawn without gaps, which would wash them out.
const MIN_GAPPED_CELL_SIZE: f64 = 6.0;
/// A grid with a longer side is cropped to the chain and a border of a few cells.
const MAX_UNCROPPED_SIDE: usize = 50;
const CROP_BORDER: u32 = 2;

pub(super) fn write(board: &Board, chain: Option<&Chain>, out: &mut dyn Write) -> io::Result<()> {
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
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" style="max-width: {}px" role="img">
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
        write_last_mark(frame.centre(last), radius, out)?;
        write_first_mark(frame.centre(first), radius, out)?;
    }
    write_legend(path, HEAD + frame.height() + 26.0, out)?;
    writeln!(out, "</svg>")
}

/// The part of the board that is shown, and where.
struct Frame {
    rows: Range<u32>,
    columns: Range<u32>,
    left: f64,
    cell_size: f64,
}

impl Frame {
    fn new(board: &Board, path: &[Cell]) -> Self {
        let (mut rows, mut columns) = (board.rows(), board.columns());
        if rows.len().max(columns.len()) > MAX_UNCROPPED_SIDE {
            rows = cropped(rows, &path.iter().map(|cell| cell.row()));
            columns = cropped(columns, &path.iter().map(|cell| cell.column()));
        }
        let left = MARGIN + label_width(&rows);
        let fitted = |room: f64, cells: &Range<u32>| room / cells.len().max(1) as f64;
        let cell_size = fitted(WIDTH - left - MARGIN, &columns).min(fitted(MAX_GRID_HEIGHT, &rows));
        Self {
            rows,
            columns,
            left,
            cell_size: cell_size.min(MAX_CELL_SIZE),
        }
    }

    fn height(&self) -> f64 {
        self.rows.len() as f64 * self.cell_size
    }

    /// The cell's column and row within the frame.
    fn offset(&self, cell: Cell) -> (u32, u32) {
        (
            cell.column() - self.columns.start,
            cell.row() - self.rows.start,
        )
    }

    fn centre(&self, cell: Cell) -> (f64, f64) {
        let (across, down) = self.offset(cell);
        let scaled = |cells: u32| (f64::from(cells) + 0.5) * self.cell_size;
        (self.left + scaled(across), HEAD + scaled(down))
    }

    /// The rows or columns to number: the multiples of the least round number that leaves `room`.
    fn numbered(&self, range: &Range<u32>, room: f64) -> impl Iterator<Item = u32> {
        let mut round_numbers =
            (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u32.pow(power)));
        let interval = round_numbers.find(|&cells| f64::from(cells) * self.cell_size >= room);
        range
            .clone()
            .filter(move |number| interval.is_some_and(|interval| number % interval == 0))
    }
}

fn cropped(whole: Range<u32>, used: &(impl Iterator<Item = u32> + Clone)) -> Range<u32> {
    let start = used
        .clone()
        .min()
        .map_or(0, |least| least.saturating_sub(CROP_BORDER));
    let end = used
        .clone()
        .max()
        .map_or(u32::MAX, |most| most + 1 + CROP_BORDER);
    start.max(whole.start)..end.min(whole.end)
}

/// The room that the longest number in the range needs, with a space.
fn label_width(range: &Range<u32>) -> f64 {
    (range.end.saturating_sub(1).to_string().len() + 1) as f64 * DIGIT_WIDTH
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

/// Draws in units of one cell, so that every coordinate is a short whole number.
fn write_grid(frame: &Frame, board: &Board, path: &[Cell], out: &mut dyn Write) -> io::Result<()> {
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
    let others = board
        .live_cells()
        .filter(|cell| is_shown(cell) && in_chain.binary_search(cell).is_err());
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

/// Draws sorted cells as one shape, a run at a time.
fn write_cells(frame: &Frame, class: &str, cells: &[Cell], out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"<path class="{class}" d=""#)?;
    for run in cells.chunk_by(|cell, next| *next == Cell::new(cell.row(), cell.column() + 1)) {
        let ((x, y), length) = (frame.offset(run[0]), run.len());
        write!(out, "M{x} {y}h{length}v1h-{length}z")?;
    }
    writeln!(out, r#""/>"#)
}

fn write_first_mark((x, y): (f64, f64), radius: f64, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        r#"<circle class="first" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#
    )
}

fn write_last_mark((x, y): (f64, f64), radius: f64, out: &mut dyn Write) -> io::Result<()> {
    let (x, y, side) = (x - radius, y - radius, 2.0 * radius);
    writeln!(
        out,
        r#"<rect class="last" x="{x:.1}" y="{y:.1}" width="{side:.1}" height="{side:.1}"/>"#
    )
}

fn write_legend(path: &[Cell], top: f64, out: &mut dyn Write) -> io::Result<()> {
    let (left, right, bottom) = (MARGIN + 9.0, WIDTH / 2.0 + 9.0, top + 26.0);
    let swatch = |class: &str, x: f64| {
        format!(
            r#"<rect class="{class}" x="{}" y="{:.1}" width="18" height="18"/>"#,
            x - 9.0,
            top - 9.0
        )
    };
    let label = |text: &str, x: f64, y: f64| {
        format!(r#"<text x="{}" y="{:.1}">{text}</text>"#, x + 17.0, y + 5.0)
    };
    let (Some(first), Some(last)) = (path.first(), path.last()) else {
        return writeln!(
            out,
            "{}{}",
            swatch("live", left),
            label("live cell", left, top)
        );
    };
    writeln!(
        out,
        "{}{}",
        swatch("chain", left),
        label("the chain", left, top)
    )?;
    writeln!(
        out,
        r#"<path class="path" stroke-width="3" d="M{} {top:.1}h12"/>"#,
        left - 6.0
    )?;
    writeln!(
        out,
        "{}{}",
        swatch("live", right),
        label("other live cells", right, top)
    )?;
    write_first_mark((left, bottom), 8.0, out)?;
    writeln!(out, "{}", label(&format!("from {first}"), left, bottom))?;
    write_last_mark((right, bottom), 8.0, out)?;
    writeln!(out, "{}", label(&format!("to {last}"), right, bottom))
}
