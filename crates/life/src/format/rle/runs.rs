//! Writes cells as runs, for RLE and for `MCell`.

use std::io::{self, Write};

use super::LETTERS;
use crate::format::capacity::{WriteError, check_blocks, check_limit};
use crate::format::limits::MAX_RLE_SIDE;
use crate::pattern::{Cells, Point, Run};

/// The format asks for lines no longer than this.
const LINE_LENGTH: usize = 70;

/// The most bytes that one run takes: the digits of the largest count, and two letters.
const LONGEST_TOKEN: usize = MAX_RLE_SIDE.ilog10() as usize + 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    TwoStates,
    ManyStates,
    /// Each line starts with `#L`, state 25 is `aA`, and there is no `!`.
    MCell,
}

/// Cells that are within the limits of the format.
pub(crate) struct Runs<'a> {
    cells: &'a Cells,
    pub(crate) corner: Point,
    pub(super) width: u64,
    pub(super) height: u64,
}

impl<'a> Runs<'a> {
    pub(crate) fn new(cells: &'a Cells) -> Result<Self, WriteError> {
        let (corner, width, height) = match cells.bounds() {
            Some(bounds) => (
                bounds.top_left().clone(),
                check_limit("width", &bounds.width(), MAX_RLE_SIDE as u64)?,
                check_limit("height", &bounds.height(), MAX_RLE_SIDE as u64)?,
            ),
            None => (Point::default(), 0, 0),
        };
        check_blocks(cells, &corner)?;
        Ok(Self {
            cells,
            corner,
            width,
            height,
        })
    }

    pub(crate) fn write(&self, dialect: Dialect, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = Encoder {
            out,
            dialect,
            line: [0; LINE_LENGTH + LONGEST_TOKEN],
            length: 0,
            x: 0,
            y: 0,
        };
        (self.cells).try_for_each_run(&self.corner, |run| encoder.run(run))?;
        if dialect != Dialect::MCell {
            encoder.token(1, *b"!")?;
        }
        encoder.end_line(encoder.length)
    }
}

struct Encoder<'a> {
    out: &'a mut dyn Write,
    dialect: Dialect,
    line: [u8; LINE_LENGTH + LONGEST_TOKEN],
    length: usize,
    x: i64,
    y: i64,
}

impl Encoder<'_> {
    fn run(&mut self, run: Run) -> io::Result<()> {
        if run.y > self.y {
            self.token(run.y - self.y, *b"$")?;
            (self.x, self.y) = (0, run.y);
        }
        let (dead, first_live, first_prefix) = match self.dialect {
            Dialect::TwoStates => (b'b', b'o', 0),
            Dialect::ManyStates => (b'.', b'A', b'p'),
            Dialect::MCell => (b'.', b'A', b'a'),
        };
        if run.x > self.x {
            self.token(run.x - self.x, [dead])?;
        }
        self.x = run.x + run.length;
        let letter = first_live + (run.state - 1) % LETTERS;
        match (run.state - 1) / LETTERS {
            0 => self.token(run.length, [letter]),
            group => self.token(run.length, [first_prefix + group - 1, letter]),
        }
    }

    #[inline]
    fn token<const N: usize>(&mut self, count: i64, letters: [u8; N]) -> io::Result<()> {
        let start = self.length;
        let digits = if count < 10 {
            // To avoid a branch, always write the count. If it is 1, the letter overwrites it.
            self.line[start] = b'0' + count as u8;
            usize::from(count > 1)
        } else {
            (&mut self.line[start..]).write(itoa::Buffer::new().format(count).as_bytes())?
        };
        self.line[start + digits..][..N].copy_from_slice(&letters);
        self.length += digits + N;
        if self.length > LINE_LENGTH {
            self.end_line(start)
        } else {
            Ok(())
        }
    }

    /// Writes `line[..end]` as one line, and moves the remaining bytes to the start of `line`.
    fn end_line(&mut self, end: usize) -> io::Result<()> {
        if self.dialect == Dialect::MCell {
            self.out.write_all(b"#L ")?;
        }
        self.out.write_all(&self.line[..end])?;
        self.line.copy_within(end..self.length, 0);
        self.length -= end;
        self.out.write_all(b"\n")
    }
}
