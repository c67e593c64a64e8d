//! Golly's `MAP` notation: a rule's whole truth table in base 64, most significant bit first.

use base64::engine::{GeneralPurpose, general_purpose};
use base64::{Engine, alphabet};
use rustc_hash::FxHashMap;

use super::neighbourhood::Neighbourhood;
use super::table::{Block, CENTRE, Table, upside_down};
use crate::sort::Sort;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    general_purpose::NO_PAD.with_decode_allow_trailing_bits(true),
);

/// Reads the digits after `MAP`. The number of digits determines the neighbourhood.
pub(super) fn parse(digits: &str) -> Option<(Table, Neighbourhood)> {
    let bytes = BASE64.decode(digits.trim_end_matches('=')).ok()?;
    let fits = |neighbourhood: &Neighbourhood| bytes.len() * 8 == 2 << neighbourhood.size();
    let neighbourhood = Neighbourhood::ALL.into_iter().find(fits)?;
    let bits: FxHashMap<Block, usize> = in_order(neighbourhood).into_iter().zip(0..).collect();
    let table = Table::from_fn(|block| {
        let bit = bits[&(block & (neighbourhood.cells() | CENTRE))];
        bytes[bit / 8] << (bit % 8) & 0x80 != 0
    });
    Some((table, neighbourhood))
}

pub(super) fn spell(table: &Table, neighbourhood: Neighbourhood) -> String {
    let bits: Vec<_> = in_order(neighbourhood)
        .into_iter()
        .map(|block| u8::from(table.get(block)))
        .collect();
    let bytes = bits
        .chunks(8)
        .map(|bits| bits.iter().fold(0, |byte, bit| byte << 1 | bit));
    format!("MAP{}", BASE64.encode(bytes.collect::<Vec<u8>>()))
}

/// Lists the 3 by 3 blocks in `MAP` order. Golly sorts hexagonal blocks by the bottom row first.
fn in_order(neighbourhood: Neighbourhood) -> Vec<Block> {
    let mut blocks: Vec<_> = neighbourhood.blocks().collect();
    if neighbourhood == Neighbourhood::Hexagonal {
        blocks.order_by_key(|&block| upside_down(block));
    }
    blocks
}
