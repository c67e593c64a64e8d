//! Writes RLE as Golly does. A `#CXRLE` line is added only if it is needed.

use std::io::{self, Write};

use super::extension;
use crate::format::capacity::{WriteError, check_blocks, check_limit};
use crate::format::comments::{self, HASH_MARKS};
use crate::format::limits::MAX_RLE_SIDE;
use crate::pattern::{Pattern, Point, Run};

/// The format asks for lines no longer than this.
const LINE_LENGTH: usize = 70;

/// The most bytes that one run takes: the digits of the largest count, and one letter.
const LONGEST_TOKEN: usize = MAX_RLE_SIDE.ilog10() as usize + 2;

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
    check_blocks(cells, &corner)?;

    if let Some(line) = extension::line(pattern, &corner) {
        writeln!(out, "{line}")?;
    }
    // The comments must come after the `#CXRLE` line, or Golly does not find that line.
    comments::write(pattern.description().lines(), HASH_MARKS, out)?;
    writeln!(
        out,
        "x = {width}, y = {height}, rule = {}",
        pattern.spelled_rule()
    )?;

    let mut encoder = Encoder {
        out,
        line: [0; LINE_LENGTH + LONGEST_TOKEN],
        length: 0,
        x: 0,
        y: 0,
    };
    cells.try_for_each_run(&corner, |run| encoder.run(run))?;
    encoder.token(1, b'!')?;
    Ok(encoder.end_line(encoder.length)?)
}

struct Encoder<'a> {
    out: &'a mut dyn Write,
    line: [u8; LINE_LENGTH + LONGEST_TOKEN],
    length: usize,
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
        let start = self.length;
        let digits = if count < 10 {
            // To avoid a branch, always write the count. If it is 1, the letter overwrites it.
            self.line[start] = b'0' + count as u8;
            usize::from(count > 1)
        } else {
            (&mut self.line[start..]).write(itoa::Buffer::new().format(count).as_bytes())?
        };
        self.line[start + digits] = letter;
        self.length += digits + 1;
        if self.length > LINE_LENGTH {
            self.end_line(start)
        } else {
            Ok(())
        }
    }

    /// Writes `line[..end]` as one line, and moves the remaining bytes to the start of `line`.
    fn end_line(&mut self, end: usize) -> io::Result<()> {
        self.out.write_all(&self.line[..end])?;
        self.line.copy_within(end..self.length, 0);
        self.length -= end;
        self.out.write_all(b"\n")
    }
}
