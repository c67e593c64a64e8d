//! Extended Wechsler form. The pattern is cut into strips of five rows, and each column of a strip
//! is written as one digit in base 32.
//!
//! ```text
//! O O O     1
//! . . O     2       The top cell is the lowest bit, so this glider is `153`.
//! . O .     4
//! ```
//!
//! `z` ends a strip, and empty columns at the end of a strip are left out. `w` stands for 2 empty
//! columns, `x` for 3, and `y0` to `yz` for 4 to 39.

use std::iter;

use crate::grid::set_bits;

const STRIP_HEIGHT: u32 = 5;
const LONGEST_GAP: i64 = 39;

/// Encodes cells given as (x, y), counted from the top left of their bounding box. `x` must be
/// below 2^27.
pub(super) fn encode(cells: impl Iterator<Item = (u32, u32)>) -> String {
    // A cell's strip, column and bit are packed into one number, because numbers sort quickly.
    let pack = |(x, y): (u32, u32)| {
        u64::from(y / STRIP_HEIGHT) << 32 | u64::from(x << STRIP_HEIGHT | 1 << (y % STRIP_HEIGHT))
    };
    let mut cells: Vec<_> = cells.map(pack).collect();
    cells.sort_unstable();
    let (mut text, mut strip, mut next_x) = (String::new(), 0, 0);
    for column in cells.chunk_by(|one, other| one >> STRIP_HEIGHT == other >> STRIP_HEIGHT) {
        let column = column.iter().fold(0, |all, cell| all | cell);
        while strip < column >> 32 {
            text.push('z');
            (strip, next_x) = (strip + 1, 0);
        }
        let x = i64::from(column as u32 >> STRIP_HEIGHT);
        push_gap(&mut text, x - next_x);
        text.push(digit(column as u32 % (1 << STRIP_HEIGHT)));
        next_x = x + 1;
    }
    text
}

fn push_gap(text: &mut String, mut columns: i64) {
    while columns > 0 {
        match columns.min(LONGEST_GAP) {
            1 => text.push('0'),
            2 => text.push('w'),
            3 => text.push('x'),
            gap => text.extend(['y', digit(gap as u32 - 4)]),
        }
        columns -= LONGEST_GAP;
    }
}

fn digit(value: u32) -> char {
    char::from_digit(value, 36).expect("a digit in base 36")
}

/// One column of a strip: the five cells of one digit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    x: i64,
    top: i64,
    bits: u32,
}

impl Column {
    fn cells(self) -> impl Iterator<Item = (i64, i64)> {
        set_bits(self.bits.into()).map(move |row| (self.x, self.top + row as i64))
    }
}

/// Returns the cells of `text`, which must be valid.
pub(super) fn cells(text: &str) -> impl Iterator<Item = (i64, i64)> {
    decode(text).flatten().flat_map(Column::cells)
}

/// Decodes `text`, in either letter case. An error holds the byte offset of the bad character.
pub(crate) fn decode(text: &str) -> impl Iterator<Item = Result<Column, usize>> {
    let mut marks = text
        .char_indices()
        .map(|(at, mark)| mark.to_digit(36).ok_or(at));
    let (mut x, mut top) = (0, 0);
    iter::from_fn(move || {
        loop {
            match marks.next()?.map(|value| (digit(value), value)) {
                Ok(('w', _)) => x += 2,
                Ok(('x', _)) => x += 3,
                Ok(('y', _)) => match marks.next().unwrap_or(Err(text.len())) {
                    Ok(more) => x += 4 + i64::from(more),
                    Err(at) => return Some(Err(at)),
                },
                Ok(('z', _)) => (x, top) = (0, top + i64::from(STRIP_HEIGHT)),
                Ok((_, bits)) => {
                    x += 1;
                    return Some(Ok(Column {
                        x: x - 1,
                        top,
                        bits,
                    }));
                }
                Err(at) => return Some(Err(at)),
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::plain;

    #[test]
    fn gaps_have_their_shortest_spelling() {
        let spelled =
            [0, 1, 2, 3, 4, 39, 40, 43, 78].map(|gap| encode([(0, 0), (gap + 1, 4)].into_iter()));
        assert_eq!(
            spelled,
            [
                "1g", "10g", "1wg", "1xg", "1y0g", "1yzg", "1yz0g", "1yzy0g", "1yzyzg"
            ]
        );
        assert_eq!(encode([(0, 0), (1, 10)].into_iter()), "1zz01");
    }

    proptest! {
        #![proptest_config(plain::seeded(200))]

        #[test]
        fn cells_come_back(cells in prop::collection::btree_set((0..200_i64, 0..30_i64), 0..60)) {
            let text = encode(cells.iter().map(|&(x, y)| (x as u32, y as u32)));
            let read: BTreeSet<_> = super::cells(&text).collect();
            prop_assert_eq!(read, cells);
        }
    }
}
