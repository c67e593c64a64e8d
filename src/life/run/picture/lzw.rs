//! Lempel–Ziv–Welch (LZW) compression as GIF uses it, at a cost for each run and not for each pixel.
//!
//! LZW keeps a dictionary of strings of pixels. It writes the code of the longest string that
//! matches the input, and adds that string plus the next pixel to the dictionary. The dictionary is
//! a trie, and the usual encoder walks down it one pixel at a time.
//!
//! A frame of an animation is mostly long *runs* of the transparent colour. So here each path of
//! the trie that repeats one colour is stored as an array, and one lookup follows a whole run.

use std::iter;

/// A code has at most 12 bits.
const MAX_CODES: usize = 1 << 12;

/// The GIF format allows no fewer bits for a colour.
const MIN_COLOUR_BITS: u32 = 2;

/// Returns the data for `gif::Encoder::write_lzw_pre_encoded_frame`. `pixels` must not be empty, and
/// each of them must be less than `colours`.
pub(super) fn compress(pixels: &[u8], colours: usize) -> Vec<u8> {
    let mut encoder = Encoder::new(colours.next_power_of_two().ilog2().max(MIN_COLOUR_BITS));
    let mut runs = runs(pixels);
    let (colour, length) = runs.next().expect("a frame has pixels");
    // The input so far ends with the string that has this code, which is not written yet.
    let mut code = encoder.start(colour, length);
    for (colour, length) in runs {
        code = encoder.extend(code, colour, length);
    }
    encoder.finish(code)
}

/// Returns the colour and the length of each longest run of equal pixels.
fn runs(mut pixels: &[u8]) -> impl Iterator<Item = (u8, usize)> {
    iter::from_fn(move || {
        let colour = *pixels.first()?;
        // Eight pixels are compared at once. The lowest bit that differs is in the first other pixel.
        let (words, rest) = pixels.as_chunks::<8>();
        let repeated = u64::from_le_bytes([colour; 8]);
        let differences = words
            .iter()
            .map(|&word| u64::from_le_bytes(word) ^ repeated);
        let length = match differences.enumerate().find(|&(_, bits)| bits != 0) {
            Some((index, bits)) => 8 * index + bits.trailing_zeros() as usize / 8,
            None => 8 * words.len() + rest.iter().take_while(|&&other| other == colour).count(),
        };
        pixels = &pixels[length..];
        Some((colour, length))
    })
}

struct Encoder {
    colour_bits: u32,
    /// At [`Self::edge`]: the code of a string plus one pixel, or 0 if that is not in the dictionary.
    children: Vec<u16>,
    /// The places in `children` that are not 0.
    used_edges: Vec<usize>,
    /// For a string whose last run has one pixel: the codes of that string with 1, 2, … more pixels
    /// in that run.
    longer: Vec<Vec<u16>>,
    next_code: usize,
    out: Vec<u8>,
    /// The lowest `bit_count` bits are not in `out` yet.
    bits: u64,
    bit_count: u32,
}

impl Encoder {
    fn new(colour_bits: u32) -> Self {
        let mut encoder = Self {
            colour_bits,
            children: vec![0; MAX_CODES << colour_bits],
            used_edges: Vec::new(),
            longer: vec![Vec::new(); MAX_CODES],
            next_code: (1 << colour_bits) + 2,
            out: vec![colour_bits as u8],
            bits: 0,
            bit_count: 0,
        };
        encoder.clear();
        encoder
    }

    /// Starts a new string with a run. Returns the code of the string that is still open.
    fn start(&mut self, colour: u8, length: usize) -> u16 {
        self.repeat(colour.into(), colour, length - 1)
    }

    /// Adds a run to the string `code`, which ends with another colour. Returns the open string.
    fn extend(&mut self, code: u16, colour: u8, length: usize) -> u16 {
        let edge = self.edge(code, colour);
        let mut child = self.children[edge];
        if child == 0 {
            if let Some(added) = self.close(code) {
                self.children[edge] = added;
                self.used_edges.push(edge);
            }
            child = colour.into();
        }
        self.repeat(child, colour, length - 1)
    }

