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
        let (dead, first_live) = match dialect {
            Dialect::TwoStates => (b'b', b'o'),
            Dialect::ManyStates | Dialect::MCell => (b'.', b'A'),
        };
        let mut encoder = Encoder {
            out,
            dialect,
            dead,
            first_live,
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
    /// The letters of state 0 and state 1.
    dead: u8,
    first_live: u8,
    line: [u8; LINE_LENGTH + LONGEST_TOKEN],
    length: usize,
    x: i64,
    y: i64,
}

impl Encoder<'_> {
    #[inline(always)]
    fn run(&mut self, run: Run) -> io::Result<()> {
        if run.y > self.y {
            self.token(run.y - self.y, *b"$")?;
            (self.x, self.y) = (0, run.y);
        }
        if run.x > self.x {
            self.token(run.x - self.x, [self.dead])?;
        }
        self.x = run.x + run.length;
        if run.state > LETTERS {
            return self.two_letter_token(run);
        }
        self.token(run.length, [self.first_live + run.state - 1])
    }

    #[inline(never)]
    fn two_letter_token(&mut self, run: Run) -> io::Result<()> {
        let first_prefix = if self.dialect == Dialect::MCell {
            b'a'
        } else {
            b'p'
        };
        let (group, letter) = ((run.state - 1) / LETTERS, (run.state - 1) % LETTERS);
        self.token(run.length, [first_prefix + group - 1, b'A' + letter])
    }

    #[inline(always)]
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
    #[inline(never)]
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
