//! Reads runs of under ten cells, which are nearly all of a dense pattern, without branching on them.
//!
//! In a soup no processor can guess whether the next byte is a digit, a `b` or an `o`. So each byte
//! is looked up, together with the count before it, in a table of the cells that it adds: none for a
//! digit. Whatever is not a short run has a length that no word can hold, and so the one test that
//! ends the loop serves for a full word and for everything unusual.

/// The counts that a byte can follow: 0 for none, or a digit.
const COUNTS: usize = 10;

/// Cells side by side, the leftmost in the lowest bit.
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
        if count > 0 {
            steps[0][b'0' as usize + count] = Step { bits: 0, length: 0 };
        }
        count += 1;
    }
    steps
};

/// For each byte, the count that it is: its value if it is a digit, or else 0.
static COUNT_OF: [u8; 256] = {
    let mut counts = [0; 256];
    let mut digit = 0;
    while digit < COUNTS {
        counts[b'0' as usize + digit] = digit as u8;
        digit += 1;
    }
    counts
};

/// The short runs at the start of some text, up to a word's worth of cells.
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
            // A table of its own, so that no lookup waits for the one before.
            count = COUNT_OF[usize::from(byte)];
        }
        // A count without its letter is left for the next reader.
        runs.bytes -= usize::from(count != 0);
        runs
    }
}
