//! Alan Hensel's letters, which name the arrangements of live neighbours around a cell.
//!
//! Arrangements that differ by a rotation or a reflection share a letter. If most neighbours are
//! alive, the letter names the arrangement of the dead neighbours. Golly's help page on
//! QuickLife draws all the arrangements.

use std::sync::LazyLock;

use super::neighbourhood::Neighbourhood::{self, Hexagonal, Moore, VonNeumann};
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

/// The letters on a hexagonal grid, which come from chemistry: ortho, meta and para.
#[rustfmt::skip]
const HEXAGONAL_EXAMPLES: [&[(char, Block)]; 4] = [
    &[],
    &[],
    &[('o', 0o210), ('m', 0o201), ('p', 0o202)],
    &[('o', 0o211), ('m', 0o212), ('p', 0o241)],
];

/// Lists the letters for `count` neighbours in their usual order, with one arrangement each.
pub(super) fn letters(
    neighbourhood: Neighbourhood,
    count: u32,
) -> impl Iterator<Item = (char, Block)> {
    let (count, flipped) = match neighbourhood.size() - count {
        dead if dead < count => (dead, neighbourhood.cells()),
        _ => (count, 0),
    };
    let examples = match neighbourhood {
        Moore => EXAMPLES[count as usize],
        Hexagonal => HEXAGONAL_EXAMPLES[count as usize],
        VonNeumann => &[],
    };
    (examples.iter()).map(move |&(letter, block)| (letter, block ^ flipped))
}

/// Returns the letter for the live neighbours in `block`, or `None` if their count has no letters.
pub(super) fn letter_of(neighbourhood: Neighbourhood, block: Block) -> Option<char> {
    static LETTERS: LazyLock<[Vec<Option<char>>; 3]> =
        LazyLock::new(|| Neighbourhood::ALL.map(letter_of_each_block));
    LETTERS[neighbourhood as usize][usize::from(block & neighbourhood.cells())]
}

fn letter_of_each_block(neighbourhood: Neighbourhood) -> Vec<Option<char>> {
    let mirror = match neighbourhood {
        Hexagonal => hexagon_mirrored,
        _ => upside_down,
    };
    let mut all = vec![None; usize::from(FULL) + 1];
    let counts = 0..=neighbourhood.size();
    for (letter, mut block) in counts.flat_map(|count| letters(neighbourhood, count)) {
        // Alternating between two reflections produces all symmetries of a square or a hexagon.
        for reflect in [transposed, mirror].repeat(6) {
            block = reflect(block);
            all[usize::from(block)] = Some(letter);
        }
    }
    all
}

/// Swaps the neighbours north-west and north, west and east, and south and south-east.
fn hexagon_mirrored(block: Block) -> Block {
    (block & 0o402) >> 1 | (block & 0o201) << 1 | (block & 0o040) >> 2 | (block & 0o010) << 2
}
