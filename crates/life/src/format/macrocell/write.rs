//! Writes a macrocell file. The quadtree is first shifted to the position that the format requires.

use std::io::{self, Write};

use num_bigint::{BigInt, BigUint};
use rustc_hash::FxHashMap;

use super::octet::Octet;
use super::root_corner;
use crate::Family;
use crate::format::capacity::{WriteError, check_limit};
use crate::format::comments::{self, HASH_MARKS};
use crate::pattern::{
    BLOCK_LEVEL, Bounds, Cells, LEAF_LEVEL, Leaf, MAX_LEVEL, NodeId, Pattern, Square,
};

pub(crate) fn write(pattern: &Pattern, out: &mut dyn Write) -> Result<(), WriteError> {
    let level = root_level(&pattern.cells().bounds().unwrap_or_default());
    let level = check_limit("root's level", &level.into(), MAX_LEVEL.into())? as u32;
    let cells = pattern.cells().cropped(&root_corner(level), level)?;

    writeln!(out, "[M2] (parlor)\n#R {}", pattern.spelled_rule())?;
    if *pattern.generation() != BigUint::ZERO {
        writeln!(out, "#G {}", pattern.generation())?;
    }
    comments::write(pattern.description().lines(), HASH_MARKS, out)?;
    let branches = (LEAF_LEVEL + 1..=level).map(|level| vec![0; cells.branches(level).len()]);
    let mut encoder = Encoder {
        cells: &cells,
        out,
        // Only Golly's two-state algorithms read nodes of 8 by 8 cells, and they read nothing else.
        lists_states: pattern.rule().family() != Family::TwoState,
        written: 0,
        small: FxHashMap::default(),
        octets: FxHashMap::from_iter([(Octet::default(), 0)]),
        numbers: [vec![0; cells.leaves().len()]]
            .into_iter()
            .chain(branches)
            .collect(),
        line: Vec::new(),
    };
    encoder.node(level, cells.root())?;
    Ok(())
}

fn root_level(bounds: &Bounds) -> u64 {
    // A root of level k + 1 covers the offsets from -2^k to 2^k - 1.
    let bits = |offset: BigInt| (!&offset).max(offset).bits();
    let corners = [bounds.top_left(), bounds.bottom_right()];
    let reaches = corners.map(|corner| bits(corner.x().clone()).max(bits(corner.y() - 1)));
    reaches
        .into_iter()
        .map(|reach| reach + 1)
        .fold(BLOCK_LEVEL.into(), u64::max)
}

struct Encoder<'a> {
    cells: &'a Cells,
    out: &'a mut dyn Write,
    lists_states: bool,
    written: u32,
    /// The number of each node that is smaller than a leaf, by its level and its four parts.
    small: FxHashMap<(u32, [u32; 4]), u32>,
    octets: FxHashMap<Octet, u32>,
    /// `numbers[level - LEAF_LEVEL][id]` is a node's number in the file, or 0 if not yet written.
    numbers: Vec<Vec<u32>>,
    line: Vec<u8>,
}

impl Encoder<'_> {
    /// Returns the node's number in the file. Writes the node, after its quadrants, if it is new.
    fn node(&mut self, level: u32, node: NodeId) -> io::Result<u32> {
        let height = (level - LEAF_LEVEL) as usize;
        let known = self.numbers[height][node.index()];
        if node.is_empty() || known != 0 {
            return Ok(known);
        }
        let parts = if level > LEAF_LEVEL {
            each_quadrant(|at| self.node(level - 1, self.cells.quadrants(level, node)[at]))
        } else if self.lists_states {
            self.small_parts(level, &Leaf::states(self.cells.stack(node)), (0, 0))
        } else {
            let octets = Octet::split(self.cells.leaf(node));
            each_quadrant(|at| self.octet(octets[at]))
        };
        let number = self.branch(level, parts?)?;
        self.numbers[height][node.index()] = number;
        Ok(number)
    }

    /// Returns the four numbers on the line of the node of `level` that starts at (x, y) in `square`.
    /// Writes the smaller nodes that they refer to, if those are new.
    fn small_parts(
        &mut self,
        level: u32,
        square: &Square,
        (x, y): (usize, usize),
    ) -> io::Result<[u32; 4]> {
        let (level, side) = (level - 1, 1 << (level - 1));
        each_quadrant(|at| {
            let (x, y) = (x + at % 2 * side, y + at / 2 * side);
            if level == 0 {
                return Ok(square[y][x].into());
            }
            let parts = self.small_parts(level, square, (x, y))?;
            if parts == [0; 4] {
                return Ok(0);
            }
            if let Some(&number) = self.small.get(&(level, parts)) {
                return Ok(number);
            }
            let number = self.branch(level, parts)?;
            self.small.insert((level, parts), number);
            Ok(number)
        })
    }

    fn branch(&mut self, level: u32, parts: [u32; 4]) -> io::Result<u32> {
        let [north_west, north_east, south_west, south_east] = parts;
        write!(
            self.line,
            "{level} {north_west} {north_east} {south_west} {south_east}"
        )?;
        self.end_line()
    }

    fn octet(&mut self, octet: Octet) -> io::Result<u32> {
        if let Some(&number) = self.octets.get(&octet) {
            return Ok(number);
        }
        octet.spell(&mut self.line);
        let number = self.end_line()?;
        self.octets.insert(octet, number);
        Ok(number)
    }

    fn end_line(&mut self) -> io::Result<u32> {
        self.line.push(b'\n');
        self.out.write_all(&self.line)?;
        self.line.clear();
        self.written += 1;
        Ok(self.written)
    }
}

fn each_quadrant(mut number: impl FnMut(usize) -> io::Result<u32>) -> io::Result<[u32; 4]> {
    Ok([number(0)?, number(1)?, number(2)?, number(3)?])
}