    /// Adds `count` pixels to the string `code`, whose last run is one pixel of the same `colour`.
    /// Returns the open string.
    fn repeat(&mut self, mut code: u16, colour: u8, mut count: usize) -> u16 {
        while count > 0 {
            let longer = &self.longer[usize::from(code)];
            if let Some(&found) = longer.get(count - 1) {
                return found;
            }
            // The first pixel that does not match starts the next string.
            count -= longer.len() + 1;
            if let Some(added) = self.close(*longer.last().unwrap_or(&code)) {
                self.longer[usize::from(code)].push(added);
            }
            code = colour.into();
        }
        code
    }

    fn edge(&self, code: u16, colour: u8) -> usize {
        usize::from(code) << self.colour_bits | usize::from(colour)
    }

    /// Writes `code`, and returns the code for a new string. If the dictionary is full, clears it.
    fn close(&mut self, code: u16) -> Option<u16> {
        self.write(code);
        if self.next_code == MAX_CODES {
            self.clear();
            return None;
        }
        self.next_code += 1;
        Some(self.next_code as u16 - 1)
    }

    /// Empties the dictionary. The two codes after the colours mean "clear" and "end".
    fn clear(&mut self) {
        self.write(1 << self.colour_bits);
        for edge in self.used_edges.drain(..) {
            self.children[edge] = 0;
        }
        self.longer.iter_mut().for_each(Vec::clear);
        self.next_code = (1 << self.colour_bits) + 2;
    }

    /// Writes `code` with as many bits as the highest code in the dictionary has.
    fn write(&mut self, code: u16) {
        self.bits |= u64::from(code) << self.bit_count;
        self.bit_count += (self.next_code - 1).ilog2() + 1;
        if self.bit_count >= u32::BITS {
            self.out.extend((self.bits as u32).to_le_bytes());
            self.bits >>= u32::BITS;
            self.bit_count -= u32::BITS;
        }
    }

    fn finish(mut self, code: u16) -> Vec<u8> {
        self.close(code);
        self.write((1 << self.colour_bits) + 1);
        let rest = self.bit_count.div_ceil(8) as usize;
        self.out.extend(&self.bits.to_le_bytes()[..rest]);
        self.out
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn decompress(compressed: Vec<u8>, width: u16) -> Vec<u8> {
        let frame = gif::Frame {
            width,
            height: 1,
            buffer: compressed.into(),
            ..gif::Frame::default()
        };
        let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 3 * 256]).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        let mut frames = options.read_info(&file[..]).unwrap().into_iter();
        frames.next().unwrap().unwrap().buffer.into_owned()
    }

    #[test]
    fn the_gif_crate_reads_the_same_pixels() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        // The short inputs end at many sizes of the dictionary, and the long ones fill it.
        for runs in (0..300).chain([20_000; 12]) {
            let last_colour = [1, 31, 255][random.random_range(0..3)];
            let longest = [1, 3, 40][random.random_range(0..3)];
            let mut pixels = vec![last_colour];
            for _ in 0..runs {
                let colour = [0, random.random_range(0..=last_colour)][random.random_range(0..2)];
                pixels.extend(iter::repeat_n(colour, random.random_range(1..=longest)));
            }
            pixels.truncate(u16::MAX.into());
            let compressed = compress(&pixels, usize::from(last_colour) + 1);
            assert!(
                decompress(compressed, pixels.len() as u16) == pixels,
                "{runs} runs"
            );
        }
    }

    #[test]
    fn each_code_of_a_long_run_stands_for_one_more_pixel() {
        // That makes 1,000 codes, of at most 11 bits each.
        assert!(compress(&vec![7; 1000 * 1001 / 2], 32).len() < 1000 * 11 / 8);
    }
}
