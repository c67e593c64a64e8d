//! The file format of the program Mirek's Cellebration. Only rules with two states are supported.
//!
//! ```text
//! #MCell 4.20
//! #GAME Life
//! #RULE 23/3        survival first; `#GOLLY` gives a rule as Golly spells it
//! #BOARD 80x60      optional: a bounded plane, or with `#WRAP 1` a torus
//! #D A comment
//! #L .A$2.A$3A      runs, as in RLE, with a letter for each colour of a live cell
//! ```

use num_bigint::{BigInt, BigUint};
use parlor_text::{Diagnostic, Line, Lines, Scanner, quoted};

use super::metadata::Metadata;
use super::rle::Body;
use crate::pattern::{BoundedGrid, Cells, Point, Topology};
use crate::{Edges, Grid};

/// The accepted `#GAME` values. We understand their rules well enough to run or reject them.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

pub(super) fn read(mut lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let (mut body, mut board, mut edges) = (Body::default(), None, Edges::Dead);
    while let Some(line) = lines.next_filled() {
        let mut scanner = line.scanner();
        scanner.expect("#")?;
        let tag = scanner.take_while(char::is_alphabetic).to_ascii_uppercase();
        let rest = scanner.rest();
        match tag.as_str() {
            "L" => _ = body.read(line, rest, metadata.states())?,
            "GAME" if !GAMES.iter().any(|game| game.eq_ignore_ascii_case(rest)) => {
                let message = format!(
                    "the MCell game {} is not supported: expected `Life`",
                    quoted(rest)
                );
                return Err(line.error(rest, message));
            }
            "MCELL" if body.has_begun() => {
                metadata.skip_second_pattern(line);
                break;
            }
            // As in Golly, only the first `#RULE` or `#GOLLY` line gives the rule.
            "RULE" | "GOLLY" if metadata.has_declared_rule() => {
                metadata.mark_partial("its other rules");
            }
            "RULE" | "GOLLY" => metadata.read_rule(line, rest)?,
            "BOARD" => board = Some(read_board(scanner)?),
            "WRAP" => {
                edges = [Edges::Dead, Edges::Wrapped]
                    [scanner.integer("whether edges wrap", 0..=1_usize)?];
            }
            "D" | "N" => metadata.read_comment(line),
            // Other tags set the speed and the colours. Saving the file would lose them.
            _ => metadata.mark_partial("its MCell settings"),
        }
    }
    if !body.has_reached(0) {
        return Err(lines.cut_off("a cell after the count"));
    }
    let cells = body.finish().0.finish(&Point::default());
    let Some((line, width, height)) = board else {
        return Ok(cells);
    };
    let grid = BoundedGrid::new(width, height, edges)
        .map_err(|error| line.error(line.trimmed(), error.to_string()))?;
    metadata.set_topology(Topology::Bounded(grid));
    Ok(centred(&cells, grid))
}

fn read_board(mut scanner: Scanner<'_>) -> Result<(Line<'_>, usize, usize), Diagnostic> {
    let width = scanner.integer("a width", 1..=Grid::MAX_SIDE)?;
    scanner.expect("x")?;
    let height = scanner.integer("a height", 1..=Grid::MAX_SIDE)?;
    Ok((scanner.line(), width, height))
}

/// Centres the cells as Golly does: the left and top margins are rounded up.
fn centred(cells: &Cells, grid: BoundedGrid) -> Cells {
    let (live, board) = (cells.bounds().unwrap_or_default(), grid.bounds());
    let margin = |side: usize, used: BigUint| (BigInt::from(side + 1) - BigInt::from(used)) / 2;
    cells.translated(&Point::new(
        board.top_left().x() + margin(grid.width(), live.width()),
        board.top_left().y() + margin(grid.height(), live.height()),
    ))
}
