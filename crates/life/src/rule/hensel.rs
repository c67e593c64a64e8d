//! Alan Hensel's letters, which name the arrangements of live neighbours around a cell.
//!
//! Arrangements that differ by a rotation or a reflection share a letter. With more than four live
//! neighbours, the letter names the arrangement of the dead neighbours. Golly's help page on
//! QuickLife draws all the arrangements.

use std::sync::LazyLock;

use super::neighbourhood::Neighbourhood::Moore;
use super::table::{Block, FULL, transposed, upside_down};

/// `EXAMPLES[n]` lists the letters for `n` neighbours alphabetically, with one arrangement each.
#[rustfmt::skip]
const EXAMPLES: [&[(char, Block)]; 5] = [
    &[],
    &[('c', 0o001), ('e', 0o002)],
    &[('a', 0o003), ('c', 0o005), ('e', 0o012), ('i', 0o050), ('k', 0o041), ('n', 0o104)],
    &[('a', 0o013), ('c', 0o105), ('e', 0o052), ('i', 0o007), ('j', 0o016), ('k', 0o142),
      ('n', 0o015), ('q', 0o106), ('r', 0o051), ('y', 0o141)],
    &[('a', 0o017), ('c', 0o505), ('e', 0o252), ('i', 0o055), ('j', 0o152), ('k', 0o143),
      ('n', 0o107), ('q', 0o146), ('r', 0o053), ('t', 0o151), ('w', 0o116), ('y', 0o145),
      ('z', 0o154)],
];

/// Lists the letters for `count` neighbours in alphabetical order, with one arrangement each.
pub(super) fn letters(count: u32) -> impl Iterator<Item = (char, Block)> {
    let (count, flipped) = if count > 4 {
        (8 - count, Moore.cells())
    } else {
        (count, 0)
    };
    let examples = EXAMPLES[count as usize].iter();
    examples.map(move |&(letter, block)| (letter, block ^ flipped))
}

/// Returns the letter for the live neighbours in `block`. Returns `None` if 0 or 8 neighbours are
/// alive.
pub(super) fn letter_of(block: Block) -> Option<char> {
    static LETTERS: LazyLock<Vec<Option<char>>> = LazyLock::new(|| {
        let mut all = vec![None; usize::from(FULL) + 1];
        for (letter, mut block) in (1..8).flat_map(letters) {
            // Alternating between two reflections produces all eight symmetries of a square.
            for reflect in [transposed, upside_down].repeat(4) {
                block = reflect(block);
                all[usize::from(block)] = Some(letter);
            }
        }
        all
    });
    LETTERS[usize::from(block & Moore.cells())]
}
