//! A fast path for runs of fewer than ten cells, which make up nearly all of a dense pattern.
//!
//! In a random pattern, the processor cannot predict whether the next byte is a digit, `b` or `o`.
//! So we avoid branches, and look up each byte in a table, together with the count before it. The
//! table gives the cells to add; a digit adds none. For input that needs the slow path, the table
//! gives a length that does not fit in a 64-bit word. So one test of the length ends the loop in
//! both cases: when the word is full, and when the slow path is needed.

/// The number of possible repeat counts before a byte: 0 for no count, and the digits 1 to 9.
const COUNTS: usize = 10;

/// The cells that one byte adds. The leftmost is the lowest bit.
#[derive(Clone, Copy)]
struct Step {
    bits: u16,
    length: u8,
}

const UNUSUAL: Step = Step {
    bits: 0,
    length: u8::MAX,
};

static STEPS: [[Step; 256]; COUNTS] = {
    let mut steps = [[UNUSUAL; 256]; COUNTS];
    let mut count = 0;
    while count < COUNTS {
        let length = if count == 0 { 1 } else { count as u8 };
        steps[count][b'b' as usize] = Step { bits: 0, length };
        steps[count][b'o' as usize] = Step {
            bits: (1 << length) - 1,
            length,
        };
        steps[count][b'.' as usize] = steps[count][b'b' as usize];
        steps[count][b'A' as usize] = steps[count][b'o' as usize];
        if count > 0 {
            steps[0][b'0' as usize + count] = Step { bits: 0, length: 0 };
        }
        count += 1;
    }
    steps
};

/// The value of each byte that is a digit, and 0 for other bytes.
static COUNT_OF: [u8; 256] = {
    let mut counts = [0; 256];
    let mut digit = 0;
    while digit < COUNTS {
        counts[b'0' as usize + digit] = digit as u8;
        digit += 1;
    }
    counts
};

/// The short runs at the start of some text, up to 63 cells in all.
pub(super) struct ShortRuns {
    pub(super) bytes: usize,
    pub(super) cells: u32,
    pub(super) bits: u64,
}

impl ShortRuns {
    #[inline]
    pub(super) fn take(text: &[u8]) -> Self {
        let mut runs = Self {
            bytes: 0,
            cells: 0,
            bits: 0,
        };
        let mut count = 0;
        for &byte in text {
            let step = STEPS[usize::from(count)][usize::from(byte)];
            let cells = runs.cells + u32::from(step.length);
            if cells >= u64::BITS {
                break;
            }
            runs = Self {
                bytes: runs.bytes + 1,
                cells,
                bits: runs.bits | u64::from(step.bits) << runs.cells,
            };
            // `COUNT_OF` is a separate table so that the processor can start the next lookup before
            // the previous lookup has finished.
            count = COUNT_OF[usize::from(byte)];
        }
        // If the last byte was a count, leave it for the caller to read again.
        runs.bytes -= usize::from(count != 0);
        runs
    }
}
