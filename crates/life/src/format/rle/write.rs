//! Writes RLE as Golly does, with a `#CXRLE` line wherever a reader could not do without it.

use std::io::{self, Write};

use num_bigint::BigUint;

use crate::format::limits::MAX_RLE_SIDE;
use crate::format::writer::{WriteError, check_blocks, check_limit};
use crate::pattern::{Pattern, Point, Run, Topology};

/// The format asks for lines no longer than this.
const LINE_LENGTH: usize = 70;

pub(crate) fn write(pattern: &Pattern, out: &mut dyn Write) -> Result<(), WriteError> {
    let cells = pattern.cells();
    let (corner, width, height) = match cells.bounds() {
        Some(bounds) => (
            bounds.top_left().clone(),
            check_limit("width", &bounds.width(), MAX_RLE_SIDE as u64)?,
            check_limit("height", &bounds.height(), MAX_RLE_SIDE as u64)?,
        ),
        None => (Point::default(), 0, 0),
    };
    check_blocks(cells)?;

    let (topology, generation) = (pattern.topology(), pattern.generation());
    if *generation != BigUint::ZERO {
        writeln!(
            out,
            "#CXRLE Pos={},{} Gen={generation}",
            corner.x(),
            corner.y()
        )?;
    } else if corner != Point::default() || topology != Topology::Unbounded {
        writeln!(out, "#CXRLE Pos={},{}", corner.x(), corner.y())?;
    }
    writeln!(
        out,
        "x = {width}, y = {height}, rule = {}{topology}",
        pattern.rule()
    )?;

    let mut encoder = Encoder {
        out,
        line: Vec::new(),
        x: 0,
        y: 0,
    };
    cells.try_for_each_run(&corner, |run| encoder.run(run))?;
    encoder.token(1, b'!')?;
    Ok(encoder.end_line(encoder.line.len())?)
}

struct Encoder<'a> {
    out: &'a mut dyn Write,
    line: Vec<u8>,
    x: i64,
    y: i64,
}

impl Encoder<'_> {
    fn run(&mut self, run: Run) -> io::Result<()> {
        if run.y > self.y {
            self.token(run.y - self.y, b'$')?;
            (self.x, self.y) = (0, run.y);
        }
        if run.x > self.x {
            self.token(run.x - self.x, b'b')?;
        }
        self.x = run.x + run.length;
        self.token(run.length, b'o')
    }

    #[inline]
    fn token(&mut self, count: i64, letter: u8) -> io::Result<()> {
        let start = self.line.len();
        if count > 1 {
            for place in (0..=count.ilog10()).rev() {
                self.line
                    .push(b'0' + (count / 10_i64.pow(place) % 10) as u8);
            }
        }
        self.line.push(letter);
        if self.line.len() > LINE_LENGTH {
            self.end_line(start)
        } else {
            Ok(())
        }
    }

    /// Writes the line up to `end`, and keeps the rest for the next.
    fn end_line(&mut self, end: usize) -> io::Result<()> {
        self.line.insert(end, b'\n');
        self.out.write_all(self.line.drain(..=end).as_slice())
    }
}
