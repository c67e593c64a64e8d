//! Reads an `MCell` file.

use parlor_text::{Diagnostic, Line, Lines, Scanner, quoted};

use super::{GENERATIONS, LARGER_THAN_LIFE, LIFE, centred};
use crate::format::metadata::Metadata;
use crate::format::rle::{Body, extension};
use crate::pattern::{BoundedGrid, Cells, Point, Topology};
use crate::{Edges, Grid};

/// The games whose `#RULE` is spelled as in Golly. Any other game needs a `#GOLLY` line.
const GAMES: [&str; 3] = [LIFE, GENERATIONS, LARGER_THAN_LIFE];

pub(crate) fn read(mut lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let (all_lines, mut cell_lines) = (lines.clone(), 0);
    let (mut board, mut edges) = (None, Edges::Dead);
    let (mut position, mut unknown_game) = (None, None);
    while let Some(line) = lines.next_filled() {
        let (tag, mut scanner) = split_tag(line)?;
        let rest = scanner.rest();
        match tag.as_str() {
            "L" | "RULE" if unknown_game.is_some() && !metadata.rules.is_declared() => break,
            "L" => cell_lines += 1,
            "GAME" if !GAMES.iter().any(|game| game.eq_ignore_ascii_case(rest)) => {
                let message = format!(
                    "the MCell game {} is not supported: expected `{}`, or a `#GOLLY` line with the rule",
                    quoted(rest),
                    GAMES.join("`, `"),
                );
                unknown_game = Some(line.error(rest, message));
            }
            "MCELL" if cell_lines > 0 => {
                metadata.skip_second_pattern(line);
                break;
            }
            "MCELL" | "GAME" => {}
            // As in Golly, only the first `#RULE` or `#GOLLY` line gives the rule.
            "RULE" | "GOLLY" if metadata.rules.is_declared() => {
                metadata.mark_partial("its other rules");
            }
            "RULE" | "GOLLY" => metadata.rules.declare(line, rest)?,
            "BOARD" => board = Some(read_board(scanner)?),
            "WRAP" => {
                edges = [Edges::Dead, Edges::Wrapped]
                    [scanner.integer("whether edges wrap", 0..=1_usize)?];
            }
            "CXRLE" => position = extension::read(scanner, metadata)?.or(position),
            "D" | "N" | "O" => metadata.read_comment(line),
            // Other tags set the speed and the colours. Saving the file would lose them.
            _ => metadata.mark_partial("its MCell settings"),
        }
    }
    if let Some(error) = unknown_game.filter(|_| !metadata.rules.is_declared()) {
        return Err(error);
    }
    // The cells are read last, because their states depend on the rule, which may follow them.
    let body = read_cells(all_lines, cell_lines, metadata)?;
    if !body.has_reached(0) {
        return Err(lines.cut_off("a cell after the count"));
    }
    let cells = body.finish().0.finish(&Point::default());
    let Some((line, width, height)) = board else {
        return Ok(cells.translated(&position.unwrap_or_default()));
    };
    let grid = BoundedGrid::new(width, height, edges)
        .map_err(|error| line.error(line.trimmed(), error.to_string()))?;
    metadata.rules.board = Some(Topology::Bounded(grid));
    let corner = position.unwrap_or_else(|| centred(&cells.bounds().unwrap_or_default(), grid));
    Ok(cells.translated(&corner))
}

/// Returns the word after the `#` that starts `line`, in upper case, and a scanner for the rest.
fn split_tag(line: Line<'_>) -> Result<(String, Scanner<'_>), Diagnostic> {
    let mut scanner = line.scanner();
    scanner.expect("#")?;
    let tag = scanner.take_while(char::is_alphabetic).to_ascii_uppercase();
    Ok((tag, scanner))
}

/// Reads the first `count` of the `#L` lines.
fn read_cells(lines: Lines<'_>, count: usize, metadata: &mut Metadata) -> Result<Body, Diagnostic> {
    let (mut body, states) = (Body::default(), metadata.states());
    let tagged = lines.filter_map(|line| split_tag(line).ok());
    for (_, scanner) in tagged.filter(|(tag, _)| tag == "L").take(count) {
        body.read(scanner.line(), scanner.rest(), states)?;
    }
    if states.is_colour(body.highest_state()) {
        metadata.mark_partial("the colours of its cells");
    }
    Ok(body)
}

fn read_board(mut scanner: Scanner<'_>) -> Result<(Line<'_>, usize, usize), Diagnostic> {
    let width = scanner.integer("a width", 1..=Grid::MAX_SIDE)?;
    scanner.expect("x")?;
    let height = scanner.integer("a height", 1..=Grid::MAX_SIDE)?;
    Ok((scanner.line(), width, height))
}
